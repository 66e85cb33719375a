// One board's end of the worker that runs Python.

import { _, N_ } from "../text.js";
import { completeDialogSheet } from "../window/dialog-sheet.js";
import { attempt } from "./local.js";
import { PageWorker } from "./page-worker.js";

/** How long the worker may be silent while loading, or while it owes an answer. */
const PATIENCE_MS = 60_000;

/**
 * @typedef {object} Listener
 * @property {() => string} language Makes the board's the current one, and gives its tag.
 * @property {(share: number) => void} progress
 * @property {() => void} up Python takes messages from now on.
 * @property {(frame: Frame, last: boolean) => void} frame `last` ends the answer to a message.
 * @property {(why: string) => void} lost
 */

const python = new PageWorker("worker.js");

// In WebKit, downloads that are under way when a service worker takes control may never end.
attempt(() =>
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (!python.up) python.end({ again: true });
  }),
);

export class Engine {
  #board = 0;
  #owed = 0;
  #watchdog = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Whether the page has a Python, for any board, so that starting downloads nothing more. */
  get atHand() {
    return python.running;
  }

  start() {
    if (this.#board) return;
    this.#board = python.join((news) => this.#hear(news));
    python.post({ board: this.#board, join: true, language: this.#listener.language() });
    this.#owed = 1;
    this.#watch();
  }

  stop() {
    clearTimeout(this.#watchdog);
    python.leave(this.#board);
    this.#board = 0;
  }

  /** @param {Message} message */
  send(message) {
    if (!this.#board) return;
    python.post({ board: this.#board, message });
    if (this.#owed++ === 0) this.#watch();
  }

  /** @param {import("./page-worker.js").News} news */
  #hear({ progress, up, frame, last, error, fields, again, css }) {
    this.#listener.language();
    if (error || again) {
      this.stop();
      return error ? this.#listener.lost(_(error, fields)) : this.start();
    }
    if (last || up) this.#owed--;
    this.#watch();
    if (progress) this.#listener.progress(progress);
    if (frame) this.#listener.frame(frame, last);
    if (css) completeDialogSheet(css);
    if (up) this.#listener.up();
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (!this.#owed) return;
    const giveUp = () => python.end({ error: N_("The engine stopped answering.") });
    this.#watchdog = setTimeout(giveUp, PATIENCE_MS);
  }
}
