// Replies as a person is told them. The twin of author/play/telling.py.

/** @import { Game, Step } from "./game.js" */
import { namesOf } from "./game.js";

/**
 * @param {Game} before
 * @param {Step} step
 */
export function told(before, { action, outcome, reply, game: after }) {
  if (!action) return reply;
  const { room } = before;
  const [first, last] = [action.args[0], action.args[action.args.length - 1]];
  const spent = after.won ? [] : namesOf(before.bag.filter((tool) => !after.bag.includes(tool)));
  const dropped = spent.map((tool) => room.say("spent", { tool }));
  const text = after.won ? withoutSignal(after, reply) : reply;
  let lines = text.split("\n").filter((line) => !dropped.includes(line));
  if (action.verb === "apply" && outcome === "success" && !after.fired.length) {
    lines = [room.say("told_applied_partly", { tool: first, item: last })];
  }
  const isPress = reply === room.say("pressed", { item: last });
  const remark = isPress && before.stateOf(room.thing(last)).failure;
  if (remark) lines = [room.say("told_pressed", { remark })];
  if (spent.length) lines.push(room.say("told_spent", { names: quotedList(spent) }));
  if (action.verb === "input" && outcome === "nothing") lines.push(nearMiss(before, first, last));
  return lines.join("\n").trim();
}

/**
 * @param {Game} game
 * @param {string} code
 * @param {string} lock
 */
export function nearMiss(game, code, lock) {
  /** @param {string} each */
  const opens = (each) =>
    game.step({ verb: "input", args: [each, lock] }, false).outcome === "success";
  if (opens(code.toUpperCase()) || opens(code.toLowerCase())) return game.room.say("case_counts");
  return opens(withoutGaps(code)) ? game.room.say("gaps_count") : "";
}

/** @param {string} code */
export function withoutGaps(code) {
  return code.replace(/(?<=[A-Za-z0-9])[ ,-]+(?=[A-Za-z0-9])/g, "");
}

/**
 * @param {Game} game
 * @param {string} text
 */
export function withoutSignal({ room }, text) {
  return text.replace(new RegExp(room.data.winSignal, "gim"), "").trim();
}

/** @param {string[]} names */
export function quotedList(names) {
  return names.map((name) => `'${name}'`).join(", ");
}
