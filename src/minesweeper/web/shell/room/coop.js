// A page's side of co-op: where its player points, and which board they had seen when they moved.

/** Eight a second, well within the host's limit on messages. */
const POINT_MS = 125;
/** A change that has been painted takes about this long to be noticed. */
const NOTICE_MS = 250;
/** A pointer at rest fades, so that the numbers under it can be read. */
const FADE = { opacity: [0.85, 0.85, 0.35] };

export class Coop {
  /** @type {number | null} This player's, 0 for a watcher, and null outside co-op. */
  #seat = null;
  /** The newest version of the board that the player can have taken in. */
  #noticed = 0;
  /** Which whole board that belongs to. */
  #boards = 0;
  /** What they had noticed as the latest press began. A finger may rest for a while. */
  #seen = 0;
  /** @type {Cell | null} */
  #place = null;
  #pointed = "";
  /** Until a key is pressed, the focus is where the host put everyone's. */
  #typing = false;
  #timer = 0;
  #controls;
  #send;

  /**
   * @param {import("../input/controls.js").Controls} controls
   * @param {(message: Message) => void} send @param {AbortSignal} signal
   */
  constructor(controls, send, signal) {
    this.#controls = controls;
    this.#send = send;
    const { board, grid, chrome } = controls;
    const options = { signal, passive: true, capture: true };
    for (const type of /** @type {const} */ (["pointermove", "pointerdown"]))
      board.view.addEventListener(
        type,
        (at) => this.#seat && this.#point(board.cellAt(at)),
        options,
      );
    chrome.window.addEventListener("keydown", () => (this.#typing = true), options);
    grid.element.addEventListener(
      "focusin",
      (to) => this.#typing && this.#point(grid.cellOf(to.target)),
      options,
    );
    for (const type of ["pointerdown", "mousedown", "keydown"])
      chrome.window.addEventListener(type, () => (this.#seen = this.#noticed), options);
  }

  /** For a move to carry. */
  get seen() {
    const seen = this.#seen || this.#noticed;
    this.#seen = 0;
    return (this.#seat && seen) || undefined;
  }

  /** @param {RoomFrame} frame @param {(frame: RoomFrame) => void} show */
  show(frame, show) {
    const { chrome, fit } = this.#controls;
    const { coop = this.#seat, version, team } = frame;
    const seated = coop !== this.#seat;
    this.#seat = coop;
    if (seated) {
      chrome.window.classList.toggle("watching", coop === 0);
      chrome.window.classList.toggle("shared", coop !== null);
      if (coop) fit.update(true);
    }
    if (frame.cursor) this.#typing = false;
    if (version && frame.board) [this.#noticed, this.#seen] = [version, 0];
    const boards = (this.#boards += frame.board ? 1 : 0);
    if (version && !frame.board)
      setTimeout(() => boards === this.#boards && (this.#noticed = version), NOTICE_MS);
    if (coop && team?.pointers) delete team.pointers[coop];
    show(frame);
    if (seated && coop === 0) fit.update(true);
    for (const seat of coop ? Object.keys(team?.pointers ?? {}) : [])
      chrome.find(`.team [data-seat="${seat}"]`)?.animate(FADE, { duration: 3000, fill: "both" });
  }

  /** @param {Cell | null} cell */
  #point(cell) {
    if (!cell || !this.#seat) return;
    this.#place = cell;
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      const [place, before] = [this.#place, this.#pointed];
      this.#pointed = `${place?.x} ${place?.y}`;
      if (place && before !== this.#pointed) this.#send({ type: "room.point", ...place });
    }, POINT_MS);
  }
}
