// Paints the host's timeline of a round's best games, side by side and in step.

import { palette, Sprites } from "../board/art.js";
import { _, decimal } from "../text.js";

/**
 * @typedef {{width: number, height: number, ms: number, steps: [number, number, [number, string][]][]}} Track
 * @typedef {{speed: number, tracks: Track[]}} Timeline
 */

/** How long the first and the last positions stay. */
const [LEAD_MS, HOLD_MS] = [1000, 4000];
const [LARGEST_CELL_EM, SIDE_CAPTION_EM] = [2.5, 10];
/** In device pixels. */
const SMALL_CELL = 12;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Lays out a slide's boards.
 * @param {HTMLElement} slide @param {Timeline} timeline
 * @returns {{ms: number, paint: (ms: number) => void}} How long it lasts, and how to paint a moment.
 */
export function stage(slide, { speed, tracks }) {
  const box = /** @type {HTMLElement} */ (slide.querySelector(".games"));
  const figures = [...box.querySelectorAll("figure")];
  const room = Math.max(1, arrange(box, tracks) * devicePixelRatio);
  // Rounding a tiny cell down would waste much of the screen, so it is drawn larger and shrunk.
  const cell = room < SMALL_CELL ? room : Math.floor(room);
  const sprites = new Sprites(room < SMALL_CELL ? SMALL_CELL : cell, palette(box));
  const painters = tracks.map((track, index) => painter(figures[index], track, sprites, cell));
  const label = /** @type {HTMLElement} */ (slide.querySelector(".speed"));
  // Translators: a replay plays this many times as fast as the game was.
  const caption = _("{speed}× speed", { speed });
  label.textContent = still.matches || speed === 1 ? "" : caption;
  const longest = Math.max(...tracks.map((track) => track.ms));
  return {
    ms: still.matches ? 2 * HOLD_MS : LEAD_MS + longest / speed + HOLD_MS,
    paint(ms) {
      const at = still.matches ? longest : Math.max(0, ms - LEAD_MS) * speed;
      for (const paint of painters) paint(at);
    },
  };
}

/**
 * Chooses the number of columns that gives the largest cells.
 * @param {HTMLElement} box @param {Track[]} tracks @returns {number} A cell, in CSS pixels.
 */
function arrange(box, tracks) {
  const [{ width, height }] = tracks;
  const em = parseFloat(getComputedStyle(box).fontSize);
  const captions = [...box.querySelectorAll("figcaption")];
  // A lone board that only the height limits has its caption beside it.
  const tallest = (box.clientHeight - 4) / height;
  const fits = tallest * width + SIDE_CAPTION_EM * em < box.clientWidth;
  const beside = tracks.length === 1 && fits && tallest < LARGEST_CELL_EM * em;
  if (box.classList.toggle("beside", beside)) {
    box.classList.add("narrow");
    return tallest;
  }
  /** @param {number} columns */
  const cellWith = (columns) => {
    box.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
    // The clock goes under the name if the two do not share a line.
    box.classList.remove("narrow");
    const crowded = captions.some((it) => it.offsetHeight > 1.5 * em);
    box.classList.toggle("narrow", crowded);
    const caption = Math.max(...captions.map((it) => it.offsetHeight));
    const high = box.clientHeight / Math.ceil(tracks.length / columns) - caption - em;
    return Math.min((captions[0].offsetWidth - 4) / width, high / height, LARGEST_CELL_EM * em);
  };
  const sizes = new Map(
    [tracks.length, 2, 1].map((n) => [n, cellWith(Math.min(n, tracks.length))]),
  );
  const [[columns, size]] = [...sizes].sort((a, b) => b[1] - a[1]);
  cellWith(Math.min(columns, tracks.length));
  return size;
}

/** @param {HTMLElement} figure @param {Track} track @param {Sprites} sprites @param {number} cell */
function painter(figure, { width, height, steps, ms }, sprites, cell) {
  const { size } = sprites;
  const canvas = /** @type {HTMLCanvasElement} */ (figure.querySelector("canvas"));
  const time = /** @type {HTMLElement} */ (figure.querySelector(".time"));
  Object.assign(canvas, { width: size * width, height: size * height });
  canvas.style.width = `${(cell * width) / devicePixelRatio}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @param {number} start @param {string} looks */
  const draw = (start, looks) => {
    for (let cell = start; cell < start + looks.length; cell++)
      sprites.draw(
        pen,
        looks[cell - start],
        (cell % width) * size,
        Math.floor(cell / width) * size,
      );
  };
  let [next, painted] = [0, Infinity];
  return (/** @type {number} */ at) => {
    if (at < painted) {
      draw(0, "H".repeat(width * height));
      next = 0;
    }
    painted = at;
    for (; next < steps.length && steps[next][0] <= at; next++)
      for (const [start, looks] of steps[next][2]) draw(start, looks);
    const clock = Math.min(at, ms) + (steps[next - 1]?.[1] ?? 0);
    time.textContent = _("{seconds} s", { seconds: decimal(clock / 1000, 1) });
    figure.classList.toggle("finished", at >= ms);
  };
}
