/** The websocket for one room: jobs on its text, and notice of changes to its file. */

import { connect, STOPPED } from "./server.js";

/** @typedef {{onResult: (result: any) => void, end: (error?: string) => void}} Pending */

export class Channel {
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  /** @type {Map<string, number>} */
  #latest = new Map();
  #count = 0;
  #connection;

  /** @param {string} room @param {{touched: () => void, stopped: () => void}} listener */
  constructor(room, listener) {
    this.#connection = connect("channel", room);
    this.#connection.socket.addEventListener("message", ({ data }) => {
      const { id, result, error, touched } = JSON.parse(data);
      if (touched) listener.touched();
      else if (result) this.#pending.get(id)?.onResult(result);
      else this.#pending.get(id)?.end(error);
    });
    this.#connection.socket.addEventListener("close", () => {
      for (const pending of this.#pending.values()) pending.end(STOPPED);
      listener.stopped();
    });
  }

  /**
   * Run a job of `jobs.py`, in place of any earlier one of that name.
   * @param {string} job
   * @param {object} given
   * @param {(result: any) => void} onResult Called with each result, until the job is cancelled.
   * @returns {Promise<boolean>} False if it was cancelled.
   */
  run(job, given, onResult) {
    this.cancel(job);
    if (this.#connection.socket.readyState > WebSocket.OPEN)
      return Promise.reject(new Error(STOPPED));
    const id = ++this.#count;
    this.#latest.set(job, id);
    this.#connection.send(JSON.stringify({ id, job, given }));
    return new Promise((resolve, reject) => {
      const end = (/** @type {string | undefined} */ error) => {
        const wasWanted = this.#pending.delete(id);
        if (error) reject(new Error(error));
        else resolve(wasWanted);
      };
      this.#pending.set(id, { onResult, end });
    });
  }

  /** @param {string} job */
  cancel(job) {
    const id = this.#latest.get(job) ?? 0;
    const pending = this.#pending.get(id);
    if (!pending) return;
    this.#pending.delete(id);
    this.#connection.send(JSON.stringify({ id }));
    pending.end();
  }
}
