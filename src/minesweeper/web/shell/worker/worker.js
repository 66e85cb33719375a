// Runs Python, one message at a time, and does the reading and writing that its frames ask for.
// Each board has a `Dispatcher` of its own, which holds all its state.

import { dialogCss } from "../built.js";
import { openStore, Transaction } from "../solo/store.js";
import { catalogueOf } from "./catalogue.js";
import { fail, startPython } from "./python.js";

/** @typedef {{board: number, message?: Stamped, join?: true, leave?: true}} Post */

/** @type {(connect: string) => {send: (message: string) => string, destroy: () => void}} */
let Dispatcher;
/** @type {Map<number, ReturnType<typeof Dispatcher>>} */
const dispatchers = new Map();

/** @param {number} board @param {Message} message @returns {Frame} */
const ask = (board, message) =>
  JSON.parse(`${dispatchers.get(board)?.send(JSON.stringify(message))}`);

/** @param {number} board @param {Frame} frame @param {boolean} last Whether it ends an answer. */
const show = (board, frame, last) =>
  postMessage({ board, frame: { ...frame, write: undefined }, last });

/** @param {number} board */
function forget(board) {
  dispatchers.get(board)?.destroy();
  dispatchers.delete(board);
}

/** Moves wait behind these, and their writes can be made again. @param {Message} message */
const inBackground = (message) =>
  message.type === "importing.go_on" || (message.type === "engine.job" && !!message.part);

/**
 * @param {number} board @param {Message} message @param {boolean} last
 * @returns {Promise<Message | null>} What comes next.
 */
async function step(board, message, last) {
  let frame = ask(board, message);
  // A move is painted without waiting for the disk. Anything else is shown once it is stored.
  const early = !frame.read && !frame.hold;
  if (early) show(board, frame, last);
  let cause = "";
  const transaction = new Transaction(!early && !inBackground(message));
  while (frame.read) {
    frame = ask(board, {
      type: "engine.rows",
      rows: await transaction.read(frame.read).catch(() => null),
    });
  }
  if (frame.write)
    await transaction.write(frame.write).catch((error) => (cause = error?.name ?? "Error"));
  if (!early) show(board, frame, last);
  if (cause) return { type: "engine.failed", cause };
  return frame.more ? { type: "engine.more" } : null;
}

/** @param {Post} post */
async function answer({ board, message, join }) {
  if (join) return postMessage({ board, up: true, css: dialogCss });
  if (!message) return forget(board);
  if ("language" in message) message.catalogue = await catalogueOf(`${message.language}`);
  if (message.type === "engine.connect") {
    dispatchers.set(board, Dispatcher(JSON.stringify(message)));
    return show(board, {}, true);
  }
  if (!dispatchers.has(board)) return;
  // Anything but play may take up the games of closed tabs, and so needs to know the open ones.
  if (!/^(game|viewer|reading|importing|engine)\./.test(message.type)) {
    const locks = await navigator.locks?.query().catch(() => undefined);
    message.held = locks?.held?.map(({ name }) => `${name}`.replace("minesweeper:", ""));
  }
  let next = await step(board, message, true);
  while (next) next = await step(board, next, false);
}

/** An exception ends only its own board, if there are others. @param {number} board @param {any} error */
function contain(board, error) {
  if (error?.name !== "PythonError" || dispatchers.size < 2) throw error;
  forget(board);
  postMessage({ board, error: error.message });
}

let turn = start();
turn.catch(fail);

/** @param {Post} post */
function queue(post) {
  // After a failure nothing more is run, so a broken engine writes nothing.
  turn = turn.then(() => answer(post).catch((error) => contain(post.board, error)));
  turn.catch(fail);
}

// During quick play, background work waits for a move, since the next is then furthest away.
const QUICK_MS = 700;
/** @type {Post[]} */
const held = [];
let lull = 0;
const release = () => held.splice(0).forEach(queue);

self.onmessage = ({ data }) => {
  // It comes beside Python, and not after.
  if (data.language) catalogueOf(data.language);
  if (lull && data.message && inBackground(data.message)) held.push(data);
  else queue(data);
  if (data.message?.type !== "game.move") return;
  release();
  clearTimeout(lull);
  lull = setTimeout(() => {
    lull = 0;
    release();
  }, QUICK_MS);
};

async function start() {
  openStore().catch(() => {});
  const python = await startPython((progress) => postMessage({ progress }));
  Dispatcher = python.runPython("from minesweeper.app.dispatcher import Dispatcher; Dispatcher");
  const lock = `minesweeper:worker ${Math.random()}`;
  await new Promise((resolve) => {
    const live = () => {
      resolve(postMessage({ lock }));
      return new Promise(() => {});
    };
    (navigator.locks?.request(lock, live) ?? Promise.reject()).catch(live);
  });
}
