// The player as a component. The published page mounts it, and so does the studio.

/** @import { Entry, GameData, Hint, Save, SavedStep, Thing } from "./data.d.ts" */
/** @import { DatedSave, View } from "./game-store.js" */
/** @import { Panel } from "./frame-view.js" */
import { newClock, secondsOn, secondsPlayed } from "./clock.js";
import { respond, takeHint } from "./commands.js";
import { isComposing } from "./dom.js";
import { FrameView, STYLES } from "./frame-view.js";
import { Gallery } from "./gallery.js";
import { hintsOf } from "./hint-client.js";
import { brokenEntries, entriesOf, hintEntry, turnsSoFar } from "./log-entries.js";
import { written } from "./room.js";
import { restoreSave } from "./saves.js";
import { Session } from "./session.js";

/**
 * @typedef {object} Options
 * @property {string[]} [actions] To play first.
 * @property {(state: Player["state"]) => void} [onChange] Called after each line, tap or replay.
 * @property {(actions: string[]) => Hint | Promise<Hint>} [hint] In place of the data's own hints.
 * @property {PageControls} [page] Given if the player is the whole page.
 *
 * @typedef {object} PageControls
 * @property {string[]} difficulties
 * @property {boolean} isFinal Whether it leaves out what is for playtests.
 * @property {(difficulty: string) => void} choose
 * @property {() => void} download
 * @property {() => void} upload
 * @property {(save: Save) => void} open
 * @property {() => DatedSave[]} earlier
 * @property {() => string} record
 */

/**
 * Fill an element with a game. Unless that is the whole page, it goes in a shadow root.
 * @param {HTMLElement} element
 * @param {GameData} data
 * @param {Options} options
 */
export function mountPlayer(element, data, options = {}) {
  const root = options.page ? null : (element.shadowRoot ?? element.attachShadow({ mode: "open" }));
  (root ?? document).adoptedStyleSheets = STYLES;
  const player = new Player(data, options);
  (root ?? element).replaceChildren(player.element);
  return player;
}

export class Player {
  /** The tool in hand, which the next tap uses. @type {Thing | null} */
  holding = null;
  /** The thing last tapped in the picture, whose card stands under it. @type {Thing | null} */
  subject = null;
  showsSpots = false;
  /** The save that the player is asked whether to open. @type {Save | null} */
  offered = null;
  /** @type {Panel | null} */
  panel = null;
  /** Steps that are loaded or no longer hold, until the player acts. @type {SavedStep[] | null} */
  ahead = null;
  isThinking = false;

  #hinter;
  #frame = new FrameView(this);
  /** Lines wait here while a hint is being worked out. @type {string[]} */
  #pending = [];
  #ticker = setInterval(() => this.#tick(), 500);

