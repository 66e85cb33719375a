// The pane that holds a replay's review. Unlike a dialog, it leaves the board in sight and in use.

import { N_ } from "../text.js";

export class ReviewPane {
  #pane = document.createElement("section");
  #body;
  #controls;

  /** @param {import("../input/controls.js").Controls} controls */
  constructor(controls) {
    const { chrome } = (this.#controls = controls);
    Object.assign(this.#pane, { className: "review", hidden: true });
    this.#pane.innerHTML = `<div class="title"><h2 id="review-title"></h2><button>
      <svg viewBox="0 0 10 10" aria-hidden="true"><path d="m1 1 8 8m0-8-8 8"/></svg></button></div>
      <div class="body" tabindex="0" role="region" aria-labelledby="review-title"></div>`;
    chrome.find(".below").after(this.#pane);
    chrome.labels.add(chrome.find(".review h2"), "textContent", N_("Review"));
    this.#body = chrome.find(".review .body");
    const close = () => controls.send({ type: "review.close" });
    const cross = chrome.find(".review button");
    chrome.labels.add(cross, "ariaLabel", N_("Close review"));
    cross.addEventListener("click", close);
    this.#pane.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  }

  /** @param {boolean} open @param {(body: HTMLElement) => void} fill */
  show(open, fill) {
    const { chrome, fit, grid } = this.#controls;
    const [pane, body] = [this.#pane, this.#body];
    const toggled = pane.hidden === open;
    if (!open && !toggled) return;
    const focused = pane.matches(":focus-within");
    const scrolled = toggled ? 0 : body.scrollTop;
    fill(body);
    if (toggled) {
      pane.hidden = !open;
      chrome.window.classList.toggle("reviewing", open);
      chrome.find(".below").style.minHeight = "";
      // A board that shares a small screen needs its Zoom button, and the other tools are hidden.
      chrome.find(open ? ".review h2" : ".tools .flag").after(chrome.find(".zoom"));
      fit.update();
      const opener = chrome.find('.viewer [name="review"]');
      if (open) body.focus({ preventScroll: true });
      else if (focused && opener) opener.focus({ preventScroll: true });
      else if (focused) grid.focus(undefined, false);
    }
    body.scrollTop = scrolled;
  }
}
