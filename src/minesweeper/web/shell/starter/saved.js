// Finds a seat's unfinished game for the starter, by the rules of Python's `autosave.restore` and
// `Starting`. What it cannot read, it leaves to Python.

import { formats } from "../built.js";
import { Game } from "./game.js";

const TICK_MS = 1000;

/** @param {string} text */
function parse(text, format = formats.record) {
  const fields = JSON.parse(text);
  if (fields.format !== format) throw new TypeError("Only Python migrates.");
  return fields;
}

/** @param {Rows} rows @param {Spare | undefined} spare */
function fromJournal(rows, spare) {
  const keys = Object.keys(rows);
  let texts = keys.filter((key) => /\d$/.test(key)).map((key) => rows[key]);
  let seen = Number(rows[keys.find((key) => key.endsWith("clock")) ?? ""]) || 0;
  const head = texts[0] && parse(texts[0]);
  const matches = head && spare?.name === `${head.info.id} ${head.events.length}`;
  let stopped;
  if (spare && (matches || spare.crashed)) {
    if (!matches) [texts, seen] = [[], 0];
    for (const [number, text] of spare.entries) if (number === texts.length) texts.push(text);
    if (spare.entries.at(-1)?.[0] === texts.length - 1) stopped = spare.ms;
  }
  if (!texts.length) return null;
  const record = parse(texts[0]);
  record.events = record.events.concat(texts.slice(1).flatMap((text) => JSON.parse(text)));
  return paused(record, seen, stopped);
}

/** @param {GameRecord} record @param {number} seen @param {number} [stopped] */
function paused(record, seen, stopped) {
  const game = new Game(record);
  seen = Math.max(seen, game.ms);
  const ms = stopped === undefined ? seen + TICK_MS : Math.max(seen, stopped);
  if (game.status === "playing") game.apply([ms, "pause", 0, 0, 0]);
  return game;
}

/**
 * @param {Rows} journal @param {Rows} pending The seat's rows of each kind.
 * @param {Spare | undefined} spare
 * @param {() => void} [unreadable] Called if there is a game that only Python can read.
 * @returns {GameRecord | null}
 */
export function savedGame(journal, pending, spare, unreadable) {
  try {
    let game = fromJournal(journal, spare);
    for (const key of Object.keys(pending).sort()) {
      const { record, state, ms } = parse(pending[key], formats.pending);
      const other = paused(parse(record), ms);
      const same = other.info.id === game?.info.id;
      if (same && game && other.events.length < game.events.length - 1) continue;
      if (state === "board" && !other.over) game = other;
      else if (same) game = null;
    }
    if (!game || game.over) return null;
    return game.underWay || game.flags || game.info.contest || game.info.start ? game : null;
  } catch {
    unreadable?.();
    return null;
  }
}
