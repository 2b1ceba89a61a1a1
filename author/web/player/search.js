// A best-first search for one fact. A step is a shortest walk and an action at its end.
//
// Without timers walking is free, and a clue counts as known once it is uncovered in a scene that
// the player can walk to. With them every move counts, and taking an exit is a step too.

/** @import { Effect, Fact, GameData, Guide, Operator, Sighting } from "./data.d.ts" */
/** @import { Room } from "./room.js" */
/** @import { Moment } from "./stepping.js" */
import { Estimate } from "./estimate.js";
import { isOpen, walksFrom } from "./room.js";
import { advance, holds, LOST } from "./stepping.js";

/** @typedef {{ moment: Moment, operator?: Operator, parent?: SearchNode }} SearchNode */

export class Search {
  /** Work done so far, in steps of the inner loops. Limits on it hold on any machine. */
  work = 0;

  /**
   * @param {Room} room
   * @param {Guide} guide
   * @param {boolean} needsClues
   */
  constructor(room, guide, needsClues) {
    this.room = room;
    this.looks = needsClues ? guide.looks : [];
    this.needsClues = needsClues;
    this.estimate = new Estimate(room.data, this.looks, (operator) => this.needsOf(operator));
  }

  /** @param {Operator} operator */
  needsOf({ needs, knows }) {
    return this.needsClues && knows ? [...needs, ...knows] : needs;
  }

  /**
   * The moment after walking to an operator and applying it, if that can be done.
   * @param {Moment} moment
   * @param {Operator} operator
   * @param {Map<number, string[]> | Set<number>} [walks] From that moment, if they are known.
   * @returns {Moment | null}
   */
  after(moment, operator, walks) {
    const { room } = this;
    if (moment.values[0] || !holds(this.needsOf(operator), moment.values)) return null;
    const position = operator.scene ?? moment.position;
    if (position === moment.position) return this.#step(moment, operator);
    if (!moment.values[room.data.scenes[position].visible]) return null;
    walks ??= this.#walks(moment);
    if (!walks.has(position)) return null;
    if (walks instanceof Set) return this.#step({ position, values: moment.values }, operator);
    /** @type {Moment | null} */
    let now = moment;
    for (const label of walks.get(position) ?? []) {
      /** @type {Operator | undefined} */
      const move = room.moves[now.position].get(label);
      now = move ? this.#step(now, move) : null;
      if (!now || (move && now.position !== move.effects[0].movesTo)) return null;
    }
    return this.#step(now, operator);
  }

