// Parses lines as people type them: `3`, `lamp`, `read the note`, `unlock the door with the key`.
//
// Each form of the grammar that fits a line gives some readings of it. The one whose parts name
// things most closely is carried out or, if it cannot be, explained.

/** @import { Form, Reading, Verb } from "./data.d.ts" */
/** @import { Refusal } from "./noun-resolution.js" */
/** @import { Noun } from "./nouns.js" */
/** @import { Session } from "./session.js" */
import { NounResolver } from "./noun-resolution.js";
import { afterWords, isNumber, wordsOf } from "./nouns.js";
import { ARITY, readingsOf, written } from "./room.js";
import { nearMiss, withoutGaps } from "./narration.js";

/** @typedef {{ actions?: string[], examine?: Noun, say?: string, question?: string[], rest?: string, command?: string }} Meaning */
/** @typedef {{ cost: number, meaning: Meaning }} Option */

const [NO_VERB, ANY_VERB, ANY_SPACE, BEFORE_NUMBER] = ["", "*", " ", "#"];
const CODE = /^(?:(?=\S{3})(?:\S*[0-9]\S*|[A-Z]+)|[A-Za-z][0-9]|[0-9][A-Za-z])$/u;

/**
 * @param {string} typed
 * @param {Session} session
 * @returns {Meaning}
 */
export function understand(typed, session) {
  if (readingsOf(typed).length) return { actions: [typed] };
  const parser = new LineParser(session);
  if (typed.length > parser.book.longestLine) return parser.say("not_understood");
  for (const cut of typed.matchAll(/(?:[,.;]?\s+(?:and\s+then|and|then)|[,.;])\s+(?=(\S+))/gi)) {
    const isOrder = cut.index > 0 && parser.firstWords.has(cut[1].toLowerCase());
    if (!isOrder || parser.isPlain(typed)) continue;
    const first = understand(typed.slice(0, cut.index).trim(), session);
    return first.actions || first.examine
      ? { ...first, rest: typed.slice(cut.index + cut[0].length) }
      : first;
  }
  const meaning = parser.answer(typed) ?? parser.understand(typed);
  /** @type {(meaning: Meaning, outcome: string) => string[]} */
  const useOf = ({ actions }, outcome) => {
    const step = actions && session.game.step(actions[0]);
    const action = step?.outcome === outcome ? step.action : null;
    return action?.verb === "apply" || action?.verb === "craft" ? action.args : [];
  };
  const names = /[0-9]/.test(typed) ? [] : useOf(meaning, "nothing");
  for (const [n, name] of names.toReversed().entries()) {
    if (parser.nouns.mentions(typed, name)) continue;
    const other = new LineParser(session, name).best(typed);
    if (!other || other.cost >= parser.costs.missing) continue;
    if (useOf(other.meaning, "success").includes(names[n])) return other.meaning;
  }
  return meaning;
}

class LineParser {
  /** @param {Session} session */
  constructor(session, but = "") {
    this.session = session;
    this.game = session.game;
    this.book = session.room.data.phrasebook;
    this.costs = this.book.costs;
    this.resolver = new NounResolver(session, but);
    this.nouns = this.resolver.nouns;
    const verbs = this.book.forms.flatMap((form) => form.verbs);
    this.verbs = new Set(verbs.filter((verb) => verb !== NO_VERB && verb !== ANY_VERB));
    this.firstWords = new Set(Array.from(this.verbs, (verb) => verb.split(" ")[0]));
    for (const article of this.book.articles) this.firstWords.delete(article);
  }

  /** @param {string} typed */
  answer(typed) {
    const words = wordsOf(typed.toLowerCase());
    const isOrder =
      !words.length || this.book.back.includes(words.join(" ")) || this.firstWords.has(words[0]);
    const { question } = this.session;
    if (!question || (isOrder && !this.resolver.match(typed, "seen"))) return undefined;
    const best = this.best(question.join(typed));
    return best && best.cost < this.costs.aside ? best.meaning : undefined;
  }

  /** @param {string} typed */
  isPlain(typed) {
    return (this.best(typed)?.cost ?? Infinity) < this.costs.aside;
  }

  /** @param {string} typed */
  best(typed) {
    const lines = [typed];
    const call = /^([A-Za-z]+)\s*\((.*?)\)?$/s.exec(typed);
    if (call && this.verbs.has(call[1].toLowerCase())) lines.push(`${call[1]} ${call[2]}`.trim());
    const opening = new RegExp(`^(?:(?:${this.book.openings.join("|")})\\s+)+`, "i").exec(typed);
    if (opening) lines.unshift(typed.slice(opening[0].length));
    const options = lines.flatMap((line) => [...this.options(line)]);
    return options.sort((a, b) => a.cost - b.cost).at(0);
  }

