// The keyboard. Help lists these keys, and Python's `storage/keys.py` names the actions.

import { actionOf, keyOf } from "./bindings.js";
import { SOON_MS } from "./controls.js";

/** The actions that stand in for the mouse's buttons, in the order of those. */
const BUTTONS = ["left", "middle", "right"];
/** Where keys type or choose. The replay's slider and list have a use for only a few. */
const FIELDS = ":is(input, select, textarea, :read-write):not(.viewer *)";

/** @type {Record<string, [number, number]>} Steps on the screen; the grid stops at its edges. */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-999, 0],
  End: [999, 0],
  PageUp: [0, -999],
  PageDown: [0, 999],
};

/** @type {WeakRef<object> | undefined} The game last used, which F2 belongs to. */
let latest;

/**
 * @param {import("./controls.js").Controls} controls
 * @param {import("./buttons.js").PressByKey} pressButton @param {AbortSignal} signal
 */
export function listenToKeys(controls, pressButton, signal) {
  const { board, chrome, grid, fit, tools } = controls;
  let restartedAt = -Infinity;
  const claim = () => (latest = new WeakRef(controls));
  if (!latest?.deref()) claim();
  signal.addEventListener("abort", () => latest?.deref() === controls && (latest = undefined));
  chrome.window.addEventListener("focusin", claim);
  chrome.window.addEventListener("pointerdown", () => {
    claim();
    chrome.window.classList.remove("keys");
  });

  /** @param {KeyboardEvent} event @param {boolean} onBoard @returns {(() => void) | undefined} */
  const actionFor = (event, onBoard) => {
    /** @param {Message} message */
    const sends = (message) => () => controls.send(message, event.timeStamp);
    const paused = controls.status === "paused";
    const step = STEPS[event.key];
    if (step) {
      const { x, y } = board.turn({ x: step[0], y: step[1] });
      return () => grid.focus(onBoard ? { x: grid.cursor.x + x, y: grid.cursor.y + y } : undefined);
    }
    const open = paused
      ? sends({ type: "game.resume" })
      : () => controls.move("open", grid.cursor, event, { orChord: true });
    /** @type {Record<string, () => void>} */
    const anywhere = {
      pause: sends({ type: paused ? "game.resume" : "game.pause" }),
      hint: sends({ type: "hints.next" }),
      odds: sends({ type: "hints.odds" }),
      next: sends({ type: "reading.next", ...grid.cursor, back: event.shiftKey }),
      status: sends({ type: "reading.status" }),
      "+": () => fit.zoomBy(1.25),
      "=": () => fit.zoomBy(1.25),
      "-": () => fit.zoomBy(0.8),
      "?": () => controls.send({ type: "help.show", topic: "keys" }),
    };
    /** @type {Record<string, () => void>} */
    const onCell = {
      " ": open,
      enter: open,
      flag: () => controls.move("flag", grid.cursor, event),
      chord: () => controls.move("chord", grid.cursor, event),
      neighbours: sends({ type: "reading.neighbours", ...grid.cursor, turned: board.turned }),
    };
    if (controls.editing) {
      const draws = (/** @type {string} */ look) => () => controls.draw(grid.cursor, { look });
      for (const digit of "012345678") onCell[digit] = draws(digit);
      Object.assign(onCell, { delete: draws("H"), backspace: draws("H"), w: draws("?") });
      Object.assign(anywhere, {
        hint: sends({ type: "analysis.proof" }),
        h: sends({ type: "analysis.proof" }),
        b: sends({ type: "analysis.best" }),
        u: sends({ type: "analysis.undo", redo: event.shiftKey }),
      });
    } else if (controls.viewing) {
      const stepBy = (/** @type {number} */ by) => () => controls.send({ type: "viewer.step", by });
      const nothing = () => {};
      const toggle = sends({ type: "viewer.toggle" });
      Object.assign(anywhere, {
        pause: toggle,
        ",": stepBy(-1),
        ".": stepBy(1),
        hint: nothing,
        escape: sends({
          type: chrome.window.matches(".reviewing") ? "review.close" : "viewer.close",
        }),
        odds: sends({ type: "viewer.odds" }),
      });
      onCell[" "] = toggle;
    }
    const find = (/** @type {string} */ name) =>
      anywhere[name] ?? (onBoard ? onCell[name] : undefined);
    const key = keyOf(event);
    return find(key) ?? find(actionOf(controls.settings, key));
  };

  /**
   * The keys of someone whose other hand is on the mouse. They do not bring up the cursor.
   * @param {Element} target @param {KeyboardEvent} event @returns {(() => void) | undefined}
   */
  const quickAction = (target, event) => {
    const key = keyOf(event);
    const action = actionOf(controls.settings, key);
    const restart = () => controls.send({ type: "game.new" }, event.timeStamp);
    if (controls.editing && /^[\dwhbu]$/.test(key)) return;
    if (action === "new") return restart;
    if (BUTTONS.includes(action)) return () => pressButton(BUTTONS.indexOf(action), event);
    if (action.startsWith("level ") && !controls.editing && !chrome.alone) {
      const underWay = !controls.viewing && /playing|paused/.test(controls.status);
      return () => {
        if (underWay && !tools.insists(key)) return;
        controls.send({ type: "game.level", level: action.split(" ")[1] }, event.timeStamp);
        grid.focus(undefined, false);
      };
    }
    // A button that only has the focus from a click does not keep Space.
    if (key !== " " || target.closest(".keys :is(button, summary, a)")) return;
    // The second half of a double press would open a cell of the new board.
    if (event.timeStamp - restartedAt < SOON_MS) return () => {};
    if (!controls.over) return;
    return () => {
      // Whoever plays by keyboard may have meant this press for another cell.
      if (chrome.window.matches(".keys") && controls.followsMove(event)) return;
      restartedAt = event.timeStamp;
      restart();
      if (!grid.element.contains(target)) grid.focus(undefined, false);
    };
  };

  /** A control keeps only the keys that it has a use for. @param {Element} target @param {KeyboardEvent} event */
  const actionAt = (target, event) => {
    const { key } = event;
    if (target.matches(".timeline input")) {
      if (key === " ") return () => controls.send({ type: "viewer.toggle" });
      // A millisecond at a time would be of no use.
      const by = key.startsWith("Arrow") && STEPS[key][0] - STEPS[key][1];
      if (by) return () => controls.send({ type: "viewer.step", by });
    }
    if (target.matches(".viewer :is(input, select)") && key in STEPS) return;
    if (target.closest(".review") && key in STEPS && !/Left|Right/.test(key)) return;
    return actionFor(event, grid.element.contains(target));
  };

  /** @param {KeyboardEvent} event */
  const down = (event) => {
    const undoes = controls.editing && keyOf(event) === "z";
    const command = event.ctrlKey || event.metaKey;
    const covered = chrome.find("dialog[open]");
    if (covered && event.key === "Tab") chrome.window.classList.add("keys");
    if ((command && !undoes) || event.altKey || covered) return;
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const [inside, typing] = [chrome.window.contains(target), target.matches?.(FIELDS)];
    if (event.key === "F2") {
      if ((typing && !inside) || (latest?.deref() ?? claim().deref()) !== controls) return;
      event.preventDefault();
      if (!event.repeat) controls.send({ type: "game.new" });
      return;
    }
    const ours = inside && !typing;
    const quick = ours && !command && quickAction(target, event);
    // From outside, only a key that can bring the focus here shows the cursor.
    const leads = inside || /^(Tab|Arrow)/.test(event.key);
    if (leads && !quick && event.key !== "Shift") chrome.window.classList.add("keys");
    if (!ours) return;
    const action = command
      ? () => controls.send({ type: "analysis.undo", redo: event.shiftKey })
      : quick || actionAt(target, event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || event.key in STEPS || /^[,.]$/.test(keyOf(event))) action();
  };
  addEventListener("keydown", down, { signal });

  // Some screen readers click a cell with no press before it.
  let pressedAt = -Infinity;
  for (const type of ["pointerup", "mouseup"]) {
    board.view.addEventListener(type, (event) => (pressedAt = event.timeStamp));
  }
  grid.element.addEventListener("click", (event) => {
    const cell = grid.cellOf(event.target);
    if (!cell || event.timeStamp - pressedAt < 500) return;
    controls.move(tools.flagging ? "flag" : "open", cell, event, { orChord: true });
  });
}
