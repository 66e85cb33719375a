// The npm package's script. It comes without our page, so shared links lead to the embedding one.

import { linkKinds } from "./built.js";
import { LOADED, TELL } from "./element.js";
import "./game.js";
import { Solo } from "./solo/solo.js";

Solo.site = () => location.href.split("#")[0];

async function openLink() {
  const fragment = location.hash;
  const game = /** @type {any} */ (document.querySelector("mine-sweeper"));
  if (!game || !linkKinds.some((kind) => fragment.startsWith(`#${kind}=`))) return;
  game.scrollIntoView({ block: "nearest" });
  game[TELL]({ type: "opening.link", fragment });
  // Once it is open, a refresh should bring back the game and not start the link again.
  await game[LOADED];
  if (location.hash === fragment) history.replaceState(history.state, "", Solo.site());
}

addEventListener("hashchange", openLink);
// After the script that imports this one, which may be what adds the board.
setTimeout(openLink);
