// The rules for dialogs and notes, which all the boards of a page share. The first click needs
// only those of the starter, so the rest come with Python or with a host's page.

import { earlyDialogCss } from "../built.js";

const sheet = new CSSStyleSheet();
let [wanted, parsed] = [earlyDialogCss, ""];

export function dialogSheet() {
  if (parsed !== wanted) sheet.replaceSync((parsed = wanted));
  return sheet;
}

/** @param {string} css All of the rules. */
export function completeDialogSheet(css) {
  wanted = css;
  if (parsed) dialogSheet();
}
