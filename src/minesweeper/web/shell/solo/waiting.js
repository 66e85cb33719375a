// What has been asked for that needs Python, and the progress that is shown meanwhile.

import { _, N_ } from "../text.js";
import { levelName, namedLevels } from "../words.js";

/** @type {Record<string, string>} */
const DIALOGS = {
  "levels.show": N_("Game"),
  "learn.show": N_("Learn"),
  "compete.show": N_("Compete"),
  "records.show": N_("Records"),
  "settings.show": N_("Settings"),
  "help.show": N_("Help"),
};
/** @type {Record<string, string>} */
const LABELS = {
  "game.move": N_("Preparing the board…"),
  "game.resume": N_("Loading your game…"),
  "hints.next": N_("Loading the hint…"),
  "hints.odds": N_("Loading the odds…"),
  "opening.link": N_("Opening the link…"),
  "viewer.reopen": N_("Opening the replay…"),
  "opening.file": N_("Opening the file…"),
  "importing.files": N_("Importing…"),
};

/** @param {string} type */
const labelOf = (type) => (type in LABELS ? _(LABELS[type]) : _("Loading…"));

export class Waiting {
  /** @type {Stamped[]} */
  messages = [];
  share = 0;
  /** What the Game dialog says of the board. */
  board = { level: "", givesUp: false };

  get dialog() {
    return this.messages.find(({ type }) => type in DIALOGS);
  }

  /** A second press adds nothing, except for a move, and turns Odds off again. @param {Stamped} message @returns {Frame} */
  add(message) {
    const { type } = message;
    const isDialog = type in DIALOGS;
    if (type === "hints.odds" && this.messages.some((other) => other.type === type))
      return { ...this.drop((other) => other === type), say: _("Odds off.") };
    if (type !== "game.move")
      this.drop((other) => other === type || (isDialog && other in DIALOGS));
    this.messages.push(message);
    if (!isDialog) return { ...this.#banner(), say: labelOf(type) };
    const text = _("The rest of the game is on its way. Close this to play meanwhile.");
    return this.#panel(type, this.#bar(_("Loading…")), ["p", { class: "quiet" }, text]);
  }

  /** Only a dialog goes on waiting, and offers another try. @param {string} why @returns {Frame} */
  fail(why) {
    const frame = this.drop((type) => !(type in DIALOGS));
    const { dialog } = this;
    if (!dialog) return frame;
    /** @type {Tree} */
    const retry = ["div", { class: "buttons" }, ["button", { send: dialog }, _("Try again")]];
    return {
      ...frame,
      ...this.#panel(dialog.type, ["p", { class: "error", role: "alert" }, why], retry),
    };
  }

  /** @param {(type: string) => boolean} unwanted @returns {Frame} */
  drop(unwanted) {
    const [before, dialog] = [this.messages.length, this.dialog];
    const call = this.messages.find((it) => it.call && unwanted(it.type))?.call;
    this.messages = this.messages.filter(({ type }) => !unwanted(type));
    if (this.messages.length === before) return {};
    const frame = this.#banner();
    if (call) frame.reply = { call, error: _("The game changed before this could be done.") };
    return dialog && !this.dialog ? { ...frame, panel: null } : frame;
  }

  closeDialog() {
    return { ...this.drop((type) => type in DIALOGS), panel: null };
  }

  /** The banner again, for another language. @returns {Frame} */
  translated() {
    return this.messages.length ? this.#banner() : {};
  }

  /** @param {number} share @returns {Frame} */
  progress(share) {
    this.share = share;
    return this.messages.length ? { values: { [this.dialog ? "dialog-bar" : "bar"]: share } } : {};
  }

  /** @param {string} type @param {Tree[]} body @returns {Frame} */
  #panel(type, ...body) {
    if (type === "levels.show") body.unshift(...this.#levels());
    return { panel: { name: type.split(".")[0], title: _(DIALOGS[type]), body, wide: false } };
  }

  /** The top of Python's Game dialog, so that nothing moves when that comes. @returns {Tree[]} */
  #levels() {
    /** @type {Tree[]} */
    const choices = namedLevels.map((level) => [
      "button",
      {
        class: "choice",
        name: level,
        "aria-current": `${level === this.board.level}`,
        send: { type: "game.level", level },
      },
      ["strong", {}, levelName(level)],
    ]);
    const warning = _("Choosing a level gives up the game under way.");
    /** @type {Tree[]} */
    const list = [["div", { class: "choices" }, ...choices]];
    return this.board.givesUp ? [["p", { class: "caution" }, warning], ...list] : list;
  }

  /** @returns {Frame} */
  #banner() {
    const last = this.messages.findLast(({ type }) => !(type in DIALOGS));
    if (!last) return { banner: [] };
    /** @type {Tree[]} */
    const banner = [this.#bar(labelOf(last.type), "bar")];
    // A hint voids the game's record, so it can be called off while it is on its way.
    if (this.messages.some(({ type }) => type.startsWith("hints.")))
      banner.push(["button", { send: { type: "hints.cancel" } }, _("Cancel")]);
    return { banner };
  }

  /** @param {string} text @returns {Tree} */
  #bar(text, name = "dialog-bar") {
    return ["label", { class: "loading" }, text, ["progress", { name, value: this.share }]];
  }
}
