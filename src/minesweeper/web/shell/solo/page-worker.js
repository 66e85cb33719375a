// A worker that all the boards of a page share. It runs while any of them has joined it.

import { addressOf } from "../address.js";
import { N_ } from "../text.js";

/** How long it outlives its last board, which may only be moving in the page. */
const LINGER_MS = 10_000;

/** @typedef {Record<string, any>} News With a `board` it is for that one, and else for all. Each board translates an `error`, with its `fields`. */

let joined = 0;

export class PageWorker {
  /** Whether its Python has started. */
  up = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, (news: News) => void>} */
  #boards = new Map();
  #linger = 0;
  #address;

  /** @param {string} script */
  constructor(script) {
    this.#address = addressOf(script);
    // Its lock would keep the page out of the back-forward cache.
    addEventListener("pagehide", () => this.#stop());
  }

  get running() {
    return !!this.#worker;
  }

  /** @param {(news: News) => void} hear @returns {number} The board's number, never 0. */
  join(hear) {
    clearTimeout(this.#linger);
    this.#boards.set(++joined, hear);
    if (!this.#worker) this.#start();
    return joined;
  }

  /** What the board has sent is still done. @param {number} board */
  leave(board) {
    if (!this.#boards.delete(board)) return;
    this.post({ board, leave: true });
    if (!this.#boards.size) this.#linger = setTimeout(() => this.#stop(), LINGER_MS);
  }

  /** @param {News} data */
  post(data) {
    this.#worker?.postMessage(data);
  }

  /** Ends it for every board, and tells each why. @param {News} news */
  end(news) {
    const listeners = [...this.#boards.values()];
    this.#boards.clear();
    this.#stop();
    for (const hear of listeners) hear(news);
  }

  #start() {
    try {
      // A worker's own script must be of the page's origin, but what it imports need not be.
      if (new URL(this.#address).origin !== location.origin) {
        const script = `import ${JSON.stringify(this.#address)}`;
        this.#address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
      }
      const worker = (this.#worker = new Worker(this.#address, { type: "module" }));
      worker.onmessage = ({ data }) => this.#hear(worker, data);
      worker.onerror = ({ message }) =>
        this.#hear(worker, { error: message || N_("The worker script did not load.") });
    } catch (cause) {
      const error = N_("This browser refused to start a worker ({error}).");
      queueMicrotask(() => this.end({ error, fields: { error: `${cause}` } }));
    }
  }

  #stop() {
    this.#worker?.terminate();
    [this.#worker, this.up] = [undefined, false];
  }

  /** @param {Worker} worker @param {News} news */
  #hear(worker, news) {
    if (worker !== this.#worker) return;
    if (news.board) this.#boards.get(news.board)?.(news);
    else if (news.error) this.end(news);
    else if (news.lock) {
      this.up = true;
      // The worker holds this lock for life, so getting it means that the worker has died.
      navigator.locks
        ?.request(news.lock, () => this.#hear(worker, { error: N_("The worker was ended.") }))
        .catch(() => {});
    } else for (const hear of this.#boards.values()) hear(news);
  }
}
