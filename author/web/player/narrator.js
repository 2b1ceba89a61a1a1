// What each line or tap does, and what the log says of it. The twin of author/play/commands.py.

/** @import { Entry } from "./data.d.ts" */
/** @import { Game, Step } from "./game.js" */
/** @import { Hinter } from "./hints.js" */
/** @import { Session } from "./session.js" */
import { namesOf } from "./game.js";
import { wordsOf } from "./nouns.js";
import { counted, written } from "./room.js";
import { quotedList, told } from "./telling.js";
import { commandFor, understand } from "./understanding.js";

/** @typedef {{ entries: Entry[], panel?: "map" | "help" }} Answer */

const STRONGEST = 3;
const LONGEST_RECORDED = 200;

export class Narrator {
  #lastHint = { about: "", strength: 0 };

  /**
   * @param {Session} session
   * @param {Hinter} hinter
   * @param {() => boolean} isSaved
   */
  constructor(session, hinter, isSaved) {
    this.isSaved = isSaved;
    this.session = session;
    this.room = session.room;
    this.hinter = hinter;
  }

  /**
   * @param {string} typed
   * @returns {Answer | Promise<Answer>}
   */
  respond(typed) {
    const line = wordsOf(typed.toLowerCase()).join(" ");
    const [, word, digits] = /^(.*?)(?:\(\)| ([0-9]{1,9})|(?<=[a-z])[?!.]+)?$/s.exec(line) ?? [];
    const command = commandFor(word, this.room.data.phrasebook.commands);
    const number = digits === undefined ? undefined : Number(digits);
    if (command === "hint") return this.#hint(number);
    if (command === "undo") return { entries: this.#undo(number ?? 1) };
    /** @type {Entry} */
    const echo = { kind: "echo", text: typed };
    const hasBag = this.session.game.targets.some((name) => /\bbags?\b/i.test(name));
    if (!command || digits || (word.endsWith(" bag") && hasBag))
      return { entries: this.#act(typed, echo) };
    if (command === "map" || command === "help") return { entries: [], panel: command };
    return { entries: [echo, ...this.#display(command)] };
  }

  /** The log of the game so far, turn by turn. */
  retell() {
    const { played, start } = this.session;
    const turns = played.map(({ action, step }, n) =>
      this.#told(action, step, this.session.gameAfter(n)),
    );
    /** @type {Entry} */
    const welcome = { kind: "note", text: "Choose a thing to try it, or type what you do." };
    return [[sceneEntry(start), welcome], ...turns];
  }

  /**
   * @param {string} typed
   * @param {Entry} echo
   * @returns {Entry[]}
   */
  #act(typed, echo) {
    const { session } = this;
    const { actions, examine, say = "", question, rest, command } = understand(typed, session);
    session.question = question;
    if (command) return this.#lesser(command, echo);
    session.lastLine = typed;
    const more = () => (rest && !session.game.won ? this.#act(rest, { ...echo, text: rest }) : []);
    if (examine) {
      session.turnTo(examine.name);
      const text = examine.desc || this.room.say("plain");
      return [echo, { kind: "thing", title: examine.name, text }, ...more()];
    }
    if (!actions || session.game.won) {
      const text = [...typed].slice(0, LONGEST_RECORDED).join("");
      if (!session.game.won) session.record({ kind: "unclear", text });
      return [echo, { kind: "refusal", text: session.game.won ? this.room.say("over") : say }];
    }
    const entries = actions.flatMap((action) => {
      const before = session.game;
      return this.#told(action, session.act(action), before);
    });
    const shown = entries.filter(({ kind }, n) => kind !== "scene" || n === entries.length - 1);
    return [...shown, ...more()];
  }

  /**
   * @param {string} command
   * @param {Entry} echo
   * @returns {Entry[]}
   */
  #lesser(command, echo) {
    const { session, room } = this;
    const last = session.lastLine;
    if (command === "again") {
      session.lastLine = "";
      return last ? this.#act(last, echo) : [echo, { kind: "plain", text: room.say("no_steps") }];
    }
    if (command === "restart now") {
      session.restart();
      return [echo, sceneEntry(session.game)];
    }
    const key = command !== "save" ? command : this.isSaved() ? "saved" : "not_saved";
    const progress = Math.floor(session.game.progress);
    const text = room.say(key, { progress, steps: counted(session.played.length, "step") });
    return [echo, { kind: key === "restart" ? "refusal" : "plain", text }];
  }

  /**
   * @param {string} action
   * @param {Step} step
   * @param {Game} before
   * @returns {Entry[]}
   */
  #told(action, step, before) {
    const text = step.action ? this.room.phrase(written(step.action)) : action;
    if (step.action?.verb === "move") return [{ kind: "echo", text }, sceneEntry(step.game)];
    const kinds = /** @type {const} */ ({ success: "good", nothing: "plain", invalid: "refusal" });
    const changes = changesIn(before, step.game);
    // Where the author gave no reward, only the new descriptions say what happened.
    const isBare = step.reply.startsWith(this.room.say("did_something"));
    const reply = {
      kind: kinds[step.outcome],
      text: told(before, step),
      aside: isBare ? "" : changes,
    };
    return [{ kind: "echo", text }, reply, ...news(before, step.game, isBare ? changes : "")];
  }

  /**
   * @param {string} command
   * @returns {Entry[]}
   */
  #display(command) {
    const { game, played } = this.session;
    if (command === "look") return [sceneEntry(game)];
    if (command === "exit") {
      return [{ kind: "note", text: "To stop playing, close this page. `back` leaves a scene." }];
    }
    if (command === "history") {
      const lines = played.map(({ action }, n) => `${n + 1}. ${this.room.phrase(action)}`);
      return [{ kind: "plain", text: lines.join("\n") || this.room.say("no_steps") }];
    }
    if (!game.bag.length) return [{ kind: "plain", text: this.room.say("empty_bag") }];
    return game.bag.map((t) => ({ kind: "thing", title: t.name, text: game.stateOf(t).desc }));
  }

  /**
   * @param {number} times
   * @returns {Entry[]}
   */
  #undo(times) {
    const undone = this.session.undo(times);
    if (!undone.length) return [{ kind: "note", text: this.room.say("no_undo") }];
    const [only, other] = undone;
    const what = other ? counted(undone.length, "action") : `“${this.room.phrase(only)}”`;
    return [{ kind: "note", text: this.room.say("undone", { what }) }];
  }