  /**
   * @param {string} typed
   * @returns {Meaning}
   */
  understand(typed) {
    const line = wordsOf(typed.toLowerCase()).join(" ");
    const best = this.best(typed);
    if (best?.cost === 0) return best.meaning;
    const isClear = best && best.cost < this.costs.part && best.meaning.actions;
    const command = commandFor(line.replace(/[.!?]+$/, ""), this.book.lesserCommands);
    if (command && !isClear) return command === "idle" ? this.say(command) : { command };
    const isBack = this.book.back.includes(line);
    const back = isBack && this.session.explored.wayBack(this.game);
    if (back) return { actions: back };
    const limit = this.verbs.has(line) ? this.costs.part : this.costs.missing;
    if (best && best.cost < limit) return best.meaning;
    if (isBack) return this.say("no_way_back");
    const isGoing =
      Object.entries(this.book.sameWay).flat().includes(line) ||
      this.book.forms.some(
        (form) => form.readings[0].slots[0] === "way" && form.verbs.includes(line),
      );
    if (isGoing && this.resolver.ways()) return { say: this.resolver.ways() };
    if (this.verbs.has(line)) {
      return { ...this.say("what", { verb: capitalised(line) }), question: [`${line} `, ""] };
    }
    return best?.meaning ?? this.withoutAVerb(typed);
  }

