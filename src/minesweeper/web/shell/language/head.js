// Written into the head of our page, so that its language comes beside the script and not after.
// It also runs in a browser that is too old for that script.

import { recall } from "../solo/local.js";
import { download, kept } from "./catalogues.js";
import { choose, inAddress } from "./choice.js";

const tag = choose([inAddress(), recall("settings")?.language, ...navigator.languages]);
if (tag && tag !== "en") {
  const address = new URL(
    `${document.currentScript?.dataset.shell}/text.${tag}.json`,
    location.href,
  ).href;
  /** @param {import("../text.js").Catalogue} catalogue */
  const use = ({ messages }) => {
    document.title = `${messages[document.title] ?? document.title}`;
    const tell = () => {
      const notice = /** @type {HTMLElement} */ (document.getElementById("too-old"));
      const text = messages[`${notice.textContent}`];
      if (text) Object.assign(notice, { textContent: text, lang: tag });
    };
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", tell);
    else tell();
  };
  const copy = kept(address);
  if (copy) use(copy);
  else download(address).then(use, () => {});
}
