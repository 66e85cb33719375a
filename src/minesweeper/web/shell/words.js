// How cells and levels are put into words: the same as Python's `text/words.py`.

import { _, N_ } from "./text.js";

/** @type {Record<string, string>} */
const LEVELS = {
  beginner: N_("Beginner"),
  intermediate: N_("Intermediate"),
  expert: N_("Expert"),
  // Translators: the hardest level.
  evil: N_("Evil"),
  "8x8x10": N_("Beginner 8×8"),
};

/** In the menu's order. */
export const namedLevels = Object.keys(LEVELS);

/** @param {string} level */
export const levelName = (level) =>
  level in LEVELS ? _(LEVELS[level]) : level.replace("x", "×").replace("x", "/");

/** @param {number} cell @param {number} width */
export const place = (cell, width) =>
  _("row {row}, column {column}", {
    row: Math.floor(cell / width) + 1,
    column: (cell % width) + 1,
  });

/** @param {string[]} items */
export const listed = (items) => items.join(_(", "));
