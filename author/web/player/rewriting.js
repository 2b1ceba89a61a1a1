// Puts a line in the one shape that the grammar's forms have: a verb, and then what it acts on.

/** @import { Vocabulary } from "./vocabulary.js" */
import { globalRegex, regex, unpunctuated, wordsOf } from "./vocabulary.js";

/**
 * The lines to try, the likeliest first. The one typed is among them, since a code is kept as it is.
 * @param {Vocabulary} vocabulary
 * @param {string} typed
 */
export function variantsOf(vocabulary, typed) {
  const line = plain(vocabulary, typed);
  const moved = withVerbFirst(vocabulary, line);
  // `Säge nehmen` starts with a noun that is also a verb, and `nimm die Schrauben` ends with one.
  const isMoved = !vocabulary.startsOrder(wordsOf(line)[0]);
  return [...new Set([isMoved ? moved : line, line, moved, typed])];
}

/** @type {(vocabulary: Vocabulary, typed: string) => string} */
export const simplified = (vocabulary, typed) => variantsOf(vocabulary, typed)[0];

/**
 * Without polite words, with elided words and clitics apart, and with a roundabout verb made plain.
 * @param {Vocabulary} vocabulary
 * @param {string} typed
 */
function plain(vocabulary, typed) {
  const { book, pattern, room } = vocabulary;
  const [filler, opening] = ["fillers", "openings"].map(pattern);
  const terse = room
    .foldCode(typed)
    .replace(/^[¿¡]+/, "")
    .replace(globalRegex(`^${filler},?\\s+|,?\\s+${filler}(?=[\\s,.!?]|$)`), "");
  const line = vocabulary.apart(terse).replace(regex(`^(?:${opening},?\\s+)+`), "");
  return Object.entries(book.patterns.rewrites).reduce(
    (text, [from, to]) => text.replace(regex(from), to),
    withoutClitic(vocabulary, line),
  );
}

/**
 * `coge la` for `cógela`, and `prends le` for `prends-le`.
 * @param {Vocabulary} vocabulary
 * @param {string} line
 */
function withoutClitic(vocabulary, line) {
  return line.replace(/^[^\s.,!?]+/, (word) => {
    const folded = vocabulary.fold(word);
    const verbBefore = (/** @type {string} */ clitic) => folded.slice(0, -clitic.length);
    const clitic = vocabulary
      .list("clitics")
      .find((each) => folded.endsWith(each) && vocabulary.startsOrder(verbBefore(each)));
    if (!clitic || vocabulary.startsOrder(word)) return word;
    return `${verbBefore(clitic)} ${clitic.replace(/^-/, "")}`;
  });
}

/**
 * `öffnen die Tür` for `die Tür öffnen`, and `prends la` for `la prends`.
 * @param {Vocabulary} vocabulary
 * @param {string} line
 */
function withVerbFirst(vocabulary, line) {
  const words = wordsOf(unpunctuated(line));
  const [first, second, ...rest] = words;
  const last = words[words.length - 1];
  if (!second) return line;
  if (vocabulary.is("traits", "verb last")) {
    const isVerb = vocabulary.infinitives.has(vocabulary.fold(last));
    return isVerb ? [last, ...words.slice(0, -1)].join(" ") : line;
  }
  const isBeforeVerb =
    ["pronouns", "every"].some((list) => vocabulary.is(list, first)) &&
    vocabulary.startsOrder(second);
  return isBeforeVerb ? [second, first, ...rest].join(" ") : line;
}
