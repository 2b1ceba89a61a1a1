// A way to win from any situation, which keeps to the author's route where it can.
//
// A hint is only ever the first step of a plan that has been played through to a win. Plans are
// remembered, so following hints uses one up and cannot go round in circles.

/** @import { Action, Guide } from "./data.d.ts" */
/** @import { Game } from "./game.js" */
/** @import { Room } from "./room.js" */
/** @import { Moment } from "./stepping.js" */
import { walksFrom } from "./room.js";
import { Search, setAll } from "./search.js";
import { holds, WON } from "./stepping.js";

// In units of `Search.work`, of which a laptop does some tens of millions a second.
const MILESTONE_WORK = 2e6;
const SEARCH_WORK = 4e7;
const WIN = 0;

export class Planner {
  /** The rest of a plan, for each situation along it. @type {Map<string, () => Action[]>} */
  #known = new Map();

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
  }

  /**
   * @param {Game[]} history Every moment so far, which says what the player has seen.
   * @param {number} effort A share of the usual limits.
   * @returns {Action[] | "none" | "unknown"}
   */
  plan(history, effort = 1) {
    const moment = this.fair.learn(this.#momentAfter(history));
    const known = this.#known.get(this.#keyOf(moment))?.();
    if (known && this.#wins(this.blind, moment, known)) return known;
    const work = SEARCH_WORK * effort;
    let plan = this.#byMilestones(moment, work);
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
   * @param {Game[]} history
   * @param {Action[]} plan
   */
  startingHere(history, plan) {
    const seen = this.#momentAfter(history);
    const moment = this.fair.learn({ ...seen, values: seen.values.slice() });
    const search = this.#wins(this.fair, moment, plan) ? this.fair : this.blind;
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
   * has every walk.
   * @param {Game[]} history
   * @param {Action[]} plan
   */
  clueToSee(history, plan) {
    const { position, values } = this.#momentAfter(history);
    /** @param {number[]} scenes */
    const winsAfter = (scenes) => {
      const moment = this.fair.learn({ position, values: values.slice() }, new Set(scenes));
      return this.#wins(this.fair, moment, plan);
    };
    if (this.room.isTimed || winsAfter([])) return undefined;
    const unseen = [...walksFrom(this.room.data, { position, values }).keys()].flatMap((scene) => {
      const look = this.guide.looks.find((l) => l.scene === scene && holds(l.needs, values));
      const isSafe = look && this.#wins(this.blind, { position: scene, values }, plan);
      return isSafe ? [{ scene, needs: look.needs }] : [];
    });
    // The shortest list of the nearest scenes that will do ends with one that cannot be spared.
    const scenes = unseen.map(({ scene }) => scene);
    return unseen.find((_, n) => winsAfter(scenes.slice(0, n + 1)));
  }

  /**
   * @param {Moment} start
   * @param {number} work
   */
  #byMilestones(start, work) {
    const stop = this.fair.work + work;
    const plan = [];
    let moment = start;
    for (const goal of [...this.guide.milestones, WIN]) {
      if (moment.values[goal] || moment.values[WIN]) continue;
      const left = stop - this.fair.work;
      if (left < 0) break;
      const found = this.fair.find(moment, goal, goal === WIN ? left : MILESTONE_WORK);
      if (typeof found === "string") continue;
      plan.push(...found.steps);
      moment = found.end;
    }
    return moment.values[WIN] ? plan : null;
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
    const stop = search.work + SEARCH_WORK;
    const { moments } = this.#played(search, start, untrimmed);
    const beforeGuess = moments[untrimmed.findLastIndex((action) => this.#isGuess(action))];
    const kept = [WIN, ...this.guide.milestones.filter((mark) => beforeGuess?.values[mark])];
    let [plan, moment] = [untrimmed, start];
    for (let n = 0; n < plan.length && search.work < stop;) {
      const rest = plan.slice(n + 1);
      const key = this.room.keyOf(plan[n]);
      const twin = rest.findIndex((action) => this.room.keyOf(action) === key);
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
   */
  #played(search, start, actions) {
    const [done, moments] = [/** @type {Action[]} */ ([]), [start]];
    let end = start;
    for (const action of actions) {
      const operator = this.#operator(action, end.values);
      const next = operator && search.after(end, operator);
      if (!next) continue;
      done.push(action);
      moments.push((end = next));
    }
    return { done, moments, end };
  }

  /**
   * @param {Action} action
   * @param {ArrayLike<number>} values
   */
  #operator(action, values) {
    return this.room.operatorsFor(action).find(({ needs }) => holds(needs, values));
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
    for (const [n, moment] of this.#played(this.blind, start, plan).moments.entries()) {
      this.#known.set(this.#keyOf(moment), () => plan.slice(n));
    }
    return plan;
  }

  /** @param {Moment} moment */
  #keyOf({ position, values }) {
    const { isTimed, data } = this.room;
    return `${isTimed ? position : ""}:${values.subarray(0, data.initial.length)}`;
  }

  /**
   * The last moment, with all that the player has had before their eyes.
   * @param {Game[]} history
   */
  #momentAfter(history) {
    const values = Int32Array.from(this.guide.initial);
    for (const game of history) {
      values.set(game.values);
      for (const { tells } of game.effects) setAll(tells ?? [], values);
      this.fair.learn({ position: game.position, values }, new Set([game.position]));
    }
    return { position: history[history.length - 1].position, values };
  }
}
