// <mine-sweeper>: the public element. docs/element.md describes it.

import { dropLimit, languages, phoneCss, windowCss } from "./built.js";
import { boardMessage, Calls, moveMessage, newGameMessage } from "./calls.js";
import { Controls } from "./input/controls.js";
import { listenToKeys } from "./input/keys.js";
import { listenToMouse } from "./input/mouse.js";
import { listenToTouch } from "./input/touch.js";
import { BoardLanguage } from "./language/board-language.js";
import { PuzzleStart } from "./puzzle-start.js";
import { _ } from "./text.js";
import { sendDropped } from "./window/files.js";
import { keepFitted } from "./window/refitting.js";
import { Screen } from "./window/screen.js";
import { darkMode } from "./window/theme.js";

/**
 * @typedef {object} Host What a session may use of the element.
 * @property {Name} name
 * @property {Controls} controls
 * @property {Screen} screen
 * @property {BoardLanguage} language
 * @property {() => Attributes} attributes
 * @property {(frame: Frame) => void} show
 * @property {(puzzle?: Frame) => void} found There is a saved game, which may be a puzzle.
 * @property {() => void} ready
 * @property {(engine: "starter" | "python") => void} answeredBy
 */

/** @typedef {{board: string, path: string}} Name `path` is empty if the element has an id. */
/**
 * @typedef {object} Answering
 * @property {Send} send
 * @property {() => void} [wake] Has it load a puzzle that waits.
 * @property {() => void} [languageChanged]
 */
/** @typedef {new (host: Host, signal: AbortSignal) => Answering} Session What answers moves. */

/** @type {Session} */
let Session;
let takesScripts = true;

/** How long the window stays unseen for a language that is slow to come. */
const UNSEEN_MS = 3000;

const styles = [windowCss, phoneCss].map((css) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
});

/** How our own page gives an element a message. It is not part of the element's API. */
export const TELL = Symbol();
/** A promise for our own page, which resolves once Python is answering. Nor is this. */
export const LOADED = Symbol();

class MineSweeper extends HTMLElement {
  static observedAttributes = ["level", "layout", "position", "theme", "board-only", "lang"];

