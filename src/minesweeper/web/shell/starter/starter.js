// Plays ordinary games until Python is up: the same messages in, the same frames out.
// It scores nothing. Each game leaves as a pending game, which Python counts or takes over.

import { formats } from "../built.js";
import { _ } from "../text.js";
import { levelName } from "../words.js";
import { fromLayout, fromLevel, levelOf } from "./boards.js";
import { Game } from "./game.js";
import { ending, opening, outcome } from "./speech.js";

export class Starter {
  /** Whether the game has had any input, so that Python must take it from here. */
  touched = false;
  /** Whether moves are Python's to make: on a contest's board, or from a no-guess deal on. */
  waits = false;
  /** Whether Python is expected. Without it, no-guess boards are dealt as ordinary ones. */
  expectsPython = true;
  #now = 0;
  #date = 0;
  #seat;
  #below;

  /**
   * @param {Settings} settings @param {Attributes} attributes @param {GameRecord | null} saved
   * @param {() => string} seat @param {Random} below
   */
  constructor(settings, attributes, saved, seat, below) {
    this.settings = settings;
    this.#seat = seat;
    this.#below = below;
    this.#date = Date.now();
    const asked = () => this.#asked(attributes) ?? fromLevel("beginner", settings);
    this.game = new Game(saved ?? this.#named(/** @type {GameRecord} */ (asked())));
    this.waits = !this.#isOurs();
  }

  /** @returns {Frame} */
  whole() {
    const { width, height, cells } = this.game;
    const board = { width, height, cells: cells.join("") };
    return { board, ...this.texts(), ...this.#counters() };
  }

  /** @returns {Frame} What stands above and under the board. */
  texts() {
    const level = levelOf(this.game.rules);
    const named = this.game.info.kind === "no-guess" && level !== "evil";
    const caption = named ? _("{level}, no-guess", { level: levelName(level) }) : undefined;
    return { level, caption, note: this.note() };
  }

  /** @returns {Tree[]} */
  note() {
    const { game } = this;
    const { info, status } = game;
    if (game.over) return [["p", { class: "headline" }, ["strong", {}, ending(game)]]];
    let note = "";
    if (info.kind === "no-guess" && status === "ready") {
      note = this.expectsPython
        ? _("No-guess board: start anywhere.")
        : _("No-guess boards have not loaded, so this board may need a guess.");
    }
    if (!this.#isOurs())
      note = _(
        "This saved game needs the rest of the page to load. Choose a level to play meanwhile; nothing is lost.",
      );
    return note ? [["p", { class: "quiet" }, note]] : [];
  }

  /** @param {Stamped} message @returns {Frame | null} Null if only Python can answer. */
  answer(message) {
    this.#now = Math.max(this.#now, message.at);
    this.#date = message.date;
    const { game } = this;
    const before = game.events.length;
    for (const [at, x, y, buttons] of message.path ?? []) {
      if (!this.waits && !game.over && game.status !== "paused")
        game.happen("pointer", at, x, y, buttons);
    }
    const frame = this.#answer(message);
    const changed = game !== this.game || game.events.length > before || game.status === "playing";
    if (!changed) return frame;
    this.touched = true;
    return frame && { ...frame, pending: { ...frame.pending, ...this.pending() } };
  }

  /** The game as a row of storage, as Python's `pending.py` reads it. */
  pending(state = "board") {
    const { rules, info, events } = this.game;
    const record = JSON.stringify({ format: formats.record, rules, info, events });
    const row = {
      format: formats.pending,
      record,
      state,
      ms: this.game.elapsed(this.#now),
      date: this.#date,
    };
    return { [this.key]: JSON.stringify(row) };
  }

  /** Whether it can make the board that these ask for. @param {Attributes} attributes */
  takes(attributes) {
    return !!this.#asked(attributes);
  }

  /** Its level, and whether another game would be the end of it. */
  get board() {
    return { level: levelOf(this.game.rules), givesUp: this.game.underWay && this.#isOurs() };
  }

  get key() {
    return `pending/${this.#seat()}/${this.game.info.id}`;
  }

  /** @param {Message} message @returns {Frame | null} */
  #answer(message) {
    const { game } = this;
    switch (message.type) {
      case "game.move":
        return this.waits ? null : this.#move(message);
      case "game.tick":
        return {};
      case "game.pause":
        if (game.status !== "playing") return {};
        game.happen("pause", this.#now);
        return { ...this.#counters(), say: _("Paused.") };
      case "game.resume":
        if (this.waits) return null;
        if (game.status === "paused") game.happen("resume", this.#now);
        return this.#counters();
      case "game.new":
        return this.#isOurs() || !this.expectsPython ? this.#begin(this.#another()) : null;
      case "game.attributes":
        return this.#begin(this.#asked(message));
      case "game.level": {
        const frame = this.#begin(fromLevel(message.level, this.settings));
        if (frame?.level) this.settings = { ...this.settings, level: frame.level };
        return frame && { ...frame, settings: this.settings };
      }
    }
    return null;
  }

  /** @param {MessageOf<"game.move">} message @returns {Frame | null} */
  #move({ move, x, y, orChord, afterRight }) {
    const { game } = this;
    if (game.over || game.status === "paused") return {};
    const inside = x >= 0 && y >= 0 && x < game.width && y < game.height;
    const cell = inside ? y * game.width + x : -1;
    /** @type {string} */
    let kind = move === "flag" && this.settings.questionMarks ? "mark" : move;
    if (orChord && !Number.isNaN(game.needs(cell))) kind = "chord";
    if (kind === "open" && !game.mines && game.canOpen(cell)) {
      this.waits = game.info.kind === "no-guess" && this.expectsPython;
      if (this.waits) return null;
      game.info.kind = "random";
      game.deal(cell, this.#below);
    }
    const changed = game.happen(kind, this.#now, inside ? x : -1, inside ? y : -1, +!!afterRight);
    const frame = this.#counters();
    if (inside) frame.say = outcome(game, kind, cell, changed.length);
    if (!changed.length) return frame;
    frame.changes = changed.map((index) => [index, game.cells[index]]);
    frame.sound = game.over ? game.status : kind === "flag" || kind === "mark" ? "flag" : "open";
    return game.over ? { ...frame, note: this.note() } : frame;
  }

  #isOurs() {
    const { id: _id, kind, ...more } = this.game.info;
    return /^(random|no-guess|fixed|practice)$/.test(kind) && !Object.keys(more).length;
  }

  /** @param {Partial<Attributes>} attributes */
  #asked({ level, layout }) {
    return layout ? fromLayout(layout) : fromLevel(level || this.settings.level, this.settings);
  }

  /** @returns {GameRecord} */
  #another() {
    const { rules, info, events } = this.game;
    const deal = events.filter(([, kind]) => kind === "deal");
    if (info.kind === "fixed") return { rules, info: { kind: "fixed" }, events: deal };
    return /** @type {GameRecord} */ (fromLevel(levelOf(rules), this.settings));
  }

  /** @param {GameRecord | null} record @returns {Frame | null} */
  #begin(record) {
    if (!record) return null;
    const { game } = this;
    // A contest's game stays in its seat, and Python puts it in the Game menu.
    const left = this.board.givesUp;
    const pending = game.over ? {} : left ? this.pending("abandoned") : { [this.key]: null };
    this.game = new Game(this.#named(record));
    this.waits = false;
    return { ...this.whole(), pending, say: opening(this.game) };
  }

  /** @param {GameRecord} record */
  #named(record) {
    const digits = () => `${this.#below(1 << 24).toString(16)}`.padStart(6, "0");
    return { ...record, info: { id: `${this.#date}-${digits()}${digits()}`, ...record.info } };
  }

  /** @returns {Frame} */
  #counters() {
    const { status, mineCount, flags } = this.game;
    const clock = { ms: this.game.elapsed(this.#now), at: this.#now, runs: status === "playing" };
    return { status, minesLeft: mineCount - flags, clock };
  }
}
