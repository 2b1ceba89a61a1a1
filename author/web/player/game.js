// Runs the compiled operators, as engine/play/game.py does. The rules are in the operators.

/** @import { Action, Effect, Operator, Outcome, Thing } from "./data.d.ts" */
/** @import { Room } from "./room.js" */
import { applyOperator, holds, readingsOf } from "./room.js";

/**
 * @typedef {object} Step
 * @property {Action | null} action In the room's own spelling; null if the outcome is `invalid`.
 * @property {Outcome} outcome
 * @property {string} reply
 * @property {Game} game
 */

class Invalid extends Error {}

/** One immutable moment of play. */
export class Game {
  /**
   * @param {Room} room
   * @param {number} position
   * @param {Int32Array} values
   * @param {Thing[]} bag
   * @param {Effect[]} effects Those of the step that led here.
   */
  constructor(room, position, values, bag, effects = []) {
    this.room = room;
    this.position = position;
    this.values = values;
    this.bag = bag;
    this.effects = effects;
    const { scenes, things } = room.data;
    this.scene = scenes[position];
    const shown = this.scene.things.map((n) => things[n]).filter((t) => this.value(t, "visible"));
    this.items = shown.filter((thing) => !thing.isTool && this.value(thing, "present"));
    this.tools = shown.filter((thing) => thing.isTool && !this.value(thing, "collected"));
    const usable = this.items.filter((item) => this.value(item, "interactable"));
    this.targets = namesOf([...usable, ...this.tools]);
    this.ways = this.scene.exits.filter(([, there]) => values[scenes[there].visible]);
    this.exits = this.ways.map(([label]) => label);
    this.won = values[0] === 1;
  }

  get fired() {
    return this.effects.flatMap(({ fires }) => fires ?? []);
  }

  get ending() {
    return this.fired.find(({ ending }) => ending)?.ending ?? "";
  }

  get progress() {
    const { keySteps, things, total } = this.room.data;
    const collected = things.filter((thing) => thing.isTool && this.value(thing, "collected"));
    const done = keySteps.filter((variable) => this.values[variable]).length + collected.length;
    return total ? (100 * done) / total : 0;
  }

  /**
   * @param {Thing} thing
   * @param {string} role
   */
  value(thing, role) {
    return this.values[thing.variables[role]];
  }

  /**
   * A thing that has gone past its last state looks as it did there, and does nothing.
   * @param {Thing} thing
   */
  stateOf(thing) {
    const { desc } = thing.states[thing.states.length - 1];
    const past = { desc, failure: "", replies: [], takesCode: false };
    return thing.states[this.value(thing, "state")] ?? past;
  }

  /**
   * @param {string | Action} action
   * @param {boolean} numbers Whether a menu number may stand for a name.
   * @returns {Step}
   */
  step(action, numbers = true) {
    let complaint = this.won ? this.room.say("over") : "";
    const readings = typeof action === "string" ? readingsOf(action) : [action];
    for (const reading of this.won ? [] : readings) {
      try {
        return this.#perform(this.#resolve(reading, numbers));
      } catch (error) {
        if (!(error instanceof Invalid)) throw error;
        complaint ||= error.message;
      }
    }
    const reply = complaint || this.room.say("no_action");
    return { action: null, outcome: "invalid", reply, game: this };
  }

  /**
   * @param {Action} action
   * @param {boolean} numbers
   * @returns {Action}
   */
  #resolve({ verb, args }, numbers) {
    const [first, last] = [args[0], args[args.length - 1]];
    const menu = numbers ? [...this.targets, ...this.exits] : [];
    const bag = namesOf(this.bag);
    /** @param {string} typed */
    const held = (typed) => this.#named(typed, bag, numbers ? bag : [], "not_in_bag");
    if (verb === "move") return { verb, args: [this.#named(first, this.exits, menu, "no_exit")] };
    if (verb === "craft") return { verb, args: [held(first), held(last)] };
    const target = this.#named(last, this.targets, menu, "no_thing");
    if (verb === "click") return { verb, args: [target] };
    if (this.room.thing(target).isTool) {
      throw new Invalid(this.room.say("is_tool", { name: target }));
    }
    return { verb, args: [verb === "apply" ? held(first) : first, target] };
  }

  /**
   * @param {string} typed
   * @param {string[]} names
   * @param {string[]} menu
   * @param {string} absent
   */
  #named(typed, names, menu, absent) {
    const { room } = this;
    /** @param {string[]} among */
    const spelt = (among) =>
      among.find((name) => name.trim() === typed.trim()) ??
      among.find((name) => room.foldName(name) === room.foldName(typed));
    const listed = menu.find((name, n) => String(n + 1) === typed.trim() && names.includes(name));
    const meant = spelt(names) ?? listed;
    if (meant !== undefined) return meant;
    const misuses = [...room.data.misuses[absent], "is_exit"];
    const inSight = [this.items, this.tools, this.bag].map(namesOf);
    for (const [n, among] of [...inSight, absent === "no_thing" ? this.exits : []].entries()) {
      const name = spelt(among);
      if (name !== undefined) throw new Invalid(room.say(misuses[n], { name }));
    }
    throw new Invalid(room.say(absent, { name: [...typed.trim()].slice(0, 80).join("") }));
  }

