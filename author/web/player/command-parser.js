// Parses lines as people type them: `3`, `lamp`, `read the note`, `unlock the door with the key`.
//
// Each form of the grammar that fits a line gives some readings of it. The one whose parts name
// things most closely is carried out or, if it cannot be, explained.

/** @import { Action, Reading } from "./data.d.ts" */
/** @import { Refusal } from "./noun-resolution.js" */
/** @import { Noun } from "./nouns.js" */
/** @import { Question, Session } from "./session.js" */
import { afterWords, partsOf, verbsIn } from "./forms.js";
import { Meanings } from "./meanings.js";
import { nearMiss, withoutGaps } from "./narration.js";
import { NounResolver } from "./noun-resolution.js";
import { simplified, variantsOf } from "./rewriting.js";
import { written } from "./room.js";
import { isNumber, regex, unpunctuated, wordsOf } from "./vocabulary.js";

/**
 * @typedef {object} Meaning Actions to take, a thing to describe, a command, or else what to `say`.
 * @property {string[]} [actions]
 * @property {Noun} [examine]
 * @property {string} [command]
 * @property {number} [number] The command's.
 * @property {string} [say]
 * @property {Question} [question] What is pending afterwards.
 * @property {string} [completed] The whole order, if the line only answered a question.
 * @property {string} [part] Of a line with several orders, the one that this is the meaning of.
 * @property {string} [rest] What follows it, to be interpreted afterwards.
 *
 * @typedef {{ cost: number, meaning: Meaning }} Option
 */

/** These yield to a thing or a code of the same name: a musical score, or the password AGAIN. */
const LESSER_COMMANDS = ["again", "save", "score", "restart", "restart_now", "idle"];
const CODE = /^(?:(?=\S{3})(?:\S*[0-9]\S*|[A-Z]+)|[A-Za-z][0-9]|[0-9][A-Za-z])$/u;

export class LineParser {
  /** @type {Map<string, Option | undefined>} */
  #best = new Map();

  /**
   * @param {Session} session
   * @param {string} but The name of a thing to leave out.
   */
  constructor(session, but = "") {
    this.session = session;
    this.game = session.game;
    this.words = session.vocabulary;
    this.book = this.words.book;
    this.costs = this.book.costs;
    this.resolver = new NounResolver(session, but);
    this.meanings = new Meanings(this.resolver);
  }

  /**
   * If the nearest reading does nothing and another works, that one is meant: `use belt on bars` is
   * no good on the bar of soap, but works on a door that has bars.
   * @param {string} typed
   */
  order(typed) {
    const meaning = this.#nearest(typed);
    /** @type {(meaning: Meaning, outcome: string) => string[]} */
    const useOf = (each, outcome) => {
      const step = this.tried(each);
      const action = step?.outcome === outcome ? step.action : null;
      return action?.verb === "apply" || action?.verb === "craft" ? action.args : [];
    };
    const names = /[0-9]/.test(typed) ? [] : useOf(meaning, "nothing");
    for (const [n, name] of names.toReversed().entries()) {
      if (this.words.mentions(typed, name)) continue;
      const other = new LineParser(this.session, name).best(typed);
      if (!other || other.cost >= this.costs.missing) continue;
      if (useOf(other.meaning, "success").includes(names[n])) return other.meaning;
    }
    return meaning;
  }

  /**
   * The step that a meaning would begin with.
   * @param {Meaning} meaning
   */
  tried({ actions }) {
    return actions && this.game.step(actions[0]);
  }

  /** @param {string} typed */
  isPlain(typed) {
    return (this.best(typed)?.cost ?? Infinity) < this.costs.aside;
  }

