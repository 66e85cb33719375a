// A game played in this browser. The starter answers until Python is up, and then Python does.
// Python starts once a board needs it.

import { addressOf } from "../address.js";
import { languages } from "../built.js";
import { savedGame } from "../starter/saved.js";
import { _, sentences } from "../text.js";
import { Backups } from "./backups.js";
import { EarlyPlay } from "./early-play.js";
import { Engine } from "./engine.js";
import { idle } from "./idle.js";
import { Jobs } from "./jobs.js";
import { keep, PREFIX } from "./local.js";
import { PendingGames } from "./pending.js";
import { Reopening } from "./reopening.js";
import { Seat } from "./seat.js";
import { SpareJournal } from "./spare.js";

/** Within a minute. */
const MOST_RESTARTS = 3;

/** Times are whole milliseconds, for Python and the starter alike. @param {Sent} message @returns {Stamped} */
function stamped(message, at = performance.now()) {
  const path = message.path?.map(
    ([time, ...rest]) => /** @type {[number, ...typeof rest]} */ ([Math.round(time), ...rest]),
  );
  return { ...message, path, at: Math.round(at), date: Date.now() };
}

export class Solo {
  /** Whether Python starts before it is needed, as on our own page. */
  static eager = false;
  /** The page that opens shared links. */
  static site = () => addressOf("..");

