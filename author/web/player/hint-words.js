// The two weaker hints, in the words of reference/hints/words.py. They never spell the code.

/** @import { Action, Operator } from "./data.d.ts" */
/** @import { Explored } from "./explored.js" */
/** @import { Game } from "./game.js" */
import { walksFrom } from "./room.js";
import { literal } from "./vocabulary.js";

export class HintWords {
  /**
   * @param {Game} game
   * @param {string} code
   */
  constructor(game, code) {
    this.game = game;
    this.room = game.room;
    // A letter or two turn up inside many words, and give nothing away there.
    const pattern = code.length > 2 ? literal(code) : `(?<![a-z0-9])${literal(code)}(?![a-z0-9])`;
    this.secret = code ? new RegExp(pattern, "gi") : null;
  }

  /**
   * The way to a visited scene is left to `go to`, unless its name spells the code.
   * @param {number} destination
   * @param {Explored} explored
   */
  where(destination, explored) {
    const { room, game } = this;
    const [exit, ...further] = walksFrom(room.data, game).get(destination) ?? [];
    if (exit === undefined) return room.say("hint_here");
    const scene = room.data.scenes[destination].name;
    const guarded = this.say(further.length ? "go_far" : "go_next_door", { scene, exit });
    if (guarded.includes("…")) return guarded;
    const isKnown = explored.ways.has(destination) && explored.walk(game, scene);
    return room.say(isKnown ? "look_again" : "explore", { scene, exit });
  }

  /**
   * @param {Action} action
   * @param {Operator["riddle"]} [riddle]
   */
  what({ verb, args }, riddle) {
    const { room } = this;
    const item = riddle?.item ?? args[args.length - 1];
    const others = (riddle?.others ?? [])
      .map((name) => this.say("thing", { name }))
      .join(room.say("comma"));
    // In version 2 a closer look is `examine`, so a click needs other words.
    const click = room.named.get(item)?.isTool ? "take" : "try";
    const form = verb === "click" && room.data.version > 1 ? click : verb;
    const what = room.say(`hint_${riddle?.form ?? form}`, { thing: this.located(item), others });
    const clues = (riddle?.clues ?? []).map((name) =>
      name === item ? this.say("thing_itself", { name }) : this.located(name),
    );
    if (!clues.length) return what;
    const listed = clues.join(room.say("hint_between_clues"));
    return what + room.say(clues.length > 1 ? "hint_clues" : "hint_clue", { clues: listed });
  }

  /** @param {string} name */
  located(name) {
    const thing = this.room.named.get(name);
    if (!thing) return this.say("scene", { name });
    if (this.game.bag.includes(thing)) return this.say("thing_in_bag", { name });
    const form = thing.scene === this.game.position ? "thing" : "thing_elsewhere";
    return this.say(form, { name, scene: this.room.data.scenes[thing.scene].name });
  }

  /**
   * @param {string} form
   * @param {Record<string, string>} names
   */
  say(form, names) {
    const { secret } = this;
    const safe = Object.entries(names).map(([key, n]) => [
      key,
      secret ? n.replace(secret, "…") : n,
    ]);
    return this.room.say(`hint_${form}`, Object.fromEntries(safe));
  }
}
