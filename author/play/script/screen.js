// What the terminal shows, as styled lines. author/play/screen.py has their Python form.

/** @import { GivenHint, Report } from "../../web/player/commands.js" */
/** @import { Thing } from "../../web/player/data.d.ts" */
/** @import { Game, Step } from "../../web/player/game.js" */
/** @import { Room } from "../../web/player/room.js" */
/** @import { Session } from "../../web/player/session.js" */
import { narrate, placeOfScene, tookBack } from "../../web/player/narration.js";

/**
 * @typedef {[style: string, text: string]} Part
 * @typedef {{ parts: Part[], margin: string }} Line
 * @typedef {(Line | { entries: Line[], margin: string })[]} Screen
 */

const BAR_WIDTH = 20;
const OUTCOME_STYLES = { success: "good", nothing: "plain", invalid: "bad" };
/** @type {Line} */
export const BLANK = { parts: [], margin: "" };

/**
 * @param {Session} session
 * @param {Exclude<Report, { kind: "hint" }>} report
 * @returns {Screen}
 */
export function screenOf(session, report) {
  const { game, room } = session;
  switch (report.kind) {
    case "steps":
      return resultScreen(session, report.from);
    case "examined": {
      const { name, kind, desc, position } = report.noun;
      const style = kind === "tool" || kind === "bag" ? "tool" : "item";
      return [describedLine(room, { name, position }, desc || room.say("plain"), style)];
    }
    case "refusal":
      return [lineOf(report.text, "bad")];
    case "remark":
      return [lineOf(report.text)];
    case "undone": {
      const text = tookBack(room, report.actions);
      return report.actions.length
        ? [lineOf(text, "good"), BLANK, ...sceneScreen(game)]
        : [lineOf(text)];
    }
    case "look":
    case "restarted":
      return sceneScreen(game);
    case "bag":
      return bagScreen(game);
    case "map":
      return mapScreen(session);
    case "history":
      return historyScreen(session);
    case "help":
      return helpScreen(room);
    case "exit":
      return [];
  }
}

/** @param {Session} session */
export function openingScreen({ room, game }) {
  if (game.lost) return [lineOf(room.say("lost"), "bad")];
  return [lineOf(room.say("screen_welcome"), "faint"), BLANK, ...sceneScreen(game)];
}

/** @param {Session} session */
export function endingScreen(session) {
  const { room } = session;
  const figures = figuresOf(session);
  const rest = figures.progress < 100 ? ` ${room.say("rest_optional")}` : "";
  return [lineOf(room.say("screen_escaped", figures) + rest, "title")];
}

/**
 * @param {Room} room
 * @param {GivenHint} hint
 */
export function hintScreen(room, { status, text, strength, strongest }) {
  const margin = room.say("screen_hint", { strength, strongest });
  return [status === "step" ? lineOf(text, "hint", margin) : lineOf(text, "bad")];
}

/** @param {Session} session */
export function statusOf(session) {
  const { progress, steps, hints } = figuresOf(session);
  const bar = "█".repeat(Math.floor((progress * BAR_WIDTH) / 100)).padEnd(BAR_WIDTH, "░");
  return `${bar} ${progress}%  ${steps}  ${hints}`;
}

/** @param {Session} session */
function figuresOf({ game, played, hints }) {
  const progress = Math.floor(game.progress);
  const count = played.length;
  const steps = game.room.say("steps", { count });
  return { progress, count, steps, hints: game.room.say("hints", { count: hints }) };
}

/**
 * @param {Game} game
 * @returns {Screen}
 */
function sceneScreen(game) {
  const { scene, items, tools, targets, exits } = game;
  const menu = [
    ...[...items, ...tools].map((thing) => thingLine(game, thing)),
    ...exits.map((label, n) => lineOf(`→ ${label}`, "exit", numberMargin(targets.length + n + 1))),
  ];
  const listed = menu.length ? [BLANK, ...menu] : [];
  return [lineOf(scene.name, "title"), lineOf(scene.desc), ...listed, BLANK, bagRow(game)];
}

/**
 * The replies to some steps, what they changed in sight, and the menus if their numbers moved.
 * @param {Session} session
 * @param {number} from
 * @returns {Screen}
 */
function resultScreen(session, from) {
  const { game, room } = session;
  const before = session.gameAfter(from);
  const steps = session.played.slice(from).map(({ step }) => step);
  const replies = steps.map((step, n) => narrate(session.gameAfter(from + n), step));
  const lines = steps.flatMap((step, n) => (replies[n] ? replyLine(step, replies[n]) : []));
  if (game.lost) return [...lines, lineOf(room.say("screen_lost"), "faint")];
  if (game.won) return lines;
  const place = steps.map(placeOfScene).findLast(Boolean);
  if (place) {
    const after = place === "before" && replies.at(-1) ? lines.splice(-1) : [];
    const parts = [lines, sceneScreen(game), after].filter((part) => part.length);
    return parts.flatMap((part, n) => (n ? [BLANK, ...part] : part));
  }
  /** @type {(thing: Thing, moment: Game) => string} */
  const looks = (thing, moment) => `${moment.value(thing, "state")} ${moment.stateOf(thing).desc}`;
  /** @param {"items" | "tools" | "bag"} list */
  const changed = (list) =>
    game[list].filter(
      (each) => !before[list].includes(each) || looks(each, before) !== looks(each, game),
    );
  if (game.scene.desc !== before.scene.desc) lines.push(lineOf(game.scene.desc));
  lines.push(...[...changed("items"), ...changed("tools")].map((thing) => thingLine(game, thing)));
  for (const tool of changed("bag")) {
    const [{ desc }, position] = [game.stateOf(tool), room.say("screen_in_bag")];
    if (!replies.at(-1)?.includes(desc))
      lines.push(describedLine(room, { ...tool, position }, desc, "tool"));
  }
  /** @param {Game} each */
  const menus = ({ targets, exits, bag }) => JSON.stringify([targets, exits, bag.length]);
  const isSame = menus(before) === menus(game) && !changed("bag").length;
  return isSame ? lines : [...lines, BLANK, menuRow(game), bagRow(game)];
}

