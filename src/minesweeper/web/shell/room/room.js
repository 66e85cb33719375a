// A room on a tournament host: its frames come over a socket, so no Python is downloaded.

import { defaults, dialogCss } from "../built.js";
import { define } from "../element.js";
import { _ } from "../text.js";
import { closeOnBack } from "../window/back.js";
import { completeDialogSheet } from "../window/dialog-sheet.js";
import { shareTheme } from "../window/theme.js";
import { Clubs } from "./clubs.js";
import { Coop } from "./coop.js";
import { LanguageMenu, withLanguage } from "./language.js";
import { keep, recall, secretsFor, takeFromLink } from "./secrets.js";
import { Slides } from "./slides.js";
import { ReconnectingSocket } from "./socket.js";
import { TimeLeft } from "./time-left.js";

const ADDRESS = new URL(".", location.href).href;
const COMMAND = /^(room|landing|club)\./;
/** A page that is giving way to another takes no command for this long. */
const LEAVING_MS = 5000;

class Room {
  #host;
  #socket;
  #coop;
  #clubs;
  #timeLeft;
  #languages;
  /** The language that the host is answering in. */
  #language = "";
  /** @type {Slides | undefined} */
  #slides;
  #lost = false;
  /** Secrets from the page's link, until the host has judged them. */
  #offered = takeFromLink(ADDRESS);
  /** The secrets that the host knows this page to hold. */
  #greeted = "";
  /** Whether the open dialog is one that the host keeps up to date. */
  #live = false;
  /** The command that awaits its answer. Sent again, it would make a second of something. */
  #asked = "";
  #leftAt = -Infinity;

