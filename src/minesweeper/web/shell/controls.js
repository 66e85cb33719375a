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
  /** @type {Cell[]} Pressed cells stay down until their move is answered, so none flickers. */
  #awaited = [];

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
    this.#show(true);
  }

  release() {
    this.#pressed = [];
    this.#show(false);
  }

  /**
   * @param {"open" | "flag" | "chord"} move @param {Cell | null} cell Null off the board.
   * @param {{timeStamp: number}} event @param {boolean} orChord Chord instead if the cell is open.
   */
  move(move, cell, event, orChord = false) {
    if (!this.playable) return;
    if (move === "open") this.#awaited.push(...this.#pressed);
    this.send({ type: "game.move", move, ...(cell ?? { x: -1, y: -1 }), orChord }, event.timeStamp);
  }

  answered() {
    this.#awaited = [];
    this.board.sink(this.playable ? this.#pressed : []);
  }

  /** @param {boolean} pressing */
  #show(pressing) {
    this.board.sink([...this.#pressed, ...this.#awaited]);
    this.chrome.find(".face").classList.toggle("pressing", pressing);
  }
}
