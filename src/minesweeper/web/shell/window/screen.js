// Shows frames.

import { compact } from "../board/fit.js";
import { TeamLayer } from "../board/team.js";
import { keysOf } from "../input/bindings.js";
import { levelName } from "../words.js";
import { CounterPane } from "./counters.js";
import { Panels } from "./panels.js";
import { play } from "./sound.js";
import { themeOf } from "./theme.js";

/** Keeps work out of the way of the first paint. @param {() => unknown} work */
function afterPaint(work) {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}

export class Screen {
  minesLeft = 0;
  level = "";
  /** @type {string | null} The page's choice, which comes before the player's. */
  theme = null;
  /** @type {Clock} */
  #clock = { ms: 0, at: 0, runs: false };
  #timer = 0;
  #tickAt = Infinity;
  #animation = 0;
  /** @type {Cell | undefined} The cell that the note is about, which it must not push out of sight. */
  #subject;
  /** @type {Panels | undefined} */
  #panels;
  #counters;
  #team;
  #controls;
  #useLanguage;

  /** @param {import("../input/controls.js").Controls} controls @param {() => void} useLanguage */
  constructor(controls, useLanguage) {
    this.#useLanguage = useLanguage;
    this.#controls = controls;
    this.#counters = new CounterPane(controls);
    this.#team = new TeamLayer(controls.board);
  }

  get elapsedMs() {
    const { ms, at, runs } = this.#clock;
    return runs ? ms + Math.max(0, Math.round(performance.now() - at)) : ms;
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#useLanguage();
    const controls = this.#controls;
    const { board, chrome, grid, fit } = controls;
    const before = controls.status;
    const first = !board.width;
    const status = (controls.status = frame.status ?? before);
    const continuing = chrome.find(".veil").matches(":focus-within");
    const sized =
      frame.board && (frame.board.width !== board.width || frame.board.height !== board.height);
    const { settings = controls.settings } = frame;
    const zoomed = fit.prefer(settings.cellSize);
    const restyled = chrome.theme(themeOf(settings, this.theme)) || zoomed;

    for (const diagram of restyled ? chrome.window.querySelectorAll(".diagram") : []) {
      diagram.dispatchEvent(new Event("restyled"));
    }
    controls.settings = settings;
    if (frame.settings) chrome.nameKeys(keysOf(settings));
    chrome.status(status);
    const swapped = frame.viewing !== undefined && frame.viewing !== controls.viewing;
    if (swapped) chrome.viewing((controls.viewing = !!frame.viewing));
    if (frame.viewing !== undefined)
      chrome.window.classList.toggle("teamwork", frame.viewing && !!frame.team);
    const editing = controls.viewing && (frame.editing ?? controls.editing);
    const { exercise = chrome.window.matches(".exercise") } = frame;
    const { unturned = fit.unturned } = frame;
    const retooled =
      exercise !== chrome.window.matches(".exercise") ||
      editing !== controls.editing ||
      unturned !== fit.unturned;
    fit.unturned = unturned;
    chrome.window.classList.toggle("exercise", exercise);
    chrome.window.classList.toggle("editing", (controls.editing = editing));
    this.level = frame.level ?? this.level;
    if (frame.level) chrome.caption(frame.caption ?? levelName(frame.level));
    if (frame.minesLeft !== undefined) chrome.count("mines", (this.minesLeft = frame.minesLeft));
    this.#tickAt = frame.tickAt ?? this.#tickAt;
    if (frame.clock || frame.tickAt) this.run(frame.clock ?? this.#clock);
    // The same board can be sent again, and a replay only borrows it: neither is another game.
    const another = sized || (frame.board && frame.board.cells !== board.cells.join(""));
    if (another && !swapped && !controls.viewing) controls.tools.reset();
    if (frame.board) board.load(frame.board);
    const { marks = board.marks, odds = board.odds } = frame;
    const repaint = frame.board || marks !== board.marks || odds !== board.odds;
    Object.assign(board, { marks, odds });
    if (repaint) chrome.find(".odds").ariaPressed = `${!!odds}`;
    board.hide(status === "paused");
    const counted = this.#counters.show(frame);
    if (sized || restyled || swapped || retooled || counted) fit.update(sized || zoomed);
    else if (repaint) board.paint();
    const changed = frame.changes ? board.change(frame.changes) : [];
    if (sized && first)
      afterPaint(() => {
        this.#useLanguage();
        grid.reset();
      });
    else if (sized) grid.reset();
    grid.relabel(status, repaint ? null : changed);
    if (swapped || frame.pointer !== undefined) controls.point(frame.pointer);
    if (swapped || frame.team !== undefined) this.#team.show(frame.team ?? null);
    controls.answered();
    if (frame.animate)
      this.#animation ||= requestAnimationFrame(() => {
        this.#animation = 0;
        controls.send({ type: "viewer.tick" });
      });

