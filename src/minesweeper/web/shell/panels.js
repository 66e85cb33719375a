// Builds the dialog, and the note under the board, from the trees that Python sends.

import { palette, Sprites } from "./art.js";

const SVG = "http://www.w3.org/2000/svg";

export class Panels {
  #dialog = document.createElement("dialog");
  #controls;

  /** @param {import("./controls.js").Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    const dialog = controls.chrome.window.appendChild(this.#dialog);
    dialog.innerHTML = `<div class="title"><h2 id="panel-title"></h2><button aria-label="Close">
      <svg viewBox="0 0 10 10" aria-hidden="true"><path d="m1 1 8 8m0-8-8 8"/></svg></button></div>
      <div class="body" tabindex="0" role="group" aria-labelledby="panel-title"></div>`;
    dialog.setAttribute("aria-labelledby", "panel-title");
    const close = () => {
      dialog.close();
      controls.send({ type: "game.close_panel" });
    };
    dialog.addEventListener("cancel", close);
    dialog.querySelector("button")?.addEventListener("click", close);
    dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      const outside = target === dialog && (x < left || x > right || y < top || y > bottom);
      // On the click, not the press, so that the rest of it cannot reach the board.
      dialog.onclick = outside ? close : null;
    });
  }

  /** @param {Frame} frame */
  show({ banner, note, panel, download, values }) {
    const { chrome } = this.#controls;
    const dialog = this.#dialog;
    if (panel === null) dialog.close();
    if (banner) this.#fill(chrome.find(".banner"), banner);
    if (note) this.#fill(chrome.find(".note"), note);
    for (const [name, value] of Object.entries(values ?? {})) {
      const element = chrome.find(`:is(.below, dialog) [name="${name}"]`);
      if (element instanceof HTMLInputElement) element.value = `${value}`;
      else if (element instanceof HTMLProgressElement) element.value = +value;
      else if (element && element.textContent !== value) element.textContent = `${value}`;
    }
    if (download) save(download);
    if (!panel) return;
    const [title, body] = [chrome.find("dialog h2"), chrome.find("dialog .body")];
    const fresh = !dialog.open || title.textContent !== panel.title;
    title.textContent = panel.title;
    dialog.classList.toggle("wide", panel.wide);
    this.#fill(body, panel.body);
    if (!dialog.open) dialog.showModal();
    if (fresh) {
      body.focus();
      body.scrollTop = 0;
    }
    body.querySelector(".error, .news")?.scrollIntoView({ block: "nearest" });
  }

  /** Replaces the contents, and puts the focus back where it was. @param {HTMLElement} box @param {Tree[]} trees */
  #fill(box, trees) {
    const nameOf = (/** @type {Element} */ it) => it.getAttribute("name") ?? it.textContent;
    const focused = box.querySelector(":focus");
    box.replaceChildren(...trees.map((tree) => this.#build(tree)));
    if (!focused) return;
    const controls = /** @type {HTMLElement[]} */ ([
      ...box.querySelectorAll("button, input, select"),
    ]);
    const same = controls.find((control) => nameOf(control) === nameOf(focused));
    if (same || this.#dialog.open) (same ?? box).focus({ preventScroll: true });
    else this.#controls.grid.focus(undefined, false);
  }

  /** @param {Tree} tree @param {boolean} drawing Inside an SVG. @returns {Node} */
  #build(tree, drawing = false) {
    if (typeof tree === "string") return document.createTextNode(tree);
    const [tag, { send, shell, ...attributes }, ...children] = tree;
    if (tag === "diagram") return this.#diagram(attributes.rows, attributes.label);
    drawing ||= tag === "svg";
    const element = drawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== false) element.setAttribute(name, value === true ? "" : value);
    }
    element.append(...children.map((child) => this.#build(child, drawing)));
    if (shell) element.addEventListener("click", () => this.#shell(shell, send, element));
    else if (send) this.#wire(element, send);
    return element;
  }

  /** @param {Element} element @param {Message} message */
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

  /** What only the browser can do. @param {Record<string, any>} shell @param {Message} message @param {Element} button */
  async #shell(shell, message, button) {
    if (shell.pick) {
      const input = Object.assign(document.createElement("input"), { type: "file" });
      input.addEventListener("change", () => {
        if (input.files?.[0]) sendFile(input.files[0], shell.pick, message, this.#controls.send);
      });
      input.click();
    } else if (shell.copy) {
      // Over plain HTTP there is no clipboard object, but copying a selection works.
      button.parentElement?.querySelector("input")?.select();
      const copied = await navigator.clipboard?.writeText(shell.copy).then(
        () => true,
        () => false,
      );
      button.textContent = copied || document.execCommand("copy") ? "Copied" : "Selected";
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
    const sprites = new Sprites(size, palette(this.#controls.chrome.find(".field canvas")));
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    for (const [y, row] of rows.entries()) {
      for (const [x, look] of [...row].entries()) sprites.draw(pen, look, x * size, y * size);
    }
    return canvas;
  }
}

/**
 * Sends a file's name, size and bytes. One past the limit goes unread, for Python to refuse.
 * @param {File} file @param {number} limit @param {Message} message @param {Send} send
 */
export function sendFile(file, limit, message, send) {
  const reader = new FileReader();
  reader.addEventListener("loadend", () => {
    const base64 = reader.error ? null : `${reader.result}`.split(",")[1] || "";
    send({ ...message, name: file.name, size: file.size, base64 });
  });
  reader.readAsDataURL(file.slice(0, file.size > limit ? 0 : limit));
}

/** @param {{name: string, base64: string}} file */
function save({ name, base64 }) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
