// The second worker: runs Python's long jobs a slice at a time, hearing cancellations between.
// Each board has a `JobRunner` of its own, and they take turns.

import { catalogueOf } from "./catalogue.js";
import { fail, startPython } from "./python.js";

/** @typedef {{runner: any, catalogue?: string, files: [path: string, file: File][]}} Board With the latest files. */

/** @type {Map<number, Board>} */
const boards = new Map();
/** @type {Set<number>} The boards that may have work, next first. */
const busy = new Set();

/** @param {number} board @param {number} place @param {number} start @param {number} end */
function readBytes(board, place, start, end) {
  try {
    const reader = new /** @type {any} */ (self).FileReaderSync();
    return reader.readAsArrayBuffer(boards.get(board)?.files[place][1].slice(start, end));
  } catch {
    return undefined; // It has been changed or removed since it was chosen.
  }
}

const started = startPython(() => {}).then((python) =>
  python.runPython(`
from minesweeper.app.jobs import JobRunner
lambda read: JobRunner(lambda *where: None if (it := read(*where)) is None else it.to_bytes())
`),
);
// A message to oneself gives way to others without a timer's delay.
const { port1, port2 } = new MessageChannel();

port1.onmessage = () => {
  try {
    const [board] = busy;
    busy.delete(board);
    const news = boards.get(board)?.runner.step();
    if (news) busy.add(board);
    if (news?.length > 2) postMessage({ board, news: JSON.parse(news) });
    if (busy.size) port2.postMessage(0);
  } catch (error) {
    fail(error);
  }
};

let turn = Promise.resolve();

self.onmessage = ({ data }) => {
  const catalogue = catalogueOf(data.language ?? "en");
  turn = turn.then(async () => take(data, await started, await catalogue)).catch(fail);
};

/** @param {Record<string, any>} post @param {Function} newRunner @param {string} catalogue */
function take({ board, job, files, leave }, newRunner, catalogue) {
  if (leave) {
    boards.get(board)?.runner.destroy();
    boards.delete(board);
    return;
  }
  /** @type {Board} */
  const own = boards.get(board) ?? { runner: newRunner(readBytes.bind(null, board)), files: [] };
  boards.set(board, own);
  if (catalogue !== own.catalogue) own.runner.use_language((own.catalogue = catalogue));
  own.files = files ?? own.files;
  const listed = files && own.files.map(([path, { size }]) => [path, size]);
  own.runner.add(JSON.stringify({ ...job, files: listed }));
  if (!busy.size) port2.postMessage(0);
  busy.add(board);
}

started.catch(fail);