  /** @param {string} typed */
  *options(typed) {
    const hasVerb = this.firstWords.has(typed.toLowerCase().split(" ")[0]);
    for (const form of this.book.forms) {
      for (const [verb, rest] of this.afterVerb(typed, form)) {
        for (const parts of partsOf(rest, form.joiners)) {
          for (const reading of form.readings) {
            const freedom = parts.length > 1 ? 2 : Number(this.verbs.has(verb));
            const option = this.weigh(reading, parts, freedom, typed);
            if (!option) continue;
            if (form.guess && !option.meaning.actions && !option.meaning.question) continue;
            const limit = this.costs.missing * (hasVerb ? 1 : parts.length);
            if (this.verbs.has(verb) || option.cost < limit) yield option;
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
    const isUnknown = words.length > 1 && !this.firstWords.has(words[0].toLowerCase());
    if (verbs.includes(ANY_VERB) && isUnknown) yield [ANY_VERB, afterWords(typed, 1)[1]];
  }

  /**
   * @param {Reading} reading
   * @param {string[]} parts
   * @param {number} freedom
   * @param {string} line
   * @returns {Option | null}
   */
  weigh(reading, parts, freedom, line) {
    const { resolver } = this;
    let [cost, text] = [reading.fallback ? this.costs.fallback : 0, ""];
    /** @type {Noun[]} */
    const named = [];
    /** @type {(Refusal & { cost: number })[]} */
    const refusals = [];
    for (const [n, slot] of reading.slots.entries()) {
      if (slot === "rest") cost += this.costs.text;
      else if (slot in this.book.several) {
        const several = resolver.several(parts[n], this.book.several[slot]);
        if (!several) return null;
        cost += 1;
        named.push(...(reading.swapped ? several.toReversed() : several));
        if (!several.length) refusals.push({ say: this.game.room.say(`no_${slot}`), cost: 1 });
      } else if (!(slot in this.book.slots)) text = parts[n];
      else {
        let [more, found] = resolver.find(parts[n], slot, freedom);
        if ("kind" in found && named.includes(found) && more) {
          [more, found] = [resolver.missing(parts[n]), { say: resolver.unseen(parts[0], slot) }];
        }
        cost += more;
        if ("kind" in found) named.push(found);
        else refusals.push({ ...found, cost: more });
      }
    }
    refusals.sort((a, b) => Number(!b.vague) - Number(!a.vague) || b.cost - a.cost);
    const { say, vague = "" } = refusals.at(0) ?? {};
    const gap = vague ? line.lastIndexOf(vague) : -1;
    const question = gap < 0 ? undefined : [line.slice(0, gap), line.slice(gap + vague.length)];
    const refusal = say ? { say, question } : undefined;
    if (text) return this.weighInput(text, reading, named, { cost, meaning: refusal ?? {} });
    const ordered = reading.swapped ? named.toReversed() : named;
    return { cost, meaning: refusal ?? this.meaning(reading, ordered, line) };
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
    const isAimed = reading.slots.some((slot) => slot in this.book.slots);
    const locks = isAimed ? named : this.nouns.ofKind("lock");
    for (const { name } of locks) {
      for (const text of [typed, code, withoutGaps(code)]) {
        const { action, outcome } = this.game.step({ verb: "input", args: [text, name] }, false);
        if (action && outcome === "success") {
          return { cost: 0, meaning: { actions: [written({ ...action, args: [text, name] })] } };
        }
      }
    }
    const nearly = locks.find(({ name }) => nearMiss(this.game, code, name));
    const isCode = Boolean(nearly ?? quoted) || CODE.test(typed);
    const inner = wordsOf(typed.toLowerCase()).slice(1, -1);
    const isCut = inner.some((word) => this.book.textJoiners.includes(word));
    if (!isCode && (reading.slots.includes("code") || (isCut && !isAimed))) {
      return { cost: 3 * this.costs.missing, meaning: { say: this.resolver.unseen(typed, "bag") } };
    }
    const cost = soFar.cost + this.costs[isCode ? "code" : "text"] * (isAimed ? 1 : 2);
    if (locks.length) {
      const action = written({ verb: "input", args: [code, (nearly ?? locks[0]).name] });
      return { cost, meaning: { actions: [action] } };
    }
    if (isAimed) return { cost, meaning: soFar.meaning };
    return { cost: this.resolver.missing(typed) - Number(isCode), meaning: this.say("no_lock") };
  }

  /**
   * @param {Reading} reading
   * @param {Noun[]} nouns
   * @param {string} line
   * @returns {Meaning}
   */
  meaning({ does, slots }, nouns, line) {
    const [verb, args] = [/** @type {Verb} */ (does), nouns.map((noun) => noun.name)];
    if (slots.includes("bags")) {
      const [tools, target] = [args.slice(0, -1), args[args.length - 1]];
      return this.inTurn(tools.map((tool) => written({ verb, args: [tool, target] })));
    }
    if (does in ARITY) return { actions: [written({ verb, args })] };
    if (does === "reach") {
      const click = written({ verb: "click", args });
      return this.game.step(click).outcome === "success" ? { actions: [click] } : {};
    }
    if (does === "take") {
      return {
        actions: [...new Set(args)].map((name) => written({ verb: "click", args: [name] })),
      };
    }
    if (does === "examine") return { examine: nouns[0] };
    const tool = does === "with_what" && this.toolFor(wordsOf(line)[0], args[0]);
    if (tool) {
      const use = nouns[0].kind === "bag" ? "craft" : "apply";
      return { actions: [written({ verb: use, args: [tool, args[0]] })] };
    }
    if (does !== "walk") return this.sayOf(does, args[0]);
    const actions = this.session.explored.walk(this.game, args[0]);
    if (actions?.length) return { actions };
    return this.say(actions ? "here" : "no_walk", { name: args[0] });
  }

  /** @param {string[]} actions */
  inTurn([first, ...others]) {
    const taken = [first];
    let { game } = this.game.step(first);
    for (const action of others) {
      const step = game.step(action);
      if (step.outcome === "invalid") break;
      taken.push(action);
      game = step.game;
    }
    return { actions: taken };
  }

  /**
   * @param {string} verb
   * @param {string} target
   */
  toolFor(verb, target) {
    const bag = this.nouns.ofKind("bag").map(({ name }) => name);
    return bag.find((name) => name !== target && this.nouns.mentions(name, verb));
  }

  /** @param {string} typed */
  withoutAVerb(typed) {
    if (isNumber(typed)) return this.say("no_number", { name: typed.slice(0, 20) });
    const [verb, rest] = afterWords(typed, 1);
    for (const words of rest ? [rest, ...this.nouns.phrases(rest)] : []) {
      const noun = this.resolver.match(words, "seen")?.nouns[0];
      if (noun?.kind === "bag") return this.sayOf("on_what", noun.name);
      if (noun) return this.say("unknown_verb", { verb, name: noun.name });
    }
    return this.say("not_understood");
  }

  /**
   * @param {string} key
   * @param {string} name
   * @returns {Meaning}
   */
  sayOf(key, name) {
    const question = { on_what: [`use ${name} on `, ""], with_what: ["use ", ` on ${name}`] }[key];
    return { ...this.say(key, { name }), question };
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
 * @param {string} line
 * @param {Record<string, string[]>} commands
 */
export function commandFor(line, commands) {
  return Object.keys(commands).find((name) => commands[name].includes(line));
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
