// Builds the dialog, and the note under the board, from the trees that Python sends.

import { N_ } from "../text.js";
import { dialogSheet } from "./dialog-sheet.js";
import { saveFile } from "./files.js";
import { ReviewPane } from "./review.js";
import { TreeBuilder } from "./tree.js";

export class Panels {
  #dialog = document.createElement("dialog");
  /** Of the dialog that was shown last. */
  #name = "";
  #builder;
  #review;
  #controls;

  /** @param {import("../input/controls.js").Controls} controls */
  constructor(controls) {
    this.#builder = new TreeBuilder(controls);
    controls.chrome.adopt(dialogSheet());
    this.#controls = controls;
    this.#review = new ReviewPane(controls);
    const dialog = controls.chrome.window.appendChild(this.#dialog);
    dialog.innerHTML = `<div class="title"><h2 id="panel-title"></h2><button>
      <svg viewBox="0 0 10 10" aria-hidden="true"><path d="m1 1 8 8m0-8-8 8"/></svg></button></div>
      <div class="body" tabindex="0" role="group" aria-labelledby="panel-title"></div>`;
    dialog.setAttribute("aria-labelledby", "panel-title");
    const close = () => {
      dialog.onclick = null;
      dialog.close();
      controls.send({ type: "game.close_panel" });
    };
    dialog.addEventListener("cancel", close);
    const cross = controls.chrome.find("dialog button");
    controls.chrome.labels.add(cross, "ariaLabel", N_("Close"));
    cross.addEventListener("click", close);
    dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      const outside = target === dialog && (x < left || x > right || y < top || y > bottom);
      // On the click, not the press, so that the rest of it cannot reach the board.
      dialog.onclick = outside ? close : null;
    });
  }

  /** @param {Frame} frame */
  show({ board, banner, note, review, panel, download, values, paths, odds }) {
    const { chrome } = this.#controls;
    const dialog = this.#dialog;
    if (panel === null && dialog.open) {
      dialog.close();
      // The dialog has put something on the board, so the focus does not go back to the menu.
      if (board) this.#controls.grid.focus(undefined, false);
    }
    if (banner) this.#fill(chrome.find(".banner"), banner);
    if (note) this.#fill(chrome.find(".note"), note);
    if (review) this.#review.show(review.length > 0, (body) => this.#fill(body, review));
    if (odds !== undefined)
      chrome.find('.viewer [name="odds"]')?.setAttribute("aria-pressed", `${!!odds}`);
    for (const [name, value] of Object.entries(values ?? {})) {
      const element = chrome.find(`:is(.below, .review, dialog) [name="${name}"]`);
      if (element instanceof HTMLInputElement) element.value = `${value}`;
      else if (element instanceof HTMLProgressElement) element.value = +value;
      else if (element && element.textContent !== value) element.textContent = `${value}`;
    }
    for (const [name, outline] of Object.entries(paths ?? {}))
      chrome.find(`path[name="${name}"]`)?.setAttribute("d", outline);
    if (download) saveFile(download);
    if (!panel) return;
    const [title, body] = [chrome.find("dialog h2"), chrome.find("dialog .body")];
    const fresh = !dialog.open || this.#name !== panel.name;
    this.#name = panel.name;
    title.textContent = panel.title;
    dialog.classList.toggle("wide", panel.wide);
    const inputs = () =>
      /** @type {HTMLInputElement[]} */ ([...body.querySelectorAll("input, textarea")]);
    const typed = fresh ? [] : inputs().filter((it) => it.name && it.value !== it.defaultValue);
    const unfolded = fresh ? [] : [...body.querySelectorAll("details[name][open]")];
    this.#fill(body, panel.body);
    for (const it of unfolded)
      body.querySelector(`details[name="${it.getAttribute("name")}"]`)?.setAttribute("open", "");
    // What has been typed and not yet sent outlasts a change elsewhere in the dialog.
    for (const input of inputs()) {
      const before = typed.find(({ name, type }) => name === input.name && type !== "checkbox");
      if (before) input.value = before.value;
    }
    if (!dialog.open) dialog.showModal();
    if (fresh) {
      body.focus();
      body.scrollTop = 0;
    }
    /** @type {HTMLElement | null} */ (body.querySelector("[autofocus]"))?.focus();
    body.querySelector(".error, .news")?.scrollIntoView({ block: "nearest" });
  }

  /** Replaces the contents, and puts the focus back where it was. @param {HTMLElement} box @param {Tree[]} trees */
  #fill(box, trees) {
    const focused = box.querySelector(":focus");
    const name = focused && this.#builder.nameOf(focused);
    const namesakes = () =>
      /** @type {HTMLElement[]} */ ([...box.querySelectorAll("a, button, input, select")]).filter(
        (control) => this.#builder.nameOf(control) === name,
      );
    const place = focused instanceof HTMLElement ? namesakes().indexOf(focused) : -1;
    box.replaceChildren(...trees.map((tree) => this.#builder.build(tree)));
    if (!focused) return;
    const same = namesakes()[place];
    if (same || this.#dialog.open) (same ?? box).focus({ preventScroll: true });
    else this.#controls.grid.focus(undefined, false);
  }
}
