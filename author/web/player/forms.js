// Fits a line to a form of the grammar: its verb, and the parts that should name things.

/** @import { Form } from "./data.d.ts" */
/** @import { Vocabulary } from "./vocabulary.js" */
import { ANY_SPACE, ANY_VERB, BEFORE_NUMBER, isNumber, NO_VERB, wordsOf } from "./vocabulary.js";

/**
 * Each verb of a form that the line has, longest first, and the rest of the line.
 * @param {Vocabulary} vocabulary
 * @param {string} typed
 * @param {string[][]} starts The line cut after three, two and one of its words.
 * @param {Form} form
 */
export function* afterVerb(vocabulary, typed, starts, { verbs }) {
  for (const [start, rest] of starts) {
    const verb = start.toLowerCase();
    if (vocabulary.verbs.has(verb) && verbs.includes(verb)) yield [verb, rest];
  }
  const words = wordsOf(typed);
  const split = `${words[0]} ${words.at(-1)}`.toLowerCase();
  if (words.length > 2 && verbs.includes(split)) yield [split, words.slice(1, -1).join(" ")];
  if (verbs.includes(NO_VERB)) yield [NO_VERB, typed];
  const isUnknown = words.length > 1 && !vocabulary.firstWords.has(words[0].toLowerCase());
  if (verbs.includes(ANY_VERB) && isUnknown) yield [ANY_VERB, starts[2][1]];
}

/**
 * Each way to cut a text in two at a comma or a joiner, else at a space if that is allowed.
 * @param {string} text
 * @param {string[]} joiners
 */
export function partsOf(text, joiners) {
  if (!joiners.length) return [[text]];
  const gaps = [...text.matchAll(/\s*,\s*|\s+/g)]
    .map(({ 0: gap, index }) => ({ start: index, end: index + gap.length, gap }))
    .filter(({ start, end }) => start > 0 && end < text.length);
  let cuts = gaps.filter(({ gap }) => gap.includes(","));
  for (const [n, after] of gaps.slice(1).entries()) {
    const word = text.slice(gaps[n].end, after.start).toLowerCase();
    if (joiners.includes(word)) cuts.push({ ...after, start: gaps[n].start });
  }
  if (!cuts.length && joiners.includes(ANY_SPACE)) cuts = gaps;
  if (!cuts.length && joiners.includes(BEFORE_NUMBER) && gaps.length === 1) {
    cuts = gaps.filter(({ end }) => isNumber(text.slice(end)));
  }
  return cuts.map(({ start, end }) => [text.slice(0, start), text.slice(end)]);
}

/**
 * The first words of a text, and the rest as it was typed. Both are empty if there is no rest.
 * @param {string} text
 * @param {number} count
 */
export function afterWords(text, count) {
  const match = new RegExp(`^((?:\\S+\\s+){${count}})(\\S.*)$`, "s").exec(text);
  return match ? [wordsOf(match[1]).join(" "), match[2]] : ["", ""];
}
