// A best-first search for one fact. Walking is free, and a clue counts as known once it is
// uncovered in a scene that the player can walk to.

/** @import { Fact, Guide, Operator } from "./data.d.ts" */
/** @import { Room } from "./room.js" */
import { applyOperator, holds, walksFrom } from "./room.js";

/** @typedef {{ position: number, values: Int32Array }} Moment */
/** @typedef {{ moment: Moment, operator?: Operator, parent?: SearchNode }} SearchNode */
/** @typedef {{ needs: number[], gives: number[], cost: number }} Unit */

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
    this.estimate = new Estimate(this);
  }

  /** @param {Operator} operator */
  needsOf({ needs, knows }) {
    return this.needsClues && knows ? [...needs, ...knows] : needs;
  }

  /**
   * The moment after walking to an operator and applying it, if that can be done.
   * @param {Moment} moment
   * @param {Operator} operator
   * @param {Map<number, unknown>} [walks]
   * @returns {Moment | null}
   */
  after(moment, operator, walks) {
    if (moment.values[0] || !holds(this.needsOf(operator), moment.values)) return null;
    const position = operator.scene ?? moment.position;
    if (!(walks ?? walksFrom(this.room.data, moment)).has(position)) return null;
    const values = moment.values.slice();
    this.work += values.length / 8 + 10 * this.room.data.scenes.length;
    for (const { tells } of applyOperator(operator, values)) setAll(tells ?? [], values);
    return this.learn({ position, values });
  }

  /**
   * Add to a moment all that can be seen in some scenes: by default, those within walking distance.
   * @param {Moment} moment
   * @param {{ has: (scene: number) => boolean }} [scenes]
   */
  learn(moment, scenes) {
    for (let isNew = true; isNew;) {
      isNew = false;
      for (const { scene, needs, sets } of this.looks) {
        if (!holds(needs, moment.values)) continue;
        scenes ??= walksFrom(this.room.data, moment);
        if (scene !== null && !scenes.has(scene)) continue;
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
    const { variables, operators } = this.#bearingOn(goal);
    const stop = this.work + limit;
    const seen = new Set();
    /** Nodes by estimate, each list in the order found. @type {Map<number, SearchNode[]>} */
    const open = new Map();
    /** @param {SearchNode} node */
    const add = (node) => {
      const { position, values } = node.moment;
      const key = `${position}:${variables.map((variable) => values[variable])}`;
      this.work += variables.length;
      if (seen.has(key) || values[0]) return;
      seen.add(key);
      const guess = this.estimate.of(node.moment, goal);
      this.work += this.estimate.size;
      if (guess < Infinity && !open.get(guess)?.push(node)) open.set(guess, [node]);
    };
    add({ moment: start });
    while (open.size) {
      const least = Math.min(...open.keys());
      const parent = /** @type {SearchNode} */ (open.get(least)?.shift());
      if (!open.get(least)?.length) open.delete(least);
      const walks = walksFrom(this.room.data, parent.moment);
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
   */
  #bearingOn(goal) {
    const { operators, scenes } = this.room.data;
    const variables = new Set([goal, ...scenes.map((scene) => scene.visible)]);
    /** @type {Set<Operator>} */
    const useful = new Set();
    /** @param {Fact[]} facts */
    const matter = (facts) => facts.some(([variable]) => variables.has(variable));
    /** @param {Fact[]} facts */
    const add = (facts) => facts.forEach(([variable]) => variables.add(variable));
    for (let size = 0; size < variables.size;) {
      size = variables.size;
      this.work += 10 * operators.length;
      for (const { needs, sets } of this.looks) if (matter(sets)) add(needs);
      for (const operator of operators.toReversed()) {
        for (const { when, sets, tells } of operator.effects) {
          if (!matter(sets) && !matter(tells ?? [])) continue;
          useful.add(operator);
          add([...this.needsOf(operator), ...when]);
        }
      }
    }
    return { variables: [...variables], operators: operators.filter((each) => useful.has(each)) };
  }
}

/** How far away a goal would be if nothing were ever lost. Infinity means that it is out of reach. */
class Estimate {
  /** For each variable, the numbers given to its values. Scenes take the first numbers. */
  #facts = /** @type {Map<number, number>[]} */ ([]);
  /** @type {Unit[]} */
  #units = [];
  /** For each fact, the units that need it. @type {number[][]} */
  #waiting;

  /** @param {Search} search */
  constructor(search) {
    const { scenes, operators } = search.room.data;
    this.#waiting = scenes.map(() => []);
    this.size = 0;
    for (const [here, { exits }] of scenes.entries()) {
      for (const [, there] of exits) this.#add(here, [[scenes[there].visible, 1]], [there], 0);
    }
    for (const { scene, needs, sets } of search.looks) {
      this.#add(scene, needs, this.#numbers(sets), 0);
    }
    for (const operator of operators) {
      for (const { when, sets, tells } of operator.effects) {
        const gives = this.#numbers([...sets, ...(tells ?? [])]);
        this.#add(operator.scene, [...search.needsOf(operator), ...when], gives, 1);
      }
    }
    this.lacking = Int32Array.from(this.#units, ({ needs }) => needs.length);
  }

  /**
   * @param {Moment} moment
   * @param {number} goal
   */
  of({ position, values }, goal) {
    const wanted = this.#facts[goal]?.get(1);
    const costs = new Float64Array(this.#waiting.length).fill(Infinity);
    const lacking = this.lacking.slice();
    const queue = [position];
    this.#facts.forEach((numbers, variable) => {
      const fact = numbers.get(values[variable]);
      if (fact !== undefined) queue.push(fact);
    });
    for (const fact of queue) costs[fact] = 0;
    for (const fact of queue) {
      if (fact === wanted) return costs[fact];
      for (const number of this.#waiting[fact]) {
        if (--lacking[number]) continue;
        const { needs, gives, cost } = this.#units[number];
        const total = Math.min(
          needs.reduce((sum, need) => sum + costs[need], cost),
          Number.MAX_SAFE_INTEGER,
        );
        for (const given of gives) {
          if (costs[given] === Infinity) queue.push(given);
          costs[given] = Math.min(costs[given], total);
        }
      }
    }
    return Infinity;
  }

  /**
   * @param {number | null} scene
   * @param {Fact[]} facts
   * @param {number[]} gives
   * @param {number} cost
   */
  #add(scene, facts, gives, cost) {
    const needs = [...new Set([...(scene === null ? [] : [scene]), ...this.#numbers(facts)])];
    for (const fact of needs) this.#waiting[fact].push(this.#units.length);
    this.#units.push({ needs, gives, cost });
    this.size += needs.length + gives.length;
  }

  /** @param {Fact[]} facts */
  #numbers(facts) {
    return facts.map(([variable, value]) => {
      const numbers = (this.#facts[variable] ??= new Map());
      const number = numbers.get(value) ?? this.#waiting.push([]) - 1;
      numbers.set(value, number);
      return number;
    });
  }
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
