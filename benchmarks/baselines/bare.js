// A worker that starts the same precompiled Pyodide and runs nothing of ours.

import { runtime } from "./built.js";

const folder = new URL(runtime.folder, import.meta.url).href;
const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
  import(`${folder}pyodide.js`),
  import(`${folder}pyodide.asm.js`),
]);
const python = await loadPyodide({
  indexURL: folder,
  stdLibURL: `${folder}library.zip`,
  lockFileContents: runtime.lock,
  createPyodideModule,
});
postMessage(python.runPython("1 + 1"));
