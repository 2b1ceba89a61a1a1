// Lines as people type them. The twin of author/play/understanding.py, which explains the method.

/** @import { Form, Reading, Verb } from "./data.d.ts" */
/** @import { Noun } from "./nouns.js" */
/** @import { Session } from "./session.js" */
import { afterWords, isNumber, Nouns, wordsOf } from "./nouns.js";
import { ARITY, readingsOf, written } from "./room.js";

/** @typedef {{ actions?: string[], examine?: Noun, say?: string }} Meaning */
/** @typedef {{ cost: number, meaning: Meaning }} Option */

const [NO_VERB, ANY_VERB, ANY_SPACE, BEFORE_NUMBER] = ["", "*", " ", "#"];

/**
 * @param {string} typed
 * @param {Session} session
 * @returns {Meaning}
 */
export function understand(typed, session) {
  if (readingsOf(typed).length) return { actions: [typed] };
  const listener = new Listener(session);
  if (typed.length > listener.book.longestLine) return listener.say("not_understood");
  return listener.understand(typed);
}

class Listener {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.game = session.game;
    this.book = session.room.data.phrasebook;
    this.costs = this.book.costs;
    this.nouns = new Nouns(this.game, session.explored.names);
    const verbs = this.book.forms.flatMap((form) => form.verbs);
    this.verbs = new Set(verbs.filter((verb) => verb !== NO_VERB && verb !== ANY_VERB));
  }

  /**
   * @param {string} typed
   * @returns {Meaning}
   */
  understand(typed) {
    const line = wordsOf(typed.toLowerCase()).join(" ");
    const options = [...this.options(typed)];
    const call = /^([A-Za-z]+)\s*\((.*?)\)?$/s.exec(typed);
    if (call && this.verbs.has(call[1].toLowerCase())) {
      options.push(...this.options(`${call[1]} ${call[2]}`.trim()));
    }
    const best = options.sort((a, b) => a.cost - b.cost).at(0);
    if (best?.cost === 0) return best.meaning;
    if (this.book.takeAll.includes(line)) {
      const actions = this.game.tools.map(({ name }) => written({ verb: "click", args: [name] }));
      return actions.length ? { actions } : this.say("nothing_to_take");
    }
    const isBack = this.book.back.includes(line);
    const back = isBack && this.session.explored.wayBack(this.game);
    if (back) return { actions: back };
    if (best && best.cost < this.costs.missing) return best.meaning;
    if (isBack) return this.say("no_way_back");
    if (this.verbs.has(line)) return this.say("what", { verb: capitalised(line) });
    return best?.meaning ?? this.withoutAVerb(typed);
  }

  /** @param {string} typed */
  *options(typed) {
    for (const form of this.book.forms) {
      for (const [verb, rest] of this.afterVerb(typed, form)) {
        for (const parts of partsOf(rest, form.joiners)) {
          for (const reading of form.readings) {
            const option = this.weigh(reading, parts);
            if (this.verbs.has(verb) || option.cost < this.costs.missing * parts.length)
              yield option;
          }
        }
      }
    }
  }

  /**
   * @param {string} typed
   * @param {Form} form
   */
  *afterVerb(typed, { verbs }) {
    for (const length of [3, 2, 1]) {
      const [start, rest] = afterWords(typed, length);
      const verb = start.toLowerCase();
      if (this.verbs.has(verb) && verbs.includes(verb)) yield [verb, rest];
    }
    const words = wordsOf(typed);
    const split = `${words[0]} ${words.at(-1)}`.toLowerCase();
    if (words.length > 2 && verbs.includes(split)) yield [split, words.slice(1, -1).join(" ")];
    if (verbs.includes(NO_VERB)) yield [NO_VERB, typed];
    if (verbs.includes(ANY_VERB) && words.length > 1) {
      const isKnown = [...this.verbs].some((verb) => wordsOf(verb)[0] === words[0].toLowerCase());
      if (!isKnown) yield [ANY_VERB, afterWords(typed, 1)[1]];
    }
  }

  /**
   * @param {Reading} reading
   * @param {string[]} parts
   * @returns {Option}
   */
  weigh(reading, parts) {
    let [cost, text] = [reading.fallback ? this.costs.fallback : 0, ""];
    /** @type {Noun[]} */
    const named = [];
    /** @type {Option[]} */
    const troubles = [];
    for (const [n, slot] of reading.slots.entries()) {
      if (!(slot in this.book.slots)) {
        text = parts[n];
        continue;
      }
      let [more, found] = this.find(parts[n], slot);
      if ("kind" in found && named.includes(found) && more) {
        [more, found] = [this.missing(parts[n]), this.unseen(parts[0], slot)];
      }
      cost += more;
      if ("kind" in found) named.push(found);
      else troubles.push({ cost: more, meaning: found });
    }
    const trouble = troubles.sort((a, b) => b.cost - a.cost).at(0)?.meaning;
    if (text) return this.weighInput(text, reading, named, { cost, meaning: trouble ?? {} });
    const ordered = reading.swapped ? named.toReversed() : named;
    return { cost, meaning: trouble ?? this.meaning(reading, ordered) };
  }

  /**
   * @param {string} typed
   * @param {Reading} reading
   * @param {Noun[]} named
   * @param {Option} soFar
   * @returns {Option}
   */
  weighInput(typed, reading, named, soFar) {
    const quoted = /^(["'])(.+)\1$/s.exec(this.game.room.foldCode(typed));
    const code = quoted ? quoted[2] : typed;
    const isAimed = reading.slots.length === 2;
    const locks = isAimed ? named : this.nouns.ofKind("lock");
    for (const { name } of locks) {
      for (const text of [typed, code]) {
        const { action, outcome } = this.game.step({ verb: "input", args: [text, name] }, false);
        if (action && outcome === "success") {
          return { cost: 0, meaning: { actions: [written({ ...action, args: [text, name] })] } };
        }
      }
    }
    const isCode = Boolean(quoted) || /^(?=\S{3})(?:\S*[0-9]\S*|[A-Z]+)$/u.test(typed);
    const inner = wordsOf(typed.toLowerCase()).slice(1, -1);
    const isCut = inner.some((word) => this.book.textJoiners.includes(word));
    if (!isCode && (reading.slots.includes("code") || (isCut && !isAimed))) {
      return { cost: 3 * this.costs.missing, meaning: this.unseen(typed, "bag") };
    }
    const cost = soFar.cost + this.costs[isCode ? "code" : "text"] * (isAimed ? 1 : 2);
    if (locks.length) {
      const action = written({ verb: "input", args: [code, locks[0].name] });
      return { cost, meaning: { actions: [action] } };
    }
    if (isAimed) return { cost, meaning: soFar.meaning };
    return { cost: this.missing(typed) - Number(isCode), meaning: this.say("no_lock") };
  }

  /**
   * @param {string} typed
   * @param {string} slot
   * @returns {[number, Noun | Meaning]}
   */
  find(typed, slot) {
    const subject = this.book.pronouns.includes(typed.toLowerCase()) && this.session.subject;
    const match = this.nouns.bestMatch(subject || typed, slot);
    if (!match) return [this.missing(typed), this.unseen(typed, slot)];
    const fitting = match.nouns.filter((noun) => this.book.slots[slot].includes(noun.kind));
    if (!fitting.length) {
      const { kind, name } = match.nouns[0];
      return [match.distance + this.costs.misfit, this.say(misfit(kind, slot), { name })];
    }
    if (fitting.length === 1) return [match.distance, fitting[0]];
    const quoted = fitting.map(({ name }) => `'${name}'`);
    const names = quoted.slice(0, -1).join(", ") + this.game.room.say("or") + quoted.at(-1);
    return [match.distance, this.say("which", { names })];
  }

  /**
   * @param {Reading} reading
   * @param {Noun[]} nouns
   * @returns {Meaning}
   */
  meaning({ does }, nouns) {
    const args = nouns.map((noun) => noun.name);
    if (does in ARITY) return { actions: [written({ verb: /** @type {Verb} */ (does), args })] };
    if (does === "take") {
      return {
        actions: [...new Set(args)].map((name) => written({ verb: "click", args: [name] })),
      };
    }
    if (does === "examine") return { examine: nouns[0] };
    if (does !== "walk") return this.say(does, { name: args[0] });
    const actions = this.session.explored.walk(this.game, args[0]);
    if (actions?.length) return { actions };
    return this.say(actions ? "here" : "no_walk", { name: args[0] });
  }

  /**
   * @param {string} typed
   * @param {string} slot
   */
  unseen(typed, slot) {
    const { nouns, game } = this;
    const name = [...nouns.withoutArticles(typed)].slice(0, 80).join("");
    if (isNumber(typed)) return this.say("no_number", { name });
    /** @param {string} text */
    const mentions = (text) => nouns.mentions(text, typed);
    const owner = nouns.all.find(({ desc }) => mentions(desc));
    if (owner) return this.say("part_of", { part: name, name: owner.name });
    if (game.exits.some(mentions)) return this.say("is_exit", { name });
    const around = [game.scene.name, game.scene.desc, ...nouns.all.map((noun) => noun.position)];
    if (around.some(mentions)) return this.say("background", { name });
    return this.say(slot === "exit" ? "no_exit" : "unseen", { name });
  }

  /** @param {string} typed */
  missing(typed) {
    return this.costs.missing + this.costs.text * wordsOf(typed).length;
  }

  /** @param {string} typed */
  withoutAVerb(typed) {
    if (isNumber(typed)) return this.say("no_number", { name: typed.slice(0, 20) });
    const [verb, rest] = afterWords(typed, 1);
    const match = rest && this.nouns.bestMatch(rest, "seen");
    if (!match) return this.say("not_understood");
    const { name, kind } = match.nouns[0];
    return this.say(kind === "bag" ? "on_what" : "unknown_verb", { verb, name });
  }

  /**
   * @param {string} key
   * @param {Record<string, string>} names
   * @returns {Meaning}
   */
  say(key, names = {}) {
    return { say: this.game.room.say(key, names) };
  }
}

/**
 * @param {string} text
 * @param {string[]} joiners
 */
function partsOf(text, joiners) {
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
 * @param {string} kind
 * @param {string} slot
 */
function misfit(kind, slot) {
  if (kind === "tool") return "take_first";
  if (kind === "bag") return "is_in_bag";
  if (slot === "bag" || slot === "tool") return "is_item";
  return kind === "scenery" ? "only_seen" : "no_lock";
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
