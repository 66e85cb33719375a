// Starts Python inside a worker.

import { runtime } from "./built.js";
import { readSnapshot } from "./snapshot.js";

const folder = new URL(runtime.folder, import.meta.url).href;

/**
 * Fetches as Pyodide would, but reports progress, and failures that it would hang on.
 * @param {(share: number) => void} progress @param {(why: string) => void} fail
 */
function watchDownloads(progress, fail) {
  const plainFetch = fetch;
  let [loaded, reported] = [0, 0];
  /** @param {Response} response */
  const count = async (response) => {
    const reader = response.body?.getReader();
    for (let part; (part = await reader?.read()) && !part.done; ) {
      // Starting takes the last tenth of the bar.
      const share = (0.9 * (loaded += part.value.length)) / runtime.bytes;
      if (share > reported + 0.02) progress((reported = share));
    }
  };
  self.fetch = async (address, options) => {
    const name = `${address}`.split("/").pop();
    const failed = (/** @type {string} */ cause) => {
      fail(`${name} could not be downloaded (${cause})`);
      return /** @type {Promise<never>} */ (new Promise(() => {}));
    };
    const response = await plainFetch(address, options).catch(() => failed("no connection"));
    if (!response.ok) return failed(`HTTP ${response.status}`);
    count(response.clone()).catch(() => failed("the connection broke"));
    return response;
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const response = await source;
    // Some hosts do not know WebAssembly's type, without which it cannot be streamed.
    const started =
      response.headers.get("Content-Type") === "application/wasm"
        ? instantiateStreaming(response, imports)
        : WebAssembly.instantiate(await response.arrayBuffer(), imports);
    started.catch((error) => fail(`its WebAssembly would not run (${error.message})`));
    return started;
  };
}

/**
 * @param {(share: number) => void} progress @param {(why: string) => void} fail
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython(progress, fail, forSnapshot = false) {
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    throw new Error("WebAssembly is switched off or blocked in this browser");
  }
  watchDownloads(progress, fail);
  const engine = fetch(new URL("engine.zip", import.meta.url)).then((it) => it.arrayBuffer());
  /** @type {[typeof import("pyodide"), any, ArrayBuffer | undefined]} */
  const [{ loadPyodide }, { default: createPyodideModule }, snapshot] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
    forSnapshot ? undefined : readSnapshot(),
  ]);
  /** @param {object} options */
  const load = async (options) => {
    const python = await loadPyodide({
      indexURL: folder,
      stdLibURL: `${folder}library.zip`,
      lockFileContents: runtime.lock,
      createPyodideModule,
      ...options,
    });
    python.FS.writeFile("/engine.zip", new Uint8Array(await engine));
    return python;
  };
  const restored = snapshot && (await load({ _loadSnapshot: snapshot }).catch(() => {}));
  if (restored) return restored;
  const python = await load({ _makeSnapshot: forSnapshot });
  python.runPython(
    "import sys; sys.path.insert(0, '/engine.zip'); import minesweeper.app.actions.game, minesweeper.app.doorway",
  );
  return python;
}
