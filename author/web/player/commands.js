// Carries out a typed line, and reports what came of it. Each front end shows reports its own way.

/** @import { Hint } from "./data.d.ts" */
/** @import { Noun } from "./nouns.js" */
/** @import { Session } from "./session.js" */
import { commandFor, understand } from "./command-parser.js";
import { directions } from "./narration.js";
import { wordsOf } from "./nouns.js";
import { counted } from "./room.js";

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
 * @typedef {Omit<Hint, "texts"> & { text: string, strength: number }} GivenHint
 */

export const STRONGEST = 3;
const LONGEST_RECORDED = 200;

/**
 * A report is of the session as it stands until the next one is asked for.
 * @param {Session} session
 * @param {string} typed
 * @returns {Generator<Report>}
 */
export function* respond(session, typed) {
  const { room, game } = session;
  const line = wordsOf(typed.toLowerCase()).join(" ");
  const [, word, digits] = /^(.*?)(?:\(\)| ([0-9]{1,9})|(?<=[a-z])[?!.]+)?$/s.exec(line) ?? [];
  const command = commandFor(word, room.data.phrasebook.commands);
  const number = digits === undefined ? undefined : Number(digits);
  const hasBag = game.targets.some((name) => /\bbags?\b/i.test(name));
  if (command === "undo") yield { kind: "undone", actions: session.undo(number ?? 1) };
  else if (command === "hint") {
    const isValid = number === undefined || (number > 0 && number <= STRONGEST);
    yield isValid
      ? { kind: "hint", strength: number }
      : { kind: "refusal", typed, text: room.say("strengths") };
  } else if (!command || digits || (word.endsWith(" bag") && hasBag))
    yield* carryOut(session, typed);
  else yield { kind: /** @type {Display} */ (command), typed };
}

/**
 * Count and record a hint. By default it is one stronger each time that it is about the same step.
 * @param {Session} session
 * @param {Hint} hint
 * @param {number} [asked]
 * @returns {GivenHint}
 */
export function takeHint(session, { texts, ...hint }, asked) {
  const { game, room, lastHint } = session;
  const { status, actions, undos } = hint;
  const action = actions.at(-1);
  const about = `${action} ${game.values}`;
  const before = lastHint.about === about ? lastHint.strength : 0;
  const strength = asked ?? Math.min(before + 1, STRONGEST);
  session.lastHint = { about, strength };
  if (status !== "won") session.record({ kind: "hint", action, strength });
  if (status === "step") {
    session.hints += 1;
    return { ...hint, strength, text: texts[strength - 1] ?? directions(game, actions) };
  }
  const way = status === "lost" ? "undo_to_recover" : "undo_to_known";
  const advice = undos ? ` ${room.say(way, { count: undos })}` : "";
  return { ...hint, strength, text: texts[0] + advice };
}

/**
 * @param {Session} session
 * @param {string} typed
 * @returns {Generator<Report>}
 */
function* carryOut(session, typed) {
  const { actions, examine, say = "", question, rest, command } = understand(typed, session);
  session.question = question;
  if (command) return yield* lesserCommand(session, command, typed);
  session.lastLine = typed;
  if (examine) {
    session.turnTo(examine.name);
    yield { kind: "examined", typed, noun: examine };
  } else if (session.game.won) {
    yield { kind: "refusal", typed, text: session.room.say("over") };
  } else if (actions) {
    const from = session.played.length;
    for (const action of actions) session.act(action);
    yield { kind: "steps", from };
  } else {
    session.record({ kind: "unclear", text: [...typed].slice(0, LONGEST_RECORDED).join("") });
    yield { kind: "refusal", typed, text: say };
  }
  if (rest && !session.game.won) yield* carryOut(session, rest);
}

/**
 * @param {Session} session
 * @param {string} command
 * @param {string} typed
 * @returns {Generator<Report>}
 */
function* lesserCommand(session, command, typed) {
  const { room, game, played, lastLine, isSaved } = session;
  if (command === "again" && lastLine) {
    session.lastLine = ""; // A line that was a code a moment ago may now be `again` itself.
    yield* carryOut(session, lastLine);
  } else if (command === "restart now") {
    session.restart();
    yield { kind: "restarted", typed };
  } else {
    const key = { again: "no_steps", save: isSaved ? "saved" : "not_saved" }[command] ?? command;
    const figures = { progress: Math.floor(game.progress), steps: counted(played.length, "step") };
    yield { kind: "remark", typed, text: room.say(key, figures) };
  }
}