  /** @param {string} typed */
  best(typed) {
    if (this.#best.has(typed)) return this.#best.get(typed);
    const lines = new Set(variantsOf(this.words, typed));
    const [, verb = "", inside] = /^([A-Za-z]+)\s*\((.*?)\)?$/s.exec(typed) ?? [];
    if (this.words.verbs.has(verb.toLowerCase())) lines.add(`${verb} ${inside}`.trim());
    const options = [...lines].flatMap((line) => [...this.options(line)]);
    this.#best.set(typed, options.sort((a, b) => a.cost - b.cost).at(0));
    return this.#best.get(typed);
  }

  /**
   * The action, if some text opens a lock as it stands, or without its quotes or gaps.
   * @param {string} lock
   * @param {string} typed
   */
  codeThatOpens(lock, typed) {
    const code = this.#unquoted(typed);
    const input = [typed, code, withoutGaps(code), unpunctuated(code), this.words.respelt(code)]
      .map((text) => /** @type {Action} */ ({ verb: "input", args: [text, lock] }))
      .find((action) => this.game.step(action, false).outcome === "success");
    return input && written(input);
  }

  /**
   * @param {string} typed
   * @returns {Meaning}
   */
  #nearest(typed) {
    const { costs, words, resolver } = this;
    const plain = simplified(words, typed);
    const line = words.normalised(plain);
    const best = this.best(typed);
    if (best?.cost === 0) return best.meaning;
    const isClear = best && best.cost < costs.part && best.meaning.actions;
    const command =
      words.commandIn(line, ...LESSER_COMMANDS) ??
      words.commandIn(words.normalised(typed), ...LESSER_COMMANDS);
    // An idle line is refused, so that the author reads it in the record.
    if (command && !isClear) return command === "idle" ? this.meanings.say(command) : { command };
    // A verb alone is not about a thing whose description happens to have that word.
    const found = best && best.cost < (words.verbs.has(line) ? costs.part : costs.missing);
    if (words.commandIn(line, "back")) {
      const isWay = found && this.tried(best.meaning)?.action?.verb === "move";
      return this.meanings.leave(isWay || isClear ? best.meaning.actions : undefined);
    }
    const entered = (!best || best.meaning.say) && this.#codeForLock(plain);
    if (entered) return entered;
    if (found) return best.meaning;
    const isGoing =
      words.is("ways", line) || words.verbs.get(line)?.some((list) => /^(go|climb)$/.test(list));
    if (isGoing && resolver.ways()) return { say: resolver.ways() };
    if (!words.verbs.has(line)) return best?.meaning ?? this.withoutAVerb(plain);
    const verb = unpunctuated(plain)
      .toLowerCase()
      .replace(/^./u, (each) => each.toUpperCase());
    return { ...this.meanings.say("what", { verb }), question: { before: `${line} `, after: "" } };
  }

