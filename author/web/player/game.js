// The interpreter: runs the compiled operators, as engine/play/game.py does. It words nothing.

/** @import { Action, Effect, Operator, Outcome, StepEvent, Thing } from "./data.d.ts" */
/** @import { Room } from "./room.js" */
import { applyOperator, holds, readingsOf } from "./room.js";

/**
 * @typedef {object} Step
 * @property {Action | null} action In the room's own spelling; null if the outcome is `invalid`.
 * @property {Outcome} outcome
 * @property {StepEvent[]} events
 * @property {Game} game
 */

class Invalid extends Error {
  /** @param {string} reason */
  constructor(reason, name = "") {
    super(reason);
    /** @type {StepEvent} */
    this.event = { kind: "refused", reason, name };
  }
}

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
    return (this.won && this.fired.find(({ ending }) => ending)?.ending) || "";
  }

  get progress() {
    const { marks } = this.room.data;
    const earned = marks.filter((mark) => mark.some((variable) => this.values[variable]));
    return marks.length ? (100 * earned.length) / marks.length : 0;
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
    let refusal = this.won ? new Invalid("over") : undefined;
    const readings = typeof action === "string" ? readingsOf(action) : [action];
    for (const reading of this.won ? [] : readings) {
      try {
        return this.#perform(this.#resolve(reading, numbers));
      } catch (error) {
        if (!(error instanceof Invalid)) throw error;
        refusal ??= error;
      }
    }
    const { event } = refusal ?? new Invalid("no_action");
    return { action: null, outcome: "invalid", events: [event], game: this };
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
    if (this.room.thing(target).isTool) throw new Invalid("is_tool", target);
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
      if (name !== undefined) throw new Invalid(misuses[n], name);
    }
    throw new Invalid(absent, [...typed.trim()].slice(0, 80).join(""));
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
      return {
        action,
        outcome: "success",
        events: [{ kind: "moved", scene: game.scene.name }],
        game,
      };
    }
    const operator = ordersOf(action)
      .flatMap((order) => room.operatorsFor(order))
      .find(({ needs }) => holds(needs, this.values));
    if (operator) return this.#succeed(action, operator);
    return { action, outcome: "nothing", events: [this.#noEffect(action)], game: this };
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
    const held = [...this.bag, ...gained];
    const bag = held.filter((tool) => !values[tool.variables.spent]);
    const game = new Game(room, this.position, values, bag, effects);
    const { verb, args } = action.verb === "craft" ? action : operator;
    /** @type {StepEvent[]} */
    const events = game.fired.map(({ reward }) => ({ kind: "fired", text: reward }));
    if (verb === "craft") events.push(this.#crafted(operator, game));
    else if (verb === "apply" && !events.length) {
      events.push({ kind: "applied_partly", tool: args[0], item: args[1] });
    } else if (!events.length && !gained.length) {
      events.push({ kind: "pressed", item: args[args.length - 1] });
    }
    for (const tool of gained) events.push({ kind: "gained", tool: tool.name });
    for (const tool of held)
      if (!bag.includes(tool)) events.push({ kind: "spent", tool: tool.name });
    if (game.won) events.push({ kind: "ended", name: game.ending, won: true });
    return { action: { verb, args }, outcome: "success", events, game };
  }

  /**
   * @param {Operator} operator
   * @param {Game} after
   * @returns {StepEvent}
   */
  #crafted({ args: [base, part] }, after) {
    const tool = this.room.thing(base);
    return after.value(tool, "state") === this.value(tool, "state")
      ? { kind: "crafted_partly", base, part }
      : { kind: "crafted", base, part, desc: after.stateOf(tool).desc };
  }

  /**
   * @param {Action} action
   * @returns {StepEvent}
   */
  #noEffect(action) {
    const { room } = this;
    /** @param {Action} order */
    const targetOf = ({ args }) => this.stateOf(room.thing(args[args.length - 1]));
    for (const order of ordersOf(action).toReversed()) {
      const key = room.keyOf({ verb: order.verb, args: [order.args[0]] });
      const { replies } = targetOf(order);
      const reply = replies.find(([verb, means]) => room.keyOf({ verb, args: [means] }) === key);
      if (reply?.[2]) return { kind: "answered", text: reply[2] };
    }
    const text = targetOf(action).failure;
    return text ? { kind: "answered", text } : { kind: "no_effect", verb: action.verb };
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
