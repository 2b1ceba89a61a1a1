// A step's events, and a hint's actions, in words for a person. Agents get the engine's own.

/** @import { StepEvent } from "./data.d.ts" */
/** @import { Game, Step } from "./game.js" */
/** @import { Room } from "./room.js" */

/** @type {Record<string, string>} */
const NO_EFFECT = { craft: "no_craft", move: "no_passage" };

/**
 * A step's reply. Where the player is afterwards is left to the scene, which is shown with it.
 * @param {Game} before
 * @param {Step} step
 */
export function narrate(before, step) {
  const { action, outcome, events, game } = step;
  const { room } = before;
  // What a timer does, and an ending, come after all that the action did.
  const cut = events.findIndex(({ kind }) => kind === "timer_fired" || kind === "ended");
  const sentences = events.map((event) => sentenceFor(event, before));
  const later = cut < 0 ? [] : sentences.splice(cut);
  const lines = sentences.filter(Boolean);
  if (isSilent(step)) lines.unshift(room.say("did_something"));
  const spent = events.flatMap((event) => (event.kind === "spent" ? event.tool : []));
  if (spent.length && !game.isOver)
    lines.push(room.say("spent", { names: room.quotedList(spent) }));
  if (action?.verb === "input" && outcome === "nothing") {
    lines.push(nearMiss(before, action.args[0], action.args[1]));
  }
  const text = [...lines, ...later.filter(Boolean)].join("\n").trim();
  return game.won && room.data.version < 2 ? withoutSignal(game, text) : text;
}

/**
 * Whether something fired that has no reward, so that only the new descriptions say what happened.
 * @param {Step} step
 */
export function isSilent({ events }) {
  return events.every(
    (event) =>
      event.kind === "spent" ||
      ((event.kind === "fired" || event.kind === "timer_fired") && !event.text) ||
      (event.kind === "ended" && !event.name),
  );
}

/**
 * Where the scene is shown, if the player has come to one: before the step's reply if that tells
 * what happened on arriving, and after it if that tells how they got there.
 * @param {Step} step
 */
export function placeOfScene({ events, game }) {
  const moved = events.findLastIndex(({ kind }) => kind === "moved");
  return moved < 0 || game.isOver ? undefined : moved ? "after" : "before";
}

/**
 * @param {StepEvent} event
 * @param {Game} before
 * @returns {string}
 */
function sentenceFor(event, before) {
  const { room } = before;
  switch (event.kind) {
    case "refused":
      return room.say(event.reason, event);
    case "no_effect":
      return room.say(NO_EFFECT[event.verb] ?? "nothing");
    case "answered":
    case "fired":
    case "timer_fired":
      return event.text;
    case "examined":
      return event.text || room.say("plain");
    case "pressed": {
      const remark = before.stateOf(room.thing(event.item)).failure;
      return remark ? room.say("pressed_with_remark", { remark }) : room.say("pressed", event);
    }
    case "applied_partly":
    case "crafted":
    case "crafted_partly":
    case "gained":
      return room.say(event.kind, event);
    case "moved":
    case "spent":
      return "";
    case "ended":
      return event.name && room.say(event.won ? "ending" : "loss", { name: event.name });
  }
}

/**
 * Some actions as one sentence that can be typed, in which a walk is told by where it ends.
 * @param {Game} game
 * @param {string[]} actions
 */
export function directions(game, actions) {
  const { room } = game;
  const steps = actions.map((action) => {
    const step = game.step(action, false);
    game = step.game;
    return step;
  });
  const clauses = steps.flatMap((step, n) => {
    if (step.action?.verb !== "move") return room.phrase(actions[n]);
    const isLast = steps[n + 1]?.action?.verb !== "move";
    return isLast ? room.say("phrase_walk", { first: step.game.scene.name }) : [];
  });
  const text = clauses.reduce((first, next) =>
    room.say("then", { first, second: next.replace(/^./u, (each) => each.toLowerCase()) }),
  );
  return room.say("sentence", { text });
}

/**
 * @param {Room} room
 * @param {string[]} actions
 */
export function tookBack(room, actions) {
  if (actions.length === 1) return room.say("undone", { action: room.phrase(actions[0]) });
  return room.say(actions.length ? "undone_several" : "no_undo", { count: actions.length });
}

/**
 * What to say of a code that is wrong only in how it is written. Empty for any other.
 * @param {Game} game
 * @param {string} code
 * @param {string} lock
 */
export function nearMiss(game, code, lock) {
  /** @param {string} each */
  const opens = (each) =>
    game.step({ verb: "input", args: [each, lock] }, false).outcome === "success";
  if (opens(code.toUpperCase()) || opens(code.toLowerCase())) return game.room.say("case_counts");
  return opens(withoutGaps(code)) ? game.room.say("gaps_count") : "";
}

/**
 * `859` for `8 5 9` or `8-5-9`.
 * @param {string} code
 */
export function withoutGaps(code) {
  return code.replace(/(?<=[A-Za-z0-9])[ ,-]+(?=[A-Za-z0-9])/g, "");
}

/**
 * @param {Game} game
 * @param {string} text
 */
export function withoutSignal({ room }, text) {
  return text.replace(new RegExp(room.data.winSignal, "gim"), "").trim();
}