    if (another || frame.changes) this.#subject = undefined;
    if (frame.cursor) this.#subject = frame.cursor;
    const fatal = () =>
      changed.find((cell) => board.cells[cell] === "X") ?? board.cells.indexOf("X");
    // A teammate's mine is not scrolled to.
    const exploded = status === "lost" && before !== "lost" && !frame.team ? fatal() : -1;
    if (exploded >= 0) fit.reveal((this.#subject = board.cellOf(exploded)));
    if (frame.cursor) this.#moveCursor(frame.cursor);
    else if (continuing && status !== "paused") grid.focus(undefined, false);
    if (frame.alert !== undefined) chrome.alert(frame.alert);
    if (frame.say) chrome.say(frame.say);
    if (frame.sound && settings.sound) play(frame.sound);
    if (swapped || (frame.board && !controls.viewing && (another || status === "ready")))
      chrome.find(".below").style.minHeight = "";
    this.#showPanels(frame);
  }

  /** Writes the shell's own text again, for another language. */
  translate() {
    const { board, chrome, fit, grid, settings, status, viewing } = this.#controls;
    chrome.translate();
    if (!board.width) return;
    chrome.viewing(viewing);
    chrome.nameKeys(keysOf(settings));
    chrome.count("mines", this.minesLeft);
    this.run(this.#clock);
    grid.relabel(status, null);
    fit.update();
  }

  /** @param {Clock} clock */
  run(clock) {
    this.#useLanguage();
    this.#clock = clock;
    clearTimeout(this.#timer);
    const ms = this.elapsedMs;
    this.#controls.chrome.count("clock", Math.floor(ms / 1000));
    if (!clock.runs) return;
    this.#timer = setTimeout(
      () => {
        this.#tickAt = Infinity;
        this.#controls.send({ type: "game.tick" });
        this.run(clock);
      },
      Math.min(1000 - (ms % 1000), this.#tickAt - ms) + 1,
    );
  }

  stopClock() {
    this.run({ ms: this.elapsedMs, at: 0, runs: false });
  }

  /** On a phone the board gives way to what is written under it. */
  makeRoom() {
    const below = this.#controls.chrome.find(".below");
    if (!compact.matches) return;
    // Room once taken is kept for the game, so that cells do not shift under a finger.
    if (this.#controls.status === "playing") below.style.minHeight = `${below.offsetHeight}px`;
    this.#controls.fit.update();
    if (this.#subject) this.#controls.fit.reveal(this.#subject);
  }

  /** Whoever is going down the review's list keeps their place in it. @param {Cell} cell */
  #moveCursor(cell) {
    const { chrome, fit, grid } = this.#controls;
    if (this.#controls.viewing) fit.played = cell;
    const listed = chrome.find(".review :focus");
    grid.focus(cell);
    listed?.focus({ preventScroll: true });
  }

  /** @param {Frame} frame */
  #showPanels(frame) {
    if (frame.panel || frame.note?.length || frame.banner?.length || frame.download) {
      this.#panels ??= new Panels(this.#controls);
    }
    this.#panels?.show(frame);
  }
}
