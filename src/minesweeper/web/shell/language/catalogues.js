// Gets the shell's text in a language. A copy in localStorage spares a later visit any wait.

import { keep, recall } from "../solo/local.js";

/** @typedef {import("../text.js").Catalogue} Catalogue */

/** Downloads by their address. They are global, since a page's head starts the first. */
const downloads = /** @type {Record<string, Promise<Catalogue> | undefined>} */ (
  /** @type {unknown} */ (self)
);

/** @param {string} address */
const keyOf = (address) => `catalogue ${address.split("/").pop()}`;

/** @param {string} address @returns {Catalogue | undefined} */
export function kept(address) {
  const copy = recall(keyOf(address));
  return copy?.address === address ? copy.catalogue : undefined;
}

/** @param {string} address */
export function download(address) {
  downloads[address] ??= fetch(address)
    .then((response) => response.json())
    .then((catalogue) => {
      if (!catalogue.messages) throw new TypeError(address);
      setTimeout(() => keep(keyOf(address), { address, catalogue }), 100);
      return catalogue;
    });
  downloads[address].catch(() => delete downloads[address]);
  return downloads[address];
}
