// What the words of a line name.

/** @import { Explored } from "./explored.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {Record<"name" | "kind" | "desc" | "position" | "told", string> & { number: number }} Noun
 * @typedef {{ nouns: Noun[], distance: number }} Match
 */

/** The things, exits and known places that a line may name. */
export class Nouns {
  /** Each reading of a line asks again. @type {Map<string, string[]>} */
  #split = new Map();

  /**
   * @param {Game} game
   * @param {Explored} explored
   * @param {string} but The name of a thing to leave out.
   */
  constructor(game, explored, but) {
    const { told } = explored;
    this.room = game.room;
    this.book = game.room.data.phrasebook;
    this.leading = this.#words([...this.book.articles, ...this.book.prepositions].join(" "));
    this.noNames = [
      ...this.leading,
      ...this.#words([...this.book.links, ...this.book.motions].join(" ")),
    ];
    this.passages = this.#words(this.book.passages.join(" "));
    this.sameWay = new Map(
      Object.entries(this.book.sameWay).map(([word, meaning]) => [this.#words(word)[0], meaning]),
    );
    const { items, tools, bag, targets, ways, scene: here } = game;
    const { scenes, things } = game.room.data;
    const inScene = [...items, ...tools].map((thing) => {
      const { name, isTool, position } = thing;
      const { desc, takesCode } = game.stateOf(thing);
      const number = targets.indexOf(name) + 1;
      const kind = isTool ? "tool" : !number ? "scenery" : takesCode ? "lock" : "item";
      return nounOf(name, kind, { number, desc, position, told: told.get(name) ?? "" });
    });
    const exits = ways.map(([label, destination], n) => {
      const there = scenes[destination];
      const doors = [here, there].flatMap((near, side) =>
        near.things
          .map((number) => things[number])
          .filter(({ name, opens }) => told.has(name) && opens.includes((side ? here : there).name))
          .map(({ name }) => name),
      );
      return nounOf(label, "exit", {
        number: targets.length + n + 1,
        desc: [there.name, ...doors].join(" "),
        told: doors.map((door) => told.get(door)).join(" "),
      });
    });
    const gone = [...told.keys()].filter((name) => game.value(game.room.thing(name), "spent"));
    this.all = [
      ...inScene,
      ...bag.map((tool, n) => {
        const [{ name }, { desc }] = [tool, game.stateOf(tool)];
        return nounOf(name, "bag", { number: n + 1, desc, told: told.get(name) ?? "" });
      }),
      ...exits,
      ...gone.map((name) => nounOf(name, "gone")),
      ...explored.places(game).map((name) => nounOf(name, "place")),
    ].filter(({ name }) => name !== but);
  }

  /** @param {string} kind */
  ofKind(kind) {
    return this.all.filter((noun) => noun.kind === kind);
  }

  /**
   * @param {string} typed
   * @param {string} slot
   * @returns {Match | null}
   */
  bestMatch(typed, slot) {
    const { room, book } = this;
    const kinds = book.slots[book.apart.includes(slot) ? slot : "seen"];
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
    if (!this.#wanted(typed).length) return null;
    const measure = kinds[0] === "exit" ? this.#wayDistance : this.#distance;
    const distances = new Map(rivals.map((noun) => [noun, measure.call(this, typed, noun, slot)]));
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

  /**
   * @param {string} typed
   * @param {string} name
   */
  isSlipFor(typed, name) {
    const [ours, theirs] = [this.#wanted(typed), this.#words(name)].map((words) =>
      words.map((word) => [...word]),
    );
    return ours.some((a) =>
      theirs.some((b) => {
        const odd = new Set([...a, ...b].filter((each) => a.includes(each) !== b.includes(each)));
        const isNear = a[0] === b[0] && Math.abs(a.length - b.length) < 2 && odd.size < 2;
        return isNear && b.length > 3 && a.join("") !== b.join("");
      }),
    );
  }

  /** @param {string} typed */
  phrases(typed) {
    const { links, articles } = this.book;
    const words = wordsOf(typed).map((word) => word.replace(/^[.,;!?]+|[.,;!?]+$/g, ""));
    /** @type {string[][]} */
    const runs = [[]];
    for (const [n, word] of words.entries()) {
      const isOf = `${word} ${words[n + 1]}`.toLowerCase() === "of the";
      const isLink = links.includes(word.toLowerCase()) && words[n - 1]?.toLowerCase() !== "the";
      if (isOf || isLink) runs.push([]);
      else runs[runs.length - 1].push(word);
    }
    return runs
      .map((run) => run.join(" ").trim())
      .filter((each) => each && !articles.includes(each.toLowerCase()))
      .map((each) => this.withoutArticles(each));
  }

  /** @param {string} typed */
  withoutArticles(typed) {
    const [first, rest] = afterWords(typed, 1);
    return rest && this.book.articles.includes(first.toLowerCase()) ? rest : typed;
  }

  /**
   * @param {string} typed
   * @param {Noun} noun
   * @param {string} slot
   */
  #wayDistance(typed, noun, slot) {
    const [asked, label, names, told] = [typed, noun.name, noun.desc, noun.told].map((text) =>
      this.#words(text).map((word) => this.sameWay.get(word) ?? word),
    );
    if (slot === "door" && allAmong(asked, this.noNames)) return Infinity;
    const words = this.#words(typed);
    const isEnd = this.#words(noun.name).slice(-words.length).join() === words.join();
    if (words.length > 1 && this.book.links.includes(words[0]) && isEnd) return 1;
    const distance = this.#distance(typed, nounOf(noun.name, "exit"), slot);
    if (distance < Infinity) return distance;
    const both = ["up", "down"];
    if (allAmong(both, [...asked, ...label]) && !allAmong(both, label)) return Infinity;
    if (label.includes("climb") && !label.includes("down")) label.push("up");
    const { headings, costs } = this.book;
    const isAlong = headings.some((word) => asked.includes(word) && label.includes(word));
    const rest = asked.filter((word) => !this.noNames.includes(word));
    if (allAmong(rest, [...label, ...names])) return isAlong ? 4 : rest.length ? 5 : Infinity;
    if (slot !== "way") return Infinity;
    if (allAmong(rest, [...label, ...names, ...told])) return costs.part + Number(!isAlong);
    return isAlong && allAmong(rest, this.passages) ? costs.aside : Infinity;
  }

  /**
   * @param {string} typed
   * @param {Noun} noun
   * @param {string} slot
   */
  #distance(typed, noun, slot) {
    const wanted = this.#wanted(typed);
    const [name, head] = [this.#words(noun.name), this.#head(wanted)];
    const spellings = [noun.name, noun.name.replaceAll(" ", "")];
    if (spellings.some((each) => wanted.join("") === this.#wanted(each).join(""))) return 1;
    if (allAmong(wanted, name))
      return head === this.#head(name) ? 2 : noun.kind === "scenery" ? 5 : 3;
    const desc = this.#words(noun.desc);
    const opening = this.#words(noun.desc.split(/[,.;:]/)[0]);
    const isDefined = opening.length && (["a", "an"].includes(opening[0]) || noun.kind === "tool");
    const names = [...name, ...tailsOf(name), ...(isDefined ? [this.#head(opening)] : [])];
    if (noun.kind === "tool" && opening.includes("of")) names.push(...opening.slice(-1));
    const isCarried = slot === "bag" && noun.kind === "bag";
    const isNamed = names.includes(head) || isCarried;
    const { prepositions, costs, byPart } = this.book;
    const doubt = wanted.some((word) => prepositions.includes(word)) ? costs.part : 0;
    const described = [...names, ...desc, ...this.#words(noun.position)];
    if (isNamed && allAmong(wanted, described)) return 4 + doubt;
    const isTool = noun.kind === "tool" || noun.kind === "bag";
    const hasParts = byPart.includes(slot) && (slot === "seen" || !isTool);
    if (!(hasParts || isCarried) || head.length <= 2) return Infinity;
    const age = [desc, this.#words(noun.told), tailsOf(desc)].findIndex(
      (words) => words.includes(head) && allAmong(wanted, [...name, ...words]),
    );
    return age < 0 ? Infinity : costs.part + doubt + age;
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
    const stems = words.map((word) =>
      word.length > 3 ? word.replace(/(?<=ch|sh|x)es$|s$/, "").replace(/(?<=..)ie$/, "y") : word,
    );
    this.#split.set(text, stems);
    return stems;
  }
}

/**
 * @param {string} name
 * @param {string} kind
 * @param {Partial<Noun>} more
 * @returns {Noun}
 */
function nounOf(name, kind, more = {}) {
  return { name, kind, number: 0, desc: "", position: "", told: "", ...more };
}

/** @param {string[]} words */
function tailsOf(words) {
  const long = words.filter((word) => word.length > 6);
  return long.flatMap((word) => [...word.slice(3, -2)].map((_, n) => word.slice(3 + n)));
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
