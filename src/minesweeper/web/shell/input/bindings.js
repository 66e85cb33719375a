// Names keys, on any keyboard layout, and finds what the player has bound them to.

import { usualKeys } from "../built.js";

/** @type {Record<string, string>} */
const SIGNS = { Comma: ",", Period: ".", Space: " ", Minus: "-", Equal: "=" };

/**
 * What a key types, in lower case, so that F is the key marked F on a Dvorak keyboard too. A letter
 * of another alphabet goes by the key's place instead, and so does AZERTY's top row.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key = "", code = "", shiftKey }) {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? SIGNS[code];
  const foreign = /^(Process|(?!\p{sc=Latn})[\p{L}\p{M}]{1,2})$/u.test(key);
  const digit = code.startsWith("Digit") && !shiftKey && !/^[-+=]$/.test(key);
  return (place && (foreign || digit) ? place : key).toLowerCase();
}

/** @param {Settings} settings @returns {Record<string, string>} Each action's key. */
export const keysOf = (settings) => ({ ...usualKeys, ...settings.keys });

/** @param {Settings} settings @param {string} key @returns {string} Empty if it has none. */
export const actionOf = (settings, key) =>
  Object.entries(keysOf(settings)).find(([, bound]) => key && bound === key)?.[0] ?? "";

/** Has the boxes of the Keys dialog send the key that is pressed in them. @param {HTMLElement} window */
export function captureKeys(window) {
  const boxOf = (/** @type {Event} */ { target }) =>
    target instanceof HTMLInputElement && target.matches(".key") ? target : null;
  window.addEventListener("beforeinput", (event) => boxOf(event) && event.preventDefault());
  window.addEventListener("keydown", (event) => {
    const box = boxOf(event);
    const key = keyOf(event);
    // Screen readers use Insert and Caps Lock as others use Ctrl.
    const passes = /^(tab|escape|shift|altgraph|capslock|insert)$/.test(key);
    if (!box || passes || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.repeat) return;
    box.value = /^(backspace|delete)$/.test(key) ? "" : key;
    box.dispatchEvent(new Event("change"));
    box.value = box.defaultValue;
  });
}
