// Counts a round's time down for a racer, so that the host need send it only when it changes pace.

import { _, ngettext } from "../text.js";

/** Seconds left at which a screen reader is told. From the last on, the figure stands out. */
const WARNINGS = [60, 15];

export class TimeLeft {
  /** @type {Clock | undefined} */
  #clock;
  #seconds = 0;
  #timer = 0;
  #chrome;

  /** @param {import("../window/chrome.js").Chrome} chrome */
  constructor(chrome) {
    this.#chrome = chrome;
  }

  get #ms() {
    const { ms = 0, at = 0, runs = false } = this.#clock ?? {};
    return Math.max(0, runs ? ms - (performance.now() - at) : ms);
  }

  /** @param {RoomFrame} frame */
  show({ timeLeft, banner }) {
    if (timeLeft) this.#clock = { ...timeLeft, at: performance.now() };
    if (timeLeft || banner) this.#draw();
  }

  stop() {
    this.#clock &&= { ms: this.#ms, at: 0, runs: false };
    clearTimeout(this.#timer);
  }

  #draw() {
    clearTimeout(this.#timer);
    const element = this.#chrome.find(".time-left");
    if (!element || !this.#clock) return;
    const ms = this.#ms;
    const seconds = Math.ceil(ms / 1000);
    const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    // Translators: a countdown. {time} is minutes and seconds, such as 4:59.
    element.textContent = _("{time} left", { time });
    element.classList.toggle("short", seconds <= Math.min(...WARNINGS));
    if (WARNINGS.includes(seconds) && this.#seconds === seconds + 1)
      this.#chrome.say(ngettext("{count} second left.", "{count} seconds left.", seconds));
    this.#seconds = seconds;
    if (this.#clock.runs && ms) this.#timer = setTimeout(() => this.#draw(), (ms % 1000) + 1);
  }
}