  /**
   * By default, one stronger each time that it is about the same step.
   * @param {number | undefined} asked
   * @returns {Promise<Answer>}
   */
  async #hint(asked) {
    const { session, room } = this;
    if (asked !== undefined && (asked < 1 || asked > STRONGEST)) {
      return { entries: [{ kind: "refusal", text: room.say("strengths") }] };
    }
    const { status, texts, actions, undos } = await this.hinter(session);
    const action = actions.at(-1);
    const about = `${action} ${session.game.values}`;
    const before = this.#lastHint.about === about ? this.#lastHint.strength : 0;
    const strength = asked ?? Math.min(before + 1, STRONGEST);
    this.#lastHint = { about, strength };
    if (status !== "won") session.record({ kind: "hint", action, strength });
    if (status !== "step") {
      const way = status === "lost" ? "undo_to_recover" : "undo_to_known";
      const advice = undos ? ` ${room.say(way, { count: undos })}` : "";
      const offers = undos ? [{ label: "Go back to there", lines: [`undo ${undos}`] }] : [];
      return { entries: [{ kind: "hint", title: "Hint", text: texts[0] + advice, offers }] };
    }
    session.hints += 1;
    const title = `Hint ${strength} of ${STRONGEST}`;
    const [text, offer] =
      strength < STRONGEST
        ? [texts[strength - 1], { label: "Tell me more", lines: [`hint ${strength + 1}`] }]
        : [directions(session.game, actions), { label: "Do it for me", lines: actions }];
    return { entries: [{ kind: "hint", title, text, offers: [offer] }] };
  }
}

/**
 * @param {Game} game
 * @returns {Entry}
 */
function sceneEntry(game) {
  const aside =
    listed("Here", namesOf([...game.items, ...game.tools])) + listed("Exits", game.exits);
  return { kind: "scene", title: game.scene.name, text: game.scene.desc, aside };
}

/**
 * Some actions as one sentence, in which a walk is told by where it ends.
 * @param {Game} game
 * @param {string[]} actions
 */
function directions(game, actions) {
  const { room } = game;
  const clauses = actions.flatMap((action, n) => {
    game = game.step(action, false).game;
    if (!action.startsWith("move(")) return room.phrase(action);
    const isLast = !actions[n + 1]?.startsWith("move(");
    return isLast ? room.say("phrase_walk", { first: game.scene.name }) : [];
  });
  const joined = clauses.map((each, n) => (n ? each[0].toLowerCase() + each.slice(1) : each));
  return `${joined.join(room.say("hint_then"))}.`;
}

/**
 * What has come into sight, which on a phone may be off the screen.
 * @param {Game} before
 * @param {Game} after
 * @param {string} changes
 * @returns {Entry[]}
 */
function news(before, after, changes) {
  const seen = [...before.items, ...before.tools];
  const things = namesOf([...after.items, ...after.tools].filter((thing) => !seen.includes(thing)));
  const exits = after.exits.filter((label) => !before.exits.includes(label));
  const lines = [
    changes || (things.length && `Now in sight: ${quotedList(things)}.`),
    exits.length && `Now open: ${quotedList(exits)}.`,
  ].filter(Boolean);
  return lines.length && !after.won ? [{ kind: "news", text: lines.join(" ") }] : [];
}

/**
 * @param {Game} before
 * @param {Game} after
 */
function changesIn(before, after) {
  const seen = [...before.items, ...before.tools];
  return [...after.items, ...after.tools]
    .filter((thing) => !seen.includes(thing) || before.stateOf(thing) !== after.stateOf(thing))
    .map((thing) => `'${thing.name}': ${after.stateOf(thing).desc}`)
    .join(" ");
}

/**
 * @param {string} title
 * @param {string[]} names
 */
function listed(title, names) {
  return names.length ? `${title}: ${names.join(", ")}. ` : "";
}
