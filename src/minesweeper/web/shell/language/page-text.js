// Keeps what is around the game on our own page in the game's language.

import { _ } from "../text.js";

/**
 * Runs now, and after each change of language.
 * @param {HTMLElement} game @param {() => void} write
 */
export function inEachLanguage(game, write) {
  game.shadowRoot?.addEventListener("languagechange", write);
  write();
}

/** @param {HTMLElement} game */
export function translatePage(game) {
  const manifest = document.querySelector("link[rel=manifest]");
  const description = document.querySelector("meta[name=description]");
  const english = `${description?.getAttribute("content")}`;
  let tag = "en";
  inEachLanguage(game, () => {
    if (tag === document.documentElement.lang) return;
    tag = document.documentElement.lang;
    document.title = _("Minesweeper");
    document.querySelector("h1")?.replaceChildren(document.title);
    description?.setAttribute("content", _(english));
    manifest?.setAttribute("href", `manifest.${tag}.webmanifest`.replace(".en.", "."));
  });
}
