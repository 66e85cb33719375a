// Starts Python inside a worker.

import { runtime } from "./built.js";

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
}

/**
 * @param {(share: number) => void} progress @param {(why: string) => void} fail
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython(progress, fail) {
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    throw new Error("WebAssembly is switched off or blocked in this browser");
  }
  watchDownloads(progress, fail);
  const engine = fetch(new URL("engine.zip", import.meta.url)).then((it) => it.arrayBuffer());
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${folder}pyodide.js`);
  const { default: createPyodideModule } = await import(`${folder}pyodide.asm.js`);
  const python = await loadPyodide({
    indexURL: folder,
    stdLibURL: `${folder}library.zip`,
    lockFileContents: runtime.lock,
    createPyodideModule,
  });
  python.FS.writeFile("/engine.zip", new Uint8Array(await engine));
  python.runPython("import sys; sys.path.insert(0, '/engine.zip')");
  return python;
}
