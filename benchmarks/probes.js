// Stopwatches that run inside the pages under test.

const game = () => document.querySelector("mine-sweeper");
const part = (selector) => game()?.shadowRoot?.querySelector(selector);
const next = (type) => new Promise((resolve) => addEventListener(type, resolve, { once: true }));

/** Resolves with the time at which the next frame has been drawn. */
const drawn = (when = () => true) =>
  new Promise((resolve) => {
    const look = () => {
      if (!when()) return requestAnimationFrame(look);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    };
    requestAnimationFrame(look);
  });

function click(x, y, button = 0) {
  const field = part(".field");
  const size = Number.parseFloat(field.style.getPropertyValue("--cell"));
  const { left, top } = field.getBoundingClientRect();
  const at = { clientX: left + (x + 0.5) * size, clientY: top + (y + 0.5) * size };
  for (const type of ["mousedown", "mouseup"]) {
    field.dispatchEvent(new MouseEvent(type, { ...at, button, bubbles: true, composed: true }));
  }
}

/** Resolves once all before it is answered and stored, as the worker takes one thing at a time. */
async function stored() {
  if (!part("[data-engine=python]")) await python();
  const speech = part(".speech");
  part(".field").dispatchEvent(
    new KeyboardEvent("keydown", { key: "s", bubbles: true, composed: true }),
  );
  speech.replaceChildren();
  const status = document.documentElement.lang === "en" ? /cells? to go,/ : /./;
  while (!status.test(speech.textContent)) await next("change");
}

// The window stays unseen until its language has come.
const seen = () => game()?.state?.rows.length && !part(".window").style.visibility;
const painted = drawn(() => seen() || document.querySelector("#board > div"));

/** A finger on the middle of an element. */
function tap(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const at = { clientX: left + width / 2, clientY: top + height / 2 };
  const finger = { ...at, pointerType: "touch", isPrimary: true, bubbles: true, composed: true };
  for (const type of ["pointerdown", "pointerup"])
    element.dispatchEvent(new PointerEvent(type, finger));
}

/** Flags and unflags a cell every 20 ms, and gives the time from each press being due to its answer. */
async function taps(more) {
  const times = [];
  while (more(times)) {
    const [due, before] = [performance.now() + 20, game().state.minesLeft];
    await new Promise((resolve) => setTimeout(resolve, 20));
    click(0, 0, 2);
    while (game().state.minesLeft === before) await next("change");
    times.push(performance.now() - due);
  }
  return times;
}

async function python() {
  await drawn(() => part("[data-engine=python]"));
  return performance.now();
}

window.probes = {
  painted,
  click,
  stored,
  parsed: next("DOMContentLoaded"),
  field: () => part(".field").getBoundingClientRect().toJSON(),
  chooseExpert: () => game().setAttribute("level", "expert"),

  setLayout(layout) {
    game().setAttribute("layout", layout);
    return stored();
  },

  /** Taps as soon as a board is on screen, and resolves when the answer is. */
  firstAnswer: painted.then(() => {
    if (window.name !== "tap") return 0;
    if (game()?.state.status === "paused") part(".veil button").click();
    tap(part(".field") ?? document.querySelector("#board").children[40]);
    return drawn(() => document.querySelector(".open") || game()?.state.status === "playing");
  }),

  python,
  taps: (count) => taps((times) => times.length < count),

  async tapsUntilPython() {
    await painted;
    return [await taps(() => !part("[data-engine=python]")), performance.now()];
  },

  /** Gives up on each puzzle of a theme, and times the step to the next. */
  async puzzles(theme, count, solvingMs) {
    const press = async (selector) => {
      await drawn(() => part(selector));
      part(selector).click();
    };
    await press("[data-send='learn.show']");
    await press("dialog[open] [name=puzzles]");
    await press(`dialog[open] .themes :nth-child(${theme + 1} of button)`);
    await drawn(() => !part("dialog[open]"));
    const times = [];
    while (times.length < count) {
      await press(".note [name=answer]");
      await drawn(() => part(".note [name=next]"));
      await new Promise((resolve) => setTimeout(resolve, solvingMs));
      const start = performance.now();
      part(".note [name=next]").click();
      times.push((await drawn(() => part(".note [name=answer]"))) - start);
    }
    return times;
  },

  newGame() {
    part(".face").click();
    return stored();
  },

  async cascade() {
    const [{ timeStamp }] = await Promise.all([next("mouseup"), next("gameover")]);
    return (await drawn()) - timeStamp;
  },

  /** From each real release to the frame that changes its cells. */
  latencies() {
    const times = [];
    addEventListener("mouseup", async ({ timeStamp }) => {
      const before = game().state.rows.join();
      let at;
      do {
        await next("change");
        at = performance.now();
      } while (game().state.rows.join() === before);
      times.push(at - timeStamp);
    });
    return times;
  },

  async movesWithSaving(cells) {
    const times = [];
    for (const [x, y] of cells) {
      part(".view").scrollTo(x * 24 - 100, y * 24 - 100);
      await drawn();
      const start = performance.now();
      click(x, y);
      await stored();
      times.push(performance.now() - start);
    }
    return times;
  },

  /** The length of each frame while scrolling diagonally at 900 pixels a second. */
  async pan() {
    const view = part(".view") ?? document.querySelector("#board");
    const times = [];
    for (let frame = 0, last = 0; frame < 240; frame++) {
      const now = await new Promise(requestAnimationFrame);
      if (last) times.push(now - last);
      last = now;
      view.scrollBy(15, 15);
    }
    return times;
  },

  /** Plays games to their end by opening cells in order. */
  async playGames(count) {
    for (let played = 0; played < count; played++) {
      part(".face").click();
      await stored();
      while (["ready", "playing"].includes(game().state.status)) {
        const cell = game().state.rows.join("").indexOf("H");
        click(cell % 30, Math.floor(cell / 30));
        await stored();
      }
    }
  },
};