/**
 * @param {Step} step
 * @param {string} text
 */
function replyLine({ action, outcome, game }, text) {
  if (action?.verb === "examine") {
    const { name, isTool } = game.room.thing(action.args[0]);
    return describedLine(game.room, { name, position: "" }, text, isTool ? "tool" : "item");
  }
  if (game.lost) return lineOf(text, "bad");
  return lineOf(text, action?.verb === "move" ? "plain" : OUTCOME_STYLES[outcome]);
}

/** @param {Game} game */
function bagScreen(game) {
  const { bag, room } = game;
  if (!bag.length) return [lineOf(room.say("empty_bag"))];
  const tools = bag.map((tool, n) =>
    describedLine(room, { ...tool, position: "" }, game.stateOf(tool).desc, "tool", n + 1),
  );
  return [lineOf(room.say("screen_bag"), "title"), ...tools];
}

/**
 * @param {Session} session
 * @returns {Screen}
 */
function mapScreen({ explored, game, room }) {
  const { scenes } = room.data;
  return [...explored.ways].flatMap(([scene, ways]) => [
    styledLine([
      ["title", scenes[scene].name],
      ["good", scene === game.position ? `  (${room.say("map_here")})` : ""],
    ]),
    ...ways.map((way, n) => {
      /** @type {Part} */
      const end = explored.taken.has(way)
        ? ["plain", scenes[way[1]].name]
        : ["hint", room.say("map_untried")];
      return styledLine([["exit", way[0]], ["faint", " → "], end], ways[n + 1] ? "  ├ " : "  └ ");
    }),
  ]);
}

/** @param {Session} session */
function historyScreen({ played, room }) {
  const lines = played.map(({ action, step }, n) =>
    lineOf(
      room.data.version < 2 ? action : room.phrase(action),
      step.outcome === "success" ? "plain" : "faint",
      numberMargin(n + 1),
    ),
  );
  return lines.length ? lines : [lineOf(room.say("no_steps"))];
}

/** @param {Room} room */
function helpScreen(room) {
  /** @param {string} text */
  const columnsOf = (text) => text.replace(/[\u2e80-\ud7a3\uff01-\uff60]/g, "..").length;
  const examples = Object.values(room.data.phrasebook.help).flatMap(Object.keys);
  const widest = Math.max(...examples.map(columnsOf));
  const tables = Object.entries(room.data.phrasebook.help).flatMap(([title, rows]) => [
    lineOf(title, "title"),
    ...Object.entries(rows).map(([name, meaning]) =>
      lineOf(meaning, "plain", `  ${name}${" ".repeat(widest + 3 - columnsOf(name))}`),
    ),
  ]);
  return [...tables, lineOf(room.say("screen_exact_forms"))];
}

/**
 * @param {Game} game
 * @param {Thing} thing
 */
function thingLine(game, thing) {
  const number = game.targets.indexOf(thing.name) + 1;
  const placed = { name: thing.name, position: game.positionOf(thing) };
  return describedLine(
    game.room,
    placed,
    game.stateOf(thing).desc,
    thing.isTool ? "tool" : "item",
    number,
  );
}

/**
 * @param {Room} room
 * @param {{ name: string, position: string }} thing
 * @param {string} desc
 * @param {string} style
 */
function describedLine(room, { name, position }, desc, style, number = 0) {
  return styledLine(
    [
      [style, name],
      ["faint", position && ` (${position})`],
      ["plain", desc && room.say("described", { name: "", desc })],
    ],
    numberMargin(number),
  );
}

/** @param {Game} game */
function menuRow({ room, targets, exits }) {
  const things = targets.map((name) => [room.thing(name).isTool ? "tool" : "item", name]);
  return rowOf(room, "screen_menu_row", [
    ...things,
    ...exits.map((label) => ["exit", `→ ${label}`]),
  ]);
}

/** @param {Game} game */
function bagRow({ room, bag }) {
  return rowOf(
    room,
    "screen_bag_row",
    bag.map(({ name }) => ["tool", name]),
  );
}

/**
 * @param {Room} room
 * @param {string} title A message's key.
 * @param {string[][]} parts
 */
function rowOf(room, title, parts) {
  const entries = parts.map(([style, text], n) =>
    styledLine([
      ["faint", `${n + 1} `],
      [style, text],
    ]),
  );
  if (!entries.length) entries.push(lineOf(room.say("screen_empty_row"), "faint"));
  return { entries, margin: room.say(title) };
}

/** @param {number} number 0 for a thing that is on no menu. */
function numberMargin(number) {
  return `${String(number || "·").padStart(3)}  `;
}

/** @param {string} text */
function lineOf(text, style = "plain", margin = "") {
  return styledLine([[style, text]], margin);
}

/**
 * @param {Part[]} parts
 * @returns {Line}
 */
function styledLine(parts, margin = "") {
  return { parts, margin };
}
