// A session as a save and back again, in a room that may have been edited meanwhile.

/** @import { GameData, RecordedEvent, Save, SavedStep } from "./data.d.ts" */
/** @import { Step } from "./game.js" */
import { moveBy, readingsOf, walksFrom } from "./room.js";
import { Session } from "./session.js";

/**
 * @param {Session} session
 * @returns {Save}
 */
export function saveOf({ room, hints, steps, played, id, events, game }) {
  const { name, sha256, save } = room.data;
  const moves = played.filter(
    ({ step }) => step.action?.verb === "move" && step.outcome === "success",
  );
  const scenes = moves.map(({ step }) => step.game.scene.name);
  const header = { format: save.format, version: save.version, room: name, room_sha256: sha256 };
  return { ...header, won: game.won, hints, steps, scenes, id, events: [...events] };
}

/**
 * The save in a text, if it is one that this page can read.
 * @param {string} text
 * @param {GameData} data
 * @returns {Save | null}
 */
export function parseSave(text, data) {
  try {
    const save = JSON.parse(text);
    /** @type {(list: unknown, key: string) => boolean} */
    const allHave = (list, key) =>
      Array.isArray(list) && list.every((each) => typeof each[key] === "string");
    const isOurs = save.format === data.save.format && save.version <= data.save.version;
    const isWhole = allHave(save.steps, "action") && allHave(save.events ?? [], "kind");
    return isOurs && isWhole && typeof save.room === "string" && save.hints >= 0 ? save : null;
  } catch {
    return null;
  }
}

/**
 * Whether a save can be of some version of a room: it names this text, or else something in it
 * works here, and most of what worked in it names things that the room has.
 * @param {Save} save
 * @param {GameData} data
 */
export function fits(save, data) {
  if (save.room_sha256 === data.sha256) return true;
  const trial = new Session(data);
  restoreSave(trial, save);
  const worked = new Set(
    save.steps.flatMap((step) => (step.outcome === "success" ? step.action : [])),
  );
  const deeds = [...worked].filter((action) => !isMove(action));
  const known = deeds.filter((action) => targetOf(trial, action));
  return trial.changes.length > 0 && (!deeds.length || known.length > deeds.length / 2);
}

/**
 * Play a save's first `count` steps in a new session, wherever the room still allows them.
 *
 * A move goes to the scene that it went to, by whatever exits lead there now. A step that worked
 * and no longer does is `broken`, and left out. One that failed changed nothing, and still may not.
 * @param {Session} session
 * @param {Save} save
 * @returns {{ broken: number[], reached: number }} Steps count from 0. None after `reached` is kept.
 */
export function restoreSave(session, save, count = save.steps.length) {
  const scenes = Array.isArray(save.scenes) ? [...save.scenes] : [];
  /** What each saved step has become. @type {SavedStep[][]} */
  const replayed = [];
  const broken = [];
  for (const [n, { action, outcome }] of save.steps.slice(0, count).entries()) {
    if (session.game.isOver) break;
    const worked = outcome === "success";
    const step = session.game.step(action, !worked);
    let steps = step.outcome === "success" ? [] : [step];
    if (worked) {
      const next = () => save.steps.slice(n + 1).find((each) => each.outcome === "success")?.action;
      steps = isMove(action)
        ? moveAgain(session, action, scenes.shift(), next)
        : actAgain(session, action);
      if (!steps.length) broken.push(n);
    }
    replayed.push(
      steps.map((each) => ({ action: session.keep(action, each), outcome: each.outcome })),
    );
  }
  session.hints = save.hints;
  session.id = save.id || session.id;
  const untimed = save.steps.map((step) => ({ kind: "action", ...step }));
  session.events = rewritten(
    save.events?.length ? save.events : untimed,
    replayed,
    session.room.names,
  );
  session.seconds = session.events.reduce((most, { at }) => Math.max(most, Number(at) || 0), 0);
  if (replayed.length < save.steps.length) session.goBack(session.played.length, "undo");
  const lastKept = replayed.findLastIndex((steps) => steps[0]?.outcome === "success");
  return { broken, reached: broken.find((n) => n > lastKept) ?? replayed.length };
}

