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
import { simplified } from "./rewriting.js";
import { readingsOf, written } from "./room.js";
import { globalRegex, isNumber, regex, wordsOf } from "./vocabulary.js";

/** In any language, these names can be called: `hint(2)`. */
export const COMMANDS = ["look", "bag", "map", "history", "hint", "undo", "help", "exit"];

/**
 * @param {Session} session
 * @param {string} typed
 * @param {boolean} isChained Whether it is one of several on a line, where `exit` leaves a scene.
 * @returns {Meaning}
 */
export function interpret(session, typed, isChained = false) {
  const parser = new LineParser(session);
  const [exact] = readingsOf(typed);
  if (exact && (exact.verb !== "examine" || session.room.data.version > 1)) {
    return { actions: [typed] };
  }
  const [, called = "", digits] = /^(\w+)\(([0-9]{0,9})\)$/.exec(typed) ?? [];
  if (COMMANDS.includes(called) && (!digits || takesNumber(called))) {
    return { command: called, number: digits ? Number(digits) : undefined };
  }
  const call = called && commandIn(parser, `${called} ${digits}`);
  if (call) return call;
  if (typed.length > parser.book.longestLine) return parser.meanings.say("not_understood");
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
function commandIn({ words, game, resolver }, typed) {
  for (const line of [typed, simplified(words, typed)].map((each) => words.normalised(each))) {
    const [, word, digits] = /^(.*?)(?: ([0-9]{1,9}))?$/s.exec(line) ?? [];
    const command = words.commandIn(word, ...COMMANDS);
    const [verb, ...object] = wordsOf(line);
    // `look 3` examines the third thing, and `open bag` opens a sleeping bag if there is one.
    const named = command === "bag" && object.at(-1);
    if (named && game.targets.some((name) => words.mentions(name, named))) continue;
    // `examiner la pièce` is about a coin, if there is one.
    const last = command === "look" && !digits && object.at(-1);
    if (last && (resolver.match(last, "seen")?.distance ?? 3) < 3) continue;
    if (command && !digits) return { command };
    if (command && takesNumber(command)) return { command, number: Number(digits) };
    const [count, ...more] = object.filter((each) => !words.is("undoable", each));
    if (words.commandIn(verb, "undo") && !more.length && /^[0-9]{0,9}$/.test(count ?? "")) {
      return { command: "undo", number: Number(count ?? 1) };
    }
  }
  return undefined;
}

/** @param {string} command */
function takesNumber(command) {
  return command === "hint" || command === "undo";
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
  const [line, plain] = [words.normalised(typed), words.normalised(simplified(words, typed))];
  const isBack = words.commandIn(line, "back");
  const isOrder = isBack || words.startsOrder(wordsOf(plain)[0]);
  if ("lock" in question) {
    const code = parser.codeThatOpens(question.lock, typed);
    if (code) return { actions: [code] };
    if (isCommand) return undefined;
    const isClearOrder =
      isOrder &&
      plain.includes(" ") &&
      parser.isPlain(typed) &&
      !nearMiss(game, typed, question.lock);
    if (isClearOrder || isBack) return undefined;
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
function choiceIn({ words, resolver }, line, choices) {
  const [phrase = ""] = words.phrases(line);
  const kept = wordsOf(line).filter((word) => !words.is("one", word));
  const named = choices.filter((name) => {
    const names = [name, ...(resolver.room.named.get(name)?.aliases ?? [])].join(" ");
    return words.mentions(names, line) || words.mentions(names, kept.join(" "));
  });
  if (named.length) return named.length === 1 ? named[0] : undefined;
  const listed = resolver.nouns.find(
    ({ name, number }) => String(number) === line && choices.includes(name),
  );
  const place = isNumber(line) ? Number(line) - 1 : words.placeOf(phrase);
  return listed?.name ?? choices[place];
}

/**
 * The first order or command of several, with the `rest` of the line.
 * @param {LineParser} parser
 * @param {string} typed
 * @returns {Meaning | undefined}
 */
function sequenceIn(parser, typed) {
  const { words, session } = parser;
  const [and, then] = ["and", "then"].map(words.pattern);
  const joined = `(?:[,.;]?\\s+(?:${and}\\s+${then}|${and}|${then})|[,.;!،])\\s+|[。、]\\s*${then}?`;
  const separators = globalRegex(`(?:${joined})(?=\\S)`);
  for (const { 0: separator, index } of typed.matchAll(separators)) {
    // Unlike `and` or a comma, these never join two names.
    const isFullStop = regex(`[.;!。]|${then}`).test(separator);
    const rest = typed.slice(index + separator.length);
    const next = words.normalised(simplified(words, rest.split(separators)[0]));
    const isShort = words.commandIn(next, "back", "again") || words.is("ways", next);
    const isOrder = isShort || words.startsOrder(wordsOf(next)[0]) || commandIn(parser, next);
    if (!index || !(isOrder || isFullStop)) continue;
    const part = typed.slice(0, index).trim();
    const first = interpret(session, part, true);
    // `mix flour and water` is one order, but a wrong code does not swallow what follows it.
    const whole = parser.isPlain(typed) && parser.order(typed);
    const isWrongCode =
      whole &&
      parser.tried(whole)?.outcome === "nothing" &&
      parser.tried(whole)?.action?.verb === "input";
    const endsEarlier = isOrder && (isFullStop || parser.tried(first)?.outcome === "success");
    if (whole && !(isWrongCode && endsEarlier)) continue;
    if (first.actions || first.examine || first.command) return { ...first, part, rest };
    if (isOrder) return first;
  }
  return undefined;
}
