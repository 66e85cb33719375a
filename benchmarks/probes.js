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
  const speech = part(".speech");
  part(".field").dispatchEvent(
    new KeyboardEvent("keydown", { key: "s", bubbles: true, composed: true }),
  );
  speech.replaceChildren();
  while (
    !speech.textContent.includes("cells to go,") &&
    !speech.textContent.includes("cell to go,")
  ) {
    await next("change");
  }
}

const painted = drawn(
  () =>
    part(location.search.includes("paused") ? "[data-status=paused]" : ".field") ||
    (document.readyState !== "loading" && document.querySelector("#board")),
);

window.probes = {
  painted,
  click,
  stored,
  parsed: next("DOMContentLoaded"),
  field: () => part(".field").getBoundingClientRect().toJSON(),
  chooseExpert: () => part("[data-level=expert]").click(),

  setLayout(layout) {
    game().setAttribute("layout", layout);
    return stored();
  },

  /** Clicks as soon as there is a board, and resolves when that is answered. */
  firstAnswer: painted.then(async () => {
    if (!location.search.includes("click")) return 0;
    await customElements.whenDefined("mine-sweeper");
    click(4, 4);
    while (game().state.status === "ready") await next("change");
    return performance.now();
  }),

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
