// What belongs to our own page rather than to the element.

import { define, LOADED, TELL } from "./element.js";
import { watchKeeping } from "./keeping.js";
import { inEachLanguage, translatePage } from "./language/page-text.js";
import { Solo } from "./solo/solo.js";
import { _ } from "./text.js";
import { closeOnBack } from "./window/back.js";
import { shareTheme } from "./window/theme.js";

Solo.eager = true;
define(Solo, { ownPage: true });

const game = /** @type {HTMLElement & {[LOADED]: Promise<void>}} */ (
  document.querySelector("mine-sweeper")
);

/** @type {Send} */
const tell = (message) => /** @type {any} */ (game)[TELL](message);

const forgetLink = () =>
  history.replaceState(history.state, "", location.pathname + location.search);
/** A link that is open already, but is still in the history entry under a dialog's. */
let covered = "";

function openLink() {
  if (location.hash.length < 2) return;
  if (location.hash === covered) {
    covered = "";
    return forgetLink();
  }
  tell({ type: "opening.link", fragment: location.hash });
  // Once it is open, a refresh should bring back the game and not start the link again.
  game[LOADED].then(() => {
    if (history.state?.dialog) covered = location.hash;
    forgetLink();
  });
}

// Someone who follows a link has come for that, and is offered no lesson.
if (location.hash.length < 2) {
  const offer = () => game[LOADED].then(() => tell({ type: "welcome.offer" })).catch(() => {});
  offer();
  game.addEventListener("gameover", offer, { once: true });
}

// A host's page opens a replay in a new tab, where the game behind it is not the event's.
const fromHost = /^(rooms|clubs)\//.test(
  document.referrer.replace(new URL(".", location.href).href, ""),
);
if (fromHost && location.hash && history.length === 1) {
  const line = document.createElement("p");
  line.style.cssText =
    "margin:0;padding:8px;font:15px system-ui;text-align:center;background:Canvas;color:CanvasText";
  const back = document.createElement("button");
  back.style.cssText = "margin:4px 8px;padding:8px;font:inherit";
  back.onclick = () => close();
  inEachLanguage(game, () => {
    // Translators: a button that closes this tab; "it" is the tab of the room or club.
    back.textContent = _("Go back to it");
    line.replaceChildren(_("Your room or club is still open in its own tab."), back);
  });
  game.before(line);
}

addEventListener("hashchange", openLink);
openLink();

// A file dropped beside the game is meant for it too; the browser would leave the page for it.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  game.dispatchEvent(new DragEvent("drop", { dataTransfer: event.dataTransfer }));
});

shareTheme(game);
translatePage(game);
closeOnBack(game, tell);

addEventListener("keydown", (event) => {
  if (event.target !== document.body || event.ctrlKey || event.metaKey || event.altKey) return;
  const { key, code, shiftKey, repeat } = event;
  if (!/^(Arrow.*|Enter|F[489]|.)$/.test(key)) return;
  // With nothing in focus, the game's keys are for the game.
  const arrow = key.startsWith("Arrow");
  game.focus({ preventScroll: !arrow });
  if (arrow) return;
  // Space and Enter continue a game, but no key acts on a cell before the cursor has been seen.
  const paused = /** @type {any} */ (game).state.status === "paused";
  const root = game.shadowRoot;
  const how = { key, code, shiftKey, repeat, bubbles: true, composed: true, cancelable: true };
  const target = paused ? root?.activeElement : root?.querySelector(".view");
  const used = !target?.dispatchEvent(new KeyboardEvent("keydown", how));
  if (used || key === " ") event.preventDefault();
});

// Once Python is up, so that storing the site for offline play downloads nothing twice.
async function prepareLaterVisits() {
  await game[LOADED];
  const { active } = await navigator.serviceWorker.register("sw.js");
  active?.postMessage(import.meta.url);
  const registration = await navigator.serviceWorker.ready;
  inEachLanguage(game, () =>
    registration.active?.postMessage({ language: document.documentElement.lang }),
  );
  // A page that comes straight from the cache may not have made the browser look for a release.
  if (active) await registration.update();
}
prepareLaterVisits().catch(() => {});

watchKeeping(game, tell, game[LOADED]);
