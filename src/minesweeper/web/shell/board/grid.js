// The board for the keyboard and screen readers: unseen cells laid over the canvas.

import { _, N_, ngettext } from "../text.js";
import { listed, place } from "../words.js";
import { isOpen } from "./board.js";

/** Larger boards get cells only around the cursor. */
const MOST_CELLS = 1024;
const REACH = 4;

/** @type {Record<string, string>} */
const NAMES = {
  // Translators: read aloud: an open cell with no mine beside it.
  0: N_("blank"),
  // Translators: read aloud: a cell that is not open.
  H: N_("covered"),
  F: N_("flag"),
  "?": N_("question mark"),
  "*": N_("mine"),
  X: N_("exploded mine"),
  W: N_("wrong flag"),
};

/** @type {Record<string, string>} */
const MARKS = {
  safe: N_("safe"),
  mine: N_("proved a mine"),
  // Translators: read aloud, a noun: the cell to guess at.
  guess: N_("guess"),
  wrong: N_("safe"),
};

export class Grid {
  cursor = { x: 0, y: 0 };
  /** @type {Map<number, HTMLElement>} */
  #cells = new Map();
  /** @type {Status} */
  #status = "ready";
  #board;

  /** @param {HTMLElement} element @param {import("./board.js").Board} board */
  constructor(element, board) {
    this.element = element;
    this.#board = board;
    // A screen reader can move the focus by itself.
    element.addEventListener("focusin", ({ target }) => {
      const cell = this.cellOf(target);
      if (cell) this.#point(cell);
    });
  }

  /** @param {EventTarget | null} target */
  cellOf(target) {
    if (!(target instanceof HTMLElement) || !target.ariaColIndex) return null;
    return { x: +target.ariaColIndex - 1, y: Number(target.parentElement?.ariaRowIndex) - 1 };
  }

  /** For a board of a new size. */
  reset() {
    const { width, height } = this.#board;
    Object.assign(this.element, { ariaColCount: width, ariaRowCount: height });
    this.cursor = { x: 0, y: 0 };
    this.#build();
  }

  /** @param {Status} status @param {number[] | null} changed Null for every cell. */
  relabel(status, changed) {
    const board = this.#board;
    const speaksAlike =
      status === this.#status || (status === "playing" && this.#status === "ready");
    this.#status = status;
    if (!changed || !speaksAlike || changed.length > this.#cells.size) {
      for (const index of this.#cells.keys()) this.#label(index);
      return;
    }
    const touched = changed.flatMap((index) => board.block(board.cellOf(index)));
    for (const index of new Set(touched.map(({ x, y }) => y * board.width + x))) this.#label(index);
  }

  /** Moves the cursor, and the focus with it. @param {Cell} cell @param {boolean} scroll */
  focus(cell = this.cursor, scroll = true) {
    const element = this.#point(cell);
    element?.focus({ preventScroll: true });
    if (scroll) element?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Cell} cell */
  #point({ x, y }) {
    const { width, height } = this.#board;
    const current = () => this.#cells.get(this.cursor.y * width + this.cursor.x);
    current()?.setAttribute("tabindex", "-1");
    this.cursor = {
      x: Math.max(0, Math.min(x, width - 1)),
      y: Math.max(0, Math.min(y, height - 1)),
    };
    if (!current()) this.#build();
    current()?.setAttribute("tabindex", "0");
    return current();
  }

  #build() {
    const { width, height } = this.#board;
    const { x, y } = this.cursor;
    const reach = width * height > MOST_CELLS ? REACH : Infinity;
    const [left, top] = [Math.max(0, x - reach), Math.max(0, y - reach)];
    const focused = this.element.matches(":focus-within");
    const blank = Object.assign(document.createElement("div"), { role: "gridcell", tabIndex: -1 });
    const rows = [];
    this.#cells.clear();
    for (let j = top; j < Math.min(height, y + reach + 1); j++) {
      const row = Object.assign(document.createElement("div"), {
        role: "row",
        ariaRowIndex: j + 1,
      });
      for (let i = left; i < Math.min(width, x + reach + 1); i++) {
        const cell = /** @type {HTMLElement} */ (row.appendChild(blank.cloneNode()));
        cell.ariaColIndex = `${i + 1}`;
        if (i === x && j === y) cell.tabIndex = 0;
        this.#cells.set(j * width + i, cell);
        this.#label(j * width + i);
      }
      rows.push(row);
    }
    this.element.style.setProperty("--x", `${left}`);
    this.element.style.setProperty("--y", `${top}`);
    this.element.replaceChildren(...rows);
    if (focused) this.focus(this.cursor, false);
  }

  /** The state comes first, so that a quick listener can move on. @param {number} index */
  #label(index) {
    const element = this.#cells.get(index);
    if (!element) return;
    const state = this.#status === "paused" ? [_("paused")] : this.#state(index);
    element.ariaLabel = listed([...state, place(index, this.#board.width)]);
  }

  /** @param {number} index */
  #state(index) {
    const board = this.#board;
    const [look, mark, percent] = [board.cells[index], board.marks[index], board.oddsAt(index)];
    const state = [look in NAMES ? _(NAMES[look]) : look];
    if (+look > 0 && this.#status === "playing") state.push(this.#needs(index));
    // Translators: read aloud: the cell's chance of a mine.
    if (percent && "HF?".includes(look)) state.push(_("{percent}% mine", { percent }));
    if (mark) state.push(mark in MARKS ? _(MARKS[mark]) : _("part of the proof"));
    const number = mark?.split("=")[1];
    if (number) state.push(_("counts as {number}", { number }));
    return state;
  }

  /** @param {number} index A number's. */
  #needs(index) {
    const board = this.#board;
    const around = board.block(board.cellOf(index)).map((other) => board.at(other));
    const needs = +board.cells[index] - around.filter((other) => "FX".includes(other)).length;
    if (needs > 0) return ngettext("needs {count} mine", "needs {count} mines", needs);
    if (needs < 0) return _("too many flags");
    return around.every((other) => "FX".includes(other) || isOpen(other))
      ? // Translators: read aloud: a number with nothing left to open beside it.
        _("done")
      : _("needs no more");
  }
}
