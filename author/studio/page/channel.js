/** The websocket for one room: jobs on its text, and notice of changes to its files. */

import { stayConnected, STOPPED } from "./server.js";

/**
 * @typedef {object} Pending
 * @property {string} request
 * @property {(result: any) => void} onResult
 * @property {(error?: string) => void} end
 */

export class Channel {
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  /** @type {Map<string, number>} */
  #latest = new Map();
  #count = 0;
  #isStopped = false;
  /** @type {(text: string) => void} */
  #send = () => {};

  /**
   * @param {string} room
   * @param {Record<"touched" | "related" | "pictures" | "stopped" | "resumed", () => void>} listener
   */
  constructor(room, listener) {
    stayConnected("channel", room, {
      connected: (send) => {
        this.#send = send;
        for (const { request } of this.#pending.values()) send(request);
        if (!this.#isStopped) return;
        this.#isStopped = false;
        listener.resumed();
      },
      received: (text) => {
        const { id, result, error, touched, related, pictures } = JSON.parse(text);
        if (touched) listener.touched();
        else if (related) listener.related();
        else if (pictures) listener.pictures();
        else if (result) this.#pending.get(id)?.onResult(result);
        else this.#pending.get(id)?.end(error);
      },
      unreachable: () => {
        this.#isStopped = true;
        for (const pending of this.#pending.values()) pending.end(STOPPED);
        listener.stopped();
      },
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
    if (this.#isStopped) return Promise.reject(new Error(STOPPED));
    const id = ++this.#count;
    const request = JSON.stringify({ id, job, given });
    this.#latest.set(job, id);
    this.#send(request);
    return new Promise((resolve, reject) => {
      const end = (/** @type {string | undefined} */ error) => {
        const wasWanted = this.#pending.delete(id);
        if (error) reject(new Error(error));
        else resolve(wasWanted);
      };
      this.#pending.set(id, { request, onResult, end });
    });
  }

  /** @param {string} job */
  cancel(job) {
    const id = this.#latest.get(job) ?? 0;
    const pending = this.#pending.get(id);
    if (!pending) return;
    this.#pending.delete(id);
    this.#send(JSON.stringify({ id }));
    pending.end();
  }
}
