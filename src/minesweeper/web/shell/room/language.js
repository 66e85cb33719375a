// The language menu of a host's pages. It changes the same setting as the game's Settings.

import { addressOf } from "../address.js";
import { formats, languages } from "../built.js";
import { inAddress } from "../language/choice.js";
import { attempt, keep, recall } from "../solo/local.js";
import { Transaction } from "../solo/store.js";
import { _ } from "../text.js";

const YEAR_SECONDS = 31_536_000;
const GLOBE = `<svg viewBox="0 0 16 16" aria-hidden="true"><circle cx="8" cy="8" r="6.5"/>
  <ellipse cx="8" cy="8" rx="2.8" ry="6.5"/><path d="M1.5 8h13"/></svg>`;

/** Another of the host's pages, in the language that this page's address asks for. @param {string} address */
export function withLanguage(address) {
  const [next, asked] = [new URL(address, location.href), inAddress()];
  if (asked && next.origin === location.origin) next.searchParams.set("lang", asked);
  return next.href;
}

/** The host cannot read the setting, and needs it for its pages and errors. @param {string} setting */
function tellHost(setting) {
  const cookie = {
    "minesweeper-lang": encodeURIComponent(setting),
    path: new URL(addressOf("..")).pathname,
    "max-age": setting ? YEAR_SECONDS : 0,
    samesite: "lax",
  };
  const parts = Object.entries(cookie).map((part) => part.join("="));
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no `cookieStore`.
  attempt(() => (document.cookie = parts.join(";")));
}

export class LanguageMenu {
  #host;
  #button;
  /** @type {string} */
  #setting = recall("settings")?.language ?? "";

  /** @param {import("../element.js").Host} host @param {AbortSignal} signal */
  constructor(host, signal) {
    this.#host = host;
    const { chrome } = host.controls;
    this.#button = Object.assign(document.createElement("button"), { className: "language" });
    this.#button.innerHTML = GLOBE;
    this.#button.append(document.createElement("span"));
    this.#button.addEventListener("click", () => this.open());
    chrome.find(".title").append(this.#button);
    signal.addEventListener("abort", () => this.#button.remove());
    /** @param {Event} event */
    const follow = ({ target }) => {
      const link = /** @type {Element} */ (target).closest("a");
      if (link && inAddress()) link.href = withLanguage(link.href);
    };
    for (const type of ["click", "auxclick", "contextmenu"])
      chrome.window.addEventListener(type, follow, { signal });
    tellHost(this.#setting);
  }

  /** Writes what is around the room again. */
  translate() {
    const language = languages[this.#host.language.tag];
    this.#button.lastChild?.replaceWith(language);
    this.#button.ariaLabel = _("Language: {language}", { language });
    document.title = _("Minesweeper");
    document.querySelector("h1")?.replaceChildren(document.title);
  }

  open() {
    const { missing, tag: shown, asked } = this.#host.language;
    const chosen = missing ? shown : asked || this.#setting;
    const names = Object.entries({ "": _("Match the browser"), ...languages });
    /** @type {Tree[]} */
    const choices = names.map(([tag, name]) => {
      const send = { type: "room.language", tag };
      const own = tag ? { lang: tag, translate: "no" } : {};
      return [
        "button",
        { send, name: `language ${tag}`, "aria-pressed": `${tag === chosen}`, ...own },
        name,
      ];
    });
    const about = _(
      "All but English are model-translated. To correct or add one, see {file} in the game's source.",
      { file: "docs/languages.md" },
    );
    /** @type {Tree[]} */
    const body = [
      ["div", { class: "languages" }, ...choices],
      ["p", { class: "quiet" }, about],
    ];
    this.#host.show({ panel: { name: "language", title: _("Language"), body, wide: false } });
  }

  /** @param {string} value A tag, or nothing for the browser's language. */
  choose(value) {
    tellHost((this.#setting = value));
    keep("settings", { ...recall("settings"), language: value });
    const row = { format: formats.setting, name: "language", value, date: Date.now() };
    const put = { "setting/language": JSON.stringify(row) };
    new Transaction(false).write({ drop: [], put }).catch(() => {});
    this.#host.language.choose(value);
  }
}
