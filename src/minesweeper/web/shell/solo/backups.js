// The files of a backup, which Python reads and writes a slice at a time.

import { base64Of, saveBlob } from "../window/files.js";

export class Backups {
  /** @type {Blob | undefined} The latest that the player chose. */
  #chosen;
  /** @type {Map<string | undefined, Blob>} Files given for importing that may be backups. */
  #given = new Map();
  /** @type {Blob | undefined} The one that the work with this ticket reads. */
  #file;
  #ticket = "";
  /** @type {Blob[]} The browser keeps these outside the page's memory. */
  #parts = [];
  #tabs = new BroadcastChannel("minesweeper:merged");
  #send;

  /** @param {Send} send @param {AbortSignal} signal */
  constructor(send, signal) {
    this.#send = send;
    this.#tabs.onmessage = () => send({ type: "backup.merged" });
    signal.addEventListener("abort", () => this.#tabs.close());
  }

  /** @param {[path: string, file: Blob][]} files */
  remember(files) {
    for (const [path, file] of files) if (/\.json$/i.test(path)) this.#given.set(path, file);
  }

  /** @param {{name?: string, file?: Blob}} backup */
  choose({ name, file }) {
    this.#chosen = file ?? this.#given.get(name);
  }

  /** Forgets a file that is half written. */
  reset() {
    this.#parts = [];
  }

  /** @param {Frame} frame */
  async hear({ merged, filePart, slice }) {
    if (merged) this.#tabs.postMessage(null);
    if (filePart) this.#parts.push(new Blob([filePart.text]));
    if (filePart?.name) saveBlob(filePart.name, new Blob(this.#parts));
    if (filePart?.name || filePart === null) this.reset();
    if (!slice) return;
    const { ticket, start, end } = slice;
    if (ticket !== this.#ticket) [this.#ticket, this.#file] = [ticket, this.#chosen];
    const base64 = this.#file && end ? await base64Of(this.#file.slice(start, end)) : "";
    this.#send({ type: "backup.slice", ticket, base64 });
  }
}
