// Sizes the board to the room that it has, and zooms it.

import { forgetZooms, keepZoom, recallZoom } from "./zooms.js";

const SMALLEST = 12;
/** A finished board takes no taps, so it may be smaller still, to fit above its result. */
const SMALLEST_FINISHED = 9;
const LARGEST = 72;
/** A cell that a thumb hits with ease. The Zoom button is offered where cells are well under it. */
const ROOMY = 40;
/** The width that the review needs beside the board, with the window's edges; see review.css. */
const REVIEW = 370;
/** The same for the counters; see counters.css. */
const COUNTERS = 160;
/** The same screens for which the style sheet packs the window tightly. */
export const compact = matchMedia("(max-width: 600px), (max-height: 500px)");

export class Fit {
  /** @type {Cell | undefined} The last cell played, which the Zoom button closes in on. */
  played;
  /** Whether the board must lie as it was written. */
  unturned = false;
  /** The player's setting in CSS pixels, or 0 to fit the screen. */
  #preferred = 0;
  #zoom = 0;
  /** The size that the Zoom button last left, and goes back to. */
  #close = 0;
  /** @type {Cell | undefined} Where the player last put the middle of the view. */
  #place;
  /** The scroll position that we set ourselves, which says nothing of the player's place. */
  #scrolled = "";
  #fitted = 0;
  #room = { width: 0, height: 0 };
  #window;
  #board;
  #button;

