// Shows a `position` as it is written, until Python has checked it and laid its mines.

import { maxSide } from "./built.js";

export class Preview {
  /** @type {Frame[]} Of the game behind it, which shows if the position does not. */
  #frames = [];
  /** @type {Sent[]} What the player has done meanwhile. */
  moves = [];

  /** @param {string} text @returns {Frame | undefined} Nothing if it is no board. */
  static of(text) {
    const [size = "", ...rows] = text.replace(/[^\S\r\n]/g, "").match(/[^/\r\n]+/g) ?? [];
    const [width, height, mines] = size.split(/[x×]/i).map(Number);
    const fits = rows.length === height && rows.every((row) => row.length === width);
    if (!fits || !(height && mines >= 0) || Math.max(width, height) > maxSide) return;
    const cells = rows
      .join("")
      .replace(/[fo]/gi, "F")
      .replace(/[^0-8F]/g, "H");
    const minesLeft = mines + 1 - cells.split("F").length;
    return { board: { width, height, cells }, minesLeft, status: "ready", exercise: true };
  }

  /** @param {Frame} frame @returns {Frame} The parts that are not about the game. */
  keep({ settings, banner, values, panel, alert, reply, ...game }) {
    this.#frames.push(game);
    return { settings, banner, values, panel, alert, reply };
  }

  /** @returns {Frame[]} What brings the board up to date. */
  end() {
    const last = this.#frames.findLastIndex((frame) => frame.board);
    return [{ exercise: false }, ...this.#frames.slice(Math.max(last, 0))];
  }
}
