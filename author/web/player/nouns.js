// What the words of a line name. The twin of author/play/nouns.py.

/** @import { Game } from "./game.js" */

/** @typedef {{ name: string, kind: string, number: number, desc: string, position: string }} Noun */

/** The things, exits and known places that a line may name. */
export class Nouns {
  /** Each reading of a line asks again. @type {Map<string, string[]>} */
  #split = new Map();

  /**
   * @param {Game} game
   * @param {Iterable<string>} places
   */
  constructor(game, places) {
    this.room = game.room;
    this.book = game.room.data.phrasebook;
    this.leading = this.#words([...this.book.articles, ...this.book.prepositions].join(" "));
    const { items, tools, bag, targets, exits } = game;
    const plain = { number: 0, desc: "", position: "" };
    const inScene = [...items, ...tools].map((thing) => {
      const { desc, takesCode } = game.stateOf(thing);
      const number = targets.indexOf(thing.name) + 1;
      const kind = thing.isTool ? "tool" : !number ? "scenery" : takesCode ? "lock" : "item";
      return { name: thing.name, kind, number, desc, position: thing.position };
    });
    /** @type {Noun[]} */
    this.all = [
      ...inScene,
      ...bag.map((tool, n) => {
        const { desc } = game.stateOf(tool);
        return { ...plain, name: tool.name, kind: "bag", number: n + 1, desc };
      }),
      ...exits.map((name, n) => ({ ...plain, name, kind: "exit", number: targets.length + n + 1 })),
      ...Array.from(places, (name) => ({ ...plain, name, kind: "place" })),
    ];
  }

  /** @param {string} kind */
  ofKind(kind) {
    return this.all.filter((noun) => noun.kind === kind);
  }

  /**
   * @param {string} typed
   * @param {string} slot
   * @returns {{ nouns: Noun[], distance: number } | null}
   */
  bestMatch(typed, slot) {
    const { room, book } = this;
    const kinds = book.slots[slot === "exit" || slot === "place" ? slot : "seen"];
    const rivals = this.all.filter((noun) => kinds.includes(noun.kind));
    /** @param {(noun: Noun) => boolean} fits */
    const those = (fits, distance = 0) =>
      rivals.some(fits) ? { nouns: rivals.filter(fits), distance } : null;
    const named =
      those(({ name }) => name.trim() === typed.trim()) ??
      those(({ name }) => room.foldName(name) === room.foldName(typed));
    if (named) return named;
    if (isNumber(typed)) {
      return those(
        ({ kind, number }) =>
          (kind === "bag") === (slot === "bag") && number > 0 && String(number) === typed,
      );
    }
    const isShort = slot === "exit" && Object.hasOwn(book.shortFor, typed.toLowerCase());
    const wanted = this.#wanted(isShort ? book.shortFor[typed.toLowerCase()] : typed);
    if (!wanted.length) return null;
    const distances = new Map(rivals.map((noun) => [noun, this.#distance(wanted, noun, slot)]));
    const least = Math.min(...distances.values());
    return least < Infinity ? those((noun) => distances.get(noun) === least, least) : null;
  }

  /**
   * @param {string} text
   * @param {string} typed
   */
  mentions(text, typed) {
    const wanted = this.#wanted(typed);
    return wanted.length > 0 && allAmong(wanted, this.#words(text));
  }

  /** @param {string} typed */
  withoutArticles(typed) {
    const [first, rest] = afterWords(typed, 1);
    return rest && this.book.articles.includes(first.toLowerCase()) ? rest : typed;
  }

  /**
   * @param {string[]} wanted
   * @param {Noun} noun
   * @param {string} slot
   */
  #distance(wanted, noun, slot) {
    const [name, head] = [this.#words(noun.name), this.#head(wanted)];
    const spellings = [noun.name, noun.name.replaceAll(" ", "")];
    if (spellings.some((each) => wanted.join("") === this.#wanted(each).join(""))) return 1;
    if (allAmong(wanted, name)) return head === this.#head(name) ? 2 : 3;
    const tails = name.flatMap((word) => [...word.slice(4, -2)].map((_, n) => word.slice(4 + n)));
    const desc = this.#words(noun.desc);
    const opening = this.#words(noun.desc.split(/[,.;:]/)[0]);
    const names = [
      ...name,
      ...tails,
      ...(["a", "an"].includes(opening[0]) ? [this.#head(opening)] : []),
    ];
    const isNamed = names.includes(head) || (slot === "bag" && noun.kind === "bag");
    const { prepositions, costs, byPart } = this.book;
    const doubt = wanted.some((word) => prepositions.includes(word)) ? costs.part : 0;
    const described = [...names, ...desc, ...this.#words(noun.position)];
    if (isNamed && allAmong(wanted, described)) return 4 + doubt;
    const isTool = noun.kind === "tool" || noun.kind === "bag";
    const hasParts = byPart.includes(slot) && (slot === "seen" || !isTool);
    return hasParts && head.length > 2 && allAmong(wanted, desc) ? costs.part + doubt : Infinity;
  }

  /** @param {string[]} words */
  #head(words) {
    const end = words.findIndex((word, n) => n > 0 && this.book.prepositions.includes(word));
    return words[(end < 0 ? words.length : end) - 1];
  }

  /** @param {string} typed */
  #wanted(typed) {
    const words = [...this.#words(typed)];
    while (words.length > 1 && this.leading.includes(words[0])) words.shift();
    return words.filter((word) => word !== "the");
  }

  /** @param {string} text */
  #words(text) {
    const known = this.#split.get(text);
    if (known) return known;
    const folded = this.room.foldName(text).replaceAll("'", "");
    const words = folded.match(/[\p{L}\p{N}]+/gu) ?? [];
    const stems = words.map((word) => (word.length > 3 ? word.replace(/s$/, "") : word));
    this.#split.set(text, stems);
    return stems;
  }
}

/** @param {string} typed */
export function isNumber(typed) {
  return /^[0-9]+$/.test(typed);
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

/** @param {string} text */
export function wordsOf(text) {
  return text.split(/\s+/).filter(Boolean);
}

/**
 * @param {string[]} wanted
 * @param {string[]} words
 */
function allAmong(wanted, words) {
  return wanted.every((word) => words.includes(word));
}
