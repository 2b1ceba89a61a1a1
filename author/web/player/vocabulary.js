// The grammar's words, and how a text is split into words and phrases.

/** @import { Room } from "./room.js" */

export const [NO_VERB, ANY_VERB, ANY_SPACE, BEFORE_NUMBER] = ["", "*", " ", "#"];

export class Vocabulary {
  /** Memoised, since each reading of a line asks again. @type {Map<string, string[]>} */
  #stems = new Map();

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    const book = (this.book = room.data.phrasebook);
    this.verbs = new Set(book.forms.flatMap((form) => form.verbs));
    for (const mark of [NO_VERB, ANY_VERB]) this.verbs.delete(mark);
    this.firstWords = new Set(Array.from(this.verbs, (verb) => verb.split(" ")[0]));
    for (const article of book.articles) this.firstWords.delete(article);
    this.leading = this.stems([...book.articles, ...book.prepositions].join(" "));
  }

  /**
   * A line without its polite opening, and with a roundabout verb made plain.
   * @param {string} typed
   */
  simplified(typed) {
    return this.book.rewrites.reduce(
      (line, [from, to]) => line.replace(new RegExp(from, "i"), to),
      typed,
    );
  }

  /**
   * A text's words without case, accents, apostrophes or plurals.
   * @param {string} text
   */
  stems(text) {
    const stems =
      this.#stems.get(text) ??
      (
        this.fold(text)
          .replaceAll("'", "")
          .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
      ).map((word) =>
        word.length > 3 ? word.replace(/(?<=ch|sh|x)es$|s$/, "").replace(/(?<=..)ie$/, "y") : word,
      );
    this.#stems.set(text, stems);
    return stems;
  }

  /** @param {string} text */
  fold(text) {
    const bare = this.room
      .foldName(text)
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "");
    return bare.replace(/\P{ASCII}/gu, (letter) => this.book.plainLetters[letter] ?? letter);
  }

  /**
   * The stems that name something: those after any articles and prepositions.
   * @param {string} typed
   */
  content(typed) {
    const stems = this.stems(typed);
    return stems
      .slice(stems.findIndex((w) => !this.leading.includes(w)))
      .filter((w) => w !== "the");
  }

  /**
   * `can` in `oil can`, and in `can of oil`.
   * @param {string[]} stems
   */
  head(stems) {
    return (
      stems.find((_, n) => this.book.prepositions.includes(stems[n + 1])) ?? stems.at(-1) ?? ""
    );
  }

  /** @type {(text: string, typed: string) => boolean} */
  mentions = (text, typed) =>
    this.content(typed).length > 0 && allAmong(this.content(typed), this.stems(text));

  /**
   * `fluff` and `dryer` in `the fluff out of the dryer`. `The back door` stays whole.
   * @param {string} typed
   */
  phrases(typed) {
    const words = wordsOf(typed).map((word) => word.replace(/^[.,;!?]+|[.,;!?]+$/g, ""));
    const lower = words.map((word) => word.toLowerCase());
    /** @param {number} n */
    const isLink = (n) =>
      lower[n] === "of"
        ? lower[n + 1] === "the"
        : this.book.links.includes(lower[n]) && lower[n - 1] !== "the";
    const runs = words
      .map((word, n) => (isLink(n) ? "\n" : word))
      .join(" ")
      .split("\n");
    return runs.map((run) => this.withoutArticle(run.trim())).filter(Boolean);
  }

  /** @param {string} typed */
  withoutArticle(typed) {
    return typed.replace(/^(\S+)\s*/, (all, word) =>
      this.book.articles.includes(word.toLowerCase()) ? "" : all,
    );
  }
}

/**
 * A line as commands are listed: in lower case, with single spaces and no closing punctuation.
 * @param {string} typed
 */
export function normalised(typed) {
  return wordsOf(typed.toLowerCase())
    .join(" ")
    .replace(/(?<=\P{P})[.,!?]+$/u, "");
}

/** @type {(typed: string) => boolean} */
export const isNumber = (typed) => /^[0-9]+$/.test(typed);

/** @type {(text: string) => string[]} */
export const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

/** @type {(wanted: string[], words: string[]) => boolean} */
export const allAmong = (wanted, words) => wanted.every((word) => words.includes(word));
