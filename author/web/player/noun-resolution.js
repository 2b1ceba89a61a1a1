// The thing that one part of a line means, or else what to tell the player.

/** @import { Match, Noun } from "./nouns.js" */
/** @import { Session } from "./session.js" */
import { bestMatch, nounsOf } from "./nouns.js";
import { isNumber, regex, unpunctuated, wordsOf } from "./vocabulary.js";

/** @typedef {{ say: string, vague?: string, choices?: string[] }} Refusal `vague` names all the `choices`. */
/** @typedef {[cost: number, found: Noun | Refusal]} Resolution */

const MOST_STRAYS = 2;

export class NounResolver {
  /** @type {Map<string, Match | null>} */
  #matches = new Map();

  /**
   * @param {Session} session
   * @param {string} but The name of a thing to leave out.
   */
  constructor(session, but) {
    this.session = session;
    this.room = session.room;
    this.words = session.vocabulary;
    this.book = this.words.book;
    this.nouns = nounsOf(session).filter(({ name }) => name !== but);
    this.names = this.room.data.things
      .flatMap(({ name, aliases = [] }) => [name, ...aliases])
      .join(" ");
  }

  /** @type {(slot: string, nouns?: Noun[]) => Noun[]} */
  fitting = (slot, nouns = this.nouns) =>
    nouns.filter(({ kind }) => this.book.slots[slot].includes(kind));