  /** @type {"loading" | "connecting" | "preparing" | "taking over" | "running"} What Python is doing. */
  #stage = "loading";
  /** @type {Stamped[]} Sent to Python while it takes over, in case that fails. */
  #unanswered = [];
  /** @type {number[]} */
  #crashes = [];
  /** @type {Spare | undefined} */
  #afterCrash;
  /** @type {Stamped | undefined} The page says it once, and a restarted Python needs it too. */
  #aboutBrowser;
  #failed = false;
  /** What Python was last told of the language. */
  #toldLanguage = "";
  #spare = new SpareJournal();
  #pending = new PendingGames();
  #jobs = new Jobs(
    (message) => this.send(message),
    () => this.#language(),
  );
  #engine = new Engine({
    language: () => this.#language(),
    progress: (share) => this.#host.show(this.#early.waiting.progress(share)),
    up: () => this.#connect(),
    frame: (frame, last) => this.#hear(frame, last),
    lost: (why) => this.#lose(why),
  });
  #backups;
  #early;
  #loaded;
  #painted;
  #signal;
  #reopening;
  #seat;
  #host;

  /**
   * @param {import("../element.js").Host} host
   * @param {AbortSignal} signal Ends the session.
   */
  constructor(host, signal) {
    this.#host = host;
    this.#signal = signal;
    this.#painted = idle();
    const { board } = host.name;
    // Our own page has one game, under whichever address it is reached.
    const path = Solo.eager ? "" : host.name.path;
    this.#seat = new Seat(board, path);
    // A Python that is still to start reads storage as it is then.
    this.#backups = new Backups((it) => this.#stage === "running" && this.send(it), signal);
    this.#early = this.#newEarlyPlay();
    this.#loaded = this.#early.load(this.#seat.take(signal));
    host.answeredBy("starter");
    const reopening = (this.#reopening = new Reopening(path + board));
    if (reopening.message) this.send(reopening.message);
    this.#painted.then(() => {
      if (Solo.eager) this.#startPython();
    });

    /** @param {StorageEvent} event */
    const changed = ({ key }) =>
      key === `${PREFIX}settings` && this.send({ type: "settings.changed" });
    addEventListener("storage", changed, { signal });

    const leave = () => {
      host.controls.send({ type: "game.pause" });
      this.#keepSpare(true);
      const reviewing = host.controls.chrome.window.matches(".reviewing");
      if (host.controls.viewing) reopening.leave({ ms: host.screen.elapsedMs, reviewing });
    };
    document.addEventListener("visibilitychange", () => document.hidden && leave(), { signal });
    signal.addEventListener("abort", () => {
      leave();
      this.#engine.stop();
      this.#jobs.stop();
    });
  }

  /** @type {Send} */
  send(unstamped, at) {
    const message = stamped(unstamped, at);
    if (message.type === "backup.import") this.#backups.choose(message);
    if ("files" in message) this.#backups.remember(message.files ?? []);
    if ("files" in message)
      Object.assign(message, { choice: this.#jobs.keep(message.files), files: null });
    if (message.type === "settings.browser") this.#aboutBrowser = message;
    if (this.#stage === "taking over") this.#unanswered.push(message);
    if (this.#stage === "taking over" || this.#stage === "running") this.#engine.send(message);
    else this.#early.send(message);
    // A board that is played gains its figures and records, if they cost no download.
    if (message.type === "game.move" && this.#engine.atHand && !this.#failed) this.#engine.start();
  }

  wake() {
    this.#early.wake();
  }

  languageChanged() {
    if (this.#stage !== "running") return this.#early.languageChanged();
    const told = this.#toldLanguage;
    const facts = this.#languageFacts();
    if (told !== this.#toldLanguage) this.send({ type: "language.use", ...facts });
  }

  /** Makes this board's language the current one, and gives its tag. */
  #language() {
    this.#host.language.use();
    return this.#host.language.tag;
  }

  #languageFacts() {
    const { tag, asked, missing } = this.#host.language;
    this.#toldLanguage = `${tag} ${asked} ${missing}`;
    return { language: tag, asked, missing };
  }

  #newEarlyPlay() {
    return new EarlyPlay(this.#host, this.#seat, this.#pending, () => this.#startPython());
  }

  /** After a failure, this tries again. */
  async #startPython() {
    this.wake();
    // Python's start keeps every core busy, so the board is painted first.
    await this.#painted;
    if (!this.#signal.aborted) this.#engine.start();
  }

  async #connect() {
    this.#stage = "connecting";
    await this.#loaded;
    if (this.#stage !== "connecting") return;
    this.#engine.send({
      type: "engine.connect",
      seat: this.#seat.name,
      site: Solo.site(),
      languages,
      ...this.#languageFacts(),
      // The tournament host adds this to the page that it serves.
      rooms: document.querySelector("link[rel=rooms]")?.getAttribute("href"),
      entropy: crypto.getRandomValues(new Uint32Array(16)).join(),
    });
  }

  #handOver() {
    const handed = this.#early.handOver();
    const spare = this.#afterCrash ?? this.#seat.spare;
    const pending = this.#pending.all();
    this.#stage = "taking over";
    this.#engine.send(
      stamped({ type: "start.game", ...this.#host.attributes(), ...handed, spare, pending }),
    );
    if (this.#aboutBrowser) this.#engine.send(stamped(this.#aboutBrowser));
    // Stamped afresh, so that the wait for Python is not on the player's clock.
    for (const message of this.#early.waiting.messages) this.#engine.send(stamped(message));
  }

  /** @param {Frame} frame @param {boolean} last */
  #hear(frame, last) {
    if (frame.pending) this.#pending.copy(frame.pending);
    if (frame.unsaved !== undefined) this.#spare.unsaved = frame.unsaved;
    if (this.#stage === "connecting") {
      // Python counts the starter's finished games, while the starter plays on.
      this.#stage = "preparing";
      return this.#engine.send(stamped({ type: "start.prepare", pending: this.#pending.all() }));
    }
    if (this.#stage === "preparing") {
      this.#host.show({ alert: frame.alert });
      if (last) this.#handOver();
      return;
    }
    if (this.#stage === "taking over" && !last) return this.#host.show({ alert: frame.alert });
    const first = this.#stage === "taking over";
    if (first) {
      // The dialog that shows progress stays open until Python fills it.
      if (this.#early.waiting.dialog) frame.panel = undefined;
      if (this.#failed) frame.alert ??= "";
      [this.#stage, this.#unanswered, this.#failed] = ["running", [], false];
    }
    this.#show(frame);
    if (!first) return;
    this.languageChanged();
    this.#host.answeredBy("python");
  }

  /** @param {Frame} frame */
  #show(frame) {
    const { controls } = this.#host;
    const before = controls.status;
    if (frame.journal) this.#spare.add(frame.journal);
    this.#reopening.hear(frame.reopen);
    if (frame.viewing) this.#keepSpare(false);
    this.#host.show(frame);
    this.#backups.hear(frame);
    for (const job of frame.jobs ?? []) this.#jobs.add(job);
    if (frame.next) this.send(/** @type {Message} */ (frame.next));
    if (frame.settings) keep("settings", frame.settings);
    if (frame.board || frame.unsaved !== undefined || before !== controls.status) {
      setTimeout(() => this.#keepSpare(document.hidden), 50);
      // A move that was answered after the tab was left must not start a hidden clock.
      if (document.hidden) this.send({ type: "game.pause" });
    }
  }

  /** @param {string} why */
  #lose(why) {
    const host = this.#host;
    const crashed = this.#stage === "running";
    this.#stage = "loading";
    host.answeredBy("starter");
    if (crashed) {
      console.error(why);
      this.#backups.reset();
      this.#afterCrash = this.#spare.whole(
        host.controls.viewing ? undefined : host.screen.elapsedMs,
      );
      this.#early = this.#newEarlyPlay();
      host.show({ marks: {}, odds: null, viewing: false, banner: [], review: [], panel: null });
      this.#reopening.hear(null);
      this.#early.begin(savedGame({}, {}, this.#afterCrash));
      const now = performance.now();
      this.#crashes = [...this.#crashes.filter((at) => now - at < 60_000), now];
    }
    for (const message of this.#unanswered.splice(0)) this.#early.send(message);
    if (crashed && this.#crashes.length <= MOST_RESTARTS) {
      host.show({
        alert: _("The game's engine stopped, and is starting again. Your game is safe."),
      });
      this.#engine.start();
      return;
    }
    this.#failed = true;
    const missing = _(
      "Hints, no-guess boards, records and the menus could not start. You can play ordinary games, which will be counted once they do.",
    );
    this.#early.giveUp(stamped({ type: "game.tick" }), sentences(missing, why));
    if (!this.#early.waiting.dialog) host.show({ alert: sentences(missing, why) });
  }

  /** @param {boolean} stopped Whether the clock stops here. */
  #keepSpare(stopped) {
    const { controls, screen } = this.#host;
    if (this.#stage !== "running" || controls.viewing) return;
    this.#seat.noteGame(controls.status, this.#spare.special);
    this.#spare.keep(this.#seat, stopped ? screen.elapsedMs : undefined);
  }
}
