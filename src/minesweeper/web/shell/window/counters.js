// The panel of counters. Its room is set aside from the first paint, and Python fills it.

import { countersCss } from "../built.js";
import { _, N_ } from "../text.js";
import { TreeBuilder } from "./tree.js";

export class CounterPane {
  /** @type {HTMLElement | undefined} */
  #pane;
  #controls;

  /** @param {import("../input/controls.js").Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  /** @param {Frame} frame @returns {boolean} Whether it has come or gone. */
  show({ counters, counts }) {
    const controls = this.#controls;
    const { window } = controls.chrome;
    // A room's host counts nothing.
    const on =
      controls.settings.counters && !window.matches(".exercise, .editing, .alone, [data-scene]");
    if (!on && !counters && !this.#pane) return false;
    const pane = (this.#pane ??= this.#add());
    if (counters)
      pane.replaceChildren(...counters.map((it) => new TreeBuilder(controls).build(it)));
    for (const [name, text] of Object.entries(counts ?? {})) {
      const count = /** @type {HTMLElement} */ (pane.querySelector(`[data-count=${name}]`));
      count.textContent = count.dataset.text = text;
    }
    return window.classList.contains("counting") !== window.classList.toggle("counting", on);
  }

  #add() {
    const { chrome } = this.#controls;
    const pane = Object.assign(document.createElement("section"), {
      className: "counters",
      textContent: _("Loading…"),
    });
    chrome.labels.add(pane, "ariaLabel", N_("Counters"));
    chrome.addStyles(countersCss);
    chrome.find(".frame").after(pane);
    return pane;
  }
}