  /** @param {import("../element.js").Host} host @param {AbortSignal} signal */
  constructor(host, signal) {
    this.#host = host;
    this.#coop = new Coop(host.controls, (message) => this.#socket.send(message), signal);
    this.#clubs = new Clubs(host, (message) => this.#socket.send(message));
    const { chrome } = host.controls;
    const settings = { ...defaults, ...recall("settings") };
    chrome.window.dataset.scene ??= "lobby";
    chrome.find(".face").inert = true;
    host.show({ settings, board: { width: 9, height: 9, cells: "H".repeat(81) } });
    const projector = location.pathname.endsWith("/watch");
    const page = location.pathname.replace(/.*\//, "");
    this.#timeLeft = new TimeLeft(chrome);
    if (projector) this.#slides = new Slides(chrome.find(".note"), signal);
    this.#languages = new LanguageMenu(host, signal);
    const address = () => `${ADDRESS.replace("http", "ws")}socket?lang=${this.#language}`;
    this.#socket = new ReconnectingSocket(address, signal, {
      hello: () => {
        // The browser does not know that the host is back, and a language may be waiting for it.
        if (host.language.missing) dispatchEvent(new Event("online"));
        const [secrets, offered] = [secretsFor(ADDRESS), this.#offered];
        this.#greeted = JSON.stringify(secrets);
        return { ...secrets, offered, type: "room.hello", address: ADDRESS, projector, page };
      },
      frame: (frame) => this.#show(frame),
      lost: () => {
        this.#lost = true;
        if (this.#live) this.#close();
        this.#timeLeft.stop();
        // The clock may be stopped at the host, and then the board is not to be studied.
        if (host.controls.status === "playing") this.#veil();
        chrome.alert(_("The connection to the server is lost. Trying again…"));
      },
    });
    addEventListener("hashchange", () => {
      this.#offered = takeFromLink(ADDRESS);
      if (Object.keys(this.#offered).length) this.#reconnect();
      else this.#followSecrets();
    });
    addEventListener("pageshow", () => (this.#leftAt = -Infinity));
    addEventListener("storage", () => this.#followSecrets());
    this.languageChanged();
  }

  /** Connecting again keeps the seat and the game, and brings every screen afresh. */
  languageChanged() {
    const { tag, loading } = this.#host.language;
    if (loading || tag === this.#language) return;
    this.#language = tag;
    this.#languages.translate();
    if (this.#live) this.#close();
    this.#socket.reconnect();
  }

  /** Another tab may have joined, or been given a link. */
  #followSecrets() {
    if (JSON.stringify(secretsFor(ADDRESS)) !== this.#greeted) this.#reconnect();
  }

  #reconnect() {
    if (this.#live) this.#close();
    this.#host.controls.chrome.alert("");
    this.#socket.reconnect();
  }

  #close() {
    this.#host.show({ panel: null });
    if (this.#live) this.#socket.send({ type: "room.closed" });
    this.#live = false;
  }

  /** @type {Send} */
  send({ path: _path, ...message }) {
    if (this.#clubs.intercept(message)) return;
    const marks = this.#host.controls.settings.questionMarks || undefined;
    if (message.type === "game.close_panel") this.#close();
    else if (message.type === "room.languages") this.#languages.open();
    else if (message.type === "room.language") {
      this.#close();
      this.#languages.choose(message.tag);
    } else if (message.type === "room.switch") {
      this.#close();
      keep(ADDRESS, { player: message.player });
      this.#reconnect();
    } else if (message.type === "game.move")
      this.#socket.send({ ...message, marks, seen: this.#coop.seen });
    else if (message.type.startsWith("reading.")) this.#socket.send(message);
    else if (COMMAND.test(message.type)) this.#ask(message);
  }

  /** @param {Message} message */
  #ask(message) {
    const text = JSON.stringify(message);
    if (text === this.#asked || performance.now() - this.#leftAt < LEAVING_MS) return;
    this.#asked = text;
    this.#socket.send(message);
  }

  #veil() {
    const clock = { ms: this.#host.screen.elapsedMs, at: 0, runs: false };
    this.#countDown(0);
    this.#host.show({ status: "paused", clock });
  }

  /** @param {number} seconds None while the round waits for the server or the players. */
  #countDown(seconds) {
    const label = this.#host.controls.chrome.find(".veil strong");
    // Translators: over the hidden board, while the server is away.
    label.textContent = seconds ? `${seconds}` : _("Clock stopped");
    label.style.fontSize = seconds ? "" : "1.2rem";
  }

  /** @param {RoomFrame} frame */
  #show(frame) {
    const { chrome, fit } = this.#host.controls;
    this.#asked = "";
    if (frame.go) {
      this.#leftAt = performance.now();
      const room = `${ADDRESS}${frame.go}/`;
      const carried = frame.keep && !keep(room, frame.keep);
      const secrets = carried ? `#${new URLSearchParams(frame.keep)}` : "";
      return location.assign(withLanguage(room + secrets));
    }
    if (frame.keep && !keep(ADDRESS, frame.keep))
      frame.alert = _("This browser is not storing anything, so a refresh would lose your place.");
    if (frame.keep) this.#greeted = JSON.stringify(secretsFor(ADDRESS));
    if (!frame.keep?.club) this.#offered = {};
    if (frame.reconnect) return this.#reconnect();
    if (this.#clubs.before(frame)) return this.#socket.stop();
    if (frame.refused) this.#socket.stop(frame.evicted);
    if (this.#lost || frame.newRound) frame.alert ??= "";
    this.#lost = !!frame.evicted;
    if (frame.panel !== undefined) this.#live = !!frame.live;
    else if (frame.redraw && this.#live) frame.panel = frame.redraw;
    if (frame.title) document.title = frame.title;
    if (frame.scene) chrome.window.dataset.scene = frame.scene;
    if (frame.countdown !== undefined) this.#countDown(frame.countdown);
    if (frame.clock) frame.clock.at = performance.now();
    this.#coop.show(frame, this.#host.show);
    if (frame.scene) {
      chrome.find(".below").style.minHeight = "";
      fit.update(true);
      scrollTo(0, 0);
    }
    this.#timeLeft.show(frame);
    this.#clubs.after(frame);
    if (frame.note) this.#slides?.layOut();
    this.#host.ready();
  }
}

completeDialogSheet(dialogCss);
define(Room, { scripts: false, ownPage: true, catalogues: ["text", "room"] });
const sheet = new CSSStyleSheet();
sheet.replaceSync(document.querySelector("style")?.textContent ?? "");
const game = /** @type {HTMLElement} */ (document.querySelector("mine-sweeper"));
game.shadowRoot?.adoptedStyleSheets.push(sheet);
shareTheme(game);
closeOnBack(game);
addEventListener("keydown", (event) => {
  const racing = game.shadowRoot?.querySelector("[data-scene=race]");
  if (racing && event.target === document.body && event.key.startsWith("Arrow")) game.focus();
});