  /** @type {Answering | undefined} */
  #session;
  /** @type {AbortController | undefined} */
  #life;
  #onReady = () => {};
  #onLoaded = () => {};
  #ready = new Promise((resolve) => (this.#onReady = () => resolve(undefined)));
  [LOADED] = new Promise((resolve) => (this.#onLoaded = () => resolve(undefined)));
  #puzzle = new PuzzleStart(
    (message) => this.#calls.add(() => this.#inPage(message)),
    (frame) => this.#show(frame),
    (message) => this.#controls.send(message),
  );
  /** @type {Name | undefined} It stays when the element moves in the page, and so does its game. */
  #name;
  /** The one of `level`, `layout` and `position` that was set last, which wins over the others. */
  #latest = "";
  #language = new BoardLanguage(this, () => this.#translate());
  #wasMissing = false;
  /** @type {Calls} */
  #calls;
  /** @type {Controls} */
  #controls;
  #screen;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = styles;
    this.#controls = new Controls(root, (message, at) => {
      this.#language.use();
      const held = !message.call && /^game\.(move|new|level)$/.test(message.type);
      if (held || (message.call && !this.#puzzle.preview)) this.#session?.wake?.();
      if (!(held && this.#puzzle.holds(message))) this.#session?.send(message, at);
    });
    this.#calls = new Calls(this.#controls.send, this.#ready);
    this.#screen = new Screen(this.#controls, () => this.#language.use());
    for (const type of ["pointerdown", "pointerup", "keydown", "click", "focusin"])
      root.addEventListener(type, () => this.#language.use(), true);
    listenToTouch(this.#controls);
    this.addEventListener("dragover", (event) => event.preventDefault());
    this.addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer && !this.#controls.chrome.alone)
        sendDropped(event.dataTransfer, dropLimit, this.#controls.send);
    });
  }

  /** @param {Message} message */
  [TELL](message) {
    this.#controls.send(message);
  }

  /** Resolves once moves are being answered. */
  get ready() {
    return this.#ready;
  }

  get state() {
    const { status, board } = this.#controls;
    const cells = board.cells.join("").replaceAll("?", "H");
    const row = (/** @type {number} */ y) => cells.slice(y * board.width, (y + 1) * board.width);
    const rows = Object.freeze(Array.from({ length: board.height }, (_, y) => row(y)));
    const { minesLeft, elapsedMs } = this.#screen;
    return Object.freeze({ status, rows, minesLeft, elapsedMs });
  }

  /** @param {number} x @param {number} y */
  open(x, y) {
    return this.#move("open", x, y);
  }

  /** @param {number} x @param {number} y */
  flag(x, y) {
    return this.#move("flag", x, y);
  }

  /** @param {number} x @param {number} y */
  chord(x, y) {
    return this.#move("chord", x, y);
  }

  /** @param {unknown} [board] */
  newGame(board) {
    return this.#script(() => {
      const message = newGameMessage(board);
      if (!board && this.#puzzle.preview?.error) throw this.#puzzle.preview.error;
      // The face would only close it.
      if (!board && this.#controls.viewing) this.#controls.send({ type: "viewer.close" });
      return message;
    });
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#controls.grid.focus(undefined, !options?.preventScroll);
  }

  connectedCallback() {
    const { signal } = (this.#life = new AbortController());
    this.#language.follow(signal);
    if (this.#language.loading && !this.#controls.board.width) {
      const { style } = this.#controls.chrome.window;
      style.visibility = "hidden";
      setTimeout(() => style.removeProperty("visibility"), UNSEEN_MS);
    }
    const { position } = this.#asked();
    const preview = position && this.#puzzle.begin(position);
    if (preview) this.#screen.show(preview);
    this.#session = new Session(this.#host(signal), signal);
    if (this.#puzzle.preview?.misspelt) this.#session.wake?.();
    listenToKeys(this.#controls, listenToMouse(this.#controls, signal), signal);

    keepFitted(this, this.#controls, this.#screen, signal);
    darkMode.addEventListener("change", () => this.#restyle(), { signal });

    // The seat is given up on leaving, and taken again if the page comes back from history.
    const back = () => this.isConnected && this.connectedCallback();
    const away = () => {
      this.disconnectedCallback();
      addEventListener("pageshow", back, { once: true });
    };
    addEventListener("pagehide", away, { signal });
  }

  disconnectedCallback() {
    this.#life?.abort();
    this.#session = this.#puzzle.preview = undefined;
    this.#calls.fail(new Error("The element is not in a page."));
    this.#screen.stopClock();
  }

  /** @param {string} name @param {string | null} before @param {string | null} after */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (name === "lang") return this.#session && this.#language.update();
    this.#screen.theme = this.getAttribute("theme");
    this.#controls.chrome.alone = this.hasAttribute("board-only");
    if (name === "theme" || name === "board-only") return this.#session && this.#restyle();
    this.#latest = this.#session && after ? name : "";
    if (!this.#session) return void (this.#name = undefined);
    const message = boardMessage(this.#asked());
    this.#session.wake?.();
    // The player is shown the error.
    this.#calls.add(() => this.#inPage(message)).catch(() => {});
  }

  #translate() {
    const { chrome } = this.#controls;
    const { tag, missing, loading } = this.#language;
    this.#language.use();
    if (tag !== (chrome.window.lang || "en")) this.#screen.translate();
    chrome.window.lang = tag;
    if (!loading) chrome.window.style.removeProperty("visibility");
    if (missing || this.#wasMissing) {
      const language = languages[missing];
      // Translators: {language} is a language's own name, such as Deutsch.
      const why = _("{language} could not be downloaded. Try again when you are online.", {
        language,
      });
      chrome.alert(missing && why);
    }
    this.#wasMissing = !!missing;
    this.shadowRoot?.dispatchEvent(new Event("languagechange"));
    this.#session?.languageChanged?.();
  }

  #restyle() {
    if (!this.#controls.board.width) return;
    this.#show({ settings: this.#controls.settings });
    this.#controls.fit.update();
  }

  /** @param {"open" | "flag" | "chord"} move @param {number} x @param {number} y */
  #move(move, x, y) {
    return this.#script(() => {
      if (this.#puzzle.preview?.error) throw this.#puzzle.preview.error;
      const message = moveMessage(this.#controls, move, x, y);
      if (this.#controls.status === "paused") this.#controls.send({ type: "game.resume" });
      return message;
    });
  }

  /** @param {() => Message} make */
  async #script(make) {
    if (!takesScripts) throw new Error("A script cannot play on a host.");
    // An element that has never been in a page would wait for ever.
    if (!this.isConnected) throw new Error("The element is not in a page.");
    this.#session?.wake?.();
    await this.#calls.add(() => this.#inPage(make()), true);
    return this.state;
  }

  /** @param {Message} message */
  #inPage(message) {
    if (!this.#session) throw new Error("The element is not in a page.");
    return message;
  }

  /** The attributes that say which board to play. */
  #asked() {
    const [level, layout, position] = ["level", "layout", "position"].map((name) =>
      name === (this.#latest || name) ? this.getAttribute(name) : null,
    );
    return { level, layout, position: position ?? undefined };
  }

  /** @param {AbortSignal} signal @returns {Host} */
  #host(signal) {
    const root = /** @type {Document} */ (this.getRootNode());
    const place = this.id || [...root.querySelectorAll(this.localName)].indexOf(this);
    this.#name ??= {
      board: JSON.stringify([place, this.#asked()]),
      path: this.id ? "" : location.pathname.replace(/index\.html$/, ""),
    };
    return {
      name: this.#name,
      controls: this.#controls,
      screen: this.#screen,
      language: this.#language,
      attributes: () => {
        const { level, layout } = this.#asked();
        return { level, layout };
      },
      show: (frame) => {
        if (signal.aborted) return;
        this.#calls.hear(frame);
        this.#show(this.#puzzle.visible(frame));
        if (frame.chosenLanguage !== undefined) this.#language.choose(frame.chosenLanguage);
        else if (frame.settings) this.#language.update(frame.settings.language);
      },
      found: (puzzle) => signal.aborted || this.#puzzle.found(puzzle),
      ready: this.#onReady,
      answeredBy: (engine) => {
        this.#controls.chrome.window.dataset.engine = engine;
        if (engine === "python") this.#onLoaded();
        else this.#calls.fail(new Error("The game's engine is not running."));
      },
    };
  }

  /** @param {Frame} frame */
  #show(frame) {
    if (!Object.values(frame).some((value) => value !== undefined)) return;
    const wasPlayable = this.#controls.playable;
    this.#screen.show(frame);
    const detail = wasPlayable && !frame.board && this.#controls.over && this.state;
    this.dispatchEvent(new Event("change", { bubbles: true }));
    if (detail) this.dispatchEvent(new CustomEvent("gameover", { bubbles: true, detail }));
  }
}

/**
 * @param {Session} session Python in this browser, or a tournament host.
 * @param {{scripts?: boolean, ownPage?: boolean, catalogues?: string[]}} options
 */
export function define(session, { scripts = true, ownPage = false, catalogues = ["text"] } = {}) {
  [Session, takesScripts] = [session, scripts];
  Object.assign(BoardLanguage, { ownPage, parts: catalogues });
  if (!customElements.get("mine-sweeper")) customElements.define("mine-sweeper", MineSweeper);
}
