// Which theme shows, in the window and on the page around it.

export const darkMode = matchMedia("(prefers-color-scheme: dark)");

/** @type {Record<string, string>} For the browser's own bars. */
const BARS = { classic: "#000080", dark: "#14233f", modern: "#ffffff", contrast: "#000000" };

/** @param {Settings} settings @param {string | null} attribute */
export function themeOf(settings, attribute) {
  const named = [attribute?.trim().toLowerCase() ?? "", settings.theme];
  const theme = named.find((name) => name === "system" || Object.hasOwn(BARS, name)) ?? "";
  return theme in BARS ? theme : darkMode.matches ? "dark" : "classic";
}

/** Gives one of our own pages the theme of its game, from now on. @param {HTMLElement} game */
export function shareTheme(game) {
  const match = () => {
    const theme = game.shadowRoot?.querySelector(".window")?.getAttribute("data-theme");
    if (!theme || document.body.className === theme) return;
    document.body.className = theme;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", BARS[theme]);
  };
  game.addEventListener("change", match);
  match();
}
