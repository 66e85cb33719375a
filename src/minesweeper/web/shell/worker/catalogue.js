// Python's text in a language, fetched once for all the boards of a worker.

import { addressOf } from "../address.js";

/** Pyodide is given another, which fetches nothing. */
const { fetch } = self;

/** Less than the page waits for an answer. */
const PATIENCE_MS = 45_000;

/** @type {Map<string, Promise<string>>} */
const fetched = new Map([["en", Promise.resolve("")]]);

/** @param {string} tag @returns {Promise<string>} JSON, or nothing if it cannot be had. */
export function catalogueOf(tag) {
  const get = async () => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(addressOf(`engine.${tag}.json`), { signal });
    const text = await response.text();
    // A host may answer with a page of its own.
    if (JSON.parse(text).tag !== tag) throw new TypeError(tag);
    return text;
  };
  const failed = () => {
    fetched.delete(tag);
    return "";
  };
  const catalogue = fetched.get(tag) ?? get().catch(failed);
  fetched.set(tag, catalogue);
  return catalogue;
}
