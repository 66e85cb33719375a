// Starts Python inside a worker.

import { addressOf } from "../address.js";
import { runtime } from "../built.js";
import { N_ } from "../text.js";

const folder = addressOf(runtime.folder);

/** Tells the page, where each board translates it. @param {any} error */
export const fail = (error) =>
  postMessage({
    error: error instanceof Error ? error.message : `${error}`,
    fields: error?.fields,
  });

/** @param {string} text @param {import("../text.js").Fields} fields */
const failure = (text, fields) => Object.assign(new Error(text), { fields });

/**
 * Fetches a file, and reports its bytes as they come.
 * @param {string} address @param {(bytes: number) => void} arrived
 */
async function download(address, arrived) {
  const file = `${address.split("/").pop()}`;
  const response = await fetch(address).catch(() => {
    throw failure(N_("{file} could not be downloaded (no connection)."), { file });
  });
  const { ok, status } = response;
  if (!ok) throw failure(N_("{file} could not be downloaded (HTTP {status})."), { file, status });
  const reader = response.clone().body?.getReader();
  const count = async () => {
    for (let part; (part = await reader?.read()) && !part.done; ) arrived(part.value.length);
  };
  count().catch(() => {});
  return response;
}

/** @param {Response} response */
async function compile(response) {
  // Some hosts do not know WebAssembly's type, without which it cannot be streamed.
  const streams = response.headers.get("Content-Type") === "application/wasm";
  const bytes = streams ? undefined : await response.arrayBuffer();
  return bytes ? WebAssembly.compile(bytes) : WebAssembly.compileStreaming(response);
}

/**
 * @param {(share: number) => void} progress
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython(progress) {
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    throw new Error(N_("WebAssembly is switched off or blocked in this browser."));
  }
  let [loaded, reported] = [0, 0];
  /** @param {number} bytes */
  const arrived = (bytes) => {
    // Starting takes the last tenth of the bar.
    const share = (0.9 * (loaded += bytes)) / runtime.bytes;
    if (share > reported + 0.02) progress((reported = share));
  };
  /** @param {string} address */
  const bytesOf = (address) => download(address, arrived).then((it) => it.arrayBuffer());

  // Everything is fetched here and handed to Pyodide. Left to itself it would fetch in turns,
  // and hang without a word on a failure.
  const [wasm, library, engine, { loadPyodide }, glue] = await Promise.all([
    download(`${folder}pyodide.asm.wasm`, arrived).then(compile),
    bytesOf(`${folder}library.zip.wasm`),
    bytesOf(addressOf("engine.zip.wasm")),
    /** @type {Promise<typeof import("pyodide")>} */ (import(`${folder}pyodide.js`)),
    import(`${folder}pyodide.asm.js`),
  ]);
  self.fetch = async (address) => new Response(`${address}`.endsWith(".zip") ? library : null);

  /** @type {import("pyodide").PyodideAPI} */
  const python = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return { module: wasm, instance: await instance };
    };
    const files = { stdLibURL: `${folder}library.zip`, lockFileContents: runtime.lock };
    const options = { indexURL: folder, createPyodideModule: glue.default, ...files };
    loadPyodide(options).then(resolve, reject);
  });
  python.FS.writeFile("/engine.zip", new Uint8Array(engine));
  python.runPython("import sys; sys.path.insert(0, '/engine.zip')");
  return python;
}
