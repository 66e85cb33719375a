// What the starter says: the same sentences as Python.

import { _, decimal, ngettext, sentences } from "../text.js";
import { place } from "../words.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game */
export const opening = ({ width, height, mineCount }) =>
  _("New game: {columns}, {rows}, {mines}.", {
    columns: ngettext("{count} column", "{count} columns", width),
    rows: ngettext("{count} row", "{count} rows", height),
    mines: ngettext("{count} mine", "{count} mines", mineCount),
  });

/** @param {Game} game */
export function ending({ status, ms }) {
  if (status !== "won") return _("You hit a mine.");
  return _("You won in {time}.", { time: _("{seconds} s", { seconds: decimal(ms / 1000, 3) }) });
}

/** @param {Game} game @param {string} kind @param {number} cell @param {number} changed How many cells. */
export function outcome(game, kind, cell, changed) {
  /** @type {string} */
  const look = game.cells[cell];
  if (game.status === "lost")
    return _("You hit a mine at {place}.", { place: place(game.cells.indexOf("X"), game.width) });
  if (game.status === "won") return _("The board is clear.");
  if (!changed) return refusal(kind, game.needs(cell));
  if (kind === "flag" || kind === "mark") {
    return sentences(
      { F: _("Flagged."), "?": _("Question mark.") }[look] ?? _("Cleared."),
      ngettext("{count} mine left.", "{count} mines left.", game.mineCount - game.flags),
    );
  }
  if (changed === 1 && kind === "open") return +look ? `${look}.` : _("Blank.");
  return sentences(
    ngettext("Opened {count} cell.", "Opened {count} cells.", changed),
    ngettext("{count} to go.", "{count} to go.", game.safeLeft),
  );
}

/** @param {string} kind @param {number} needs */
function refusal(kind, needs) {
  if (Number.isNaN(needs))
    return kind === "open" ? _("Flagged, so it stays closed.") : _("Only a number can be chorded.");
  if (kind !== "chord") return _("Already open.");
  if (needs > 0)
    return ngettext(
      "It needs {count} more flag first.",
      "It needs {count} more flags first.",
      needs,
    );
  if (needs < 0)
    return ngettext("It has {count} flag too many.", "It has {count} flags too many.", -needs);
  return _("Nothing left to open.");
}
