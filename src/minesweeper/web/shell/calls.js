// What a page asks of the element: one thing at a time, each with a promise of its answer.

export class Calls {
  #count = 0;
  /** @type {Promise<unknown>} */
  #last;
  /** @type {((error?: Error) => void) | undefined} Ends the call that is under way. */
  #settle;
  /** Whether that call's error is for the script alone, and not for the player. */
  #quiet = false;
  #send;

  /** @param {Send} send @param {Promise<unknown>} ready */
  constructor(send, ready) {
    this.#send = send;
    this.#last = ready;
  }

  /**
   * @param {() => Message} make Runs at the call's turn, and so sees the board as it is then.
   * @returns {Promise<void>}
   */
  add(make, quiet = false) {
    /** @returns {Promise<void>} */
    const call = () =>
      new Promise((resolve, reject) => {
        const message = make();
        this.#settle = (error) => (error ? reject(error) : resolve());
        this.#quiet = quiet;
        this.#send({ ...message, call: ++this.#count });
      });
    const answer = this.#last.then(call);
    this.#last = answer.catch(() => {});
    return answer;
  }

  /** @param {Frame} frame */
  hear(frame) {
    const { call, error } = frame.reply ?? {};
    if (call !== this.#count) return;
    if (error && this.#quiet && frame.alert === error) frame.alert = undefined;
    this.#settle?.(error === undefined ? undefined : new Error(error));
  }

  /** No answer will come. @param {Error} error */
  fail(error) {
    this.#settle?.(error);
  }
}

/**
 * The message for a board, from its attributes.
 * @param {Partial<Attributes> & {position?: string | null}} board @returns {Message}
 */
export const boardMessage = ({ level, layout, position }) =>
  position ? { type: "position.show", text: position } : { type: "game.attributes", level, layout };

/** The message for `newGame`. @param {any} board @returns {Message} */
export function newGameMessage(board) {
  if (board === undefined) return { type: "game.new" };
  const [[name, text] = [], another] = Object.entries(board ?? {});
  if (another || !/^(level|layout|position)$/.test(`${name}`) || typeof text !== "string" || !text)
    throw new TypeError("newGame takes nothing, or one string as {level}, {layout} or {position}.");
  return boardMessage(board);
}

/**
 * The message for a scripted move.
 * @param {import("./input/controls.js").Controls} controls
 * @param {"open" | "flag" | "chord"} move @param {number} x @param {number} y
 * @returns {Message}
 */
export function moveMessage({ board, chrome, viewing }, move, x, y) {
  if (!Number.isInteger(x) || !Number.isInteger(y))
    throw new TypeError(`${move}(x, y) takes two whole numbers.`);
  if (!board.at({ x, y }))
    throw new RangeError(`(${x}, ${y}) is off this ${board.width}x${board.height} board.`);
  if (viewing || chrome.find("dialog[open]"))
    throw new Error("A dialog or a replay covers the game.");
  return { type: "game.move", move, x, y, scripted: true };
}
