// Hints from the page's own plans.

/** @import { Action, GameData, Hint, Operator } from "./data.d.ts" */
/** @import { Game } from "./game.js" */
/** @import { Clue } from "./planner.js" */
import { HintWords } from "./hint-words.js";
import { Planner } from "./planner.js";
import { moveBy, walksFrom, written } from "./room.js";
import { Session } from "./session.js";
import { holds } from "./stepping.js";

const EFFORT_LOOKING_BACK = 0.2;

/**
 * For a game that is played elsewhere. Only the actions that are new are played again here.
 * @param {GameData} data
 */
export function hinterOf(data) {
  const [hinter, session] = [builtInHinter(), new Session(data)];
  return (/** @type {string[]} */ actions) => {
    const differs = session.played.findIndex(({ action }, n) => action !== actions[n]);
    if (differs >= 0) session.goBack(differs, "undo");
    for (const action of actions.slice(session.played.length)) session.act(action);
    return hinter(session);
  };
}

/** @returns {(session: Session) => Hint} For one room, whose plans it caches. */
export function builtInHinter() {
  /** @type {Planner | undefined} */
  let planner;
  return (session) => {
    const { game, room } = session;
    const { guide } = room.data;
    if (game.won) return { status: "won", texts: [room.say("hint_won")], actions: [] };
    if (!guide) return { status: "unknown", texts: [room.say("no_hint")], actions: [] };
    planner ??= new Planner(room, guide);
    const history = historyOf(session, session.played.length);
    let plan = game.lost ? "none" : planner.plan(history);
    if (typeof plan !== "string") {
      plan = planner.startingHere(history, plan);
      const clue = planner.clueToSee(history, plan);
      return clue ? hintToSee(session, clue) : hintAt(session, plan);
    }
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
  const played = session.played.slice(0, steps).map(({ step }) => step);
  return [{ game: session.start, action: null }, ...played];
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
 * @param {Session} session
 * @param {Clue} clue
 * @returns {Hint}
 */
function hintToSee({ game, explored }, { look, scene, walk, lock }) {
  const { room } = game;
  const { things, scenes } = room.data;
  const { needs, action } = look;
  const owner = things.find(({ variables }) => needs.some(([v]) => v === variables.visible));
  const words = new HintWords(game, "");
  const what =
    action && action.verb !== "move"
      ? words.what(action)
      : room.say("hint_read", { thing: words.located((owner ?? scenes[scene]).name) });
  const actions = [
    ...(walk?.map(written) ?? movesTo(game, scene)),
    ...(action ? [written(action)] : []),
  ];
  const texts = [words.where(scene, explored), what];
  return { status: "step", texts, authored: authoredFor(game, lock), actions };
}

/**
 * @param {Session} session
 * @param {Action[]} plan
 * @returns {Hint}
 */
function hintAt({ game, explored }, plan) {
  const { room } = game;
  const { actions, action, there } = firstPuzzle(game, plan);
  const words = new HintWords(game, action.verb === "input" ? action.args[0] : "");
  const operator = operatorIn(there, action);
  const texts =
    action.verb === "move"
      ? [room.say("hint_wait"), room.say("hint_wait")]
      : action.verb === "craft"
        ? [room.say("hint_bag"), words.say("craft", { name: action.args[0] })]
        : [words.where(there.position, explored), words.what(action, operator?.riddle)];
  return { status: "step", texts, authored: authoredFor(game, operator), actions };
}

/**
 * @param {Game} game
 * @param {Operator | undefined} operator
 */
function authoredFor({ values }, operator) {
  return operator?.hints?.find(([when]) => holds(when, values))?.[1] ?? [];
}

/**
 * The moves to a plan's first action that is no move, and that `action`, which is made in the game
 * `there`. For a sequence, all of its clicks.
 * @param {Game} start
 * @param {Action[]} plan
 */
function firstPuzzle(start, plan) {
  /** @type {string[]} */
  const actions = [];
  let game = start;
  /** @param {string[]} calls */
  const play = (calls) => {
    actions.push(...calls);
    for (const call of calls) game = game.step(call, false).game;
  };
  /** @type {{ action: Action, there: Game } | undefined} */
  let first;
  let item;
  for (const action of plan) {
    if (first && (action.verb !== "click" || operatorIn(game, action)?.riddle?.item !== item))
      break;
    play(movesTo(game, homeOf(game, action)));
    if (!first && action.verb !== "move") {
      first = { action, there: game };
      item = action.verb === "click" && operatorIn(game, action)?.riddle?.item;
    }
    play([written(action)]);
    if (first && (!item || game.fired.length)) break;
  }
  return { actions, action: plan[0], there: start, ...first };
}

/**
 * @param {Game} game
 * @param {Action} action
 */
function operatorIn({ room, values }, action) {
  return room.operatorsFor(action).find(({ needs }) => holds(needs, values));
}

/**
 * @param {Game} game
 * @param {Action} action
 */
function homeOf({ room, position }, action) {
  return room.operatorsFor(action)[0]?.scene ?? position;
}

/**
 * @param {Game} game
 * @param {number} scene
 */
function movesTo(game, scene) {
  return walksFrom(game.room.data, game).get(scene)?.map(moveBy) ?? [];
}
