// The starter's new games. It gives null for what Python would refuse, and Python then says why.

import { levels, maxSide } from "../built.js";

/** @param {number[]} size @param {string} firstClick @returns {GameRules | null} */
function rulesOf([width, height, mines], firstClick) {
  const clear = firstClick === "opening" ? Math.min(width, 3) * Math.min(height, 3) : 1;
  const fits = Math.max(width, height) <= maxSide && mines > 0 && mines <= width * height - clear;
  return fits ? [width, height, mines, firstClick] : null;
}

/** @param {GameRules} rules */
export function levelOf(rules) {
  const size = rules.slice(0, 3).join("x");
  return Object.keys(levels).find((name) => levels[name].join("x") === size) ?? size;
}

/** @param {string} text A name or `WxHxMINES`. @param {Settings} settings @returns {GameRecord | null} */
export function fromLevel(text, { noGuess, firstClick }) {
  const level = text.replace(/\s/g, "").toLowerCase();
  const typed = /^(\d+)[x×\u0445](\d+)[x×\u0445](\d+)$/.exec(level)?.slice(1).map(Number);
  const size = typed ?? (Object.hasOwn(levels, level) ? levels[level] : []);
  noGuess ||= `${size}` === `${levels.evil}`;
  const asked = rulesOf(size, noGuess ? "opening" : firstClick);
  const rules = asked ?? rulesOf(size, "safe");
  return rules && { rules, info: { kind: asked && noGuess ? "no-guess" : "random" }, events: [] };
}

/** @param {string} text Rows of `*` and `.`. @returns {GameRecord | null} */
export function fromLayout(text) {
  const rows = text.match(/[^/\s]+/g) ?? [""];
  const cells = rows.join("");
  const rules = rulesOf([rows[0].length, rows.length, cells.split("*").length - 1], "off");
  if (!rules || /[^*.]/.test(cells) || rows.some((row) => row.length !== rules[0])) return null;
  const bits = cells.replace(/./g, (it) => `${+(it === "*")}`).padEnd((cells.length + 7) & ~7, "0");
  const bitmap = bits.replace(/..../g, (four) => Number.parseInt(four, 2).toString(16));
  return { rules, info: { kind: "fixed" }, events: [[0, "deal", 0, 0, bitmap]] };
}
