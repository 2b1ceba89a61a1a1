// What a typed line is. The first of these that fits is meant:
//
// 1. An exact call, such as `click(door)` or `hint(2)`. The page's buttons send these.
// 2. An answer to the pending question: one of the things asked about, or the lock's code.
// 3. A command, unless it is the code of a lock in the scene.
// 4. Several of these in a row, as in `take the apple and look`.
// 5. An order, which replaces the question. While a code is asked for, only a clear order does.

/** @import { Meaning } from "./command-parser.js" */
/** @import { Session } from "./session.js" */
import { LineParser } from "./command-parser.js";
import { nearMiss } from "./narration.js";
import { readingsOf, written } from "./room.js";
import { isNumber, normalised, wordsOf } from "./vocabulary.js";

const SEPARATOR = /(?:[,.;]?\s+(?:and\s+then|and|then)|[,.;!])\s+(?=\S)/gi;
/** Unlike `and` or a comma, these never join two names. */
const FULL_STOP = /[.;!]|then/i;

/**
 * @param {Session} session
 * @param {string} typed
 * @param {boolean} isChained Whether it is one of several on a line, where `exit` leaves a scene.
 * @returns {Meaning}
 */
export function interpret(session, typed, isChained = false) {
  const parser = new LineParser(session);
  if (readingsOf(typed).length) return { actions: [typed] };
  const [, called, digits] = /^(\w+)\(([0-9]{0,9})\)$/.exec(typed) ?? [];
  const call = called && commandIn(parser, `${called} ${digits}`);
  if (call) return call;
  if (typed.length > parser.book.longestLine) return parser.say("not_understood");
  const command = commandIn(parser, typed);
  const isCommand =
    command && !(isChained && command.command === "exit") && !isCodeHere(parser, typed);
  return (
    answerIn(parser, typed, Boolean(command)) ??
    (isCommand ? command : undefined) ??
    sequenceIn(parser, typed) ??
    parser.order(typed)
  );
}

/**
 * @param {LineParser} parser
 * @param {string} typed
 * @returns {Meaning | undefined}
 */
function commandIn({ book, words, game }, typed) {
  for (const line of [typed, words.simplified(typed)].map(normalised)) {
    const [, word, digits] = /^(.*?)(?: ([0-9]{1,9}))?$/s.exec(line) ?? [];
    const command = Object.keys(book.commands).find((name) => book.commands[name].includes(word));
    // `look 3` examines the third thing, and `open bag` opens a sleeping bag if there is one.
    if (word.endsWith(" bag") && game.targets.some((name) => words.mentions(name, "bag"))) continue;
    if (command && !digits) return { command };
    if (command === "hint" || command === "undo") return { command, number: Number(digits) };
    const [verb, ...object] = wordsOf(line);
    const [count, ...more] = object.filter((each) => !book.undoable.includes(each));
    if (book.commands.undo.includes(verb) && !more.length && /^[0-9]{0,9}$/.test(count ?? "")) {
      return { command: "undo", number: Number(count ?? 1) };
    }
  }
  return undefined;
}

/**
 * @param {LineParser} parser
 * @param {string} typed
 */
function isCodeHere({ resolver, game }, typed) {
  return resolver
    .fitting("lock")
    .some(
      ({ name }) => game.step({ verb: "input", args: [typed, name] }, false).outcome === "success",
    );
}

/**
 * @param {LineParser} parser
 * @param {string} typed
 * @param {boolean} isCommand
 * @returns {Meaning | undefined}
 */
function answerIn(parser, typed, isCommand) {
  const { session, resolver, words, costs, game } = parser;
  const { question } = session.context;
  if (!question) return undefined;
  const line = normalised(typed);
  const isOrder = parser.book.back.includes(line) || words.firstWords.has(wordsOf(line)[0]);
  if ("lock" in question) {
    const code = parser.codeThatOpens(question.lock, typed);
    if (code) return { actions: [code] };
    if (isCommand) return undefined;
    const isClearOrder =
      isOrder &&
      line.includes(" ") &&
      parser.isPlain(typed) &&
      !nearMiss(game, typed, question.lock);
    if (isClearOrder || parser.book.back.includes(line)) return undefined;
    return { actions: [written({ verb: "input", args: [typed, question.lock] })], question };
  }
  const choice = choiceIn(parser, line, question.choices ?? []);
  const distance = resolver.match(typed, "seen")?.distance ?? Infinity;
  // A command answers only as a word of a name, as `exit` is of the exit button.
  if (
    !choice &&
    (isCommand ? question.choices || distance > 3 : isOrder && distance === Infinity)
  ) {
    return undefined;
  }
  const completed = question.before + (choice ?? typed) + question.after;
  const best = parser.best(completed);
  return best && best.cost < costs.aside ? { ...best.meaning, completed } : undefined;
}

/**
 * The one of some names that a line picks: by words of it, its menu number, or its place among them.
 * @param {LineParser} parser
 * @param {string} line
 * @param {string[]} choices
 */
function choiceIn({ words, book, resolver }, line, choices) {
  const [phrase = ""] = words.phrases(line);
  const named = choices.filter(
    (name) => words.mentions(name, line) || (line.endsWith(" one") && words.mentions(name, phrase)),
  );
  if (named.length) return named.length === 1 ? named[0] : undefined;
  const listed = resolver.nouns.find(
    ({ name, number }) => String(number) === line && choices.includes(name),
  );
  const place = isNumber(line) ? Number(line) - 1 : book.ordinals.indexOf(phrase);
  return listed?.name ?? choices[place];
}

/**
 * The first order or command of several, with the `rest` of the line.
 * @param {LineParser} parser
 * @param {string} typed
 * @returns {Meaning | undefined}
 */
function sequenceIn(parser, typed) {
  const { book, words, session } = parser;
  for (const { 0: separator, index } of typed.matchAll(SEPARATOR)) {
    const rest = typed.slice(index + separator.length);
    const next = normalised(words.simplified(rest.split(SEPARATOR)[0]));
    const isShort = [
      ...book.back,
      ...book.lesserCommands.again,
      ...Object.entries(book.sameWay).flat(),
    ].includes(next);
    const isOrder = isShort || words.firstWords.has(wordsOf(next)[0]) || commandIn(parser, next);
    if (!index || !(isOrder || FULL_STOP.test(separator))) continue;
    const first = interpret(session, typed.slice(0, index).trim(), true);
    // `mix flour and water` is one order, but a wrong code does not swallow what follows it.
    const whole = parser.isPlain(typed) && parser.order(typed);
    const isWrongCode =
      whole &&
      parser.tried(whole)?.outcome === "nothing" &&
      parser.tried(whole)?.action?.verb === "input";
    const endsEarlier =
      isOrder && (FULL_STOP.test(separator) || parser.tried(first)?.outcome === "success");
    if (whole && !(isWrongCode && endsEarlier)) continue;
    if (first.actions || first.examine || first.command) return { ...first, rest };
    if (isOrder) return first;
  }
  return undefined;
}
