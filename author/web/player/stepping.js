// One successful action on a game's values, as in engine/play/stepping.py.

/** @import { Effect, Fact, GameData, Guard, Linear, Prose, Timer } from "./data.d.ts" */

/** @typedef {{ position: number, values: Int32Array }} Moment */
/** @typedef {Moment & { effects: Effect[], timer?: Timer }} Stage What took place, and the result. */

/** The values of variable 0. */
export const [WON, LOST] = [1, 2];

/** @type {Record<string, (sum: number) => boolean>} */
const RELATIONS = {
  "=": (sum) => sum === 0,
  "<": (sum) => sum < 0,
  "<=": (sum) => sum <= 0,
};

/**
 * @param {Fact[]} facts
 * @param {ArrayLike<number>} values
 */
export function holds(facts, values) {
  for (const [variable, value] of facts) if (values[variable] !== value) return false;
  return true;
}

/**
 * @param {Guard | undefined} guard
 * @param {Moment} moment
 */
export function allows(guard, { position, values }) {
  return !guard || ((guard[1]?.includes(position) ?? true) && holds(guard[0], values));
}

/**
 * @param {Linear} sum
 * @param {ArrayLike<number>} values
 */
export function valueOf([constant, terms], values) {
  return terms.reduce((sum, [variable, factor]) => sum + values[variable] * factor, constant);
}

/**
 * An author's text as it reads at a moment.
 * @param {Prose} text
 * @param {Moment} moment
 */
export function shown(text, moment) {
  if (typeof text === "string") return text;
  const [, parts = []] = text.find(([guard]) => allows(guard, moment)) ?? [];
  const filled = parts.map((part) =>
    typeof part === "string" ? part : valueOf(part, moment.values),
  );
  return filled.join("").trim();
}

/**
 * The stage of an action whose needs hold, and then one for each timer that fires. The last is
 * where the game stands.
 * @param {GameData} data
 * @param {Effect[]} effects
 * @param {Moment} before
 * @returns {Stage[]}
 */
export function advance(data, effects, before) {
  const first = applied(data, active(effects, before), before);
  if (!data.timers.length || first.values[0]) return [first];
  let now = { ...first, effects: /** @type {Effect[]} */ ([]), values: first.values.slice() };
  for (const { variable, guard } of data.timers) {
    const counts = allows(guard, before) && allows(guard, first);
    now.values[variable] = counts ? before.values[variable] + 1 : 0;
  }
  const stages = [first];
  for (const timer of data.timers.filter(({ variable, steps }) => now.values[variable] === steps)) {
    const stage = { ...applied(data, active(timer.effects, now), now), timer };
    stages.push(stage);
    now = { ...now, position: stage.position, values: stage.values.slice() };
    now.values[timer.variable] = 0;
  }
  return [...stages, now];
}

/**
 * @param {GameData} data
 * @param {Effect[]} effects
 * @param {Moment} before
 * @returns {Stage}
 */
export function applied(data, effects, before) {
  const values = before.values.slice();
  let { position } = before;
  for (const { sets, updates = [], movesTo } of effects) {
    for (const [variable, value] of sets) values[variable] = value;
    for (const [variable, sum, size, wraps] of updates) {
      const value = valueOf(sum, values);
      values[variable] = wraps
        ? ((value % size) + size) % size
        : Math.min(Math.max(value, 0), size - 1);
    }
    position = movesTo ?? position;
  }
  for (const [variable, sum, relation] of data.derived) {
    values[variable] = Number(RELATIONS[relation](valueOf(sum, values)));
  }
  return { effects, position, values };
}

/**
 * @param {Effect[]} effects
 * @param {Moment} moment
 */
function active(effects, { values }) {
  return effects.filter(({ when }) => holds(when, values));
}
