// What belongs to our own page rather than to the element.

import "./element.js";

const game = /** @type {HTMLElement & {ready: Promise<void>}} */ (
  document.querySelector("mine-sweeper")
);

const matchTheme = () => {
  const theme = game.shadowRoot?.querySelector(".window")?.getAttribute("data-theme") ?? "";
  if (document.body.className !== theme) document.body.className = theme;
};
game.addEventListener("change", matchTheme);
matchTheme();

addEventListener("keydown", (event) => {
  if (event.target === document.body && event.key.startsWith("Arrow")) game.focus();
});
