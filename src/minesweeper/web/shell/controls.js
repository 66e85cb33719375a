// What mouse, touch and keyboard share: the parts of the window, and how to report a move.

import { Board } from "./board.js";
import { defaults } from "./built.js";
import { Chrome } from "./chrome.js";
import { Fit } from "./fit.js";
import { Grid } from "./grid.js";

export class Controls {
  settings = defaults;
  /** @type {Status} */
  status = "ready";
  /** @type {Cell[]} */
  #pressed = [];
  #pressing = false;
  /** A timer, set while a move awaits its answer. */
  #awaiting = 0;

  /** @param {ShadowRoot} root @param {Send} send */
  constructor(root, send) {
    this.send = send;
    this.chrome = new Chrome(root, send);
    this.board = new Board(this.chrome.find(".view"), this.chrome.find(".field"));
    this.grid = new Grid(this.chrome.find(".grid"), this.board);
    this.fit = new Fit(this.chrome.window, this.board);
  }

  get playable() {
    return this.status === "ready" || this.status === "playing";
  }

  /** @param {Cell | null} cell @param {boolean} block Whether its neighbours sink too. */
  press(cell, block) {
    if (!this.playable) return;
    this.#pressed = !cell ? [] : block ? this.board.block(cell) : [cell];
    this.#pressing = true;
    this.#show();
  }

  release() {
    this.#pressed = [];
    this.#pressing = false;
    this.#show();
  }

  /**
   * @param {"open" | "flag" | "chord"} move @param {Cell | null} cell Null off the board.
   * @param {{timeStamp: number}} event @param {boolean} orChord Chord instead if the cell is open.
   */
  move(move, cell, event, orChord = false) {
    if (!this.playable) return;
    clearTimeout(this.#awaiting);
    this.#awaiting = setTimeout(() => this.answered(), 100);
    this.send({ type: "game.move", move, ...(cell ?? { x: -1, y: -1 }), orChord }, event.timeStamp);
  }

  answered() {
    clearTimeout(this.#awaiting);
    this.#awaiting = 0;
    this.#show();
  }

  #show() {
    // Nothing is drawn between a move and its answer. A cell would flicker, and Chromium would
    // hold the answer back until that drawing had reached the screen.
    if (this.#awaiting) return;
    this.board.sink(this.playable ? this.#pressed : []);
    this.chrome.find(".face").classList.toggle("pressing", this.#pressing && this.playable);
  }
}
