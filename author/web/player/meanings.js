// What a reading of a line comes to, once its parts have each named a thing.

/** @import { Meaning } from "./command-parser.js" */
/** @import { Reading, Verb } from "./data.d.ts" */
/** @import { NounResolver } from "./noun-resolution.js" */
/** @import { Noun } from "./nouns.js" */
import { ARITY, moveBy, written } from "./room.js";
import { wordsOf } from "./vocabulary.js";

/** @param {string} name */
const clickOn = (name) => written({ verb: "click", args: [name] });

export class Meanings {
  /** @param {NounResolver} resolver */
  constructor(resolver) {
    this.resolver = resolver;
    this.session = resolver.session;
    this.game = this.session.game;
    this.words = resolver.words;
    this.book = resolver.book;
  }

  /**
   * @param {Reading} reading
   * @param {Noun[]} nouns
   * @param {string} line
   * @returns {Meaning}
   */
  of({ does, slots }, nouns, line) {
    const [verb, args] = [/** @type {Verb} */ (does), nouns.map((noun) => noun.name)];
    if (does === "examine") return this.#examine(nouns[0]);
    if (does === "search") {
      const look = this.#examine(nouns[0]);
      return look.actions && !this.#responds(args[0]) ? look : { actions: [clickOn(args[0])] };
    }
    if (slots.includes("bags")) {
      const [tools, target] = [args.slice(0, -1), args[args.length - 1]];
      if (!tools.length) return this.sayOf("on_what", target);
      return this.inTurn(tools.map((tool) => written({ verb, args: [tool, target] })));
    }
    if (does === "take" || slots.includes("items")) {
      const names = does === "take" ? [...new Set(args)] : args;
      return { actions: names.map(clickOn) };
    }
    if (does === "click" && this.isAlreadySo(line, args[0])) {
      return this.say("already_so", { name: args[0] });
    }
    if (does === "leave") {
      return args[0] === this.game.scene.name
        ? this.leave(this.game.ways.length === 1 ? [moveBy(this.game.exits[0])] : undefined)
        : this.say("not_there", { name: args[0] });
    }
    if (does in ARITY) return { actions: [written({ verb, args })] };
    if (does === "reach") return this.#responds(args[0]) ? { actions: [clickOn(args[0])] } : {};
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

  /** @param {string} name */
  #responds(name) {
    return this.game.step(clickOn(name)).outcome === "success";
  }

  /**
   * A closer look is a step where the author wrote one, since it may be how a clue is learnt.
   * @param {Noun} noun
   * @returns {Meaning}
   */
  #examine(noun) {
    const { game } = this;
    const thing = game.room.thing(noun.name);
    const { examine } = thing.states[game.value(thing, "state")] ?? thing.states.at(-1);
    const action = written({ verb: "examine", args: [noun.name] });
    return examine && !game.isOver ? { actions: [action] } : { examine: noun };
  }

  /**
   * Whether a line asks a toggle for the state that it is described as being in: `turn off the lamp`.
   * @param {string} line
   * @param {string} name
   */
  isAlreadySo(line, name) {
    const { fold } = this.words;
    const { toggles, described } = this.book.patterns;
    const asked = Object.keys(toggles).find((pattern) => new RegExp(pattern).test(fold(line)));
    if (!asked) return false;
    const wish = new RegExp(described.replace("{side}", toggles[asked]));
    const click = clickOn(name);
    const once = this.game.step(click).game;
    const games = [this.game, once, once.step(click).game];
    const thing = this.game.room.thing(name);
    const [now, then, again] = games.map((game) => wish.test(fold(game.stateOf(thing).desc)));
    return now && !then && again;
  }

  /**
   * The first action, and those after it for as long as they can be tried.
   * @param {string[]} actions
   */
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
   * The tool that a verb names, as in `saw plank`.
   * @param {string} verb
   * @param {string} target
   */
  toolFor(verb, target) {
    const bag = this.resolver.fitting("bag").map(({ name }) => name);
    return bag.find((name) => name !== target && this.words.mentions(name, verb));
  }

  /**
   * Back the way that the player came in. Failing that, as the line says, or to the scene before.
   * @param {string[]} [named]
   * @returns {Meaning}
   */
  leave(named) {
    const { explored } = this.session;
    const actions = explored.wayBack(this.game) ?? named ?? explored.wayToPrevious(this.game);
    return actions?.length ? { actions } : this.say("no_way_back");
  }

  /**
   * @param {string} key
   * @param {string} name
   * @returns {Meaning}
   */
  sayOf(key, name) {
    const [use, on] = [this.book.verbs.use[0], this.book.grammar.where[0]];
    const question = {
      on_what: { before: `${use} ${name} ${on} `, after: "" },
      with_what: { before: `${use} `, after: ` ${on} ${name}` },
    }[key];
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
