// What a player has learnt of the room. Only an exit taken shows where it leads.

/** @import { Way } from "./data.d.ts" */
/** @import { Game, Step } from "./game.js" */
import { moveBy, walksFrom } from "./room.js";

export class Explored {
  /** @param {Game} start */
  constructor(start) {
    this.scenes = start.room.data.scenes;
    /** The exits of each scene that has been visited, as last seen. */
    this.ways = new Map([[start.position, start.ways]]);
    /** Each thing's descriptions so far. @type {Map<string, string>} */
    this.told = new Map();
    /** The proper names in those descriptions. @type {Set<string>} */
    this.properNames = new Set();
    /** The scene from which each was first entered. @type {Map<number, number>} */
    this.cameFrom = new Map();
    /** @type {Set<Way>} */
    this.taken = new Set();
    /** Exits that were tried in vain. @type {Set<Way>} */
    this.refused = new Set();
    this.trail = [start.position];
    this.previous = start.position;
    this.#see(start);
  }

  /**
   * The scenes visited, and those to which an exit has been seen.
   * @param {Game} game
   */
  places({ values }) {
    const beyond = [...this.ways.values()].flat().map(([, there]) => there);
    const open = beyond.filter((there) => values[this.scenes[there].visible]);
    return Array.from(new Set([...this.ways.keys(), ...open]), (scene) => this.scenes[scene]);
  }

  /** @param {Step} step */
  add({ action, outcome, events, game }) {
    const { position } = game;
    const from = this.trail[this.trail.length - 1];
    const label = action?.verb === "move" && action.args[0];
    const way = this.scenes[from].exits.find(([each]) => each === label);
    if (way) (outcome === "success" ? this.taken : this.refused).add(way);
    for (const each of events) if (each.kind === "examined") this.#tell(each.thing, each.text);
    // A trigger or a timer may move the player too.
    if (position !== from || (way && outcome === "success")) {
      this.previous = from;
      if (!this.ways.has(position)) this.cameFrom.set(position, from);
      if (this.trail.includes(position)) this.trail.length = this.trail.indexOf(position);
      this.trail.push(position);
    }
    this.#see(game);
  }

  /** @param {Game} game */
  #see(game) {
    this.ways.set(game.position, game.ways);
    for (const thing of [...game.items, ...game.tools, ...game.bag]) {
      this.#tell(thing.name, game.stateOf(thing).desc);
    }
  }

  /**
   * @param {string} thing
   * @param {string} text
   */
  #tell(thing, text) {
    const told = this.told.get(thing) ?? "";
    this.told.set(thing, told.includes(text) ? told : `${told} ${text}`);
    for (const [name] of text.matchAll(/(?<=[\p{Ll},] )\p{Lu}\p{L}+/gu)) {
      this.properNames.add(name.toLowerCase());
    }
  }

  /**
   * The fewest moves to a scene, through scenes that have been visited. If only an exit's `requires`
   * is in the way, they end by trying that exit, so that the player is told why.
   * @param {Game} game
   * @param {string} name
   */
  walk(game, name) {
    const goal = this.scenes.findIndex((scene) => scene.name === name);
    const walks = walksFrom(game.room.data, game, (n) => this.ways.has(n) || n === goal);
    const barred = [...walks].flatMap(([scene, labels]) =>
      (this.ways.get(scene) ?? [])
        .filter(([, there, gate]) => gate && there === goal)
        .map(([label]) => [...labels, label]),
    );
    return (walks.get(goal) ?? barred.at(0))?.map(moveBy);
  }

  /**
   * To the scene before this one. Going back twice goes further back, not to and fro.
   * @param {Game} game
   */
  wayBack(game) {
    const before = this.trail.at(-2);
    return before === undefined ? undefined : this.walk(game, this.scenes[before].name);
  }

  /**
   * To the scene that the player last left, which may lie further in.
   * @param {Game} game
   */
  wayToPrevious(game) {
    return this.walk(game, this.scenes[this.previous].name);
  }
}
