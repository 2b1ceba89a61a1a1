// Where a page keeps its game. All pages of a site, or of a disk, share one browser storage.
//
// A game is kept under its `id`, or else under the hash of its text, so none writes on another's.
// With nothing under its own key, it goes on from the save of an earlier version, if it finds one.

/** @import { Clock } from "./clock.js" */
/** @import { Entry, GameData, Save } from "./data.d.ts" */
/** @import { Session } from "./session.js" */
import { fits, parseSave } from "./saves.js";

/**
 * @typedef {{ log: Entry[][], context: Session["context"], clock?: Clock }} View What a save leaves out.
 * @typedef {Save & { time?: number }} DatedSave
 * @typedef {Record<"id" | "name" | "title" | "address", string> & { outline: number[] }} Identity
 * @typedef {DatedSave & { game?: Identity, view?: View, earlier?: DatedSave[] }} Stored
 */

const PREFIX = "escape-author/";
const MOST_EARLIER = 30;
/** The share of an earlier version's names and texts that a later one must still have. */
const [SHARE_AT_ONE_ADDRESS, SHARE_ELSEWHERE] = [0.25, 0.85];

export class GameStore {
  /** Games that this one replaced, the latest first. @type {DatedSave[]} */
  earlier = [];
  /** @type {DatedSave | null} */
  #current = null;
  /** The text that this tab last read or wrote. @type {string | null} */
  #seen = null;
  /** The key of an earlier version at this address, which the first write supersedes. */
  #superseded = "";

  /**
   * @param {GameData} data
   * @param {string} address The page's.
   */
  constructor(data, address) {
    this.data = data;
    const { id, name, title } = data;
    /** @type {Identity} */
    this.identity = { id, name, title, address, outline: outlineOf(data) };
    this.key = PREFIX + (id ? `id/${id}` : `text/${data.sha256}`);
  }

  /**
   * Throws if the browser allows no storage.
   * @returns {Stored | null}
   */
  read() {
    this.#seen = localStorage.getItem(this.key);
    const stored = this.#parse(this.#seen) ?? this.#earlierVersion();
    if (stored) [this.#current, this.earlier] = [bare(stored), stored.earlier ?? []];
    return stored;
  }

  /**
   * Whatever game this replaces is kept among the earlier ones. Throws if it cannot be stored.
   * @param {Save} save
   * @param {View} view
   */
  write(save, view) {
    const replaced = this.#current;
    this.#current = { ...save, time: Date.now() };
    this.#keep(replaced ? [replaced] : []);
    const text = localStorage.getItem(this.key);
    const missed = text !== this.#seen && this.#parse(text);
    if (missed) this.#keep([bare(missed), ...(missed.earlier ?? [])]);
    const stored = { ...this.#current, game: this.identity, earlier: this.earlier };
    try {
      this.#store({ ...stored, view });
    } catch {
      this.#store(stored); // The storage may be nearly full, and the log can be spared.
    }
    if (this.#superseded) localStorage.removeItem(this.#superseded);
    this.#superseded = "";
  }

  /** @param {Stored} stored */
  #store(stored) {
    const text = JSON.stringify(stored);
    localStorage.setItem(this.key, text);
    this.#seen = text;
  }

  /** @param {DatedSave[]} saves */
  #keep(saves) {
    const all = [...(this.#current ? [this.#current] : []), ...saves, ...this.earlier];
    const worthKeeping = all.filter((save, n) => {
      const isPlayed = save.steps.length || save.events?.some(({ kind }) => kind === "action");
      return n && isPlayed && !all.slice(0, n).some((other) => continues(other, save));
    });
    this.earlier = worthKeeping.slice(0, MOST_EARLIER);
  }

  #earlierVersion() {
    const { name, address } = this.identity;
    // Release 0.2.0 kept one game for each file name.
    const keys = Object.keys(localStorage).filter(
      (key) => key.startsWith(PREFIX) || key === `escape-author:${name}`,
    );
    const [found] = keys
      .flatMap((key) => {
        const stored = this.#parse(localStorage.getItem(key));
        return stored && this.#isVersion(stored)
          ? { key, stored, isHere: stored.game?.address === address }
          : [];
      })
      .sort(
        (a, b) =>
          Number(b.isHere) - Number(a.isHere) || (b.stored.time ?? 0) - (a.stored.time ?? 0),
      );
    this.#superseded = found?.isHere ? found.key : "";
    return found?.stored ?? null;
  }

  /** @param {Stored} stored */
  #isVersion(stored) {
    const [{ game }, ours] = [stored, this.identity];
    if (!game) return fits(stored, this.data);
    if (game.id || game.name !== ours.name) return false;
    const outline = new Set(ours.outline);
    const share = game.outline.filter((hash) => outline.has(hash)).length / game.outline.length;
    if (game.address === ours.address && share > SHARE_ELSEWHERE) return true;
    const isAlike =
      game.address === ours.address
        ? share > SHARE_AT_ONE_ADDRESS
        : share > SHARE_ELSEWHERE && game.title === ours.title;
    return isAlike && (!stored.steps.length || fits(stored, this.data));
  }

  /**
   * @param {string | null} text
   * @returns {Stored | null}
   */
  #parse(text) {
    return parseSave(text ?? "", this.data);
  }
}

/**
 * Whether one save holds all that happened in another, whatever its exits are now called.
 * @param {Save} later
 * @param {Save} save
 */
export function continues(later, { id, events = [] }) {
  /** @param {Save["events"]} list */
  const deeds = (list = []) =>
    JSON.stringify(
      list.map(({ kind, at, action }) => [kind, at, action?.startsWith("move(") || action]),
    );
  return (
    Boolean(id) && later.id === id && deeds(later.events?.slice(0, events.length)) === deeds(events)
  );
}

/**
 * @param {Stored} stored
 * @returns {DatedSave}
 */
function bare(stored) {
  const save = { ...stored };
  for (const key of /** @type {const} */ (["game", "view", "earlier"])) delete save[key];
  return save;
}

/**
 * Hashes of the names and first descriptions, by which two versions of a room are known as such.
 * @param {GameData} data
 */
function outlineOf({ scenes, things }) {
  const texts = [
    ...scenes,
    ...things.map(({ name, states }) => ({ name, desc: states[0].desc })),
  ].flatMap(({ name, desc }) => [name, `${name} ${desc}`]);
  return texts.map((text) =>
    [...text].reduce((hash, each) => (Math.imul(hash, 31) + each.charCodeAt(0)) >>> 0, 0),
  );
}
