// Starts workers. Our page loads this first, so that Python starts while the rest arrives.

/** @typedef {(news: Record<string, any>) => void} Hear */

function launch() {
  /** @type {Record<string, any>[]} */
  const early = [];
  /** @type {Hear} */
  let hear = (news) => early.push(news);
  /** @type {Worker | undefined} */
  let worker;
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = ({ message }) => hear({ error: message || "its worker script did not load" });
  } catch (error) {
    hear({ error: `this browser refused to start a worker (${error})` });
  }
  return (/** @type {Hear} */ listener) => {
    hear = listener;
    queueMicrotask(() => early.forEach(listener));
    return worker;
  };
}

const started = [launch()];

/** @param {Hear} hear Given each message from the worker, and its failure as `error`. */
export const spawn = (hear) => (started.pop() ?? launch())(hear);
