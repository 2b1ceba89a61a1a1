/**
 * Unsaved text. Each load of the page owns one draft, and writes to no other.
 *
 * A draft is in localStorage, which works while the server is stopped. The server holds a backup,
 * for another port or another browser. A Web Lock shows that its owner is still open.
 */

import { post } from "../server.js";
import { readStored, store, storedKeys } from "../storage.js";

/**
 * @typedef {object} Draft
 * @property {string} id Empty for one of release 0.2.0, which had a single draft for each file.
 * @property {string} uri
 * @property {string} text
 * @property {string | null} version That of the file when the edits began.
 * @property {number} [time]
 * @property {"open" | "closed" | "elsewhere"} owner The last is known only by its backup.
 */

const PREFIX = "draft:";
const BACKUP_DELAY_MS = 250;

/** @type {Draft[]} */
let backups = [];
/** @type {Promise<unknown>} */
let requests = Promise.resolve();

/** Fetch the backups of the drafts that this browser lacks. Call it once, before `listDrafts`. */
export async function loadBackups() {
  const here = storedKeys(PREFIX);
  /** @type {{drafts: (Draft & {base: string | null})[]}} */
  const { drafts } = await post("backups");
  here.push(...storedKeys(PREFIX));
  backups = drafts
    .filter((draft) => !here.includes(keyOf(draft)))
    .map((draft) => ({ ...draft, version: draft.base, owner: "elsewhere" }));
}

/** Every room's drafts, newest first. @returns {Promise<Draft[]>} */
export async function listDrafts() {
  const held = (await navigator.locks?.query().catch(() => null))?.held ?? [];
  const stored = storedKeys(PREFIX).map((key) => {
    const [uri, id = ""] = key.slice(PREFIX.length).split(" ");
    const isOpen = held.some(({ name }) => name === lockName(id));
    return { version: null, ...readStored(key), uri, id, owner: isOpen ? "open" : "closed" };
  });
  return [...stored, ...backups]
    .filter(({ text }) => typeof text === "string")
    .sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
}

/** A draft that has been edited since it was listed is left alone. @param {Draft} draft */
export function deleteDraft(draft) {
  if ((readStored(keyOf(draft)) ?? draft).text !== draft.text) return;
  store(keyOf(draft), null);
  backups = backups.filter(({ id }) => id !== draft.id);
  if (draft.id) send("delete_backup", { id: draft.id });
}

/** This page's draft of one room. */
export class OwnDraft {
  id = "";
  /** @type {{text: string, version: string | null, time: number} | null} */
  #content = null;
  #timer = 0;
  #release = () => {};
  /** The draft that this tab owned before it was reloaded. @type {{id: string, ended: boolean} | null} */
  #previous;
  #uri;

  /** @param {string} uri */
  constructor(uri) {
    this.#uri = uri;
    this.#previous = readStored(`tab:${uri}`, "sessionStorage");
    this.renew();
    // A duplicated tab gets a copy of sessionStorage too, but one in which the page has not ended.
    addEventListener("pagehide", () => this.#recordInTab(true));
    addEventListener("pageshow", () => this.#recordInTab(false));
  }

  /** Leave the stored text as a closed tab would, and start another draft. */
  renew() {
    if (this.#content) this.#backUp();
    this.#release();
    [this.id, this.#content] = [crypto.randomUUID(), null];
    const released = new Promise((resolve) => (this.#release = () => resolve(null)));
    navigator.locks?.request(lockName(this.id), () => released).catch(() => {});
    this.#recordInTab(false);
  }

  /** The draft to start from: this tab's own, or in a new tab the newest of a closed one.
   * @param {Draft[]} drafts @returns {Draft | undefined} */
  inherited(drafts) {
    const previous = this.#previous;
    if (!previous) return drafts.find(({ owner }) => owner === "closed");
    const own = drafts.find(({ id }) => id === previous.id);
    return own && (previous.ended || own.owner !== "open")
      ? { ...own, owner: "closed" }
      : undefined;
  }

  /** Null deletes. Returns whether the browser has the text.
   * @param {{text: string, version: string | null} | null} content */
  write(content) {
    if (!content && !this.#content) return true;
    this.#content = content && { ...content, time: Date.now() };
    clearTimeout(this.#timer);
    if (content) this.#timer = setTimeout(() => this.#backUp(), BACKUP_DELAY_MS);
    else this.#backUp();
    return store(keyOf({ uri: this.#uri, id: this.id }), this.#content) || !content;
  }

  /** Make another draft's text ours. It is moved, unless its owner is open. @param {Draft} draft */
  adopt(draft) {
    const isStored = this.write({ text: draft.text, version: draft.version });
    this.#backUp();
    if (isStored && draft.owner !== "open") deleteDraft(draft);
  }

  #backUp() {
    clearTimeout(this.#timer);
    if (!this.#content) return send("delete_backup", { id: this.id });
    const { text, version: base, time } = this.#content;
    send("back_up", { id: this.id, draft: { uri: this.#uri, text, base, time } });
  }

  /** @param {boolean} ended */
  #recordInTab(ended) {
    store(`tab:${this.#uri}`, { id: this.id, ended }, "sessionStorage");
  }
}

/** @param {{uri: string, id: string}} draft */
function keyOf({ uri, id }) {
  return `${PREFIX}${uri} ${id}`.trimEnd();
}

/** The base holds the token, so a tab of an earlier server counts as closed. @param {string} id */
function lockName(id) {
  return `${document.baseURI} ${id}`;
}

/** Requests keep their order. A backup may fail, since the browser has the text.
 * @param {string} route @param {object} body */
function send(route, body) {
  requests = requests.then(() => post(route, body)).catch(() => {});
}
