// Drops the second half of a double click or tap when the first has changed what lies under it.

/** The parts of the window that appear over others, or in their place. */
const LAYERS = "dialog, .veil, .below, .again, .viewer, .review";
const SOON_MS = 400;
const NEAR = 16;

/** What a press would reach. In a dialog and under the board, one button takes another's place. */
function placeOf(/** @type {Event} */ event) {
  const target = /** @type {Element} */ (event.target);
  const button = target.closest(":is(.below, dialog) button");
  // In a list, the rows' buttons differ only in their labels.
  return { layer: target.closest(LAYERS), button: button?.ariaLabel ?? button?.textContent };
}

/** @param {HTMLElement} window */
export function dropEchoes(window) {
  /** @typedef {{down: PointerEvent, place: ReturnType<typeof placeOf>, upAt: number}} Press */
  /** @type {Press | undefined} */
  let latest;
  /** @type {Press | undefined} The press that the latest one repeats. */
  let first;

  /** @param {PointerEvent} down */
  const note = (down) => {
    const { clientX = 0, clientY = 0 } = latest?.down ?? {};
    const near = Math.hypot(down.clientX - clientX, down.clientY - clientY) < NEAR;
    const soon = down.pointerType === "mouse" || down.timeStamp - Number(latest?.upAt) < SOON_MS;
    first = near && soon ? latest : undefined;
    latest = { down, place: placeOf(down), upAt: down.timeStamp };
  };

  /** @param {MouseEvent} event */
  const drop = (event) => {
    // A mouse counts its own clicks; a finger does not. A click by key has a count of 0.
    const again =
      latest?.down.pointerType === "mouse"
        ? event.detail > 1
        : event.detail > 0 || event === latest?.down;
    if (!first || !again) return;
    const { layer, button } = placeOf(event);
    if (layer === first.place.layer && button === first.place.button) return;
    event.preventDefault();
    event.stopPropagation();
  };

  window.addEventListener("pointerdown", note, true);
  window.addEventListener("pointerup", (up) => latest && (latest.upAt = up.timeStamp), true);
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    window.addEventListener(type, drop, true);
  }
}