  /**
   * @param {string} typed
   * @param {string} slot
   * @param {number} freedom To pass words over: 0 if they are the whole line, 1 after a verb, and 2
   * beside another name.
   * @returns {Resolution}
   */
  find(typed, slot, freedom) {
    /** @type {(attempt: [words: string, cost: number]) => Resolution[]} */
    const judged = ([words, cost]) => {
      const match = this.#referent(words, slot) ?? this.match(words, slot);
      return match ? [this.#judged(match.nouns, match.distance + cost, typed, slot)] : [];
    };
    const shorter = () => [...this.#shortenings(typed, slot, freedom)].flatMap(judged);
    // In `úsala en el fuego`, `la` is a pronoun and not the fire's article.
    const [first, second] = wordsOf(typed);
    const doubt = Number(this.words.is("pronouns", first) && this.words.is("where", second));
    const best =
      judged([typed, doubt]).at(0) ??
      shorter()
        .sort((a, b) => a[0] - b[0])
        .at(0);
    return best ?? [this.missing(typed), { say: this.unseen(typed, slot) }];
  }

  /**
   * `key and coin`, `the keys`, `them` or `all but the coin`. Null if the words are no such list.
   * @param {string} typed
   * @param {string} slot
   */
  several(typed, slot) {
    const { pattern, fold, is } = this.words;
    const every = regex(`^(?:${pattern("them")}\\s+)?${pattern("every")}(?:\\s+|$)`);
    const separator = regex(`,?\\s+${pattern("and")}\\s+|\\s*,\\s*`);
    /** @type {(list: string, as: string) => (Noun | null)[]} */
    const listed = (list, as) =>
      list.split(separator).flatMap((part) => {
        const words = part.replace(every, "");
        const isBare = wordsOf(words).every((word) => is("them", word) || is("of", word));
        const bare = isBare ? [] : this.words.phrases(words);
        const isThem = isBare && wordsOf(part).some((word) => is("them", word));
        const group = isThem ? this.fitting(as, this.#group()) : [];
        if (group[1]) return group;
        // To try the whole bag on a thing would be to play without thinking.
        if (words !== part && !bare.length) return as === "tool" ? this.fitting(as) : [];
        const match = this.match(words, as) ?? (bare.length === 1 ? this.match(bare[0], as) : null);
        const nouns = this.fitting(as, match?.nouns ?? []);
        const last = fold(wordsOf(words).at(-1) ?? "");
        const isPlural =
          this.words.stems(last).join() !== last &&
          !nouns.some(({ name }) => fold(name).includes(last));
        return nouns.length === 1 || (nouns[1] && (words !== part || isPlural)) ? nouns : [null];
      });
    const but = regex(`,?\\s+${pattern("except")}\\s+`);
    const [wanted, ...others] = typed.replace(/[.!]+$/, "").split(but);
    const all = listed(wanted, slot);
    // A sequence may want one item pressed twice, but is not to be found by `press the buttons`.
    if (slot === "item" && (!all[1] || all.length !== wanted.split(separator).length)) return null;
    const nouns = slot === "item" ? all : [...new Set(all)];
    const spared = others.flatMap((list) => listed(list, "seen"));
    if ([...nouns, ...spared].includes(null) || !(nouns[1] || every.test(wanted))) return null;
    return nouns.flatMap((noun) => (noun && !spared.includes(noun) ? noun : []));
  }

  /**
   * @param {string} typed
   * @param {string} slot
   */
  match(typed, slot) {
    const key = `${slot} ${typed}`;
    if (!this.#matches.has(key))
      this.#matches.set(key, bestMatch(this.session, this.nouns, typed, slot));
    return this.#matches.get(key);
  }

  /** The things last used together. */
  #group() {
    return this.fitting("seen").filter(({ name }) => this.session.context.group.includes(name));
  }

  /**
   * What a pronoun stands for, or a name such as Rex that only some text has given to an item.
   * @param {string} typed
   * @param {string} slot
   * @returns {Match | null}
   */
  #referent(typed, slot) {
    const { subject, item } = this.session.context;
    const { is } = this.words;
    const word = unpunctuated(typed).toLowerCase();
    if (is("them", word) && this.#group()[1]) return { nouns: this.#group(), distance: 2 };
    const [isPerson, isPronoun] = [is("persons", word), is("pronouns", word)];
    const name = isPronoun && (slot === "item" || isPerson ? item : subject);
    const match = name && this.match(name, slot);
    if (match) return { ...match, distance: match.distance + Number(name !== subject) };
    const isProper =
      this.session.explored.properNames.has(word) &&
      !is("traits", "capital nouns") &&
      !this.words.mentions(this.names, word);
    if (slot !== "item" || !(isPronoun || (isProper && !this.#isInSight(word)))) return null;
    return this.fitting(slot).length
      ? { nouns: this.fitting(slot), distance: this.book.costs.part }
      : null;
  }

  /**
   * The words with some left out, and what that costs.
   * @param {string} typed
   * @param {string} slot
   * @param {number} freedom
   * @returns {Generator<[string, number]>}
   */
  *#shortenings(typed, slot, freedom) {
    const { book, words: vocabulary } = this;
    const [first, ...others] = vocabulary.phrases(typed);
    const cost = others.length ? book.costs.aside : 1;
    const isApart = book.apart.includes(slot);
    if (!first || !freedom || (isApart && slot !== "place" && !(slot === "way" && others.length)))
      return;
    const hasTool = wordsOf(typed).some((word) => vocabulary.is("with", word));
    const isFree = isApart || freedom > 1;
    if (!isFree && others.some((phrase) => hasTool || !this.#isInSight(phrase))) return;
    for (const phrase of isFree ? [first, ...others] : [first]) {
      yield [phrase, cost];
      const words = isApart ? [] : wordsOf(phrase);
      const place = vocabulary.placeOf(words[0] ?? "") + 1; // `third book` is book 3.
      if (place && words[1]) yield [[...words.slice(1), place].join(" "), cost];
      for (const [n, stray] of words.slice(0, -1).slice(0, MOST_STRAYS).entries()) {
        // `bike lock` may be any lock, but `blue key` is not the red one.
        if (!this.#isStray(stray)) break;
        yield [words.slice(n + 1).join(" "), cost + book.costs.stray * (n + 1)];
      }
      // Where the noun comes first, what describes it follows: `la clé en or`.
      for (let n = 1; vocabulary.is("traits", "head first") && n < words.length; n += 1) {
        const word = words[words.length - n];
        if (n > MOST_STRAYS || !(this.#isStray(word) || vocabulary.is("of", word))) break;
        yield [words.slice(0, -n).join(" "), cost + book.costs.stray + n];
      }
    }
  }

  /** @param {string} word */
  #isStray(word) {
    const { verbs, fold, is, mentions } = this.words;
    return !(verbs.has(fold(word)) || is("prepositions", word) || mentions(this.names, word));
  }

  /** @param {string} typed */
  #isInSight(typed) {
    const { name, desc } = this.session.game.scene;
    const texts = this.fitting("seen").map((noun) => `${noun.name} ${noun.position} ${noun.desc}`);
    return [name, desc, ...texts].some((text) => this.words.mentions(text, typed));
  }

  /**
   * Why some words name nothing. What a description mentions can be seen, so is not called absent.
   * @param {string} typed
   * @param {string} slot
   */
  unseen(typed, slot) {
    const { mentions } = this.words;
    const { game, room } = this.session;
    const unknown = this.words.phrases(typed).find((each) => !this.match(each, "seen"));
    const words = slot === "way" ? typed : (unknown ?? typed);
    const name = [...(this.words.withoutArticle(words) || words)].slice(0, 80).join("");
    if (isNumber(words)) return room.say("no_number", { name });
    if (slot === "way") return `${room.say("no_exit", { name })} ${this.ways()}`.trim();
    const gone = this.match(words, "gone");
    if (gone) return room.say("gone", gone.nouns[0]);
    if (this.words.is("self", name)) return room.say("self");
    const owner = this.fitting("seen").find(({ desc }) => mentions(desc, words));
    if (owner) return room.say("part_of", { part: name, name: owner.name });
    if (game.exits.some((label) => mentions(label, words))) return room.say("is_way", { name });
    if (this.#isInSight(words)) return room.say("background", { name });
    const near = this.fitting("seen").find((noun) =>
      this.words.stems(noun.name).some((b) => this.words.content(words).some((a) => isTypo(a, b))),
    );
    return room.say(near ? "unseen_but_near" : "unseen", { name, near: near?.name });
  }

  ways() {
    const { exits } = this.session.game;
    return exits.length ? this.room.say("ways", { names: this.#oneOf(exits) }) : "";
  }

  /**
   * Of two readings that fail, the one that leaves fewer words unexplained says what is wrong.
   * @param {string} typed
   */
  missing(typed) {
    return this.book.costs.missing + this.book.costs.text * wordsOf(typed).length;
  }

  /**
   * @param {Noun[]} nouns
   * @param {number} distance
   * @param {string} vague
   * @param {string} slot
   * @returns {Resolution}
   */
  #judged(nouns, distance, vague, slot) {
    const fitting = this.fitting(slot, nouns);
    const choices = fitting.map(({ name }) => name);
    if (choices[1])
      return [
        distance,
        { say: this.room.say("which", { names: this.#oneOf(choices) }), vague, choices },
      ];
    if (fitting[0]) return [distance, fitting[0]];
    const asItem = ["bag", "tool"].includes(slot)
      ? "is_item"
      : nouns[0].kind === "scenery"
        ? "only_seen"
        : "no_lock";
    const misfit = { tool: "take_first", bag: "is_in_bag" }[nouns[0].kind] ?? asItem;
    return [distance + this.book.costs.misfit, { say: this.room.say(misfit, nouns[0]) }];
  }

  /** @param {string[]} names */
  #oneOf(names) {
    const [first, second] = [names.slice(0, -1), names.slice(-1)].map((some) =>
      this.room.quotedList(some),
    );
    return first ? this.room.say("or", { first, second }) : second;
  }
}

/**
 * Whether a word has the initial of another and, but for one, its letters.
 * @param {string} typed
 * @param {string} word
 */
function isTypo(typed, word) {
  const odd = new Set(
    [...(typed + word)].filter((each) => typed.includes(each) !== word.includes(each)),
  );
  const isNear = typed[0] === word[0] && Math.abs(typed.length - word.length) < 2 && odd.size < 2;
  return isNear && word.length > 3 && typed !== word;
}