  /**
   * Whatever its verb, a line that holds a code and names a lock enters the one in the other.
   * @param {string} typed
   * @returns {Meaning | undefined}
   */
  #codeForLock(typed) {
    const lock = this.resolver.fitting("lock").find(({ name }) => this.words.mentions(typed, name));
    const codes = wordsOf(typed).slice(1).map(unpunctuated);
    const code = codes.find((word) => CODE.test(word) && !this.resolver.match(word, "seen"));
    if (!lock || !code) return undefined;
    return { actions: [written({ verb: "input", args: [code, lock.name] })] };
  }

  /** @param {string} typed */
  #unquoted(typed) {
    const quoted = /^(?:(["'])(.+)\1|[«»‹›「『]\s*(.+?)\s*[«»‹›」』])[.。]?$/s;
    const [, , code, other] = quoted.exec(this.game.room.foldCode(typed)) ?? [];
    return code ?? other ?? typed;
  }

  /**
   * `key 1` is one thing, and not a key and the first thing on the menu.
   * @param {string[]} parts
   * @param {string} whole
   */
  #splitsAName([first, second], whole) {
    if (`${first} ${second}` !== whole || this.words.is("pronouns", first)) return false;
    return (this.resolver.match(whole, "seen")?.distance ?? Infinity) <= 3;
  }

  /** @param {string} typed */
  *options(typed) {
    const verbs = verbsIn(this.words, typed);
    const hasVerb = this.words.startsOrder(wordsOf(typed)[0]);
    for (const form of this.book.forms) {
      for (const { verb, lists, rest } of verbs) {
        if (!form.verbs.some((list) => lists.includes(list))) continue;
        for (const parts of partsOf(this.words, rest, form)) {
          if (this.#splitsAName(parts, rest)) continue;
          for (const reading of form.readings) {
            const freedom = parts.length > 1 ? 2 : Number(Boolean(verb));
            const option = this.weigh(reading, parts, freedom, typed);
            if (!option) continue;
            if (form.guess && !option.meaning.actions && !option.meaning.question) continue;
            if (verb || option.cost < this.costs.missing * (hasVerb ? 1 : parts.length))
              yield option;
          }
        }
      }
    }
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
    const { say, vague = "", choices } = refusals.at(0) ?? {};
    const gap = vague ? line.lastIndexOf(vague) : -1;
    const question =
      gap < 0
        ? undefined
        : { before: line.slice(0, gap), after: line.slice(gap + vague.length), choices };
    const refusal = say ? { say, question } : undefined;
    if (reading.does === "ask") return refusal ? null : this.weighTopic(text, named, cost);
    if (text) return this.weighInput(text, reading, named, { cost, meaning: refusal ?? {} });
    const isHere = named[0]?.name === this.game.scene.name;
    if (reading.does === "look") return isHere ? { cost, meaning: { command: "look" } } : null;
    // `sortir dans la cour` is not about leaving the yard.
    if (reading.does === "leave" && !isHere) cost += 1;
    const ordered = reading.swapped ? named.toReversed() : named;
    return { cost, meaning: refusal ?? this.meanings.of(reading, ordered, line) };
  }

  /**
   * A topic is said to whoever has an answer to it. With any other, to ask is only to talk.
   * @param {string} topic
   * @param {Noun[]} named
   * @param {number} cost
   * @returns {Option | null}
   */
  weighTopic(topic, named, cost) {
    const { game, words } = this;
    for (const { name } of named.length ? named : this.resolver.fitting("lock")) {
      const { replies } = game.stateOf(game.room.thing(name));
      const reply = replies.find(([verb, text]) => verb === "input" && words.mentions(topic, text));
      const about = regex(`^${words.pattern("about")}\\s+`);
      const action =
        this.codeThatOpens(name, words.withoutArticle(topic.replace(about, ""))) ??
        (reply && written({ verb: "input", args: [reply[1], name] }));
      if (action) return { cost, meaning: { actions: [action] } };
    }
    return null;
  }

  /**
   * Text that opens a lock is meant for it. Other text has to look as if it were.
   * @param {string} typed
   * @param {Reading} reading
   * @param {Noun[]} named
   * @param {Option} soFar
   * @returns {Option}
   */
  weighInput(typed, reading, named, soFar) {
    const code = this.#unquoted(typed);
    const isAimed = reading.slots.some((slot) => slot in this.book.slots);
    const locks = isAimed ? named : this.resolver.fitting("lock");
    const [opening] = locks.flatMap(({ name }) => this.codeThatOpens(name, typed) ?? []);
    if (opening) return { cost: 0, meaning: { actions: [opening] } };
    const nearly = locks.find(({ name }) => nearMiss(this.game, code, name));
    const isCode = Boolean(nearly) || code !== typed || CODE.test(typed);
    const inner = wordsOf(typed).slice(1, -1);
    const isCut = inner.some((word) => this.words.is("into", word));
    if (!isCode && (reading.slots.includes("code") || (isCut && !isAimed))) {
      return { cost: 3 * this.costs.missing, meaning: { say: this.resolver.unseen(typed, "bag") } };
    }
    // `type in and out` does not enter `and out`.
    const doubt = Number(this.words.is("and", wordsOf(typed)[0]));
    const cost = soFar.cost + doubt + this.costs[isCode ? "code" : "text"] * (isAimed ? 1 : 2);
    if (locks.length) {
      const action = written({ verb: "input", args: [code, (nearly ?? locks[0]).name] });
      return { cost, meaning: { actions: [action] } };
    }
    if (isAimed) return { cost, meaning: soFar.meaning };
    return {
      cost: this.resolver.missing(typed) - Number(isCode),
      meaning: this.meanings.say("no_lock"),
    };
  }

  /** @param {string} typed */
  withoutAVerb(typed) {
    if (isNumber(typed)) return this.meanings.say("no_number", { name: typed.slice(0, 20) });
    const [verb, rest] = afterWords(typed, 1);
    for (const words of rest ? [rest, ...this.words.phrases(rest)] : []) {
      const noun = this.resolver.match(words, "seen")?.nouns[0];
      if (noun?.kind === "bag") return this.meanings.sayOf("on_what", noun.name);
      if (noun) return this.meanings.say("unknown_verb", { verb, name: noun.name });
    }
    return this.meanings.say("not_understood");
  }
}
