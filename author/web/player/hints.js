// Hints from the page's own plans, in the words of reference/hints/words.py.

/** @import { Action, Hint } from "./data.d.ts" */
/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */
import { Planner } from "./planner.js";
import { holds, moveBy, walksFrom, written } from "./room.js";

/** @typedef {(session: Session) => Promise<Hint>} Hinter */

const EFFORT_LOOKING_BACK = 0.2;

/** @returns {Hinter} */
export function builtInHinter() {
  /** @type {Planner | undefined} */
  let planner;
  return async (session) => {
    const { game, room } = session;
    const { guide } = room.data;
    if (game.won) return { status: "won", texts: [room.say("hint_won")], actions: [] };
    if (!guide) return { status: "unknown", texts: [room.say("no_hint")], actions: [] };
    // The search holds the page up, so first let it show that it is thinking.
    await new Promise((resolve) => setTimeout(resolve));
    planner ??= new Planner(room, guide);
    const plan = planner.plan(historyOf(session, session.played.length));
    if (typeof plan !== "string") return hintAt(game, plan);
    const undos = undosToRecover(session, planner);
    const text = room.say(plan === "none" ? "hint_lost" : "no_hint");
    return { status: plan === "none" ? "lost" : "unknown", texts: [text], actions: [], undos };
  };
}

/**
 * @param {Session} session
 * @param {number} steps
 */
function historyOf(session, steps) {
  return Array.from({ length: steps + 1 }, (_, n) => session.gameAfter(n));
}

/**
 * How many undos lead to a moment from which a win is known. 0 if there is none.
 * @param {Session} session
 * @param {Planner} planner
 */
function undosToRecover(session, planner) {
  const { changes } = session;
  let [good, bad] = [-1, changes.length];
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    const plan = planner.plan(historyOf(session, changes[middle]), EFFORT_LOOKING_BACK);
    if (typeof plan === "string") bad = middle;
    else good = middle;
  }
  return good < 0 ? 0 : changes.length - good;
}

/**
 * @param {Game} game
 * @param {Action[]} plan
 * @returns {Hint}
 */
function hintAt(game, plan) {
  const { room } = game;
  const [action] = plan;
  /** @type {(form: string, names: Record<string, string>) => string} */
  const say = (form, names) => {
    const hide = (name = "") =>
      action.verb === "input" ? withoutCode(name, action.args[0]) : name;
    const hidden = Object.entries(names).map(([key, name]) => [key, hide(name)]);
    return room.say(`hint_${form}`, Object.fromEntries(hidden));
  };
  if (action.verb === "craft") {
    const texts = [room.say("hint_bag"), say("craft", { name: action.args[0] })];
    return { status: "step", texts, actions: [written(action)] };
  }
  const riddle = riddleOf(game, action);
  const subject = riddle?.item ?? action.args[action.args.length - 1];
  /** @param {string} name */
  const located = (name) => {
    const thing = room.named.get(name);
    if (!thing) return say("scene", { name });
    if (game.bag.includes(thing)) return say("thing_in_bag", { name });
    const scene = room.data.scenes[thing.scene].name;
    return say(thing.scene === game.position ? "thing" : "thing_elsewhere", { name, scene });
  };
  const form = !riddle ? action.verb : action.verb === "input" ? "code" : "sequence";
  let what = room.say(`hint_${form}`, { thing: located(subject) });
  const clues = riddle?.clues.map((name) =>
    name === subject ? say("thing_itself", { name }) : located(name),
  );
  if (clues?.length) {
    const listed = clues.join(room.say("hint_between_clues"));
    what += room.say(clues.length > 1 ? "hint_clues" : "hint_clue", { clues: listed });
  }
  const [exit, ...further] = walkTo(game, action);
  const scene = room.data.scenes[homeOf(game, action)].name;
  const way = further.length ? "go_far" : "go_next_door";
  const where = exit === undefined ? room.say("hint_here") : say(way, { scene, exit });
  return { status: "step", texts: [where, what], actions: firstPuzzle(game, plan) };
}

/**
 * The moves to a plan's first step and that step; for a sequence, all of its clicks.
 * @param {Game} start
 * @param {Action[]} plan
 */
function firstPuzzle(start, plan) {
  const item = plan[0].verb === "click" && riddleOf(start, plan[0])?.item;
  const actions = [];
  let game = start;
  for (const action of plan) {
    if (actions.length && (action.verb !== "click" || riddleOf(game, action)?.item !== item)) break;
    for (const each of [...walkTo(game, action).map(moveBy), written(action)]) {
      actions.push(each);
      game = game.step(each, false).game;
    }
    if (game.fired.length) break;
  }
  return actions;
}

/**
 * @param {Game} game
 * @param {Action} action
 */
function riddleOf({ room, values }, action) {
  return room.operatorsFor(action).find(({ needs }) => holds(needs, values))?.riddle;
}

/**
 * @param {Game} game
 * @param {Action} action
 */
function homeOf({ room }, { args }) {
  return room.thing(args[args.length - 1]).scene;
}

/**
 * @param {Game} game
 * @param {Action} action
 */
function walkTo(game, action) {
  return walksFrom(game.room.data, game).get(homeOf(game, action)) ?? [];
}

/**
 * A letter or two turn up inside many words, and give nothing away there.
 * @param {string} name
 * @param {string} code
 */
function withoutCode(name, code) {
  const literal = code.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = code.length > 2 ? literal : `(?<![a-z0-9])${literal}(?![a-z0-9])`;
  return name.replace(new RegExp(pattern, "gi"), "…");
}
