// A socket that connects again whenever it is lost.

const PING_MS = 4000;

/**
 * @typedef {object} Listener
 * @property {() => Message} hello The first message of each connection.
 * @property {(frame: any) => void} frame
 * @property {() => void} lost
 */

export class ReconnectingSocket {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  /** Checks in a row that found nothing heard. */
  #silences = 0;
  #retry = 0;
  /** Stopped, but only until there is something to send. */
  #resting = false;
  #address;
  #listener;

  /** It waits for `reconnect`. @param {() => string} address @param {AbortSignal} signal @param {Listener} listener */
  constructor(address, signal, listener) {
    this.#address = address;
    this.#listener = listener;
    // A phone that changes network leaves a socket that looks open and is not.
    const pinger = setInterval(() => {
      if (!this.#socket) return;
      if (++this.#silences > 3) this.#lose();
      else if (this.#silences === 2) this.send({ type: "room.ping" });
    }, PING_MS);
    signal.addEventListener("abort", () => {
      clearInterval(pinger);
      this.stop();
    });
  }

  /** While disconnected, messages are dropped: the board may have changed by the next connection. @param {Message} message */
  send(message) {
    if (this.#resting) this.reconnect(message);
    else if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify(message));
  }

  stop(untilUsed = false) {
    this.#resting = untilUsed;
    this.#disconnect();
  }

  /** Says hello afresh. @param {Message} [message] To follow it. */
  reconnect(message) {
    this.stop();
    this.#connect(message);
  }

  /** @param {Message} [message] */
  #connect(message) {
    const socket = (this.#socket = new WebSocket(this.#address()));
    this.#silences = 0;
    socket.onopen = () => {
      this.send(this.#listener.hello());
      if (message) this.send(message);
    };
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#failures = this.#silences = 0;
      this.#listener.frame(JSON.parse(data));
    };
  }

  #lose() {
    this.#disconnect();
    this.#listener.lost();
    // Spread out, so that a whole room does not come back in the same instant.
    const wait = Math.min(200 * 2 ** this.#failures++, 2000) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
  }

  #disconnect() {
    const socket = this.#socket;
    clearTimeout(this.#retry);
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }
}
