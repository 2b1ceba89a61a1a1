// What the page's log says of each report. It is plain data: log-view.js draws it.

/** @import { GivenHint, Report } from "./commands.js" */
/** @import { Entry } from "./data.d.ts" */
/** @import { Game } from "./game.js" */
/** @import { Room } from "./room.js" */
/** @import { Session } from "./session.js" */
import { namesOf } from "./game.js";
import { isSilent, narrate, placeOfScene, tookBack } from "./narration.js";

/**
 * The log of the steps so far, turn by turn.
 * @param {Session} session
 * @returns {Entry[][]}
 */
export function turnsSoFar(session) {
  const { played, start, room } = session;
  const turns = played.map((_, n) => stepEntries(session, n));
  return [[sceneEntry(start), { kind: "note", text: room.say("welcome") }], ...turns];
}

/**
 * @param {Session} session
 * @param {Exclude<Report, { kind: "hint" }>} report
 * @returns {Entry[]}
 */
export function entriesOf(session, report) {
  const { game, room, played } = session;
  /** @type {Entry} */
  const echo = { kind: "echo", text: "typed" in report ? report.typed : "" };
  switch (report.kind) {
    case "steps": {
      const entries = played
        .slice(report.from)
        .flatMap((_, n) => stepEntries(session, report.from + n));
      const last = entries.findLast(({ kind }) => kind === "scene");
      return entries.filter((entry) => entry.kind !== "scene" || entry === last);
    }
    case "undone":
      return [{ kind: "note", text: tookBack(room, report.actions) }];
    case "examined": {
      const { name, desc } = report.noun;
      return [echo, { kind: "thing", title: name, text: desc || room.say("plain") }];
    }
    case "refusal":
      return [echo, { kind: "refusal", text: report.text }];
    case "remark":
      return [echo, { kind: "note", text: report.text }];
    case "look":
    case "restarted":
      return [echo, sceneEntry(game)];
    case "exit":
      return [echo, { kind: "note", text: room.say("no_leaving") }];
    case "history": {
      const lines = played.map(({ action }, n) => `${n + 1}. ${room.phrase(action)}`);
      return [echo, { kind: "plain", text: lines.join("\n") || room.say("no_steps") }];
    }
    case "bag": {
      /** @type {Entry[]} */
      const tools = game.bag.map((t) => ({
        kind: "thing",
        title: t.name,
        text: game.stateOf(t).desc,
      }));
      return tools.length
        ? [echo, ...tools]
        : [echo, { kind: "plain", text: room.say("empty_bag") }];
    }
    case "map":
    case "help":
      return []; // These open a panel.
  }
}

/**
 * @param {Room} room
 * @param {GivenHint} hint
 * @returns {Entry}
 */
export function hintEntry(room, { status, text, strength, strongest, actions, undos }) {
  if (status !== "step") {
    const offers = undos ? [{ label: room.say("offer_undo"), lines: [`undo(${undos})`] }] : [];
    return { kind: "hint", title: room.say("log_hint"), text, offers };
  }
  const title = room.say("log_hint_strength", { strength, strongest });
  const offer =
    strength < strongest
      ? { label: room.say("offer_more"), lines: ["hint()"] }
      : { label: room.say("offer_actions"), lines: actions };
  return { kind: "hint", title, text, offers: [offer] };
}

/**
 * @param {Room} room
 * @param {number} index Of the first step that no longer works, from 0.
 * @param {string} action
 * @param {boolean} wentOn Whether later steps were kept.
 * @returns {Entry[]}
 */
export function brokenEntries(room, index, action, wentOn) {
  const step = room.say("step_broken", { number: index + 1, action: room.phrase(action) });
  return [
    { kind: "echo", text: room.say("replayed") },
    { kind: "refusal", text: `${step} ${room.say(wentOn ? "rest_kept" : "just_before")}` },
  ];
}

/**
 * @param {Session} session
 * @param {number} number From 0.
 * @returns {Entry[]}
 */
function stepEntries(session, number) {
  const [{ action, step }, before] = [session.played[number], session.gameAfter(number)];
  /** @type {Entry} */
  const echo = { kind: "echo", text: step.action ? session.room.phrase(action) : action };
  const [text, place] = [narrate(before, step), placeOfScene(step)];
  const { verb, args = [] } = step.action ?? {};
  if (verb === "examine") return [echo, { kind: "thing", title: args[0], text }];
  const kinds = /** @type {const} */ ({ success: "good", nothing: "plain", invalid: "refusal" });
  const isNeutral = verb === "move" || step.game.lost;
  const reply = { kind: kinds[isNeutral ? "nothing" : step.outcome], text };
  if (place) {
    const [scene, replies] = [sceneEntry(step.game), text ? [reply] : []];
    return place === "before" ? [echo, scene, ...replies] : [echo, ...replies, scene];
  }
  const changes = step.game.isOver ? "" : changesIn(before, step.game);
  const [aside, shown] = isSilent(step) ? ["", changes] : [changes, ""];
  return [echo, { ...reply, aside }, ...news(before, step.game, shown)];
}

/**
 * @param {Game} game
 * @returns {Entry}
 */
function sceneEntry({ room, scene, items, tools, exits }) {
  const aside = Object.entries({ aside_things: namesOf([...items, ...tools]), aside_exits: exits })
    .filter(([, names]) => names.length)
    .map(([key, names]) => room.say(key, { names: names.join(room.say("comma")) }))
    .join(" ");
  return { kind: "scene", title: scene.name, text: scene.desc, aside };
}

/**
 * What has come into sight, which on a phone may be off the screen.
 * @param {Game} before
 * @param {Game} after
 * @param {string} changes
 * @returns {Entry[]}
 */
function news(before, after, changes) {
  const { room } = after;
  const seen = [...before.items, ...before.tools];
  const things = namesOf([...after.items, ...after.tools].filter((thing) => !seen.includes(thing)));
  const exits = after.exits.filter((label) => !before.exits.includes(label));
  const lines = [
    changes || (things.length && room.say("now_in_sight", { names: room.quotedList(things) })),
    exits.length && room.say("now_open", { names: room.quotedList(exits) }),
  ].filter(Boolean);
  return lines.length && !after.isOver ? [{ kind: "news", text: lines.join(" ") }] : [];
}

/**
 * @param {Game} before
 * @param {Game} after
 */
function changesIn(before, after) {
  const seen = [...before.items, ...before.tools];
  return [...after.items, ...after.tools]
    .filter(
      (thing) => !seen.includes(thing) || before.stateOf(thing).desc !== after.stateOf(thing).desc,
    )
    .map((thing) => {
      const name = after.room.quotedList([thing.name]);
      return after.room.say("described", { name, desc: after.stateOf(thing).desc });
    })
    .join(" ");
}
