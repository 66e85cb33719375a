// Builds elements from the trees that Python sends. Text stays text.

import { palette, Sprites } from "../board/art.js";
import { _ } from "../text.js";
import { pickFile } from "./files.js";
import { install } from "./install.js";

const SVG = "http://www.w3.org/2000/svg";

export class TreeBuilder {
  /** @type {WeakMap<Element, string>} The type of message that each control sends. */
  #sends = new WeakMap();
  #controls;

  /** @param {import("../input/controls.js").Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  /** @param {Tree} tree @param {boolean} drawing Inside an SVG. @returns {Node} */
  build(tree, drawing = false) {
    if (typeof tree === "string") return document.createTextNode(tree);
    const [tag, { send, shell, ...attributes }, ...children] = tree;
    if (tag === "diagram") return this.#diagram(attributes.rows, attributes.label);
    if (tag === "date") {
      // A day is the same everywhere, and a moment is put in the player's zone.
      const { day, at, parts } = attributes;
      const timeZone = at === undefined ? "UTC" : undefined;
      const language = this.#controls.chrome.window.lang || "en";
      return new Text(new Date(at ?? day).toLocaleDateString(language, { ...parts, timeZone }));
    }
    if (shell?.share && !navigator.canShare?.(shell.share)) return new Text();
    if (shell?.folder && !("webkitdirectory" in HTMLInputElement.prototype)) return new Text();
    drawing ||= tag === "svg";
    const element = drawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== false) element.setAttribute(name, value === true ? "" : value);
    }
    element.append(...children.map((child) => this.build(child, drawing)));
    if (send) this.#sends.set(element, send.type);
    if (shell) element.addEventListener("click", () => this.#shell(shell, send, element));
    else if (send) this.#wire(element, send);
    return element;
  }

  /** What a control is known by from one tree to the next. @param {Element} control */
  nameOf(control) {
    return control.getAttribute("name") ?? this.#sends.get(control) ?? control.getAttribute("href");
  }

  /** @param {Element} element @param {any} message Python's own, which gets the input. */
  #wire(element, message) {
    const { send } = this.#controls;
    if (element instanceof HTMLFormElement) {
      element.addEventListener("submit", (event) => {
        event.preventDefault();
        send({ ...message, values: Object.fromEntries(new FormData(element)) });
      });
    } else if (element instanceof HTMLInputElement || element instanceof HTMLSelectElement) {
      element.addEventListener(element.type === "range" ? "input" : "change", () => {
        const box = element instanceof HTMLInputElement && element.type === "checkbox";
        send({ ...message, value: box ? element.checked : element.value });
      });
    } else {
      element.addEventListener("click", () => send(message));
    }
  }

  /** What only the browser can do. @param {Record<string, any>} shell @param {any} message @param {Element} button */
  async #shell(shell, message, button) {
    const select = () =>
      (
        button.parentElement?.querySelector("input") ??
        button.closest("fieldset")?.querySelector("textarea")
      )?.select();
    if (shell.pick) {
      pickFile(button.getRootNode(), { pick: shell.pick, ...shell }, message, this.#controls.send);
    } else if (shell.install) {
      install();
      button.ariaDisabled = "true";
    } else if (shell.share) {
      // If the sheet is closed or fails, the text is left ready to copy.
      navigator.share(shell.share).catch(select);
    } else if (shell.copy) {
      // Over plain HTTP there is no clipboard object, but copying a selection works.
      select();
      const copied = await navigator.clipboard?.writeText(shell.copy).then(
        () => true,
        () => false,
      );
      button.textContent = copied || document.execCommand("copy") ? _("Copied") : _("Selected");
      button.ariaLabel = null;
    }
  }

  /** @param {string[]} rows @param {string} label */
  #diagram(rows, label) {
    const size = Math.round(24 * devicePixelRatio);
    const canvas = Object.assign(document.createElement("canvas"), {
      width: size * rows[0].length,
      height: size * rows.length,
      role: "img",
      ariaLabel: label,
      className: "diagram",
    });
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const paint = () => {
      const sprites = new Sprites(size, palette(this.#controls.chrome.find(".field canvas")));
      for (const [y, row] of rows.entries()) {
        for (const [x, look] of [...row].entries()) sprites.draw(pen, look, x * size, y * size);
      }
    };
    paint();
    canvas.addEventListener("restyled", paint);
    return canvas;
  }
}
