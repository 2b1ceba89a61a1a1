// The thing that one part of a line means, or else what to tell the player.

/** @import { Match, Noun } from "./nouns.js" */
/** @import { Session } from "./session.js" */
import { isNumber, Nouns, wordsOf } from "./nouns.js";

/** @typedef {{ say: string, vague?: string }} Refusal */
/** @typedef {[cost: number, found: Noun | Refusal]} Resolution */

const MOST_STRAYS = 2;

export class NounResolver {
  /** @type {Map<string, Match | null>} */
  #matches = new Map();

  /**
   * @param {Session} session
   * @param {string} but
   */
  constructor(session, but) {
    this.session = session;
    this.game = session.game;
    this.room = session.room;
    this.book = session.room.data.phrasebook;
    this.nouns = new Nouns(this.game, session.explored, but);
    this.noStrays = new Set([
      ...this.book.prepositions,
      ...this.book.forms.flatMap((f) => f.verbs),
    ]);
    this.every = new RegExp(`^(?:them\\s+)?(?:${this.book.every.join("|")})(?:\\s+|$)`, "i");
    this.names = [...this.room.named.keys()].join(" ");
  }

  /**
   * @param {string} typed
   * @param {string} slot
   * @param {number} freedom
   * @returns {Resolution}
   */
  find(typed, slot, freedom) {
    /** @type {(words: string, cost: number) => Resolution[]} */
    const judged = (words, cost) => {
      const match = this.#stoodFor(words, slot) ?? this.match(words, slot);
      return match ? [this.#judged(match.nouns, match.distance + cost, typed, slot)] : [];
    };
    return (
      judged(typed, 0).at(0) ??
      [...this.#shortenings(typed, slot, freedom)]
        .flatMap(([words, cost]) => judged(words, cost))
        .sort((a, b) => a[0] - b[0])
        .at(0) ?? [this.missing(typed), { say: this.unseen(typed, slot) }]
    );
  }

  /**
   * @param {string} typed
   * @param {string} slot
   */
  several(typed, slot) {
    const but = new RegExp(`,?\\s+(?:${this.book.except.join("|")})\\s+`, "i").exec(typed);
    const wanted = typed.slice(0, but?.index);
    const nouns = this.#listed(wanted, slot);
    const spared = but ? this.#listed(typed.slice(but.index + but[0].length), "seen") : [];
    if (!nouns || !spared || !(nouns.length > 1 || this.every.test(wanted))) return null;
    return nouns.filter((noun) => !spared.includes(noun));
  }

  /**
   * @param {string} typed
   * @param {string} slot
   */
  #listed(typed, slot) {
    const nouns = [];
    for (const part of typed.replace(/[.!]+$/, "").split(/,?\s+and\s+|\s*,\s*/i)) {
      const words = part.replace(this.every, "");
      const isEvery = words !== part;
      const bare = this.nouns.phrases(words.toLowerCase().replaceAll("of them", ""));
      if (isEvery && !bare.length) {
        if (slot === "tool") nouns.push(...this.nouns.ofKind(slot));
        continue;
      }
      const match = this.match(words, slot) ?? (bare.length === 1 && this.match(bare[0], slot));
      const found = match ? match.nouns : [];
      const fitting = found.filter(({ kind }) => this.book.slots[slot].includes(kind));
      const isPlural = /s$/i.test(words) && !fitting.some(({ name }) => /s$/i.test(name));
      if (!fitting.length || (fitting.length > 1 && !isEvery && !isPlural)) return null;
      nouns.push(...fitting);
    }
    return [...new Set(nouns)];
  }

  /**
   * @param {string} typed
   * @param {string} slot
   */
  match(typed, slot) {
    const key = `${slot} ${typed}`;
    if (!this.#matches.has(key)) this.#matches.set(key, this.nouns.bestMatch(typed, slot));
    return this.#matches.get(key);
  }

  /**
   * @param {string} typed
   * @param {string} slot
   * @returns {Match | null}
   */
  #stoodFor(typed, slot) {
    const { book, session, nouns } = this;
    const word = typed.toLowerCase();
    const isPerson = book.persons.includes(word);
    const isPronoun = isPerson || book.pronouns.includes(word);
    const name = isPronoun && (slot === "item" || isPerson ? session.item : session.subject);
    const match = name && this.match(name, slot);
    if (match) return { ...match, distance: match.distance + Number(name !== session.subject) };
    const isProper = session.explored.properNames.has(word) && !nouns.mentions(this.names, word);
    if (slot !== "item" || !(isPronoun || (isProper && !this.#isInSight(word)))) return null;
    const items = nouns.all.filter(({ kind }) => book.slots.item.includes(kind));
    return items.length ? { nouns: items, distance: book.costs.part } : null;
  }

  /**
   * @param {string} typed
   * @param {string} slot
   * @param {number} freedom
   * @returns {Generator<[string, number]>}
   */
  *#shortenings(typed, slot, freedom) {
    const { book, nouns } = this;
    let found = nouns.phrases(typed);
    const isSeveral = found.length > 1;
    const cost = isSeveral ? book.costs.aside : 1;
    if (book.apart.includes(slot)) {
      const isFree = freedom && (slot === "place" || (slot === "way" && isSeveral));
      for (const phrase of isFree ? found : []) yield [phrase, cost];
      return;
    }
    if (freedom < 2) {
      const hasTool = wordsOf(typed.toLowerCase()).some((word) => book.instrumental.includes(word));
      const isPlain = !isSeveral || (!hasTool && found.slice(1).every((p) => this.#isInSight(p)));
      found = freedom && isPlain ? found.slice(0, 1) : [];
    }
    for (const phrase of found) {
      yield [phrase, cost];
      const words = wordsOf(phrase);
      const place = book.ordinals.indexOf(words[0].toLowerCase()) + 1;
      if (place && words.length > 1) yield [[...words.slice(1), place].join(" "), cost];
      for (const [n, stray] of words.slice(0, -1).slice(0, MOST_STRAYS).entries()) {
        if (nouns.mentions(this.names, stray) || this.noStrays.has(stray.toLowerCase())) {
          break;
        }
        yield [words.slice(n + 1).join(" "), cost + book.costs.stray * (n + 1)];
      }
    }
  }

  /** @param {string} typed */
  #isInSight(typed) {
    const { nouns, book, game } = this;
    const texts = nouns.all
      .filter(({ kind }) => book.slots.seen.includes(kind))
      .map(({ name, position, desc }) => `${name} ${position} ${desc}`);
    return [game.scene.name, game.scene.desc, ...texts].some((text) => nouns.mentions(text, typed));
  }

  /**
   * @param {string} typed
   * @param {string} slot
   */
  unseen(typed, slot) {
    const { nouns, game, room } = this;
    const unknown = nouns.phrases(typed).find((each) => !this.match(each, "seen"));
    const words = slot === "way" ? typed : (unknown ?? typed);
    const name = [...nouns.withoutArticles(words)].slice(0, 80).join("");
    if (isNumber(words)) return room.say("no_number", { name });
    if (slot === "way") return `${room.say("no_exit", { name })} ${this.ways()}`.trim();
    const gone = this.match(words, "gone");
    if (gone) return room.say("gone", { name: gone.nouns[0].name });
    if (this.book.self.includes(name.toLowerCase())) return room.say("self");
    const owner = nouns.all.find(
      ({ kind, desc }) => kind !== "exit" && nouns.mentions(desc, words),
    );
    if (owner) return room.say("part_of", { part: name, name: owner.name });
    if (game.exits.some((label) => nouns.mentions(label, words))) {
      return room.say("is_way", { name });
    }
    if (this.#isInSight(words)) return room.say("background", { name });
    const near = nouns.all.find(
      (noun) => this.book.slots.seen.includes(noun.kind) && nouns.isSlipFor(words, noun.name),
    );
    return room.say("unseen", { name }) + (near ? room.say("perhaps", { name: near.name }) : "");
  }

  ways() {
    const { exits } = this.game;
    return exits.length ? this.room.say("ways", { names: this.#oneOf(exits) }) : "";
  }

  /** @param {string} typed */
  missing(typed) {
    return this.book.costs.missing + this.book.costs.text * wordsOf(typed).length;
  }

  /**
   * @param {Noun[]} nouns
   * @param {number} distance
   * @param {string} typed
   * @param {string} slot
   * @returns {Resolution}
   */
  #judged(nouns, distance, typed, slot) {
    const { book, room } = this;
    const fitting = nouns.filter(({ kind }) => book.slots[slot].includes(kind));
    if (!fitting.length) {
      const { kind, name } = nouns[0];
      return [distance + book.costs.misfit, { say: room.say(misfit(kind, slot), { name }) }];
    }
    if (fitting.length === 1) return [distance, fitting[0]];
    const names = this.#oneOf(fitting.map(({ name }) => name));
    return [distance, { say: room.say("which", { names }), vague: typed }];
  }

  /** @param {string[]} names */
  #oneOf(names) {
    const quoted = names.map((name) => `'${name}'`);
    const last = quoted.pop();
    return quoted.length ? quoted.join(", ") + this.room.say("or") + last : `${last}`;
  }
}

/**
 * @param {string} kind
 * @param {string} slot
 */
function misfit(kind, slot) {
  if (kind === "tool") return "take_first";
  if (kind === "bag") return "is_in_bag";
  if (slot === "bag" || slot === "tool") return "is_item";
  return kind === "scenery" ? "only_seen" : "no_lock";
}
