/** @import { GameData, RecordedEvent, Save, SavedStep } from "./data.d.ts" */
/** @import { Step } from "./game.js" */
import { Explored } from "./explored.js";
import { Game } from "./game.js";
import { Room, written } from "./room.js";

/** One person's game: the steps so far, undo, and the record of all that happened. */
export class Session {
  /** @type {{ action: string, step: Step }[]} */
  played = [];
  /** @type {RecordedEvent[]} */
  events = [];
  hints = 0;
  seconds = 0;
  /** The thing last used or read, and the last item. */
  subject = "";
  item = "";
  lastLine = "";
  /** The line before and after the gap that the player was asked to fill. @type {string[] | undefined} */
  question;
  /** What the last hint was about, so that the next on it is stronger. */
  lastHint = { about: "", strength: 0 };
  /** Whether whoever runs the session is keeping the game. */
  isSaved = false;
  id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(16)).join("");
  #lastEvent = Date.now();

  /** @param {GameData} data */
  constructor(data) {
    this.room = new Room(data);
    this.start = new Game(this.room, 0, Int32Array.from(data.initial), []);
    this.explored = new Explored(this.start);
  }

  get game() {
    return this.gameAfter(this.played.length);
  }

  /** @returns {SavedStep[]} */
  get steps() {
    return this.played.map(({ action, step }) => ({ action, outcome: step.outcome }));
  }

  /** The numbers, from 0, of the steps that changed something. */
  get changes() {
    return [...this.played.keys()].filter((n) => {
      const [before, after] = [this.gameAfter(n), this.gameAfter(n + 1)];
      const isSame = before.values.every((value, variable) => value === after.values[variable]);
      return !isSame || before.position !== after.position;
    });
  }

  /** @param {number} steps */
  gameAfter(steps) {
    return steps ? this.played[steps - 1].step.game : this.start;
  }

  /** @param {string} typed */
  act(typed) {
    const step = this.game.step(typed);
    this.record({ kind: "action", action: this.#keep(typed, step), outcome: step.outcome });
    const { verb, args } = step.action ?? {};
    if (args && verb !== "move") this.turnTo(args[verb === "craft" ? 0 : args.length - 1]);
    return step;
  }

  /** @param {string} name */
  turnTo(name) {
    this.subject = name;
    if (this.room.named.get(name)?.isTool === false) this.item = name;
  }

  /**
   * Take back the last actions that changed something, and the failures since.
   * @param {number} times
   */
  undo(times) {
    const changes = times ? this.changes.slice(-times) : [];
    const actions = changes.map((n) => this.played[n].action);
    if (changes.length) this.goBack(changes[0], "undo");
    return actions;
  }

  restart() {
    this.goBack(0, "restart");
    this.hints = 0;
  }

  /**
   * @param {number} to
   * @param {"undo" | "restart"} kind
   */
  goBack(to, kind) {
    this.played.length = to;
    this.record({ kind, to });
    this.explored = new Explored(this.start);
    for (const { step } of this.played) this.explored.add(step);
  }

  /** @param {RecordedEvent} event */
  record({ kind, ...details }) {
    const pause = Math.max(Date.now() - this.#lastEvent, 0) / 1000;
    this.#lastEvent = Date.now();
    this.seconds += Math.min(pause, this.room.data.save.longestPause);
    this.events.push({ kind, at: Math.round(this.seconds * 10) / 10, ...details });
  }

  /**
   * Play steps again, up to the first that does not hold.
   * @param {SavedStep[]} steps
   * @param {(then: string | undefined, now: string) => boolean} stillHolds Given two outcomes.
   */
  replay(steps, stillHolds) {
    for (const { action, outcome } of steps) {
      const step = this.game.step(action);
      if (this.game.won || !stillHolds(outcome, step.outcome)) break;
      this.#keep(action, step);
    }
  }

  /**
   * Play a save's steps again, or the first `count` of them, up to one that turns out differently.
   * @param {Save} save
   */
  restore(save, count = save.steps.length) {
    this.replay(save.steps.slice(0, count), (then, now) => then === now);
    this.hints = save.hints;
    this.id = save.id || this.id;
    const untimed = save.steps.map((step) => ({ kind: "action", ...step }));
    this.events = save.events?.length ? [...save.events] : untimed;
    this.seconds = this.events.reduce((most, { at }) => Math.max(most, Number(at) || 0), 0);
    if (this.played.length < save.steps.length) this.goBack(this.played.length, "undo");
  }

  /** @returns {Save} */
  asSave() {
    const { name, sha256, save } = this.room.data;
    const { hints, steps, id, events, game } = this;
    const header = { format: save.format, version: save.version, room: name, room_sha256: sha256 };
    return { ...header, won: game.won, hints, steps, id, events };
  }

  /**
   * @param {string} typed
   * @param {Step} step
   */
  #keep(typed, step) {
    const action = step.action ? written(step.action) : typed;
    this.played.push({ action, step });
    this.explored.add(step);
    return action;
  }
}

/**
 * The save in a text, if it is one that this page can read.
 * @param {string} text
 * @param {GameData} data
 * @returns {Save | null}
 */
export function parseSave(text, data) {
  try {
    const save = JSON.parse(text);
    /** @type {(list: unknown, key: string) => boolean} */
    const allHave = (list, key) =>
      Array.isArray(list) && list.every((each) => typeof each[key] === "string");
    const isOurs = save.format === data.save.format && save.version <= data.save.version;
    const isWhole = allHave(save.steps, "action") && allHave(save.events ?? [], "kind");
    return isOurs && isWhole && typeof save.room === "string" && save.hints >= 0 ? save : null;
  } catch {
    return null;
  }
}
