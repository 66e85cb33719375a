// The types of <mine-sweeper>. Importing the script defines the element, and exports no values.

export type MineSweeperStatus = "ready" | "playing" | "paused" | "won" | "lost";

export interface MineSweeperState {
  readonly status: MineSweeperStatus;
  /**
   * `0` to `8`, `F` (a flag) and `H` (covered). After a loss also `*` (a mine), `X` (an exploded
   * one) and `W` (a wrong flag).
   */
  readonly rows: readonly string[];
  readonly minesLeft: number;
  readonly elapsedMs: number;
}

/** One of these, written as the attribute of the same name is. */
export type MineSweeperBoard =
  | { level: string; layout?: never; position?: never }
  | { layout: string; level?: never; position?: never }
  | { position: string; level?: never; layout?: never };

export interface MineSweeperEventMap extends HTMLElementEventMap {
  /** Fired once a game, at its win or loss. */
  gameover: CustomEvent<MineSweeperState>;
}

/** Cells are counted from 0 at the top left. A game with a scripted move sets no record. */
export interface MineSweeperElement extends HTMLElement {
  /** Resolves once moves are answered. */
  readonly ready: Promise<void>;
  readonly state: MineSweeperState;

  /** Opens a cell. */
  open(x: number, y: number): Promise<MineSweeperState>;
  /** Sets or clears a flag. */
  flag(x: number, y: number): Promise<MineSweeperState>;
  /** Opens the cells around a number that has all its flags. */
  chord(x: number, y: number): Promise<MineSweeperState>;
  /** Starts a game on this board, or else another like the last. */
  newGame(board?: MineSweeperBoard): Promise<MineSweeperState>;

  addEventListener<Type extends keyof MineSweeperEventMap>(
    type: Type,
    listener: (this: MineSweeperElement, event: MineSweeperEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof MineSweeperEventMap>(
    type: Type,
    listener: (this: MineSweeperElement, event: MineSweeperEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

declare global {
  // It bubbles, to any element, the document and the window.
  interface GlobalEventHandlersEventMap {
    gameover: CustomEvent<MineSweeperState>;
  }

  interface HTMLElementTagNameMap {
    "mine-sweeper": MineSweeperElement;
  }
}