  /**
   * Where walking is free, it is enough to know where one can get.
   * @param {Moment} moment
   */
  #walks(moment) {
    return (this.room.isTimed ? walksFrom : reachable)(this.room.data, moment);
  }

  /**
   * @param {Moment} moment
   * @param {Operator} operator
   * @returns {Moment | null}
   */
  #step(moment, operator) {
    const { data } = this.room;
    if (moment.values[0] || !holds(this.needsOf(operator), moment.values)) return null;
    const stages = advance(data, operator.effects, moment);
    const { position, values } = stages[stages.length - 1];
    this.work += values.length / 8 + 10 * data.scenes.length + 4 * data.derived.length;
    for (const { effects } of stages) for (const { tells } of effects) setAll(tells ?? [], values);
    return values[0] === LOST ? null : this.learn({ position, values });
  }

  /**
   * Add to a moment all that can be seen in some scenes: by default, those a free walk away.
   * @param {Moment} moment
   * @param {{ has: (scene: number) => boolean }} [scenes]
   * @param {(look: Sighting) => boolean} [isTaken]
   */
  learn(moment, scenes, isTaken) {
    for (let isNew = true; isNew;) {
      isNew = false;
      for (const look of this.looks) {
        const { scene, needs, sets } = look;
        if (!holds(needs, moment.values)) continue;
        if (scene !== null) {
          if (scene !== moment.position && !moment.values[this.room.data.scenes[scene].visible])
            continue;
          scenes ??= this.room.isTimed ? new Set([moment.position]) : this.#walks(moment);
          if (!scenes.has(scene)) continue;
        }
        if (isTaken?.(look) === false) continue;
        setAll(sets, moment.values);
        isNew = true;
      }
    }
    return moment;
  }

  /**
   * The steps that set a variable to 1; "none" if there are none; "unknown" past the limit.
   * @param {Moment} start
   * @param {number} goal
   * @param {number} limit
   * @returns {{ steps: Operator[], end: Moment } | "none" | "unknown"}
   */
  find(start, goal, limit) {
    const found = this.#find(start, goal, limit, false);
    // Even an action that bears on nothing is a way to wait for a timer.
    const canWait = this.room.data.timers.some(({ loses }) => !loses);
    return found === "none" && canWait ? this.#find(start, goal, limit, true) : found;
  }

  /**
   * @param {Moment} start
   * @param {number} goal
   * @param {number} limit
   * @param {boolean} withAll
   * @returns {ReturnType<Search["find"]>}
   */
  #find(start, goal, limit, withAll) {
    const { variables, operators } = this.#bearingOn(goal, withAll);
    const stop = this.work + limit;
    const limits = this.room.data.timers.filter(({ loses }) => loses).map((t) => t.variable);
    /** The counts of losing timers with which a state was met. Lower ones are never worse. */
    const seen = /** @type {Map<string, number[][]>} */ (new Map());
    /** Nodes by estimate, each list in the order found. @type {Map<number, SearchNode[]>} */
    const open = new Map();
    /** @param {SearchNode} node */
    const add = (node) => {
      const { position, values } = node.moment;
      const key = `${position}:${variables.map((variable) => values[variable])}`;
      this.work += variables.length;
      const [counts, met] = [limits.map((variable) => values[variable]), seen.get(key) ?? []];
      if (values[0] || met.some((other) => other.every((count, n) => count <= counts[n]))) return;
      seen.set(key, [...met, counts]);
      const guess = this.estimate.of(node.moment, goal);
      this.work += this.estimate.size;
      if (guess < Infinity && !open.get(guess)?.push(node)) open.set(guess, [node]);
    };
    add({ moment: start });
    while (open.size) {
      const least = Math.min(...open.keys());
      const parent = /** @type {SearchNode} */ (open.get(least)?.shift());
      if (!open.get(least)?.length) open.delete(least);
      const walks = this.#walks(parent.moment);
      for (const operator of operators) {
        if (this.work > stop) return "unknown";
        const moment = this.after(parent.moment, operator, walks);
        if (!moment) continue;
        const node = { moment, operator, parent };
        if (moment.values[goal]) return { steps: stepsTo(node), end: moment };
        add(node);
      }
    }
    return "none";
  }

  /**
   * The variables that a goal depends on, and the operators that change one.
   * @param {number} goal
   * @param {boolean} withAll Whether every operator is taken to bear on it.
   */
  #bearingOn(goal, withAll) {
    const { operators, scenes, derived, timers } = this.room.data;
    const moves = this.room.moves.flatMap((each) => [...each.values()]);
    const variables = new Set([goal, ...scenes.map((scene) => scene.visible)]);
    /** @type {Set<Operator>} */
    const useful = new Set();
    /** @param {[number, ...unknown[]][]} facts */
    const matter = (facts) => facts.some(([variable]) => variables.has(variable));
    /** @param {Fact[]} facts */
    const add = (facts) => facts.forEach(([variable]) => variables.add(variable));
    /** @param {Effect} effect */
    const include = ({ when, sets, tells = [], updates = [], movesTo }) => {
      if (!withAll && movesTo === undefined && !matter([...sets, ...tells, ...updates]))
        return false;
      add([...when, ...updates.flatMap(([, sum]) => sum[1])]);
      return true;
    };
    for (const { needs } of moves) add(needs);
    for (const { guard, loses } of timers) if (loses) add(guard[0]);
    for (let size = 0; size < variables.size;) {
      size = variables.size;
      this.work += 10 * operators.length;
      for (const { needs, sets } of this.looks) if (matter(sets)) add(needs);
      for (const [variable, sum] of derived) if (variables.has(variable)) add(sum[1]);
      for (const { guard, variable, effects, loses } of timers) {
        if (!loses && effects.filter(include).length) add([...guard[0], [variable, 0]]);
      }
      for (const operator of operators.toReversed()) {
        if (!operator.effects.filter(include).length) continue;
        useful.add(operator);
        add(this.needsOf(operator));
      }
    }
    const steps = operators.filter((each) => withAll || useful.has(each));
    return {
      variables: [...variables],
      operators: this.room.isTimed ? [...steps, ...moves] : steps,
    };
  }
}

/**
 * The scenes that can be walked to, the nearest first.
 * @param {GameData} data
 * @param {Moment} moment
 */
export function reachable(data, { position, values }) {
  const scenes = new Set([position]);
  for (const here of scenes) {
    for (const way of data.scenes[here].exits) if (isOpen(data, way, values)) scenes.add(way[1]);
  }
  return scenes;
}

/**
 * @param {Fact[]} facts
 * @param {Int32Array} values
 */
export function setAll(facts, values) {
  for (const [variable, value] of facts) values[variable] = value;
}

/** @param {SearchNode} last */
function stepsTo(last) {
  const steps = [];
  for (let node = last; node.operator && node.parent; node = node.parent) steps.push(node.operator);
  return steps.reverse();
}
