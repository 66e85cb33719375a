// Which language suits a visitor, by the rules of Python's `text/languages.py`.

import { languageTags } from "../built.js";

/** The first of the preferences that we have. @param {readonly unknown[]} preferences */
export function choose(preferences) {
  for (const preference of preferences) {
    const parts = `${preference}`.trim().toLowerCase().split(/[-_]/);
    // Browsers often name only the region, and leave the script to be inferred.
    if (parts[0] === "zh" && !parts.includes("hans"))
      parts.splice(1, 0, parts.some((part) => /^(hant|tw|hk|mo)$/.test(part)) ? "hant" : "hans");
    const related = languageTags.filter((tag) => tag.split("-")[0] === parts[0]);
    const fitting = related.filter((tag) =>
      `${parts.join("-")}-`.startsWith(`${tag}-`.toLowerCase()),
    );
    const found = fitting.sort().pop() ?? related[0];
    if (found) return found;
  }
  return "";
}

export const inAddress = () => new URLSearchParams(location.search).get("lang");
