// The player as a component. The published page mounts it, and so does the studio.

/** @import { Entry, GameData, Hint, Save, SavedStep, Thing } from "./data.d.ts" */
/** @import { DatedSave, View } from "./game-store.js" */
/** @import { Game } from "./game.js" */
import { BarView, stepperView } from "./bar-view.js";
import { respond, takeHint } from "./commands.js";
import { isComposing, make, refill } from "./dom.js";
import { guardDoubleTaps } from "./double-tap.js";
import { builtInHinter } from "./hints.js";
import { brokenEntries, entriesOf, hintEntry, turnsSoFar } from "./log-entries.js";
import { LogView } from "./log-view.js";
import { difficultyChoice, endingPanel, helpPanel, mapPanel, menuPanel } from "./panels.js";
import { PromptView } from "./prompt-view.js";
import { written } from "./room.js";
import { openingPanel, recordPanel } from "./save-panels.js";
import { restoreSave } from "./saves.js";
import { refillBag, revealNew, sceneView, scrollerOf } from "./scene-view.js";
import { Session } from "./session.js";
import colorStyles from "./colors.css" with { type: "css" };
import frameStyles from "./frame.css" with { type: "css" };
import sceneStyles from "./scene.css" with { type: "css" };
import logStyles from "./log.css" with { type: "css" };
import panelStyles from "./panels.css" with { type: "css" };
import shortStyles from "./short.css" with { type: "css" };

/**
 * @typedef {object} Options
 * @property {string[]} [actions] To play first.
 * @property {(state: Player["state"]) => void} [onChange] Called after each line, tap or replay.
 * @property {(actions: string[]) => Hint | Promise<Hint>} [hint] In place of the data's own hints.
 * @property {PageControls} [page] Given if the player is the whole page.
 *
 * @typedef {object} PageControls
 * @property {string[]} difficulties
 * @property {(difficulty: string) => void} choose
 * @property {() => void} download
 * @property {() => void} upload
 * @property {(save: Save) => void} open
 * @property {() => DatedSave[]} earlier
 * @property {() => string} record
 */

