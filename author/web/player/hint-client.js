// Hints are worked out in a worker, so that the page never freezes. One worker serves the whole
// document, and keeps the plans of the game that asked last.

/* global WORKER_SOURCE */
/** @import { GameData, Hint } from "./data.d.ts" */
import { hinterOf } from "./hints.js";

const SLICE_MS = 4;

/** Null once it has failed to start, as under a policy that forbids it. @type {Worker | null | undefined} */
let hintWorker;
/** @type {string[] | undefined} */
let fieldsInWorker;
/** By room, so that a game that is resumed keeps the worker's plans. @type {WeakMap<GameData, Promise<string[]>>} */
const fieldsOf = new WeakMap();

/**
 * The hints that some data gives, as the `hint` option of a player.
 * @param {GameData} data
 * @returns {(actions: string[]) => Promise<Hint>}
 */
export function hintsOf(data) {
  /** @type {ReturnType<typeof hinterOf> | undefined} */
  let local;
  return async (actions) => {
    const fields = fieldsOf.get(data) ?? serialised(data);
    fieldsOf.set(data, fields);
    return (await askWorker(await fields, actions)) ?? (local ??= hinterOf(data))(actions);
  };
}

/**
 * Each field as JSON, in slices of time, since a large room has megabytes of it.
 * @param {GameData} data
 */
async function serialised(data) {
  const fields = [];
  let started = performance.now();
  for (const [name, value] of Object.entries({ ...data, images: {} })) {
    fields.push(JSON.stringify({ [name]: value }));
    if (performance.now() - started < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    started = performance.now();
  }
  return fields;
}

/**
 * @param {string[]} fields
 * @param {string[]} actions
 * @returns {Promise<Hint | null>}
 */
function askWorker(fields, actions) {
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
    worker.postMessage({ news: fields === fieldsInWorker ? null : fields, actions }, [port2]);
    fieldsInWorker = fields;
  });
}