/**
 * @param {Session} session
 * @param {string} action
 * @param {string | undefined} scene Where it led. Saves of release 0.2.0 and before do not say.
 * @param {() => string | undefined} next The next action that worked.
 * @returns {Step[]}
 */
function moveAgain(session, action, scene, next) {
  const { game, room, vocabulary } = session;
  const step = game.step(action, false);
  const recorded = room.data.scenes.findIndex(({ name }) => name === scene);
  if (step.outcome === "success" && (recorded < 0 || recorded === step.game.position))
    return [step];
  if (recorded >= 0) return walkTo(session, recorded);
  // The exit was reworded: take the one after which the next action works, or the nearest in words.
  const [then, words] = [next(), vocabulary.content(readingsOf(action)[0].args[0])];
  const ranked = game.exits
    .map((label) => {
      const move = game.step(moveBy(label), false);
      const works = then && move.game.step(then, false).outcome === "success";
      const stems = vocabulary.stems(`${label} ${move.game.scene.name}`);
      return {
        move,
        score: (works ? words.length + 1 : 0) + words.filter((w) => stems.includes(w)).length,
      };
    })
    .filter(({ move }) => move.outcome === "success")
    .sort((a, b) => b.score - a.score);
  return ranked.length && ranked[0].score !== ranked[1]?.score ? [ranked[0].move] : [];
}

/**
 * An action, after a walk to its thing if that is elsewhere now. No steps if it does not work.
 * @param {Session} session
 * @param {string} action
 */
function actAgain(session, action) {
  const here = session.game.step(action, false);
  if (here.outcome === "success") return [here];
  const moves = walkTo(session, targetOf(session, action)?.scene ?? -1);
  const there = moves.at(-1)?.game.step(action, false);
  return there?.outcome === "success" ? [...moves, there] : [];
}

/**
 * @param {Session} session
 * @param {number} scene
 */
function walkTo({ game, room }, scene) {
  return (walksFrom(room.data, game).get(scene) ?? []).map((label) => {
    const step = game.step(moveBy(label), false);
    game = step.game;
    return step;
  });
}

/**
 * The record, with the events of the steps that stand made to match them, so that it replays.
 * @param {RecordedEvent[]} events
 * @param {SavedStep[][]} replayed
 * @param {Set<string>} names All that the room now has.
 * @returns {RecordedEvent[]}
 */
function rewritten(events, replayed, names) {
  /** @type {RecordedEvent[]} */
  const standing = [];
  for (const event of events) {
    if (event.kind === "action") standing.push(event);
    else if (event.to !== undefined) standing.splice(event.to);
  }
  const stepsOf = new Map(standing.map((event, n) => [event, replayed[n]]));
  // A move that was undone takes the new label of its exit too.
  const relabelled = new Map(standing.map(({ action }, n) => [action, replayed[n]]));
  /** @param {RecordedEvent} event */
  const undone = (event) => {
    const { action = "" } = event;
    const isGone = isMove(action) && !names.has(readingsOf(action)[0].args[0]);
    return isGone ? { ...event, action: relabelled.get(action)?.[0]?.action ?? action } : event;
  };
  let added = 0;
  return events.flatMap((event) => {
    const steps = stepsOf.get(event);
    if (!steps) return event.to === undefined ? undone(event) : { ...event, to: event.to + added };
    added += steps.length - 1;
    return steps.length
      ? steps.map((step) => ({ ...event, ...step }))
      : { ...event, kind: "dropped" };
  });
}

/** @param {string} action */
function isMove(action) {
  return readingsOf(action)[0]?.verb === "move";
}

/**
 * @param {Session} session
 * @param {string} action
 */
function targetOf({ room }, action) {
  return readingsOf(action).flatMap(({ args }) => room.named.get(args[args.length - 1]) ?? [])[0];
}
