// The window around the cells: menus, counters, face and buttons.

import { levels } from "./built.js";

const SEGMENTS = [
  "M1.6 1h9.8L8.6 3.8H4.4z",
  "M12 1.3v9l-1 1-1.8-1.8V4.1z",
  "M12 21.7v-9l-1-1-1.8 1.8v5.4z",
  "M1.6 22h9.8l-2.8-2.8H4.4z",
  "M1 21.7v-9l1-1 1.8 1.8v5.4z",
  "M1 1.3v9l1 1 1.8-1.8V4.1z",
  "M2.5 11.5l1.4-1.4h5.2l1.4 1.4-1.4 1.4H3.9z",
];
/** The lit segments of 0 to 9 and the minus sign, a bit each. */
const LIT = [63, 6, 91, 79, 102, 109, 125, 7, 127, 111, 64];

const FLAG = `<svg viewBox="2 1 12 13" aria-hidden="true"><path class="cloth" d="M9 2v7L3 6V5z"/>
<path d="M8 8h1v2h1v1h2v2H4v-2h2v-1h2z"/></svg>`;

/** @param {string} label @param {string} type @param {string} more */
const button = (label, type, more = "") => `<button data-send="${type}" ${more}>${label}</button>`;

const levelButtons = Object.keys(levels).map((level) =>
  button(level[0].toUpperCase() + level.slice(1), "game.level", `data-level="${level}"`),
);

const HTML = `<div class="window">
<div class="title"><svg viewBox="0 0 16 16" aria-hidden="true"><circle cx="8" cy="8" r="5"/>
<path d="M8 .5v15M.5 8h15M3 3l10 10M13 3 3 13"/><rect x="5.5" y="5.5" width="2" height="2"/></svg>
Minesweeper</div>
<div class="menu">${button("Game", "levels.show")}${button("Records", "records.show")}
${button("Settings", "options.show")}${button("Help", "help.show")}</div>
<div class="levels tabs" role="group" aria-label="Level">${levelButtons.join("")}
${button("Custom", "levels.show", 'data-level="custom"')}</div>
<div class="frame">
<div class="head"><svg class="counter mines" role="img"></svg>
<button class="face" data-send="game.new" aria-label="New game" title="New game (F2)">
<svg viewBox="0 0 22 22" aria-hidden="true"><circle class="skin" cx="11" cy="11" r="8.2"/>
<path class="smile" d="M7 13q4 4.5 8 0"/><path class="eyes" d="M7.5 8h2v2h-2zm5 0h2v2h-2z"/>
<g class="gasp"><circle cx="8.3" cy="8.5" r="1.4"/><circle cx="13.7" cy="8.5" r="1.4"/>
<circle class="mouth" cx="11" cy="14" r="2"/></g>
<path class="dead" d="m6.7 7 3 3m0-3-3 3m5.6-3 3 3m0-3-3 3M7 15.5q4-4.5 8 0"/>
<path class="shades" d="M5.5 7.5h11l2.5 3-.5.5-2-2q0 2.7-2.5 2.7T11.5 9h-1q0 2.7-2.5 2.7T5.5 9l-2 2-.5-.5z"/>
</svg></button><svg class="counter clock" role="img"></svg></div>
<div class="well"><div class="view" tabindex="-1"><div class="field"><canvas aria-hidden="true"></canvas>
<div class="grid" role="grid" aria-label="Minefield"></div></div></div>
<div class="veil"><div><strong>Paused</strong>${button("Continue", "game.resume")}</div></div></div>
</div>
<div class="tools"><button class="flag" aria-pressed="false">${FLAG}Flag</button>
${button("Pause", "game.pause", 'class="pause"')}</div>
<div class="below"><div class="alert" hidden><p role="alert"></p><button>OK</button></div>
<label class="loading" hidden>Loading <progress></progress></label><div class="note"></div></div>
<div class="speech" role="status"></div><div class="halo"></div>
</div>`;

export class Chrome {
  /** Whether a tap or a click flags. */
  flagging = false;
  #root;

  /** @param {ShadowRoot} root @param {Send} send */
  constructor(root, send) {
    this.#root = root;
    root.innerHTML = HTML;
    this.window = this.find(".window");
    for (const element of root.querySelectorAll("button")) {
      const { send: type, level } = element.dataset;
      if (type)
        element.addEventListener("click", (event) => send({ type, level }, event.timeStamp));
    }
    const flag = this.find(".flag");
    flag.addEventListener("click", () => {
      this.flagging = !this.flagging;
      flag.ariaPressed = `${this.flagging}`;
    });
    this.find(".alert button").addEventListener("click", () => this.alert(""));
  }

  /** @param {string} selector */
  find(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }

  /** @param {Status} status */
  status(status) {
    if (this.window.dataset.status === status) return;
    this.window.dataset.status = status;
    this.find(".pause").ariaDisabled = `${status !== "playing"}`;
  }

  /** @param {string} level */
  level(level) {
    for (const element of this.find(".levels").querySelectorAll("button")) {
      element.ariaPressed = `${element.dataset.level === (level in levels ? level : "custom")}`;
    }
  }

  /** @param {"mines" | "clock"} which @param {number} value */
  count(which, value) {
    const counter = this.find(`.${which}`);
    const label = `${which === "mines" ? "Mines left" : "Seconds"}: ${value}`;
    if (counter.ariaLabel === label) return;
    counter.ariaLabel = label;
    const text = value < 0 ? `-${`${-value}`.padStart(2, "0")}` : `${value}`.padStart(3, "0");
    counter.setAttribute("viewBox", `0 0 ${13 * text.length} 23`);
    const paths = [...text].map((digit, place) => {
      const lit = LIT[digit === "-" ? 10 : +digit];
      const path = (/** @type {number} */ on) => SEGMENTS.filter((_, i) => ((lit >> i) & 1) === on);
      return `<g transform="translate(${13 * place})"><path d="${path(0).join("")}"/>
        <path class="lit" d="${path(1).join("")}"/></g>`;
    });
    counter.innerHTML = paths.join("");
  }

  /** @param {string} text Empty to dismiss. */
  alert(text) {
    this.find(".alert").hidden = !text;
    this.find(".alert p").textContent = text;
  }

  /** @param {number | null} share How much has loaded, or null once there is no waiting. */
  loading(share) {
    this.find(".loading").hidden = share === null;
    this.find("progress").setAttribute("value", `${share ?? 1}`);
    this.window.classList.toggle("waiting", share !== null);
  }

  /** @param {string} text */
  say(text) {
    // A new node is announced even when its words are the same as the last.
    const line = Object.assign(document.createElement("p"), { textContent: text });
    const speech = this.find(".speech");
    speech.replaceChildren(line);
  }
}
