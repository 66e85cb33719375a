// The buttons under the board that hold something for the length of one game.

import { _, N_ } from "../text.js";

const WARNING = N_("This game would set no record. Tap again to go on.");
const WARNING_MS = 4000;

export class Tools {
  /** Whether a tap or a click flags. */
  flagging = false;
  /** Whether the player has asked for help in this game, and so needs no more warning. */
  #helped = false;
  /** @type {Element | string | undefined} The help button or key that a second press would work. */
  #armed;
  #timer = 0;
  #flag;
  #warning;
  #chrome;

  /** @param {import("./chrome.js").Chrome} chrome */
  constructor(chrome) {
    this.#chrome = chrome;
    this.#flag = chrome.find(".flag");
    this.#warning = chrome.find(".warning");
    this.#flag.addEventListener("click", () => this.#setFlagging(!this.flagging));

    let finger = false;
    chrome.window.addEventListener("pointerdown", ({ pointerType, target }) => {
      finger = pointerType !== "mouse";
      if (target !== this.#armed) this.#arm();
    });
    /** A finger can slip onto Hint or Odds, and help cannot be taken back. @param {MouseEvent} event */
    const confirm = (event) => {
      const button = /** @type {Element} */ (event.target).closest(".help[aria-disabled=false]");
      if (!button) return;
      this.#helped ||= !finger || !event.detail || button === this.#armed;
      this.#arm(this.#helped ? undefined : button, _(WARNING));
      if (!this.#helped) event.stopPropagation();
    };
    chrome.find(".tools").addEventListener("click", confirm, true);
  }

  /** For a new game. */
  reset() {
    this.#setFlagging(false);
    this.#helped = false;
    this.#arm();
  }

  /** Warns of a key that would leave the game. @param {string} key @returns Whether it has already. */
  insists(key) {
    if (key === this.#armed) return true;
    // Translators: {key} is a key of the keyboard.
    this.#arm(key, _("Press {key} again to leave this game.", { key: key.toUpperCase() }));
    return false;
  }

  disarm() {
    this.#arm();
  }

  /** @param {boolean} on */
  #setFlagging(on) {
    this.flagging = on;
    this.#flag.ariaPressed = `${on}`;
  }

  /** @param {Element | string} [control] */
  #arm(control, warning = "") {
    if (control === this.#armed) return;
    clearTimeout(this.#timer);
    this.#armed = control;
    this.#warning.textContent = control ? warning : "";
    if (!control) return;
    this.#timer = setTimeout(() => this.#arm(), WARNING_MS);
    this.#chrome.say(warning);
  }
}
