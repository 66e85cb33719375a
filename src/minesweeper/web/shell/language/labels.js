// The text that stays in a window, each piece with its English, so that the language can change.

import { _ } from "../text.js";

export class Labels {
  /** @type {[owner: any, property: string, english: string][]} */
  #all = [];

  /** @param {Node} root Markup that is still in English. */
  constructor(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); )
      this.#all.push([node, "data", `${node.nodeValue}`]);
    for (const element of /** @type {Element} */ (root).querySelectorAll("[aria-label], [title]")) {
      for (const property of /** @type {const} */ (["ariaLabel", "title"])) {
        const english = /** @type {HTMLElement} */ (element)[property];
        if (english) this.#all.push([element, property, english]);
      }
    }
  }

  /** @param {Element} element @param {"ariaLabel" | "textContent"} property @param {string} english */
  add(element, property, english) {
    this.#all.push([element, property, english]);
    element[property] = _(english);
  }

  translate() {
    for (const [owner, property, english] of this.#all) owner[property] = _(english);
  }
}
