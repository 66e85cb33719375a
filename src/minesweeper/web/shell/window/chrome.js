// The window around the cells: menus, counters, face and buttons.

import { html, modernCss } from "../built.js";
import { Labels } from "../language/labels.js";
import { _ } from "../text.js";

export class Chrome {
  #root;
  #modernStyled = false;
  #counts = { mines: NaN, clock: NaN };

  /** @param {ShadowRoot} root @param {Send} send */
  constructor(root, send) {
    this.#root = root;
    root.innerHTML = html;
    this.window = this.find(".window");
    this.labels = new Labels(this.window);
    for (const element of root.querySelectorAll("button")) {
      const { send: type } = element.dataset;
      if (type)
        element.addEventListener("click", (event) =>
          send(/** @type {Message} */ ({ type }), event.timeStamp),
        );
    }
    this.find(".alert button").addEventListener("click", () => this.alert(""));
  }

  /** Whether the board shows without the title bar and the menu. */
  get alone() {
    return this.window.matches(".alone");
  }

  set alone(alone) {
    this.window.classList.toggle("alone", alone);
  }

  translate() {
    this.labels.translate();
    this.#counts = { mines: NaN, clock: NaN };
    this.find(".speech").replaceChildren();
  }

  /** @param {string} selector */
  find(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }

  /**
   * Adds rules that the first screen has no use for. They follow the flat theme's, whichever come
   * first, and the phone's still win ties.
   * @param {string} css
   */
  addStyles(css) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    this.adopt(sheet);
  }

  /** @param {CSSStyleSheet} sheet */
  adopt(sheet) {
    const sheets = [...this.#root.adoptedStyleSheets];
    sheets.splice(this.#modernStyled ? 2 : 1, 0, sheet);
    this.#root.adoptedStyleSheets = sheets;
  }

  /** @param {string} theme @returns {boolean} Whether it is another one. */
  theme(theme) {
    if (this.window.dataset.theme === theme) return false;
    this.window.dataset.theme = theme;
    if (theme === "modern" && !this.#modernStyled) {
      this.addStyles(modernCss);
      this.#modernStyled = true;
    }
    return true;
  }

  /** @param {Status} status */
  status(status) {
    if (this.window.dataset.status === status) return;
    this.window.dataset.status = status;
    this.find(".pause").ariaDisabled = `${status !== "playing"}`;
    for (const button of this.#root.querySelectorAll(".help")) {
      button.ariaDisabled = `${status !== "playing" && status !== "ready"}`;
    }
  }

  /** @param {boolean} viewing Whether the board shows something in place of the game. */
  viewing(viewing) {
    const face = this.find(".face");
    this.window.classList.toggle("viewing", viewing);
    face.ariaLabel = viewing ? _("Back to the game") : _("New game");
    face.title = viewing ? _("Back to the game (F2)") : _("New game (F2)");
  }

  /** @param {Record<string, string>} keys Each action's. */
  nameKeys({ hint, odds }) {
    const [hintKey, oddsKey] = [hint, odds].map((key) => `${key}`.toUpperCase());
    this.find(".help").title = hint && _("Hint ({key})", { key: hintKey });
    this.find(".odds").title = odds && _("Odds ({key})", { key: oddsKey });
  }

  /** @param {string} text The level or the mode, for the title bar. */
  caption(text) {
    this.find(".caption").textContent = text;
  }

  /** @param {"mines" | "clock"} which @param {number} value */
  count(which, value) {
    const counter = this.find(`.${which}`);
    if (this.#counts[which] === value) return;
    this.#counts[which] = value;
    counter.ariaLabel =
      which === "mines" ? _("Mines left: {value}", { value }) : _("Seconds: {value}", { value });
    const text = value < 0 ? `-${`${-value}`.padStart(2, "0")}` : `${value}`.padStart(3, "0");
    counter.setAttribute("viewBox", `0 0 ${13 * text.length} 23`);
    const digits = [...text].map(
      (digit, place) => `<use href="#digit${digit}" x="${13 * place}"/>`,
    );
    counter.innerHTML = `${digits.join("")}<text x="50%" y="16.5">${value}</text>`;
  }

  /** @param {string} text Empty to dismiss. */
  alert(text) {
    this.find(".alert").hidden = !text;
    this.find(".alert p").textContent = text;
  }

  /** @param {string} text */
  say(text) {
    // A new node is announced even when its words are the same as the last.
    const line = Object.assign(document.createElement("p"), { textContent: text });
    const speech = this.find(".speech");
    speech.replaceChildren(line);
  }
}
