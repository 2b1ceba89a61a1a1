// Hints are worked out in a worker, so that the page never freezes. One worker serves the whole
// document, and keeps the plans of the game that asked last.

/* global WORKER_SOURCE */
/** @import { GameData, Hint } from "./data.d.ts" */
import { hinterOf } from "./hints.js";

/** Null once it has failed to start, as under a policy that forbids it. @type {Worker | null | undefined} */
let hintWorker;
/** @type {GameData | undefined} */
let dataInWorker;

/**
 * The hints that some data gives, as the `hint` option of a player.
 * @param {GameData} data
 * @returns {(actions: string[]) => Promise<Hint>}
 */
export function hintsOf(data) {
  /** @type {ReturnType<typeof hinterOf> | undefined} */
  let local;
  return async (actions) => (await askWorker(data, actions)) ?? (local ??= hinterOf(data))(actions);
}

/**
 * @param {GameData} data
 * @param {string[]} actions
 * @returns {Promise<Hint | null>}
 */
function askWorker(data, actions) {
  return new Promise((resolve) => {
    const giveUp = () => resolve((hintWorker = null));
    if (hintWorker === null) return giveUp();
    try {
      hintWorker ??= new Worker(
        `data:text/javascript;charset=utf-8,${encodeURIComponent(WORKER_SOURCE)}`,
      );
    } catch {
      return giveUp();
    }
    const worker = hintWorker;
    const { port1, port2 } = new MessageChannel();
    worker.addEventListener("error", giveUp);
    port1.onmessage = (reply) => {
      worker.removeEventListener("error", giveUp);
      port1.close();
      resolve(reply.data);
    };
    const news = data === dataInWorker ? null : JSON.stringify({ ...data, images: {} });
    worker.postMessage({ news, actions }, [port2]);
    dataInWorker = data;
  });
}
