// The interpreter: runs the compiled operators, as engine/play/game.py does. It words nothing.

/** @import { Action, Effect, Operator, Outcome, StepEvent, Thing } from "./data.d.ts" */
/** @import { Stage } from "./stepping.js" */
/** @import { Room } from "./room.js" */
import { readingsOf } from "./room.js";
import { advance, allows, applied, holds, LOST, shown, WON } from "./stepping.js";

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
   * @param {{ reward: string, ending: string, loses?: boolean }[]} fired Its transitions and timers.
   */
  constructor(room, position, values, bag, effects = [], fired = []) {
    this.room = room;
    this.position = position;
    this.values = values;
    this.bag = bag;
    this.effects = effects;
    this.fired = fired;
    const { scenes, things } = room.data;
    this.scene = { ...scenes[position], desc: shown(scenes[position].desc, this) };
    const here = this.scene.things.map((n) => things[n]);
    const seen = here.filter((thing) => this.value(thing, "visible") && allows(thing.guard, this));
    this.items = seen.filter((thing) => !thing.isTool && this.value(thing, "present"));
    this.tools = seen.filter((thing) => thing.isTool && !this.value(thing, "collected"));
    const usable = this.items.filter((item) => this.value(item, "interactable"));
    this.targets = namesOf([...usable, ...this.tools]);
    this.ways = this.scene.exits.filter(([, there]) => values[scenes[there].visible]);
    this.exits = this.ways.map(([label]) => label);
    this.won = values[0] === WON;
    this.lost = values[0] === LOST;
    this.isOver = this.won || this.lost;
  }

  get ending() {
    const ended = this.fired.find(({ ending, loses = false }) => ending && loses === this.lost);
    return (this.isOver && ended?.ending) || "";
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
    const { states } = thing;
    const past = { ...states[states.length - 1], failure: "", replies: [], takesCode: false };
    const { desc, failure, examine = "", ...rest } = states[this.value(thing, "state")] ?? past;
    const [seen, closer] = [shown(desc, this), shown(examine, this)];
    return { ...rest, desc: seen, examine: closer, failure: shown(failure, this) };
  }

  /** @param {Thing} thing */
  positionOf(thing) {
    return shown(thing.position, this);
  }

  /**
   * @param {string | Action} action
   * @param {boolean} numbers Whether a menu number may stand for a name.
   * @returns {Step}
   */
  step(action, numbers = true) {
    let refusal = this.isOver ? new Invalid(this.won ? "over" : "lost") : undefined;
    const readings = typeof action === "string" ? readingsOf(action) : [action];
    for (const reading of this.isOver ? [] : readings) {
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
    if (verb === "examine") {
      if (this.room.data.version < 2) throw new Invalid("no_action");
      const things = namesOf([...this.items, ...this.tools, ...this.bag]);
      return { verb, args: [this.#named(first, things, menu, "no_thing")] };
    }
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
    if (action.verb === "examine") {
      const [thing] = action.args;
      const { examine, desc } = this.stateOf(room.thing(thing));
      const events = [/** @type {const} */ ({ kind: "examined", thing, text: examine || desc })];
      return { action, outcome: "success", events, game: this };
    }
    const operator = ordersOf(action)
      .flatMap((order) => room.operatorsFor({ ...order, scene: this.position }))
      .find(({ needs }) => holds(needs, this.values));
    if (operator) return this.#succeed(action, operator);
    const text = this.#answer(action);
    /** @type {StepEvent} */
    const event = text ? { kind: "answered", text } : { kind: "no_effect", verb: action.verb };
    return { action, outcome: "nothing", events: [event], game: this };
  }

  /**
   * @param {Action} action
   * @param {Operator} operator
   * @returns {Step}
   */
  #succeed(action, operator) {
    const { room } = this;
    const stages = advance(room.data, operator.effects, this);
    const [first, { position, values }] = [stages[0], stages[stages.length - 1]];
    const set = new Set(first.effects.flatMap(({ sets }) => sets.map(([variable]) => variable)));
    const gained = [...set]
      .filter((variable) => values[variable] !== this.values[variable])
      .flatMap((variable) => room.data.things.filter((t) => t.variables.collected === variable));
    const held = [...this.bag, ...gained];
    const bag = held.filter((tool) => !values[tool.variables.spent]);
    const fired = stages.map((stage) => this.#firedIn(stage));
    const effects = stages.flatMap((stage) => stage.effects);
    const game = new Game(room, position, values, bag, effects, fired.flat());
    const { verb, args } = action.verb === "craft" ? action : operator;
    /** @type {StepEvent[]} */
    const events = fired[0].map(({ reward }) => ({ kind: "fired", text: reward }));
    if (verb === "craft") {
      events.push(this.#crafted(operator, new Game(room, first.position, first.values, bag)));
    } else if (verb === "apply" && !events.length) {
      events.push({ kind: "applied_partly", tool: args[0], item: args[1] });
    } else if (verb !== "move" && !events.length && !gained.length) {
      events.push({ kind: "pressed", item: args[args.length - 1] });
    }
    for (const tool of gained) events.push({ kind: "gained", tool: tool.name });
    for (const tool of held)
      if (!bag.includes(tool)) events.push({ kind: "spent", tool: tool.name });
    let here = verb === "move" ? -1 : this.position;
    for (const [n, { timer, position: there }] of stages.entries()) {
      if (timer) events.push({ kind: "timer_fired", timer: timer.name, text: fired[n][0].reward });
      if (there !== here) events.push({ kind: "moved", scene: room.data.scenes[there].name });
      here = there;
    }
    if (game.isOver) events.push({ kind: "ended", name: game.ending, won: game.won });
    return { action: { verb, args }, outcome: "success", events, game };
  }

  /**
   * The transitions of a stage, each with its reward as it reads just after its own triggers.
   * @param {Stage} stage
   */
  #firedIn(stage) {
    const { effects } = stage;
    return effects.flatMap(({ fires }, n) => {
      if (!fires) return [];
      const end = effects.findIndex((effect, later) => later > n && effect.fires);
      const then = end < 0 ? stage : applied(this.room.data, effects.slice(0, end), this);
      return { ...fires, reward: shown(fires.reward, then) };
    });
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
   * The author's reply to this very attempt, or else the `neg_reward`.
   * @param {Action} action
   */
  #answer(action) {
    const { room } = this;
    if (action.verb === "move") {
      const [, , gate] = this.ways.find(([label]) => label === action.args[0]) ?? [];
      return shown(gate?.failure ?? "", this);
    }
    /** @type {((text: string) => string)[]} */
    const folds = [action.verb === "input" ? (code) => room.foldCode(code) : String];
    if (action.verb === "input" && room.data.version > 1) folds.push((c) => room.foldLoosely(c));
    /** @param {Action} order */
    const targetOf = ({ args }) => this.stateOf(room.thing(args[args.length - 1]));
    for (const order of ordersOf(action).toReversed()) {
      const replies = targetOf(order).replies.filter(([verb]) => verb === action.verb);
      const [reply] = folds.flatMap((f) => replies.filter((r) => f(r[1]) === f(order.args[0])));
      const text = reply && shown(reply[2], this);
      if (text) return text;
    }
    return targetOf(action).failure;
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
