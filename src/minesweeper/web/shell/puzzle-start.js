// Takes an element from a `position` as it is written to the puzzle that Python has checked.

import { Preview } from "./preview.js";

export class PuzzleStart {
  /** @type {Preview | undefined} */
  preview;
  #ask;
  #show;
  #send;

  /**
   * @param {(message: Message) => Promise<unknown>} ask Rejects if Python refuses the message.
   * @param {(frame: Frame) => void} show @param {Send} send
   */
  constructor(ask, show, send) {
    this.#ask = ask;
    this.#show = show;
    this.#send = send;
  }

  /** @param {string} text @returns {Frame | undefined} What to show meanwhile. */
  begin(text) {
    const frame = Preview.of(text);
    this.preview = frame && new Preview(text);
    this.#check(text);
    return frame;
  }

  /** Keeps a player's move for the puzzle. @param {Sent} message @returns Whether it did. */
  holds(message) {
    const { preview } = this;
    if (!preview || (preview.error && message.type === "game.level")) return false;
    preview.moves.push(message);
    if (preview.error) this.#check(preview.text);
    return true;
  }

  /** @param {Frame} frame @returns {Frame} What may be shown of it now. */
  visible(frame) {
    // A position that was refused stays until there is another board.
    if (frame.board && this.preview?.error) this.#end();
    return this.preview?.keep(frame) ?? frame;
  }

  /** There is a saved game, for which no move so far was meant. @param {Frame} [puzzle] */
  found(puzzle) {
    if (!this.preview) return;
    this.preview.moves = [];
    if (puzzle) this.#show({ board: puzzle.board, minesLeft: puzzle.minesLeft });
    else this.#end();
  }

  /** @param {string} text */
  #check(text) {
    const { preview } = this;
    if (preview) preview.error = undefined;
    this.#ask({ type: "position.show", text, atStart: true }).then(
      () => {
        if (!preview || preview !== this.preview) return;
        this.#end();
        for (const move of preview.moves) this.#send(move);
      },
      (error) => preview && Object.assign(preview, { error, moves: [] }),
    );
  }

  #end() {
    const frames = this.preview?.end() ?? [];
    this.preview = undefined;
    for (const frame of frames) this.#show(frame);
  }
}
