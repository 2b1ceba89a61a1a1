/** @import { Action, Fact, GameData, Operator, Verb, Way } from "./data.d.ts" */
import { holds } from "./stepping.js";

/** @type {Record<string, number>} */
export const ARITY = { move: 1, click: 1, apply: 2, input: 2, craft: 2 };
/** @type {Record<string, number>} */
const ANY_ARITY = { ...ARITY, examine: 1 };
const MOST_COMMAS = 20;

/** A room's compiled data, with its look-ups and its wording. */
export class Room {
  /** @param {GameData} data */
  constructor(data) {
    this.data = data;
    this.plurals = new Intl.PluralRules(data.language.split("-")[0]);
    this.named = new Map(data.things.map((thing) => [thing.name, thing]));
    const places = data.scenes.flatMap(({ name, exits }) => [name, ...exits.map(([l]) => l)]);
    this.names = new Set([...this.named.keys(), ...places]);
    /** @type {Map<string, Operator[]>} */
    this.operators = new Map();
    for (const operator of data.operators) {
      for (const key of [
        this.keyOf(operator),
        ...(operator.isLoose ? [this.#looseKeyOf(operator)] : []),
      ]) {
        if (!this.operators.get(key)?.push(operator)) this.operators.set(key, [operator]);
      }
    }
    /** By scene and label, an operator for each exit that can ever be taken. */
    this.moves = data.scenes.map((_, scene) => new Map(movesFrom(data, scene)));
    this.isTimed = data.timers.length > 0;
  }

  /**
   * Those that an action may mean, however its code is spelt. The first that applies is it.
   * @param {Action & { scene?: number | null }} action A move is known by its `scene`.
   * @returns {Operator[]}
   */
  operatorsFor(action) {
    const { verb, args, scene } = action;
    if (verb === "move") return [this.moves[scene ?? -1]?.get(args[0]) ?? []].flat();
    const loose = verb === "input" ? this.operators.get(this.#looseKeyOf(action)) : undefined;
    return [...(this.operators.get(this.keyOf(action)) ?? []), ...(loose ?? [])];
  }

  /** @param {Action} action */
  #looseKeyOf({ args: [code, item] }) {
    return JSON.stringify(["loosely", this.foldLoosely(code), item]);
  }

  /** @param {Action} action */
  keyOf({ verb, args: [first, ...rest] }) {
    return JSON.stringify([verb, verb === "input" ? this.foldCode(first) : first, ...rest]);
  }

  /** @param {string} name */
  thing(name) {
    const thing = this.named.get(name);
    if (!thing) throw new Error(`The room has no '${name}'.`);
    return thing;
  }

  /**
   * A message of the catalogue, filled in. `count` picks its plural form.
   * @param {string} key
   * @param {Record<string, unknown>} values
   */
  say(key, values = {}) {
    const message = this.data.words[key];
    const text =
      typeof message === "string"
        ? message
        : (message[this.plurals.select(Number(values.count))] ?? message.other);
    return text.replace(/\{([A-Za-z_]+)\}/g, (all, name) =>
      Object.hasOwn(values, name) ? String(values[name]) : all,
    );
  }

  /** @param {string[]} names */
  quotedList(names) {
    return names.map((name) => this.say("quoted", { name })).join(this.say("comma"));
  }

  /**
   * An action as a person would put it, and could type it.
   * @param {string} call
   */
  phrase(call) {
    const readings = readingsOf(call);
    const action = readings.find(({ args }) => this.named.has(args[args.length - 1]));
    const { verb, args } = action ?? readings[0] ?? {};
    if (!verb) return call;
    const isTaking = verb === "click" && this.named.get(args[0])?.isTool;
    return this.say(`phrase_${isTaking ? "take" : verb}`, { first: args[0], second: args[1] });
  }

  /** @param {string} text */
  foldCode(text) {
    if (/^\p{ASCII}*$/u.test(text)) return text;
    return Array.from(text, (each) => this.data.lookalikes[each] ?? each)
      .join("")
      .normalize("NFC");
  }

  /**
   * Down, up and down again is the nearest that JavaScript has to case folding: ẞ and ß become ss.
   * @param {string} text
   */
  foldName(text) {
    const lower = this.foldCode(text).trim().toLowerCase().toUpperCase().toLowerCase();
    return this.foldCode(lower.replaceAll("ς", "σ"));
  }

  /**
   * As `foldName`, and without accents, spaces and hyphens.
   * @param {string} text
   */
  foldLoosely(text) {
    return this.foldName(text)
      .normalize("NFD")
      .replace(new RegExp(this.data.loose, "g"), "")
      .replace(/\P{ASCII}/gu, (letter) => this.data.phrasebook.plainLetters[letter] ?? letter);
  }
}

/**
 * @param {GameData} data
 * @param {number} scene
 * @returns {Generator<[string, Operator]>}
 */
function* movesFrom({ scenes }, scene) {
  for (const [label, movesTo, gate] of scenes[scene].exits) {
    /** @type {Fact[] | null} */
    const needs = gate ? gate.needs : [[scenes[movesTo].visible, 1]];
    const effects = [{ when: [], sets: [], movesTo }];
    if (needs) yield [label, { verb: "move", args: [label], scene, needs, effects }];
  }
}

/** @param {Action} action */
export function written({ verb, args }) {
  return `${verb}(${args.join(", ")})`;
}

/**
 * Each way to read `verb(argument, ...)`. There are several if a name holds a comma.
 * @param {string} text
 * @returns {Action[]}
 */
export function readingsOf(text) {
  const match = /^([A-Za-z]+)\s*\((.*)\)$/s.exec(text.trim());
  const verb = /** @type {Verb} */ (match?.[1].toLowerCase());
  if (!match || !Object.hasOwn(ANY_ARITY, verb)) return [];
  const inside = match[2];
  if (ANY_ARITY[verb] === 1) return [{ verb, args: [inside.trim()] }];
  return [...inside.matchAll(/,/g)].slice(0, MOST_COMMAS).map(({ index }) => ({
    verb,
    args: [inside.slice(0, index).trim(), inside.slice(index + 1).trim()],
  }));
}

/**
 * The moves to each scene that can be walked to, by way of the scenes that `may` be entered.
 * @param {GameData} data
 * @param {{ position: number, values: ArrayLike<number> }} moment
 * @param {(scene: number) => boolean} may
 */
export function walksFrom(data, { position, values }, may = () => true) {
  /** @type {Map<number, string[]>} */
  const walks = new Map([[position, []]]);
  for (const [here, labels] of walks) {
    for (const way of data.scenes[here].exits) {
      const [label, there] = way;
      if (!walks.has(there) && isOpen(data, way, values) && may(there)) {
        walks.set(there, [...labels, label]);
      }
    }
  }
  return walks;
}

/**
 * @param {GameData} data
 * @param {Way} way
 * @param {ArrayLike<number>} values
 */
export function isOpen({ scenes }, [, there, gate], values) {
  return Boolean(gate ? gate.needs && holds(gate.needs, values) : values[scenes[there].visible]);
}

/** @param {string} label */
export function moveBy(label) {
  return written({ verb: "move", args: [label] });
}
