// A seat is one board's place in storage. No two open boards hold the same one, so none
// overwrites another's game.

import { attempt, keep, PREFIX, recall } from "./local.js";

/** Without Web Locks, as over plain HTTP, a seat is held by renewing a lease this long. */
const LEASE_MS = 150_000;

/** @param {string} name */
function scopeOf(name) {
  let hash = 0;
  for (let i = 0; i < name.length; i++) hash = (Math.imul(hash, 31) + name.charCodeAt(i)) | 0;
  return (hash >>> 0).toString(36);
}

/** @param {string} scope */
const seatsIn = (scope) => Array.from({ length: 50 }, (_, number) => `${scope}.${number}`);

export class Seat {
  #scope;
  /** @type {string[]} */
  #choices;

  /**
   * @param {string} board Tells this board from others in its page.
   * @param {string} path Tells that page from others, unless it is empty.
   */
  constructor(board, path) {
    this.#scope = scopeOf(path + board);
    // This tab's own seat; or else the latest unfinished game, and then any.
    const seats = seatsIn(this.#scope);
    // Release 1.0 knew no paths. A game that it left goes to the first board that fits.
    const inherits = (/** @type {string} */ seat) =>
      recall(`played ${seat}`) && (recall(`owner ${seat}`) ?? this.#scope) === this.#scope;
    if (path) seats.push(...seatsIn(scopeOf(board)).filter(inherits));
    const played = new Map(seats.map((seat) => [seat, Number(recall(`played ${seat}`))]));
    seats.sort((a, b) => (played.get(b) || 0) - (played.get(a) || 0));
    const own = attempt(() => sessionStorage.getItem(PREFIX + this.#scope));
    this.own = !!own;
    this.#choices = own ? [own, ...seats] : seats;
    this.name = this.#choices[0];
  }

  /** Holds the best free seat until the signal. @param {AbortSignal} signal */
  async take(signal) {
    this.name = `${this.#scope}.${Date.now()}`;
    for (const [place, name] of this.#choices.entries()) {
      const own = this.own && place === 0;
      const locked = async () =>
        (await lock(name, 0, signal)) || (own && lock(name, patience(), signal));
      if (await locked().catch(() => lease(name, signal))) {
        this.name = name;
        break;
      }
    }
    attempt(() => sessionStorage.setItem(PREFIX + this.#scope, this.name));
    keep(`owner ${this.name}`, this.#scope);
  }

  /** Whether it had a game to come back to, when its page was last heard of. */
  get used() {
    return !!recall(`played ${this.name}`);
  }

  /** @param {Status} status @param {boolean} special Whether an unstarted board is worth keeping. */
  noteGame(status, special) {
    const underWay = status === "playing" || status === "paused";
    keep(`played ${this.name}`, underWay ? Date.now() : +(status === "ready" && special));
  }

  /** @returns {Spare | undefined} */
  get spare() {
    const kept = recall(`picture ${this.name}`);
    return kept?.format === 1 ? kept.spare : undefined;
  }

  /** @param {Spare} spare @returns {boolean} Whether there was room for it. */
  keepSpare(spare) {
    return keep(`picture ${this.name}`, { format: 1, spare });
  }
}

/** After a refresh the page before may take a while to let go. A tab that was duplicated never does. */
function patience() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return visit?.type === "reload" ? 5000 : 700;
}

/** @param {string} name @param {number} ms To wait. @param {AbortSignal} signal @returns {Promise<boolean>} */
function lock(name, ms, signal) {
  return new Promise((resolve, reject) => {
    const options = ms ? { signal: AbortSignal.timeout(ms) } : { ifAvailable: true };
    navigator.locks
      .request(PREFIX + name, options, (held) => {
        resolve(!!held);
        if (!held || signal.aborted) return;
        return new Promise((release) => signal.addEventListener("abort", release));
      })
      .catch((error) => (error.name === "TimeoutError" ? resolve(false) : reject(error)));
  });
}

/** @param {string} name @param {AbortSignal} signal */
function lease(name, signal) {
  if (recall(`lease ${name}`) > Date.now()) return false;
  const renew = () => keep(`lease ${name}`, Date.now() + LEASE_MS);
  const timer = setInterval(renew, LEASE_MS / 10);
  renew();
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    keep(`lease ${name}`, 0);
  });
  return true;
}
