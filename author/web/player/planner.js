// A way to win from any situation, which keeps to the author's route where it can.
//
// A hint is only ever the first step of a plan that has been played through to a win. Plans are
// remembered, so following hints uses one up and cannot go round in circles.

/** @import { Action, Guide, Operator, Sighting } from "./data.d.ts" */
/** @import { Step } from "./game.js" */
/** @import { Room } from "./room.js" */
/** @import { Moment } from "./stepping.js" */
import { written } from "./room.js";
import { reachable, Search, setAll } from "./search.js";
import { holds, WON } from "./stepping.js";

/** @typedef {Pick<Step, "game" | "action">[]} History The start and each step since. */
/**
 * @typedef {object} Clue
 * @property {Sighting} look
 * @property {number} scene
 * @property {Operator} [lock] What it is a clue to.
 * @property {Action[]} [walk] The way there, where every move counts.
 */

// In units of `Search.work`, of which a laptop does some tens of millions a second.
const MILESTONE_WORK = 2e6;
const SEARCH_WORK = 4e7;
const TRIMMING_WORK = 1.5e7;
const WIN = 0;

export class Planner {
  /** The rest of a plan, for each situation along it. @type {Map<number, () => Action[]>} */
  #known = new Map();
  /** What had been seen at the last step asked about. @type {{ step?: object, values?: Int32Array }} */
  #seen = {};
  /** For each milestone and the win, the route's steps since the one before. @type {Action[][]} */
  #legs = [];
  /** @type {WeakMap<Action, Operator[]>} */
  #operators = new WeakMap();

  /**
   * @param {Room} room
   * @param {Guide} guide
   */
  constructor(room, guide) {
    this.room = room;
    this.guide = guide;
    this.fair = new Search(room, guide, true);
    this.blind = new Search(room, guide, false);
    const start = this.fair.learn({ position: 0, values: Int32Array.from(guide.initial) });
    this.#remember(start, this.#trimmed(start, guide.route));
    const goals = [...guide.milestones, WIN];
    let from = 0;
    this.#played(this.blind, start, guide.route, ({ values }, steps) => {
      while (values[goals[this.#legs.length]]) {
        this.#legs.push(guide.route.slice(from, steps).filter(({ verb }) => verb !== "move"));
        from = steps;
      }
    });
  }