  /**
   * @param {GameData} data
   * @param {Options} options
   */
  constructor(data, options) {
    this.options = options;
    this.session = new Session(data);
    this.#hinter = hintsOf(data);
    this.prompt = this.#frame.prompt;
    this.element = this.#frame.element;
    this.gallery = new Gallery(this.session.room, this.element);
    this.clock = this.#firstClock();
    this.element.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && !isComposing(event) && this.#cancel(),
    );
    this.session.replay(
      (options.actions ?? []).map((action) => ({ action })),
      stillHolds,
    );
    this.#frame.log.reset(turnsSoFar(this.session));
    this.#render();
  }

  /** The item whose code the text box takes. */
  get lock() {
    const { context, room } = this.session;
    return context.question && "lock" in context.question
      ? room.thing(context.question.lock)
      : null;
  }

  /** @param {Thing | null} lock */
  set lock(lock) {
    if (lock || this.lock) this.session.context.question = lock ? { lock: lock.name } : undefined;
  }

  get hasTitleScreen() {
    const { author, intro, cover, minutes } = this.session.room.data.look;
    return Boolean(author || intro || cover || minutes);
  }

  /** @returns {View} */
  get view() {
    return { log: this.#frame.log.contents, context: this.session.context, clock: this.clock };
  }

  get state() {
    const { game, steps } = this.session;
    const [actions, ahead] = [steps, this.ahead ?? []].map((each) => each.map((s) => s.action));
    return { actions, ahead, scene: game.scene.name, won: game.won, progress: game.progress };
  }

  /**
   * Play the steps so far in another version of the room.
   * @param {GameData} data
   */
  replace(data) {
    const { steps } = this.session;
    // Steps that broke are tried again, but a list that is being stepped through stays put.
    const isBroken = this.ahead?.[0]?.outcome !== undefined;
    const all = [...steps, ...(this.ahead ?? [])];
    return this.#replay(data, all, isBroken ? all.length : steps.length, !isBroken && !!this.ahead);
  }

  /**
   * Play the first `at` of some actions, and offer to step through them all.
   * @param {string[]} actions
   */
  load(actions, { at = actions.length } = {}) {
    const steps = actions.map((action) => ({ action }));
    return this.#replay(this.session.room.data, steps, at, true);
  }

  /** @param {number} at */
  seek(at) {
    const { actions, ahead } = this.state;
    return this.load([...actions, ...ahead], { at });
  }

  /**
   * Go on from a save, as far as it still holds.
   * @param {GameData} data
   * @param {Save} save
   * @param {View} [view] As it was when the game was saved. It is of no use once the room has changed.
   */
  resume(data, save, view) {
    const isSameGame = save.id === this.session.id;
    this.#start(data);
    const { session } = this;
    const { broken, reached } = restoreSave(session, save);
    const sinceRecord = newClock(Date.now() - secondsPlayed(session) * 1000);
    this.clock = view?.clock ?? (isSameGame ? this.clock : sinceRecord);
    const [first] = broken;
    if (view && save.room_sha256 === data.sha256 && !broken.length) {
      Object.assign(session.context, view.context);
      this.holding = null;
      this.#frame.log.reset(view.log);
      this.#changed();
    } else {
      const action = save.steps[first]?.action;
      this.#retell(action ? brokenEntries(session.room, first, action, reached > first) : []);
    }
  }

  destroy() {
    clearInterval(this.#ticker);
    this.element.remove();
  }

  /** Leave the title screen. */
  begin() {
    this.clock.began ||= Date.now();
    this.panel = null;
    this.#changed();
    this.#frame.focusStage();
  }

  /** @param {string[]} lines */
  async type(...lines) {
    this.#pending.push(...lines);
    if (this.isThinking) return;
    this.panel = null;
    for (let line; (line = this.#pending.shift()) !== undefined;) {
      const steps = this.session.played.length;
      const entries = [];
      for (const report of respond(this.session, line)) {
        if (report.kind === "hint") entries.push(...(await this.#hint(report.strength)));
        else if (report.kind === "map" || report.kind === "help")
          [this.panel, this.lock] = [report.kind, null];
        else if (report.kind === "restarted") this.#restarted();
        else entries.push(...entriesOf(this.session, report));
      }
      if (this.session.played.length !== steps) this.ahead = null;
      if (this.#frame.log.add(entries)) this.#frame.bar.controls.hint.focus();
    }
    this.#changed();
  }

  /** @param {string} text */
  note(text) {
    this.#cancel();
    this.#frame.log.add([{ kind: "note", text }]);
  }

  /** @param {Thing} thing */
  tapThing({ name, isTool }) {
    const tool = isTool ? null : this.holding;
    this.holding = null;
    this.type(written({ verb: tool ? "apply" : "click", args: tool ? [tool.name, name] : [name] }));
  }

  /**
   * A spot shows no description. So where trying its thing would say nothing, it is examined.
   * @param {Thing} thing
   */
  tapSpot(thing) {
    const { game } = this.session;
    const args = [thing.name];
    const [{ kind }] = game.step({ verb: "click", args }, false).events;
    this.subject = thing;
    this.lock = null;
    if (kind !== "refused" && (kind !== "no_effect" || this.holding)) this.tapThing(thing);
    else this.type(written({ verb: "examine", args }));
  }

  toggleSpots() {
    this.showsSpots = !this.showsSpots;
    this.#render();
  }

  /** @param {Thing} tool */
  tapTool(tool) {
    const other = this.holding;
    this.holding = other ? null : tool;
    this.panel = this.lock = null;
    if (other && other !== tool)
      this.type(written({ verb: "craft", args: [other.name, tool.name] }));
    else this.#render();
  }

  /** @param {Thing | null} lock */
  aimAt(lock) {
    this.lock = lock;
    this.holding = null;
    this.#render();
    this.prompt.input.focus();
  }

  /** @param {Player["panel"]} panel */
  show(panel) {
    this.panel = panel;
    this.holding = this.lock = null;
    this.#render();
    this.#frame.focusStage();
  }

  /** @param {Save} save */
  offerToOpen(save) {
    this.offered = save;
    this.show("opening");
  }

  /** @param {boolean} [isNewPlayer] */
  restart(isNewPlayer) {
    this.session.restart(isNewPlayer);
    this.#restarted();
  }

  #restarted() {
    this.panel = this.ahead = null;
    this.clock = this.#firstClock();
    this.#retell([]);
  }

  /** On a page, it waits while the title screen is shown. */
  #firstClock() {
    return newClock(this.options.page && this.hasTitleScreen ? 0 : Date.now());
  }

  #tick() {
    const { clock, session } = this;
    const { minutes } = session.room.data.look;
    if (!minutes) return;
    this.#frame.bar.renderCountdown();
    if (clock.wasTold || clock.ended || secondsOn(clock) < minutes * 60) return;
    clock.wasTold = true;
    this.#frame.log.add([{ kind: "note", text: session.room.say("page_time_up") }]);
  }

  #cancel() {
    const opener = this.panel && this.#frame.bar.controls[this.panel === "map" ? "map" : "menu"];
    const isInStage = this.#frame.stage.matches(":focus-within");
    this.holding = this.lock = this.panel = null;
    this.#render();
    if (isInStage) opener?.focus();
  }

  /** @param {GameData} data */
  #start(data) {
    this.session = Object.assign(new Session(data), { isSaved: this.session.isSaved });
    this.gallery = new Gallery(this.session.room, this.element);
    this.#hinter = hintsOf(data);
  }

  /**
   * @param {number | undefined} strength
   * @returns {Promise<Entry[]>} None if the game was restarted or replaced meanwhile.
   */
  async #hint(strength) {
    this.isThinking = true;
    this.#frame.bar.render();
    try {
      const { session, options } = this;
      const { game } = session;
      const hint = await (options.hint ?? this.#hinter)(this.state.actions);
      if (game !== this.session.game) return [];
      return [hintEntry(session.room, takeHint(session, hint, strength))];
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      return [{ kind: "refusal", text: this.session.room.say("hint_failed", { cause }) }];
    } finally {
      this.isThinking = false;
    }
  }

  /**
   * @param {GameData} data
   * @param {SavedStep[]} steps
   * @param {number} at
   * @param {boolean} isStepping
   */
  #replay(data, steps, at, isStepping) {
    const wanted = steps.slice(0, Math.max(at, 0));
    this.#start(data);
    this.session.replay(wanted, stillHolds);
    const held = this.session.played.length;
    const broken = this.session.game.isOver ? undefined : wanted[held];
    this.ahead = isStepping || held < steps.length ? steps.slice(held) : null;
    this.panel = isStepping ? null : this.panel;
    this.#retell(broken ? brokenEntries(this.session.room, held, broken.action, false) : []);
    return { held, total: wanted.length, broken: broken?.action ?? null };
  }

  /** @param {Entry[]} more */
  #retell(more) {
    this.holding = this.lock = this.subject = null;
    this.#frame.log.reset([...turnsSoFar(this.session), more]);
    this.#changed();
  }

  #changed() {
    const { clock } = this;
    clock.ended = this.session.game.isOver ? clock.ended || Date.now() : 0;
    this.#render();
    this.options.onChange?.(this.state);
  }

  #render() {
    const { game } = this.session;
    if (this.holding && (game.isOver || !game.bag.includes(this.holding))) this.holding = null;
    this.#frame.render();
  }
}

/**
 * For an author, a step holds unless it used to work and now does not. A failure may be mended.
 * @param {string | undefined} then
 * @param {string} now
 */
function stillHolds(then, now) {
  return then === undefined ? now !== "invalid" : then !== "success" || now === "success";
}
