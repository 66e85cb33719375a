// Passes a board's jobs to the second worker, which starts with the first job, and its news back.

import { _, sentences } from "../text.js";
import { PageWorker } from "./page-worker.js";

const worker = new PageWorker("job-worker.js");

export class Jobs {
  #board = 0;
  /** @type {Map<string, Job>} The latest job of each lane. */
  #given = new Map();
  /** @type {unknown[]} Each choice of files, until a job takes it. */
  #choices = [];
  #send;
  #language;

  /** @param {Send} send @param {() => string} language Makes the board's current, and gives its tag. */
  constructor(send, language) {
    this.#language = language;
    this.#send = send;
  }

  /** @param {unknown} files @returns {number} The `choice` by which a job asks for them. */
  keep(files) {
    return this.#choices.push(files) - 1;
  }

  /** @param {Job} job */
  add(job) {
    this.#given.set(job.lane, job);
    this.#board ||= worker.join(({ news, error, fields }) =>
      news ? this.#send(news) : this.#lose(error, fields),
    );
    const { choice = -1 } = job;
    worker.post({
      board: this.#board,
      job,
      language: this.#language(),
      files: this.#choices[choice],
    });
    delete this.#choices[choice];
  }

  stop() {
    worker.leave(this.#board);
    this.#board = 0;
    this.#given.clear();
  }

  /** @param {string} why @param {import("../text.js").Fields} [fields] */
  #lose(why, fields) {
    this.#language();
    const error = sentences(
      _("The solver stopped. Try again."),
      ..._(why, fields).trim().split("\n").slice(-1),
    );
    for (const { lane, ticket = "" } of this.#given.values())
      this.#send({ type: "engine.job", lane, ticket, error });
    this.stop();
  }
}
