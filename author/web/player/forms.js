// Fits a line to a form of the grammar: its verb, and the parts that should name things.

/** @import { Form } from "./data.d.ts" */
/** @import { Vocabulary } from "./vocabulary.js" */
import {
  ANY_SPACE,
  ANY_VERB,
  BEFORE_NUMBER,
  isNumber,
  NO_VERB,
  regex,
  unpunctuated,
  wordsOf,
} from "./vocabulary.js";

const LONGEST_VERB = 4;

/**
 * Each verb that a line may have, longest first: itself, its lists, and the rest of the line.
 * @param {Vocabulary} vocabulary
 * @param {string} typed
 * @returns {{ verb: string, lists: string[], rest: string }[]}
 */
export function verbsIn(vocabulary, typed) {
  const starts = Array.from({ length: LONGEST_VERB }, (_, n) =>
    afterWords(typed, LONGEST_VERB - n),
  );
  const words = wordsOf(unpunctuated(typed));
  if (words[2]) starts.push([`${words[0]} ${words.at(-1)}`, words.slice(1, -1).join(" ")]);
  const found = starts.flatMap(([start, rest]) => {
    const lists = vocabulary.verbs.get(vocabulary.fold(start));
    return lists ? { verb: start, lists, rest } : [];
  });
  // A verb may be the only word for the direction: `descend the stairs`.
  if (words[1] && vocabulary.is("ways", words[0]) && vocabulary.startsOrder(words[0])) {
    found.push({ verb: words[0], lists: ["go"], rest: typed });
  }
  found.push({ verb: "", lists: [NO_VERB], rest: typed });
  if (words[1] && !vocabulary.startsOrder(words[0])) {
    found.push({ verb: "", lists: [ANY_VERB], rest: afterWords(typed, 1)[1] });
  }
  return found;
}

/**
 * Each way to cut a text in two at a comma or a joiner, else at a space if that is allowed.
 * @param {Vocabulary} vocabulary
 * @param {string} text
 * @param {Form} form
 */
export function partsOf(vocabulary, text, { joiners, guess }) {
  if (!joiners.length) return [[text]];
  const gaps = [...text.matchAll(/\s*,\s*|\s+/g)]
    .map(({ 0: gap, index }) => ({ start: index, end: index + gap.length, gap }))
    .filter(({ start, end }) => start > 0 && end < text.length);
  const lists = joiners.filter((list) => list in vocabulary.book.grammar);
  let cuts = guess ? [] : gaps.filter(({ gap }) => gap.includes(","));
  for (const [n, after] of gaps.slice(1).entries()) {
    const word = text.slice(gaps[n].end, after.start);
    if (lists.some((list) => vocabulary.is(list, word)))
      cuts.push({ ...after, start: gaps[n].start });
  }
  if (!cuts.length && joiners.includes(ANY_SPACE)) {
    // An article stays with its noun, though it is a pronoun too: `usa la llave` names one thing.
    const isArticle = wordsOf(text).map((word) => vocabulary.is("definite", word));
    cuts = gaps.filter((_, n) => !isArticle[n] || isArticle[n + 1]);
  }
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
  const match = regex(`^((?:\\S+\\s+){${count}})(\\S[^]*)$`).exec(text);
  return match ? [wordsOf(match[1]).join(" "), match[2]] : ["", ""];
}