const STYLES = [colorStyles, frameStyles, sceneStyles, logStyles, panelStyles, shortStyles];
const PANELS = {
  map: mapPanel,
  menu: menuPanel,
  help: helpPanel,
  record: recordPanel,
  opening: openingPanel,
};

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
  /** The save that the player is asked whether to open. @type {Save | null} */
  offered = null;
  /** @type {keyof typeof PANELS | null} */
  panel = null;
  /** Steps that are loaded or no longer hold, until the player acts. @type {SavedStep[] | null} */
  ahead = null;
  isThinking = false;

  #hinter = builtInHinter();
  #stage = make("main", { class: "stage", "aria-label": "Scene" });
  #bag = make("section", { class: "bag", "aria-label": "Bag" });
  #stepper = make("div", { class: "stepper", role: "group", "aria-label": "Steps" });
  #log = new LogView(this);
  #bar = new BarView(this);
  /** @type {{ game: Game, view: string } | null} */
  #shown = null;
  /** Lines wait here while a hint is being worked out. @type {string[]} */
  #pending = [];

  /**
   * @param {GameData} data
   * @param {Options} options
   */
  constructor(data, options) {
    this.options = options;
    this.session = new Session(data);
    this.prompt = new PromptView(this);
    const parts = [this.#bar.element, this.#stage, this.#log.element, this.#stepper, this.#bag];
    this.element = make("div", "player", make("div", "frame", ...parts, this.prompt.element));
    this.element.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && !isComposing(event) && this.#cancel(),
    );
    guardDoubleTaps(this.element, () => `${this.#shown?.view} ${this.holding?.name}`);
    // A phone's keyboard takes half of the screen, and the lock should stay in sight.
    new ResizeObserver(() => this.lock && revealNew(this.#stage)).observe(this.#stage);
    this.session.replay(
      (options.actions ?? []).map((action) => ({ action })),
      stillHolds,
    );
    this.#log.reset(turnsSoFar(this.session));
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

  /** @returns {View} */
  get view() {
    return { log: this.#log.contents, context: this.session.context };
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
    this.#begin(data);
    const { session } = this;
    const { broken, reached } = restoreSave(session, save);
    const [first] = broken;
    if (view && save.room_sha256 === data.sha256 && !broken.length) {
      Object.assign(session.context, view.context);
      this.holding = null;
      this.#log.reset(view.log);
      this.#changed();
    } else {
      const action = save.steps[first]?.action;
      this.#retell(action ? brokenEntries(session.room, first, action, reached > first) : []);
    }
  }

  destroy() {
    this.element.remove();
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
        if (report.kind === "hint") entries.push(await this.#hint(report.strength));
        else if (report.kind === "map" || report.kind === "help")
          [this.panel, this.lock] = [report.kind, null];
        else if (report.kind === "restarted") this.#restarted();
        else entries.push(...entriesOf(this.session, report));
      }
      if (this.session.played.length !== steps) this.ahead = null;
      if (this.#log.add(entries)) this.#bar.hint.focus();
    }
    this.#changed();
  }

  /** @param {string} text */
  note(text) {
    this.#cancel();
    this.#log.add([{ kind: "note", text }]);
  }

  /** @param {Thing} thing */
  tapThing({ name, isTool }) {
    const tool = isTool ? null : this.holding;
    this.holding = null;
    this.type(written({ verb: tool ? "apply" : "click", args: tool ? [tool.name, name] : [name] }));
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
    this.#focusStage();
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
    this.#retell([]);
  }

  #cancel() {
    const opener = this.panel && this.#bar.openers[this.panel === "map" ? "map" : "menu"];
    const isInStage = this.#stage.matches(":focus-within");
    this.holding = this.lock = this.panel = null;
    this.#render();
    if (isInStage) opener?.focus();
  }

  /** @param {GameData} data */
  #begin(data) {
    this.session = Object.assign(new Session(data), { isSaved: this.session.isSaved });
    this.#hinter = builtInHinter();
  }

  /**
   * @param {number | undefined} strength
   * @returns {Promise<Entry>}
   */
  async #hint(strength) {
    this.isThinking = true;
    this.#bar.render();
    try {
      // The search blocks the page, so first let it show that it is busy.
      await new Promise((resolve) => setTimeout(resolve));
      const { session, options } = this;
      const hint = await (options.hint?.(this.state.actions) ?? this.#hinter(session));
      return hintEntry(session.room, takeHint(session, hint, strength));
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      return { kind: "refusal", text: this.session.room.say("hint_failed", { cause }) };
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
    this.#begin(data);
    this.session.replay(wanted, stillHolds);
    const held = this.session.played.length;
    const broken = this.session.game.won ? undefined : wanted[held];
    this.ahead = isStepping || held < steps.length ? steps.slice(held) : null;
    this.panel = isStepping ? null : this.panel;
    this.#retell(broken ? brokenEntries(this.session.room, held, broken.action, false) : []);
    return { held, total: wanted.length, broken: broken?.action ?? null };
  }

  /** @param {Entry[]} more */
  #retell(more) {
    this.holding = this.lock = null;
    this.#log.reset([...turnsSoFar(this.session), more]);
    this.#changed();
  }

  #changed() {
    this.#render();
    this.options.onChange?.(this.state);
  }

  #render() {
    const { game, played } = this.session;
    if (this.holding && (game.won || !game.bag.includes(this.holding))) this.holding = null;
    const view = this.panel ?? (game.won ? "ending" : `scene ${game.scene.name}`);
    const isSameView = this.#shown?.view === view;
    const before = isSameView && this.#shown?.game.room === game.room ? this.#shown.game : null;
    let contents;
    if (this.panel) contents = [PANELS[this.panel](this)];
    else if (game.won) contents = [endingPanel(this)];
    else contents = [!played.length && difficultyChoice(this), ...sceneView(this, before)];
    this.#stage.classList.toggle("arriving", !isSameView);
    const lost = [refill(this.#stage, ...contents), refillBag(this.#bag, this)];
    refill(this.#stepper, ...stepperView(this));
    this.#bar.render();
    this.prompt.render();
    this.element.classList.toggle("won", game.won);
    this.element.classList.toggle("busy", Boolean(this.panel));
    this.element.classList.toggle("coding", Boolean(this.lock));
    if (!isSameView) scrollerOf(this.#stage).scrollTop = 0;
    revealNew(this.#stage);
    if (lost.includes(true)) this.#focusStage();
    this.#shown = { game, view };
  }

  #focusStage() {
    this.#stage.querySelector("h2")?.focus({ preventScroll: true });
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
