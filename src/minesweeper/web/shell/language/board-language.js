// The language of one board: which it is, and fetching it.

import { addressOf } from "../address.js";
import { recall } from "../solo/local.js";
import { ENGLISH, speak } from "../text.js";
import { download, kept } from "./catalogues.js";
import { choose, inAddress } from "./choice.js";

/** @typedef {import("../text.js").Catalogue} Catalogue */

/** @param {Catalogue[]} parts */
const joined = (parts) => ({
  ...parts[0],
  messages: Object.assign({}, ...parts.map(({ messages }) => messages)),
});

/** @param {Element | null | undefined} element @returns {string | null | undefined} */
const inherited = (element) =>
  element &&
  (element.closest("[lang]")?.getAttribute("lang") ??
    inherited(/** @type {ShadowRoot} */ (element.getRootNode()).host));

export class BoardLanguage {
  /** Whether the page is one of ours, which takes its language from the board. */
  static ownPage = false;
  /** The catalogues that the page needs. */
  static parts = ["text"];

  /** The one that the page asks for, if that is the one in force and not the player's setting. */
  asked = "";
  /** The one that should show, but could not be fetched. The one before it stays. */
  missing = "";
  /** Whether a language is on its way. */
  loading = false;
  #catalogue = ENGLISH;
  #wanted = "";
  #setting = recall("settings")?.language;
  /** Once the player has chosen, the page has no say. */
  #chosen = false;
  #element;
  #changed;

  /** @param {HTMLElement} element @param {() => void} changed */
  constructor(element, changed) {
    this.#element = element;
    this.#changed = changed;
  }

  get tag() {
    return this.#catalogue.tag;
  }

  /** Boards of one page may differ, so each calls this before it makes any text. */
  use() {
    speak(this.#catalogue);
  }

  /** Chooses now, and again whenever there is cause. @param {AbortSignal} signal */
  follow(signal) {
    const update = () => this.update();
    addEventListener("languagechange", update, { signal });
    addEventListener("online", () => this.missing && this.#fetch(this.missing), { signal });
    if (BoardLanguage.ownPage) {
      // A dialog has a history entry of its own, and the one under it still has the old address.
      addEventListener("popstate", () => this.#tidyAddress(), { signal });
    } else {
      const observer = new MutationObserver(update);
      observer.observe(document, { subtree: true, attributeFilter: ["lang"] });
      signal.addEventListener("abort", () => observer.disconnect());
    }
    update();
  }

  /** The player has chosen one, or "" for the browser's. @param {string} setting */
  choose(setting) {
    this.#chosen = true;
    this.#tidyAddress();
    if (this.missing) this.#wanted = "";
    this.update(setting);
  }

  /** @param {string} [setting] The player's, as it is stored. */
  update(setting = this.#setting) {
    this.#setting = setting;
    const { ownPage } = BoardLanguage;
    const element = this.#element;
    const own = choose([setting]);
    const around = ownPage ? inAddress() : !own && inherited(element);
    const asked = this.#chosen ? "" : choose([element.getAttribute("lang"), around]);
    const wanted = asked || own || choose(navigator.languages) || "en";
    const changed = asked !== this.asked;
    this.asked = asked;
    if (wanted !== this.#wanted) this.#fetch(wanted);
    else if (changed) this.#changed();
  }

  /** @param {string} tag */
  #fetch(tag) {
    this.#wanted = tag;
    if (tag === "en") return this.#take(ENGLISH, "");
    const addresses = BoardLanguage.parts.map((part) => addressOf(`${part}.${tag}.json`));
    const copies = addresses.flatMap((address) => kept(address) ?? []);
    if (copies.length === addresses.length) return this.#take(joined(copies), "");
    this.loading = true;
    Promise.all(addresses.map(download)).then(
      (parts) => tag === this.#wanted && this.#take(joined(parts), ""),
      () => tag === this.#wanted && this.#take(this.#catalogue, tag),
    );
  }

  /** @param {Catalogue} catalogue @param {string} missing */
  #take(catalogue, missing) {
    [this.#catalogue, this.missing, this.loading] = [catalogue, missing, false];
    this.use();
    if (BoardLanguage.ownPage) document.documentElement.lang = this.tag;
    this.#changed();
  }

  /** Or else a reload would undo the player's choice. */
  #tidyAddress() {
    if (!BoardLanguage.ownPage || !this.#chosen || inAddress() === null) return;
    const address = new URL(location.href);
    address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
  }
}
