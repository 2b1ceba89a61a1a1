/** @import { GameData, RecordedEvent, SavedStep } from "./data.d.ts" */
/** @import { Step } from "./game.js" */
import { Explored } from "./explored.js";
import { Game } from "./game.js";
import { Room, written } from "./room.js";
import { vocabularyOf } from "./vocabulary.js";

/**
 * @typedef {{ before: string, after: string, choices?: string[] } | { lock: string }} Question
 * The line around the gap that the player was asked to fill, or the lock whose code is asked for.
 *
 * @typedef {{ about: string, strength: number, topic?: string, heard?: number }} HintContext
 * `topic` is the first of the author's hints, of which `heard` were given at earlier steps.
 */

/** One person's game: the steps so far, undo, and the record of all that happened. */
export class Session {
  /** @type {{ action: string, step: Step }[]} */
  played = [];
  /** @type {RecordedEvent[]} */
  events = [];
  hints = 0;
  seconds = 0;
  /** What a line may refer to. It is JSON, so that a page can keep it over a reload. */
  context = {
    /** The thing last used or read, the last item, and the last things used together. */
    subject: "",
    item: "",
    group: /** @type {string[]} */ ([]),
    lastLine: "",
    question: /** @type {Question | undefined} */ (undefined),
    /** What the last hint was about, so that the next on it is stronger. */
    hint: /** @type {HintContext} */ ({ about: "", strength: 0 }),
  };
  /** Whether whoever runs the session is keeping the game. */
  isSaved = false;
  id = randomId();
  #lastEvent = Date.now();

  /** @param {GameData} data */
  constructor(data) {
    this.room = new Room(data);
    this.vocabulary = vocabularyOf(this.room);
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
    this.record({ kind: "action", action: this.keep(typed, step), outcome: step.outcome });
    const { verb, args } = step.action ?? {};
    if (args && verb !== "move") this.turnTo(args[verb === "craft" ? 0 : args.length - 1]);
    return step;
  }

  /** @param {string} name */
  turnTo(name) {
    const { context } = this;
    context.subject = name;
    if (!this.room.thing(name).isTool) context.item = name;
    else if (!context.group.includes(name)) context.group = [];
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

  /** A new player gets a record of their own. After a win, that is who is assumed to be there. */
  restart(isNewPlayer = this.game.won) {
    this.goBack(0, "restart");
    this.hints = 0;
    this.context.hint = { about: "", strength: 0 };
    if (isNewPlayer) Object.assign(this, { id: randomId(), events: [], seconds: 0 });
  }

  /**
   * @param {number} to
   * @param {"undo" | "restart"} kind
   */
  goBack(to, kind) {
    this.played.length = to;
    this.context.question = undefined;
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
      if (this.game.isOver || !stillHolds(outcome, step.outcome)) break;
      this.keep(action, step);
    }
  }

  /**
   * Add a step without recording it.
   * @param {string} typed
   * @param {Step} step
   */
  keep(typed, step) {
    const action = step.action ? written(step.action) : typed;
    this.played.push({ action, step });
    this.explored.add(step);
    return action;
  }
}

function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(16)).join("");
}
