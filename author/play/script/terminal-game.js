// The terminal's front end to the player. author/play/session.py calls these functions.

/** @import { GameData, Hint, Save } from "../../web/player/data.d.ts" */
/** @import { Screen } from "./screen.js" */
import { respond, takeHint } from "../../web/player/commands.js";
import { restoreSave, saveOf } from "../../web/player/saves.js";
import { Session } from "../../web/player/session.js";
import { completionsOf } from "./completion.js";
import { BLANK, endingScreen, hintScreen, openingScreen, screenOf, statusOf } from "./screen.js";

/** @type {Session} */
let current;
/** @type {ReturnType<typeof answerTo>} */
let answering;

/** @param {GameData} data */
export function begin(data) {
  current = new Session(data);
}

export function state() {
  const { game, played, events } = current;
  return { won: game.won, steps: played.length, events: events.length, status: statusOf(current) };
}

export const opening = () => openingScreen(current);
export const ending = () => endingScreen(current);
export const getContext = () => current.context;
/** @param {Session["context"]} context */
export const setContext = (context) => Object.assign(current.context, context);
export const asSave = () => saveOf(current);
/** @param {string} typed */
export const complete = (typed) => completionsOf(current, typed);
/** @type {(save: Save, count: number) => object} */
export const restore = (save, count) => restoreSave(current, save, count);

/**
 * Carry out a line. While the result is not `done`, it waits for a hint to be supplied.
 * @param {string} line
 * @param {boolean} isSaved
 */
export function type(line, isSaved) {
  current.isSaved = isSaved;
  answering = answerTo(line);
  return answering.next();
}

/** @param {Hint} hint */
export function supply(hint) {
  return answering.next(hint);
}

/**
 * @param {string} line
 * @returns {Generator<void, Screen | null, Hint>} Null if the player is leaving.
 */
function* answerTo(line) {
  /** @type {Screen} */
  const lines = [];
  for (const report of respond(current, line)) {
    if (report.kind === "exit") return null;
    if (lines.length) lines.push(BLANK);
    if (report.kind !== "hint") lines.push(...screenOf(current, report));
    else lines.push(...hintScreen(current.room, takeHint(current, yield, report.strength)));
  }
  return lines;
}