  /** @param {HTMLElement} window @param {import("./board.js").Board} board */
  constructor(window, board) {
    this.#window = window;
    this.#board = board;
    this.#button = /** @type {HTMLElement} */ (window.querySelector(".zoom"));
    this.#button.addEventListener("click", () => this.#toggle());
    const scrolled = () => {
      if (this.#scroll !== this.#scrolled) this.#notePlace();
      this.#markEdges();
    };
    board.view.addEventListener("scroll", scrolled, { passive: true });
  }

  /** Takes the cell size setting; a new one ends every zoom. @param {number} size */
  prefer(size) {
    const changed = size !== this.#preferred;
    if (changed && this.#fitted) forgetZooms();
    this.#preferred = size;
    return changed;
  }

  /** Measures again. @param {boolean} afresh Whether this is another board, with its own zoom. */
  update(afresh = false) {
    const board = this.#board;
    const { view, width, height } = board;
    const classes = this.#window.classList;
    const upright = compact.matches && innerHeight > innerWidth;
    // A review takes height, so the board then lies flat and is shown whole if it can be.
    const reviewing = classes.contains("reviewing");
    const across = /** @type {ShadowRoot} */ (this.#window.getRootNode()).host.clientWidth;
    classes.toggle(
      "beside",
      reviewing &&
        !compact.matches &&
        across - REVIEW >= Math.max(330, this.#whole ? 0 : width * 17),
    );
    const spare = across - COUNTERS - (reviewing ? REVIEW : 40);
    classes.toggle(
      "counters-beside",
      classes.contains("counting") && !compact.matches && spare >= Math.max(330, width * 20),
    );
    const turns = upright && !reviewing && !this.unturned;
    board.turned = turns && width > height && width * 28 > innerWidth;
    classes.toggle("turned", board.turned);
    classes.toggle("tall", board.down > 20);
    const { scrollLeft, scrollTop } = view;
    const widthBefore = this.#room.width;
    classes.add("measuring");
    this.#room = { width: view.offsetWidth, height: Math.max(view.offsetHeight, 120) };
    classes.remove("measuring");
    const fits = Math.min(this.#room.width / board.across, this.#room.height / board.down);
    // Whether it fits is judged without the note, so that one appearing only shrinks it.
    const note = upright ? (this.#window.querySelector(".below")?.clientHeight ?? 0) : 0;
    const scrolls = reviewing
      ? fits < SMALLEST_FINISHED
      : Math.min(this.#room.width / board.across, (this.#room.height + note) / board.down) < 15;
    const finished = this.#window.matches("[data-status=won], [data-status=lost]");
    const least = finished || reviewing ? SMALLEST_FINISHED : SMALLEST;
    this.#fitted = scrolls ? 24 : Math.max(least, Math.min(fits, compact.matches ? 44 : 32));
    if (this.#whole)
      this.#fitted = Math.max(2, Math.min(fits, classes.contains("watching") ? LARGEST : 32));
    if (afresh) {
      this.#zoom = this.#whole ? 0 : recallZoom(board);
      this.#close = 0;
      this.played = undefined;
      this.#place = this.#zoom ? { x: width / 2, y: height / 2 } : undefined;
    }
    this.#resize();
    // A change of height alone, as from a note, must not shift cells under a finger.
    if (this.#place && (afresh || widthBefore !== this.#room.width)) this.#centre(this.#place);
    else view.scrollTo(scrollLeft, scrollTop);
    this.#show();
  }

  /**
   * Zooms so that a place on the board lands on a point of the window.
   * @param {number} size @param {Cell} place @param {{clientX: number, clientY: number}} point
   */
  zoom(size, place, point) {
    const board = this.#board;
    this.#zoomTo(size);
    const [wanted, got] = [board.turn(place), board.turn(board.locate(point))];
    board.view.scrollBy((wanted.x - got.x) * board.size, (wanted.y - got.y) * board.size);
    this.#notePlace();
    this.#show();
  }

  /** Zooms about the middle of the view. @param {number} factor */
  zoomBy(factor) {
    const box = this.#board.view.getBoundingClientRect();
    const middle = { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 };
    this.zoom(this.#board.size * factor, this.#board.locate(middle), middle);
    this.remember();
  }

  remember() {
    keepZoom(this.#board, this.#zoom);
  }

  /** Scrolls to a cell that is not wholly in sight. @param {Cell} cell */
  reveal(cell) {
    const { view, field, size } = this.#board;
    const { x, y } = this.#board.turn(cell);
    /** @param {number} start @param {number} room */
    const by = (start, room) =>
      start < 0 ? start - size : start + size > room ? start + 2 * size - room : 0;
    view.scrollBy(
      by(field.offsetLeft + x * size - view.scrollLeft, view.clientWidth),
      by(field.offsetTop + y * size - view.scrollTop, view.clientHeight),
    );
  }

  /** Whoever watches a shared board, live or in a replay, sees all of it at first. */
  get #whole() {
    return this.#window.matches(".watching, .teamwork");
  }

  get #zoomedIn() {
    return this.#board.size > this.#fitted + 1;
  }

  get #scroll() {
    const { scrollLeft, scrollTop } = this.#board.view;
    return `${scrollLeft} ${scrollTop}`;
  }

  /** Between the whole board and cells big enough for a thumb. */
  #toggle() {
    const { size, width, height } = this.#board;
    const { played } = this;
    if (this.#zoomedIn) {
      this.#close = size;
      this.#zoomTo(this.#fitted);
    } else {
      this.#zoomTo(this.#close > this.#fitted + 1 ? this.#close : ROOMY);
      if (played) this.#place = { x: played.x + 0.5, y: played.y + 0.5 };
    }
    this.#place ??= { x: width / 2, y: height / 2 };
    this.#centre(this.#place);
    this.#show();
    this.remember();
  }

  /** @param {number} size */
  #zoomTo(size) {
    size = this.#bounded(size);
    // Back at about the usual size the board is fitted again, and so gives way to a note.
    this.#zoom = Math.abs(size / (this.#preferred || this.#fitted) - 1) < 0.06 ? 0 : size;
    this.#resize();
  }

  /** @param {number} size */
  #bounded(size) {
    const { across, down } = this.#board;
    const whole = Math.min(this.#room.width / across, this.#room.height / down);
    const least = Math.min(Math.max(SMALLEST, whole), this.#fitted);
    return Math.max(least, Math.min(size, LARGEST));
  }

  #notePlace() {
    const { view, field, size } = this.#board;
    this.#scrolled = "";
    this.#place = this.#board.turn({
      x: (view.scrollLeft + view.clientWidth / 2 - field.offsetLeft) / size,
      y: (view.scrollTop + view.clientHeight / 2 - field.offsetTop) / size,
    });
  }

  /** @param {Cell} place */
  #centre(place) {
    const { view, field, size } = this.#board;
    const { x, y } = this.#board.turn(place);
    view.scrollTo(
      field.offsetLeft + x * size - view.clientWidth / 2,
      field.offsetTop + y * size - view.clientHeight / 2,
    );
  }

  #resize() {
    const board = this.#board;
    const { view } = board;
    const usual = (!this.#whole && this.#preferred) || this.#fitted;
    board.scale(this.#zoom ? this.#bounded(this.#zoom) : usual);
    this.#button.hidden = this.#fitted >= 0.8 * ROOMY && !(this.#zoom && this.#zoomedIn);
    this.#button.ariaPressed = `${this.#zoomedIn}`;
    const wide = board.across * board.size > this.#room.width + 0.5;
    const high = board.down * board.size > this.#room.height + 0.5;
    view.classList.toggle("wide", wide);
    view.classList.toggle("high", high);
    view.style.maxWidth = `${this.#room.width + 1}px`;
    view.style.maxHeight = `${this.#room.height + 1}px`;
  }

  #show() {
    this.#board.paint();
    this.#scrolled = this.#scroll;
    this.#markEdges();
  }

  /** Shades the sides on which the board goes on. */
  #markEdges() {
    const { view } = this.#board;
    const beyond = {
      left: view.scrollLeft,
      top: view.scrollTop,
      right: view.scrollWidth - view.clientWidth - view.scrollLeft,
      bottom: view.scrollHeight - view.clientHeight - view.scrollTop,
    };
    for (const [side, pixels] of Object.entries(beyond)) {
      view.parentElement?.classList.toggle(`more-${side}`, pixels > 2);
    }
  }
}
