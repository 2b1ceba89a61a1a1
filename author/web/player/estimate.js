// The search's heuristic: the additive cost of a goal under the delete relaxation.

/** @import { Effect, Fact, GameData, Guide, Operator } from "./data.d.ts" */
/** @import { Moment } from "./stepping.js" */
import { valueOf } from "./stepping.js";

/** @typedef {number | ((values: Int32Array) => number)} Cost */
/** @typedef {{ needs: number[], gives: number[], cost: Cost }} Unit */

/** The value that stands for "something can change this counter". */
const CHANGES = -1;

/**
 * How far away a goal would be if nothing were ever lost. Infinity means that it is out of reach.
 * A counter that can change at all can take any value, at the cost of the distance to it.
 */
export class Estimate {
  /** For each variable, the numbers given to its values. Scenes take the first numbers. */
  #facts = /** @type {Map<number, number>[]} */ ([]);
  /** @type {Unit[]} */
  #units = [];
  /** For each fact, the units that need it. @type {number[][]} */
  #waiting;

  /**
   * @param {GameData} data
   * @param {Guide["looks"]} looks
   * @param {(operator: Operator) => Fact[]} needsOf
   */
  constructor(data, looks, needsOf) {
    this.#waiting = data.scenes.map(() => []);
    this.size = 0;
    for (const [here, { exits }] of data.scenes.entries()) {
      for (const [, there, gate] of exits) {
        const needs = gate ? gate.needs : [/** @type {Fact} */ ([data.scenes[there].visible, 1])];
        if (needs) this.#add(here, needs, [there], 0);
      }
    }
    for (const { scene, needs, sets } of looks) this.#add(scene, needs, this.#numbers(sets), 0);
    for (const operator of data.operators) {
      this.#addEffects(operator.scene, needsOf(operator), operator.effects, 1);
    }
    for (const { guard, effects, variable, steps } of data.timers) {
      for (const scene of guard[1] ?? [null]) {
        this.#addEffects(scene, guard[0], effects, (values) => steps - values[variable]);
      }
    }
    this.#addArithmetic(data);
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
        const own = typeof cost === "number" ? cost : cost(values);
        if (own === Infinity) continue;
        const total = Math.min(
          needs.reduce((sum, need) => sum + costs[need], own),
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
   * @param {Fact[]} needs
   * @param {Effect[]} effects
   * @param {Cost} cost
   */
  #addEffects(scene, needs, effects, cost) {
    for (const { when, sets, tells = [], updates = [], movesTo } of effects) {
      const changed = updates.map(([variable]) => /** @type {Fact} */ ([variable, CHANGES]));
      const gives = this.#numbers([...sets, ...tells, ...changed]);
      if (movesTo !== undefined) gives.push(movesTo);
      this.#add(scene, [...needs, ...when], gives, cost);
    }
  }

  /** @param {GameData} data */
  #addArithmetic({ derived }) {
    const known = this.#facts.map((numbers) => [...numbers.keys()]);
    known.forEach((values, variable) => {
      for (const value of values.includes(CHANGES) ? values : []) {
        const gives = this.#numbers([[variable, value]]);
        this.#add(null, [[variable, CHANGES]], gives, (now) => Math.abs(now[variable] - value));
      }
    });
    // A comparison may come out either way once any of its variables has taken another value.
    for (const [variable, sum] of derived) {
      const gives = this.#numbers([0, 1].map((value) => [variable, value]));
      for (const [input] of sum[1]) {
        for (const value of known[input] ?? []) {
          /** @type {Cost} */
          const cost = (now) => (now[input] === value ? Infinity : Math.abs(valueOf(sum, now)) + 1);
          this.#add(null, [[input, value]], gives, cost);
        }
      }
    }
  }

  /**
   * @param {number | null} scene
   * @param {Fact[]} facts
   * @param {number[]} gives
   * @param {Cost} cost
   */
  #add(scene, facts, gives, cost) {
    // A timer that runs anywhere and needs nothing would otherwise wait for no fact, and never start.
    const given = scene === null && !facts.length ? [/** @type {Fact} */ ([0, 0])] : facts;
    const needs = [...new Set([...(scene === null ? [] : [scene]), ...this.#numbers(given)])];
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