  /**
   * @param {Action} action
   * @returns {Step}
   */
  #perform(action) {
    const { room } = this;
    const way = action.verb === "move" && this.ways.findLast(([label]) => label === action.args[0]);
    if (way) {
      const game = new Game(room, way[1], this.values, this.bag);
      const reply = room.say("moved", { scene: game.scene.name });
      return { action, outcome: "success", reply, game };
    }
    const operator = ordersOf(action)
      .flatMap((order) => room.operatorsFor(order))
      .find(({ needs }) => holds(needs, this.values));
    if (operator) return this.#succeed(action, operator);
    return { action, outcome: "nothing", reply: this.#noEffect(action), game: this };
  }

  /**
   * @param {Action} action
   * @param {Operator} operator
   * @returns {Step}
   */
  #succeed(action, operator) {
    const { room } = this;
    const values = this.values.slice();
    const effects = applyOperator(operator, values);
    const set = [...new Set(effects.flatMap(({ sets }) => sets.map(([variable]) => variable)))];
    const gained = set
      .filter((variable) => values[variable] !== this.values[variable])
      .flatMap((variable) => room.data.things.filter((t) => t.variables.collected === variable));
    const bag = [...this.bag, ...gained].filter((tool) => !values[tool.variables.spent]);
    const game = new Game(room, this.position, values, bag, effects);
    const reply =
      action.verb === "craft" ? this.#crafted(operator, game) : this.#acted(action, gained, game);
    const { verb, args } = action.verb === "craft" ? action : operator;
    return { action: { verb, args }, outcome: "success", reply, game };
  }

  /**
   * @param {Operator} operator
   * @param {Game} after
   */
  #crafted({ args: [base, part] }, after) {
    const tool = this.room.thing(base);
    const isDone = after.value(tool, "state") !== this.value(tool, "state");
    const { desc } = after.stateOf(tool);
    return this.room.say(isDone ? "crafted" : "crafted_partly", { base, part, desc });
  }

  /**
   * @param {Action} action
   * @param {Thing[]} gained
   * @param {Game} after
   */
  #acted({ verb, args }, gained, after) {
    const { room } = this;
    const { fired, ending } = after;
    const lines = fired.map(({ reward }) => reward).filter(Boolean);
    lines.push(...gained.map(({ name }) => room.say("gained", { tool: name })));
    const item = args[args.length - 1];
    if (verb === "apply" && !fired.length) {
      lines.push(room.say("applied_partly", { tool: args[0], item }));
    } else if (ending) {
      lines.push(room.say("ending", { name: ending }));
    } else if (!lines.length) {
      lines.push(room.say(fired.length ? "did_something" : "pressed", { item }));
    }
    const spent = after.won ? [] : this.bag.filter((tool) => !after.bag.includes(tool));
    return [...lines, ...spent.map(({ name }) => room.say("spent", { tool: name }))].join("\n");
  }

  /** @param {Action} action */
  #noEffect(action) {
    const { room } = this;
    for (const { verb, args } of ordersOf(action).toReversed()) {
      const { replies } = this.stateOf(room.thing(args[args.length - 1]));
      const key = room.keyOf({ verb, args: [args[0]] });
      const reply = replies.find((each) => room.keyOf({ verb: each[0], args: [each[1]] }) === key);
      if (reply?.[2]) return reply[2];
    }
    if (action.verb === "craft") return room.say("no_craft");
    const item = room.thing(action.args[action.args.length - 1]);
    return this.stateOf(item).failure || room.say("nothing");
  }
}

/** @param {Thing[]} things */
export function namesOf(things) {
  return things.map((thing) => thing.name);
}

/** @param {Action} action */
function ordersOf(action) {
  return action.verb === "craft"
    ? [action, { ...action, args: action.args.toReversed() }]
    : [action];
}
