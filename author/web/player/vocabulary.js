// The word lists of the room's language, and how a text is split into words and phrases.
// Words are compared in folded form: without letter case or accents.

/** @import { Room } from "./room.js" */

export const [NO_VERB, ANY_VERB, ANY_SPACE, BEFORE_NUMBER] = ["", "*", " ", "#"];
export const HEADINGS = ["up", "down", "in", "out"];
const WAYS = [...HEADINGS, "north", "south", "east", "west"];
/** Lists that are made of others. */
const UNIONS = {
  articles: ["definite", "indefinite", "determiners"],
  leading: ["definite", "indefinite", "determiners", "prepositions"],
  pronouns: ["it", "them", "persons"],
  links: ["where", "with", "adverbs"],
  ways: WAYS,
};
const SHORTEST_STEM = 3;

/** Conjugating a language's verbs takes longer than starting a game. @type {WeakMap<object, Vocabulary>} */
const VOCABULARIES = new WeakMap();

/** @param {Room} room */
export function vocabularyOf(room) {
  const vocabulary = VOCABULARIES.get(room.data.phrasebook) ?? new Vocabulary(room);
  VOCABULARIES.set(room.data.phrasebook, vocabulary);
  return vocabulary;
}

export class Vocabulary {
  /** Each form of a verb, and the lists that it is in. @type {Map<string, string[]>} */
  verbs = new Map();
  /** Verbs as they are listed, before conjugation. @type {Set<string>} */
  infinitives = new Set();

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    const { verbs, commands, grammar } = (this.book = room.data.phrasebook);
    /** @param {string[]} entries */
    const pairs = (entries) => entries.map((each) => [...each.toLowerCase().split(">"), ""]);
    this.spellings = pairs(grammar.spellings).filter(([from]) => from);
    this.conjugations = pairs(grammar.conjugations);
    this.endings = pairs(grammar.endings)
      .map((pair) => pair.map(this.fold))
      .sort(([a], [b]) => b.length - a.length);
    for (const [list, entries] of Object.entries(verbs)) {
      for (const entry of entries) this.infinitives.add(this.fold(entry.replace("|", "")));
      for (const verb of this.#formsOf(entries))
        if (!this.verbs.get(verb)?.push(list)) this.verbs.set(verb, [list]);
    }
    this.commands = Object.entries(commands).map(([name, lines]) => ({
      name,
      lines: new Set(this.#formsOf(lines)),
    }));
    this.firstWords = new Set(Array.from(this.verbs.keys(), (verb) => verb.split(" ")[0]));
    for (const article of this.list("articles")) this.firstWords.delete(article);
    this.sameWay = new Map(WAYS.flatMap((way) => this.stemmed(way).map((stem) => [stem, way])));
  }

  fold = memoised((text) => {
    const bare = this.room
      .foldName(text)
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .replace(/\P{ASCII}/gu, (letter) => this.book.plainLetters[letter] ?? letter);
    return this.respelt(bare);
  });

  /**
   * `Mowe` for `Moewe`, which is then `Möwe` without its accent.
   * @param {string} text
   */
  respelt(text) {
    return this.spellings.reduce(
      (word, [from, to]) => word.replace(globalRegex(literal(from)), () => to),
      text,
    );
  }

  /** A list of the grammar, folded. Many words for a direction are verbs. */
  list = memoised(
    /** @returns {string[]} */
    (name) => {
      if (name in UNIONS) return UNIONS[/** @type {"ways"} */ (name)].flatMap(this.list);
      const entries = this.book.grammar[name];
      return WAYS.includes(name) ? this.#formsOf(entries) : entries.map(this.fold);
    },
  );

  stemmed = memoised((name) => this.stems(this.list(name).join(" ")));

  /** A regular expression for any entry of a list, with its accents or without. */
  pattern = memoised((name) => {
    const entries = [...this.book.grammar[name], ...this.list(name)];
    const literals = entries
      .sort((a, b) => b.length - a.length)
      .map((entry) => literal(this.room.foldCode(entry)));
    return `(?:${[...new Set(literals)].join("|") || "(?!)"})`;
  });

  /** A text's words, folded, and without apostrophes or the endings of plurals and cases. */
  stems = memoised((text) => {
    const words = this.apart(this.fold(text)).replaceAll("'", "");
    return (words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map((word) => this.#stem(word));
  });

  /** @type {(list: string, word?: string) => boolean} */
  is = (list, word = "") => this.list(list).includes(this.fold(word));

  /** @type {(word?: string) => boolean} */
  startsOrder = (word = "") => this.firstWords.has(this.fold(word));

  /**
   * Where a word stands among the ordinals, from 0, in any of its forms: `premier/première`.
   * @param {string} word
   */
  placeOf(word) {
    const stem = this.stems(word).join();
    return this.list("ordinals").findIndex((forms) => this.stems(forms).includes(stem));
  }

  /**
   * Which of some commands a line is.
   * @param {string} line Normalised.
   * @param {string[]} among
   */
  commandIn(line, ...among) {
    return this.commands.find(({ name, lines }) => among.includes(name) && lines.has(line))?.name;
  }

  /**
   * A line as commands are listed: folded, with single spaces and no closing punctuation.
   * @param {string} typed
   */
  normalised(typed) {
    return unpunctuated(wordsOf(this.fold(typed)).join(" "));
  }

  /**
   * `l' échelle` for `l'échelle`.
   * @param {string} text
   */
  apart(text) {
    if (!this.book.grammar.elisions.length) return text;
    return text.replace(globalRegex(`(?<=^|\\s)${this.pattern("elisions")}(?=\\S)`), "$& ");
  }

  /**
   * The stems that name something: those after any articles and prepositions.
   * @param {string} typed
   */
  content(typed) {
    const stems = this.stems(typed);
    return stems
      .slice(stems.findIndex((stem) => !this.stemmed("leading").includes(stem)))
      .filter((stem) => !this.stemmed("definite").includes(stem));
  }

  /**
   * `can` in `oil can`, and in `can of oil`. `Clé` in `une petite clé rouillée`.
   * @param {string[]} stems
   */
  head(stems) {
    const before = [...this.stemmed("leading"), ...this.stemmed("adjectives")];
    const head = this.is("traits", "head first")
      ? stems.find((stem) => !before.includes(stem))
      : stems.find((_, n) => this.stemmed("prepositions").includes(stems[n + 1]));
    return head ?? stems.at(-1) ?? "";
  }

  /** @type {(text: string, typed: string) => boolean} */
  mentions = (text, typed) =>
    this.content(typed).length > 0 && allAmong(this.content(typed), this.stems(text));

  /**
   * `fluff` and `dryer` in `the fluff out of the dryer`. `The back door` stays whole.
   * @param {string} typed
   */
  phrases(typed) {
    const words = wordsOf(this.apart(typed)).map((word) =>
      word.replace(/^[.,;!?]+|[.,;!?]+$/g, ""),
    );
    /** @param {number} n */
    const isLink = (n) =>
      this.is("of", words[n]) && this.is("definite", words[n + 1])
        ? true
        : this.is("links", words[n]) && !this.is("definite", words[n - 1]);
    const runs = words
      .map((word, n) => (isLink(n) ? "\n" : word))
      .join(" ")
      .split("\n");
    return runs.map((run) => this.withoutArticle(run.trim())).filter(Boolean);
  }

  /** @param {string} typed */
  withoutArticle(typed) {
    return this.apart(typed).replace(/^(\S+)\s*/, (all, word) =>
      this.is("articles", word) ? "" : all,
    );
  }

  /** @param {string} word */
  #stem(word) {
    for (;;) {
      const fits = (/** @type {string[]} */ [from, to]) =>
        word.endsWith(from) && word.length - from.length >= Math.max(SHORTEST_STEM - to.length, 2);
      const [from, to] = this.endings.find(fits) ?? ["", ""];
      const stem = word.slice(0, word.length - from.length) + to;
      if (stem.length >= word.length) return stem;
      word = stem;
    }
  }

  /**
   * Verbs with their first word conjugated, folded. `auf|machen` is `aufmachen` and `mach auf`.
   * @param {string[]} entries
   */
  #formsOf(entries) {
    return entries.flatMap((entry) => {
      const [particle, verb] = entry.includes("|") ? entry.split("|") : ["", entry];
      const [first, ...rest] = [...wordsOf(verb.toLowerCase()), ...wordsOf(particle)];
      const others = this.conjugations
        .filter(([from]) => first?.endsWith(from))
        .map(([from, to]) => first.slice(0, first.length - from.length) + to)
        .filter((form) => form.length > 1);
      const forms = [first, ...others].map((word) => [word, ...rest].join(" "));
      return [particle + verb, ...forms].map(this.fold).filter(Boolean);
    });
  }
}

/**
 * Each reading of a line asks the same questions again.
 * @template Result
 * @param {(text: string) => Result} compute
 * @returns {(text: string) => Result}
 */
function memoised(compute) {
  const known = new Map();
  return (text) => known.get(text) ?? known.set(text, compute(text)).get(text);
}

/** @type {(text: string) => string} */
export const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** A regular expression that ignores letter case. QuickJS would compile it anew each time. */
export const regex = memoised((source) => new RegExp(source, "i"));
export const globalRegex = memoised((source) => new RegExp(source, "gi"));

/** @type {(text: string) => string} */
export const unpunctuated = (text) => text.replace(/(?<=[^\p{P}\s])[\s.,!?。؟]+$|^[¿¡]+/gu, "");

/** @type {(typed: string) => boolean} */
export const isNumber = (typed) => /^[0-9]+$/.test(typed);

/** @type {(text: string) => string[]} */
export const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

/** @type {(wanted: string[], words: string[]) => boolean} */
export const allAmong = (wanted, words) => wanted.every((word) => words.includes(word));
