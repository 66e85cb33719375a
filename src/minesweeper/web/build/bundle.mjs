// Joins and minifies the shell. Arguments: the folder that has `node_modules`, and one for the
// results. Standard input is the constants of `built.js` as JSON.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const [tools, outdir] = process.argv.slice(2);
const esbuild = createRequire(join(tools, "package.json"))("esbuild");
const web = fileURLToPath(new URL("..", import.meta.url));

/** The oldest browsers that are supported. */
const target = ["chrome112", "firefox120", "safari16.4"];
const ENTRIES = [
  "root/page.css",
  "shell/game.js",
  "shell/room/room.js",
  "shell/room/room.css",
  "shell/worker/worker.js",
  "shell/worker/job-worker.js",
];
/** The element's sheets, in the order in which they apply. */
const SHEETS = {
  windowCss: ["themes", "window"],
  earlyDialogCss: ["panels", "learn"],
  dialogCss: [
    "prose",
    "panels",
    "widgets",
    "statistics",
    "viewer",
    "team",
    "review",
    "compete",
    "learn",
    "course",
    "mistakes",
    "time",
    "analysis",
    "importing",
    "keys",
    "levels",
  ],
  countersCss: ["counters"],
  modernCss: ["modern"],
  phoneCss: ["phone", "alone"],
};

const constants = JSON.parse(readFileSync(0, "utf8"));
for (const [name, parts] of Object.entries(SHEETS)) {
  const css = parts.map((part) => readFileSync(join(web, "shell/window", `${part}.css`), "utf8"));
  constants[name] = esbuild.transformSync(css.join(""), {
    loader: "css",
    minify: true,
    target,
  }).code;
}
const contents = Object.entries(constants)
  .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
  .join("\n");

const built = {
  name: "built",
  setup(build) {
    build.onResolve({ filter: /\/built\.js$/ }, () => ({ path: "built.js", namespace: "built" }));
    build.onLoad({ filter: /./, namespace: "built" }, () => ({ contents }));
  },
};

const options = {
  absWorkingDir: web,
  entryNames: "[name]",
  outdir,
  bundle: true,
  minify: true,
  target,
  plugins: [built],
};
await esbuild.build({ ...options, entryPoints: ENTRIES, format: "esm" });
// npm_package.py says what `scriptAddress` is.
await esbuild.build({
  ...options,
  entryPoints: ["shell/packaged.js"],
  format: "esm",
  define: { "import.meta.url": "scriptAddress" },
});
// It has to tell a browser that is too old so, in the visitor's language.
await esbuild.build({
  ...options,
  entryPoints: ["shell/language/head.js"],
  format: "iife",
  target: "es2015",
});
// Chromium keeps a stored classic script compiled, but compiles a module at every visit.
await esbuild.build({
  ...options,
  entryPoints: ["shell/page.js"],
  format: "iife",
  define: { "import.meta.url": "scriptAddress" },
  banner: { js: '"use strict";{const scriptAddress=document.currentScript.src;' },
  footer: { js: "}" },
});
