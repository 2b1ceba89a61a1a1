// Carries out a typed line, and reports what came of it. Each front end shows reports its own way.

/** @import { Meaning } from "./command-parser.js" */
/** @import { Hint } from "./data.d.ts" */
/** @import { Step } from "./game.js" */
/** @import { Noun } from "./nouns.js" */
/** @import { Session } from "./session.js" */
import { directions } from "./narration.js";
import { COMMANDS, interpret } from "./precedence.js";

/**
 * @typedef {"look" | "bag" | "map" | "history" | "help" | "exit"} Display
 * @typedef {{ kind: "steps", from: number }
 *   | { kind: "undone", actions: string[] }
 *   | { kind: "hint", strength?: number }
 *   | { kind: "examined", typed: string, noun: Noun }
 *   | { kind: "refusal" | "remark", typed: string, text: string }
 *   | { kind: Display | "restarted", typed: string }} Report
 * A `hint` is a request: the front end gets one and passes it to `takeHint`.
 *
 * @typedef {Omit<Hint, "texts"> & { text: string, strength: number, strongest: number }} GivenHint
 */

const EXACT = 3;
const LONGEST_RECORDED = 200;

/**
 * A report is of the session as it stands until the next one is asked for.
 * @param {Session} session
 * @param {string} typed
 * @param {boolean} isChained
 * @returns {Generator<Report>}
 */
export function* respond(session, typed, isChained = false) {
  const [meaning, from] = [interpret(session, typed, isChained), session.played.length];
  const { command, number, rest, part = typed } = meaning;
  if (command) yield* runCommand(session, command, number, part);
  else {
    session.context.lastLine = meaning.completed ?? part;
    yield carryOut(session, meaning, part);
  }
  const isCut = session.played.slice(from).some(({ step }) => interrupts(step));
  if (rest && !isCut) yield* respond(session, rest, true);
}

/**
 * Count and record a hint. By default it is one stronger each time that it is about the same step.
 * The author's hints speak first, and are not said again for each step of one puzzle.
 * @param {Session} session
 * @param {Hint} hint
 * @param {number} [asked] `EXACT` is the exact action, however many hints come before it.
 * @returns {GivenHint}
 */
export function takeHint(session, { texts, authored = [], ...hint }, asked) {
  const { game, room, context } = session;
  const { status, actions, undos } = hint;
  const action = actions.at(-1);
  const [last, about, topic = ""] = [context.hint, `${action} ${game.values}`, authored[0]];
  const isRepeat = last.about === about;
  const heard = last.topic !== topic ? 0 : (last.heard ?? 0) + (isRepeat ? 0 : last.strength);
  const unheard = authored.slice(heard);
  const ladder = [...unheard, ...texts.slice(unheard.length, EXACT - 1)];
  const strongest = Math.max(ladder.length + 1, EXACT);
  const next = Math.min((isRepeat ? last.strength : 0) + 1, strongest);
  const strength = asked === EXACT ? strongest : (asked ?? next);
  context.hint = { about, strength, topic, heard };
  if (status !== "won") session.record({ kind: "hint", action, strength });
  if (status === "step") {
    session.hints += 1;
    const text = ladder[strength - 1] ?? texts[EXACT - 1] ?? directions(game, actions);
    return { ...hint, strength, strongest, text };
  }
  const way = status === "lost" ? "undo_to_recover" : "undo_to_known";
  const advice = undos ? ` ${room.say(way, { count: undos })}` : "";
  return { ...hint, strength, strongest, text: texts[0] + advice };
}

/**
 * @param {Session} session
 * @param {Meaning} meaning
 * @param {string} typed
 * @returns {Report}
 */
function carryOut(session, { actions, examine, say = "", question }, typed) {
  const { context, room, played } = session;
  context.question = question;
  if (examine) {
    session.turnTo(examine.name);
    return { kind: "examined", typed, noun: examine };
  }
  const { isOver, won } = session.game;
  if (isOver) return { kind: "refusal", typed, text: room.say(won ? "over" : "lost") };
  if (!actions) {
    session.record({ kind: "unclear", text: [...typed].slice(0, LONGEST_RECORDED).join("") });
    return { kind: "refusal", typed, text: say };
  }
  const from = played.length;
  const names = [];
  for (const action of actions) {
    const step = session.act(action);
    if (step.action) names.push(step.action.args[0]);
    if (interrupts(step)) break;
  }
  if (names[1] && room.named.has(names[0])) context.group = names;
  return { kind: "steps", from };
}

/**
 * Whether the rest of a line no longer makes sense: the game is over, an exit was refused, or a
 * timer has put the player somewhere else.
 * @param {Step} step
 */
function interrupts({ action, outcome, events, game }) {
  const timer = events.findIndex(({ kind }) => kind === "timer_fired");
  const isCarriedOff = timer >= 0 && events.slice(timer).some(({ kind }) => kind === "moved");
  return game.isOver || isCarriedOff || (action?.verb === "move" && outcome === "nothing");
}

/**
 * A command that only shows something leaves the pending question as it is.
 * @param {Session} session
 * @param {string} command
 * @param {number | undefined} number
 * @param {string} typed
 * @returns {Generator<Report>}
 */
function* runCommand(session, command, number, typed) {
  const { room, game, played, context, isSaved } = session;
  const { lastLine } = context;
  if (command === "undo") yield { kind: "undone", actions: session.undo(number ?? 1) };
  else if (command === "hint") {
    const isValid = number === undefined || (number > 0 && number <= EXACT);
    yield isValid
      ? { kind: "hint", strength: number }
      : { kind: "refusal", typed, text: room.say("strengths") };
  } else if (COMMANDS.includes(command)) {
    yield { kind: /** @type {Display} */ (command), typed };
  } else if (command === "again" && lastLine) {
    // Cleared, since a line that was a code a moment ago may now be `again` itself.
    Object.assign(context, { lastLine: "", question: undefined });
    yield* respond(session, lastLine, true);
  } else if (command === "restart_now") {
    session.restart();
    yield { kind: "restarted", typed };
  } else {
    const key = { again: "no_steps", save: isSaved ? "saved" : "not_saved" }[command] ?? command;
    const figures = { progress: Math.floor(game.progress), count: played.length };
    yield { kind: "remark", typed, text: room.say(key, figures) };
  }
}
