// Tab completion. It offers only what the player can see, and never a code.

/** @import { Form } from "../../web/player/data.d.ts" */
/** @import { Session } from "../../web/player/session.js" */
import { verbsIn } from "../../web/player/forms.js";
import { nounsOf } from "../../web/player/nouns.js";
import { ARITY } from "../../web/player/room.js";
import { isNumber } from "../../web/player/vocabulary.js";

/** @typedef {Record<"text" | "replaces" | "shown" | "meaning", string>} Suggestion */

/**
 * @param {Session} session
 * @param {string} line
 * @returns {Suggestion[]}
 */
export function completionsOf(session, line) {
  const typed = line.trimStart();
  const { book, fold } = session.vocabulary;
  const forms = book.forms.filter(({ guess }) => !guess);
  const call = /^([A-Za-z]+)\s*\(\s*(.*)$/.exec(typed);
  if (call) return inCall(session, forms, call[1].toLowerCase(), call[2]);
  const offered = forms.flatMap((form) => inForm(session, form, typed));
  if (offered.length) return [...new Map(offered.map((each) => [each.text, each])).values()];
  const [actions, commands] = Object.values(book.help).map((rows) => Object.entries(rows));
  const starts = [
    ...actions.map(([example, meaning]) => [`${example.split(" ")[0]} `, meaning]),
    ...commands,
    ...(typed ? Object.keys(ARITY).map((verb) => [`${verb}(`, ""]) : []),
  ]
    .filter(([text]) => fold(text).startsWith(fold(typed)) && !/\s$/.test(typed))
    .map(([text, meaning]) => ({
      text,
      replaces: typed,
      shown: text,
      meaning: meaning.split(";")[0],
    }));
  const slots = typed ? ["target", "exit"] : [];
  return [...starts, ...slots.flatMap((slot) => namesFor(session, slot, typed))];
}

/**
 * @param {Session} session
 * @param {Form[]} forms
 * @param {string} verb
 * @param {string} typed
 */
function inCall(session, forms, verb, typed) {
  const [[first, second] = []] = forms
    .flatMap(({ readings }) => readings)
    .filter(({ does, swapped }) => does === verb && !swapped)
    .map(({ slots }) => slots)
    .filter((slots) => !slots.includes("lock") && !slots.includes("rest"))
    .sort((a, b) => b.length - a.length);
  const [before, ...after] = typed.split(",");
  if (after.length && second) return namesFor(session, second, after.join(",").trimStart(), ")");
  return namesFor(session, first, before, second ? ", " : ")");
}

/**
 * @param {Session} session
 * @param {Form} form
 * @param {string} typed
 */
function inForm(session, { verbs, joiners, readings }, typed) {
  const { vocabulary } = session;
  const lists = joiners.filter((list) => list in vocabulary.book.grammar);
  const words = lists.map(vocabulary.pattern).join("|");
  // A verb counts once something follows it, which the mark stands in for.
  return verbsIn(vocabulary, `${typed}\0`)
    .filter((found) => found.verb && verbs.some((list) => found.lists.includes(list)))
    .flatMap((found) => {
      const rest = found.rest.slice(0, -1);
      const joiner = words && new RegExp(`,\\s*|\\s(?:${words})\\s+`, "i").exec(rest);
      const last = joiner ? rest.slice(joiner.index + joiner[0].length) : rest;
      const before = ["prepositions", "definite"].map(
        (list) => `(?:${vocabulary.pattern(list)}(?:\\s+|(?<=')))?`,
      );
      const name = last.replace(new RegExp(`^${before.join("")}`, "i"), "");
      return readings
        .filter(({ fallback }) => !fallback)
        .flatMap(({ slots }) => {
          const slot = slots[joiner ? 1 : 0];
          const whole = namesFor(session, slot, last);
          return whole.length ? whole : namesFor(session, slot, name);
        })
        .filter(({ shown }) => !joiner || !rest.includes(shown));
    });
}

/**
 * The names in which some word starts with what was typed. Digits are left to be numbers.
 * @param {Session} session
 * @param {string} slot
 * @param {string} typed
 * @returns {Suggestion[]}
 */
function namesFor(session, slot, typed, suffix = "") {
  const { vocabulary } = session;
  const start = ` ${vocabulary.fold(typed)}${/\S\s+$/.test(typed) ? " " : ""}`;
  return (isNumber(typed) ? [] : nounsOf(session))
    .filter(
      ({ name, kind }) =>
        vocabulary.book.slots[slot]?.includes(kind) && ` ${vocabulary.fold(name)}`.includes(start),
    )
    .map(({ name }) => ({ text: name + suffix, replaces: typed, shown: name, meaning: "" }));
}
