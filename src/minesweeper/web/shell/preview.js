// Shows a `position` as it is written, until Python has checked it and laid its mines.

import { maxSide } from "./built.js";

export class Preview {
  /** @type {Frame[]} Of the game behind it. */
  #frames = [];
  /** @type {Sent[]} What the player has done meanwhile. */
  moves = [];
  /** @type {Error | undefined} Why it cannot be played. */
  error;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
    /** Whether a sign is wrong, which its author should hear of without having to play. */
    this.misspelt = /[^0-8FH#.?*/\s]/i.test(text.replace(/^[^/]*?([x×\u0445]\s*\d+\s*){2}/i, ""));
  }

  /** @param {string} text @returns {Frame | undefined} Nothing if it is no board. */
  static of(text) {
    const [size = "", ...rows] = text.replace(/[^\S\r\n]/g, "").match(/[^/\r\n]+/g) ?? [];
    const [width, height, mines] = size.split(/[x×\u0445]/i).map(Number);
    const fits = rows.length === height && rows.every((row) => row.length === width);
    if (!fits || !(height && mines >= 0) || Math.max(width, height) > maxSide) return;
    const cells = rows
      .join("")
      .replace(/f/g, "F")
      .replace(/[^0-8F]/g, "H");
    const minesLeft = mines + 1 - cells.split("F").length;
    const board = { width, height, cells };
    return { board, minesLeft, status: "ready", exercise: true, unturned: true };
  }

  /** @param {Frame} frame @returns {Frame} The parts that are not about the game. */
  keep({ settings, banner, values, panel, alert, reply, ...game }) {
    this.#frames.push(game);
    return { settings, banner, values, panel, alert, reply };
  }

  /** @returns {Frame[]} What brings the board up to date. */
  end() {
    const last = this.#frames.findLastIndex((frame) => frame.board);
    return [{ exercise: false, unturned: false }, ...this.#frames.slice(Math.max(last, 0))];
  }
}
