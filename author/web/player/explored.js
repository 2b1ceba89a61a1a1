// What a player has learnt of the room's layout. The twin of author/play/explored.py.

/** @import { Game, Step } from "./game.js" */
import { moveBy, walksFrom } from "./room.js";

export class Explored {
  /** @param {Game} start */
  constructor(start) {
    this.scenes = start.room.data.scenes;
    /** The exits of each scene that has been visited, as last seen. */
    this.ways = new Map([[start.position, start.ways]]);
    /** The scene from which each was first entered. @type {Map<number, number>} */
    this.cameFrom = new Map();
    /** @type {Set<[string, number]>} */
    this.taken = new Set();
    this.trail = [start.position];
  }

  get names() {
    return Array.from(this.ways.keys(), (scene) => this.scenes[scene].name);
  }

  /** @param {Step} step */
  add({ action, game: { position, ways } }) {
    if (action?.verb === "move") {
      const from = this.trail[this.trail.length - 1];
      const way = this.scenes[from].exits.find(([label]) => label === action.args[0]);
      if (way) this.taken.add(way);
      if (!this.ways.has(position)) this.cameFrom.set(position, from);
      if (this.trail.includes(position)) this.trail.length = this.trail.indexOf(position);
      this.trail.push(position);
    }
    this.ways.set(position, ways);
  }

  /**
   * @param {Game} game
   * @param {string} name
   */
  walk(game, name) {
    const walks = walksFrom(game.room.data, game, (scene) => this.ways.has(scene));
    return walks.get(this.scenes.findIndex((scene) => scene.name === name))?.map(moveBy);
  }

  /** @param {Game} game */
  wayBack(game) {
    const before = this.trail.at(-2);
    return before === undefined ? undefined : this.walk(game, this.scenes[before].name);
  }
}