  /**
   * @param {History} history It says what the player has seen.
   * @param {number} effort A share of the usual limits.
   * @returns {Action[] | "none" | "unknown"}
   */
  plan(history, effort = 1) {
    const moment = this.fair.learn(this.#momentAfter(history));
    const known = this.#known.get(this.#keyOf(moment))?.();
    if (known && this.#wins(this.blind, moment, known)) return known;
    const work = SEARCH_WORK * effort;
    let plan = this.#byMilestones(moment, work, this.#legs) ?? this.#byMilestones(moment, work, []);
    if (!plan) {
      // A clue may be gone for good, and the game is not lost for that.
      const hasClues = this.guide.initial.length > this.room.data.initial.length;
      /** @type {ReturnType<Search["find"]>} */
      let found = hasClues ? this.fair.find(moment, WIN, work / 2) : "unknown";
      if (typeof found === "string") found = this.blind.find(moment, WIN, work);
      if (typeof found === "string") return found;
      plan = found.steps;
    }
    return this.#remember(moment, this.#trimmed(moment, plan));
  }

  /**
   * The plan with a step brought forward that can be taken on the spot, by what the player knows.
   * @param {History} history
   * @param {Action[]} plan
   */
  startingHere(history, plan) {
    const seen = this.#momentAfter(history);
    const moment = this.fair.learn({ ...seen, values: seen.values.slice() });
    /** @type {Search | undefined} */
    let search;
    for (const [n, action] of plan.entries()) {
      if (action.verb === "move") continue;
      const operator = this.#operator(action, seen.values);
      if (!operator || (operator.scene ?? seen.position) !== seen.position) continue;
      if (!holds(operator.knows ?? [], seen.values) || this.#isGuess(action)) continue;
      if (!n) break;
      // The clicks of a sequence or a mechanism move together.
      const item = action.verb === "click" && operator.riddle?.item;
      let end = n + 1;
      while (item && plan[end] && this.#isPartOf(plan[end], item)) end++;
      const moved = [...plan.slice(n, end), ...plan.toSpliced(n, end - n)];
      search ??= this.#wins(this.fair, moment, plan) ? this.fair : this.blind;
      if (this.#wins(search, moment, moved)) return this.#remember(moment, moved);
    }
    return plan;
  }

  /**
   * @param {Action} action
   * @param {string} item
   */
  #isPartOf(action, item) {
    return this.room.operatorsFor(action).some(({ riddle }) => riddle?.item === item);
  }

  /**
   * A plan counts a clue as known once it can be walked to. This finds one that has to be looked at
   * now: the plan's first step needs it, or would put it out of reach. With timers, the plan itself
   * has every walk, so only a closer look on the way can be missing.
   * @param {History} history
   * @param {Action[]} plan
   * @returns {Clue | undefined}
   */
  clueToSee(history, plan) {
    /** @type {Moment | null} */
    let seen = this.#momentAfter(history);
    if (!this.room.isTimed) return this.#needed(seen, plan, reachable(this.room.data, seen));
    for (const [n, action] of plan.entries()) {
      const clue = this.#needed(seen, plan.slice(n), new Set([seen.position]));
      if (clue) return { ...clue, walk: plan.slice(0, n) };
      /** @type {Operator | undefined} */
      const move = action.verb === "move" ? this.#operator(action, seen.values) : undefined;
      seen = move ? this.blind.after(seen, move) : null;
      if (!seen) break;
      this.fair.learn(seen, new Set([seen.position]), (look) => !look.action);
    }
  }

  /**
   * @param {Moment} seen
   * @param {Action[]} plan
   * @param {Set<number>} scenes The nearest first.
   * @returns {Clue | undefined}
   */
  #needed({ position, values }, plan, scenes) {
    const open = this.guide.looks.filter(
      ({ needs, action }) => holds(needs, values) && !(action && this.#operator(action, values)),
    );
    const moment = { position, values: values.slice() };
    if (!open.length || this.#wins(this.fair, moment, plan)) return undefined;
    const clues = [...scenes].flatMap((scene) => {
      const here = open.filter((look) => (look.scene ?? position) === scene);
      const isSafe = here.length && this.#wins(this.blind, { position: scene, values }, plan);
      return isSafe ? here.map((look) => ({ look, scene })) : [];
    });
    // The shortest list of the nearest clues that will do ends with one that cannot be spared.
    const clue = clues.find(({ look }) => {
      setAll(look.sets, moment.values);
      this.fair.learn(moment, new Set(), ({ action }) => !action);
      return this.#wins(this.fair, moment, plan);
    });
    const locks = plan.flatMap((action) => this.room.operatorsFor(action));
    return clue && { ...clue, lock: locks.find(({ knows }) => knows && !holds(knows, values)) };
  }

  /**
   * @param {Moment} start
   * @param {number} work
   * @param {Action[][]} legs Where one of these still reaches its goal, no search is needed.
   */
  #byMilestones(start, work, legs) {
    let stop = this.fair.work + work;
    const plan = [];
    let moment = start;
    for (const [n, goal] of [...this.guide.milestones, WIN].entries()) {
      if (moment.values[goal] || moment.values[WIN]) continue;
      const before = this.fair.work;
      const { done, end } = this.#played(this.fair, moment, legs[n] ?? []);
      stop += this.fair.work - before;
      if (end.values[goal]) {
        plan.push(...done);
        moment = end;
        continue;
      }
      const left = stop - this.fair.work;
      if (left < 0) break;
      const found = this.fair.find(moment, goal, goal === WIN ? left : MILESTONE_WORK);
      if (typeof found === "string") continue;
      plan.push(...found.steps);
      moment = found.end;
    }
    return moment.values[WIN] === WON ? plan : null;
  }

  /**
   * Leave out each step that the win does not need, with whatever then cannot be done, and each
   * pair of like steps that cancel out. Milestones before a code with no known clue all stay: any
   * of them may be how a player works it out.
   * @param {Moment} start
   * @param {Action[]} untrimmed
   */
  #trimmed(start, untrimmed) {
    const search = this.#wins(this.fair, start, untrimmed) ? this.fair : this.blind;
    const stop = search.work + TRIMMING_WORK;
    const guess = untrimmed.findLastIndex((action) => this.#isGuess(action));
    const beforeGuess =
      guess < 0 ? null : this.#played(search, start, untrimmed.slice(0, guess)).end;
    const kept = [WIN, ...this.guide.milestones.filter((mark) => beforeGuess?.values[mark])];
    let [plan, moment] = [untrimmed, start];
    for (let n = 0; n < plan.length && search.work < stop;) {
      const rest = plan.slice(n + 1);
      const key = written(plan[n]);
      const twin = rest.findIndex((action) => written(action) === key);
      const shorter = (twin < 0 ? [rest] : [rest, rest.toSpliced(twin, 1)])
        .map((actions) => this.#played(search, moment, actions))
        .find(({ end }) => kept.every((mark) => end.values[mark]));
      if (shorter) plan = [...plan.slice(0, n), ...shorter.done];
      else moment = this.#played(search, moment, [plan[n++]]).end;
    }
    return plan;
  }

  /**
   * Play the actions that can be played, and pass over the others.
   * @param {Search} search
   * @param {Moment} start
   * @param {Action[]} actions
   * @param {(moment: Moment, steps: number) => void} [visit]
   */
  #played(search, start, actions, visit) {
    const done = [];
    let end = start;
    for (const action of actions) {
      const operator = this.#operator(action, end.values);
      const next = operator && search.after(end, operator);
      if (!next) continue;
      done.push(action);
      end = next;
      visit?.(end, done.length);
    }
    return { done, end };
  }

  /**
   * @param {Action} action
   * @param {ArrayLike<number>} values
   */
  #operator(action, values) {
    const operators = this.#operators.get(action) ?? this.room.operatorsFor(action);
    this.#operators.set(action, operators);
    return operators.find(({ needs }) => holds(needs, values));
  }

  /**
   * @param {Search} search
   * @param {Moment} start
   * @param {Action[]} plan
   */
  #wins(search, start, plan) {
    const { done, end } = this.#played(search, start, plan);
    return done.length === plan.length && end.values[WIN] === WON;
  }

  /** @param {Action} action */
  #isGuess(action) {
    const operators = this.room.operatorsFor(action);
    return operators.some(({ knows }) => knows && holds(knows, this.guide.initial));
  }

  /**
   * @param {Moment} start
   * @param {Action[]} plan
   */
  #remember(start, plan) {
    /** @type {(moment: Moment, steps: number) => void} */
    const visit = (moment, steps) => this.#known.set(this.#keyOf(moment), () => plan.slice(steps));
    visit(start, 0);
    this.#played(this.blind, start, plan, visit);
    return plan;
  }

  /**
   * A hash. A collision does no harm, since a plan is played through before it is used.
   * @param {Moment} moment
   */
  #keyOf({ position, values }) {
    const { isTimed, data } = this.room;
    let [low, high] = [isTimed ? position : 0, 1];
    for (let n = 0; n < data.initial.length; n++) {
      low = Math.imul(low + values[n] + 1, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ low, 0x85ebca6b) + n;
    }
    return (high >>> 12) * 2 ** 32 + (low >>> 0);
  }

  /**
   * The last moment, with all that the player has had before their eyes.
   * @param {History} history
   */
  #momentAfter(history) {
    const done = history.findLastIndex((step) => step === this.#seen.step) + 1;
    const values = Int32Array.from((done && this.#seen.values) || this.guide.initial);
    for (const { game, action } of history.slice(done)) {
      values.set(game.values);
      for (const { tells } of game.effects) setAll(tells ?? [], values);
      /** @param {Sighting} look */
      const isTaken = (look) =>
        !look.action || (!!action && written(look.action) === written(action));
      this.fair.learn({ position: game.position, values }, new Set([game.position]), isTaken);
    }
    const last = history[history.length - 1];
    this.#seen = { step: last, values: values.slice() };
    return { position: last.game.position, values };
  }
}
