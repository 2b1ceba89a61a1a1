// All the parts of the player in one frame, and what its stage shows.

/** @import { Game } from "./game.js" */
/** @import { Player } from "./player.js" */
import { BarView, stepperView } from "./bar-view.js";
import { make, refill } from "./dom.js";
import { guardDoubleTaps } from "./double-tap.js";
import { LogView } from "./log-view.js";
import { difficultyChoice, helpPanel, mapPanel, menuPanel } from "./panels.js";
import { PromptView } from "./prompt-view.js";
import { openingPanel, recordPanel } from "./save-panels.js";
import { refillBag, revealNew, sceneView, scrollerOf } from "./scene-view.js";
import { endingScreen, titleScreen } from "./screens.js";
import { applyTheme } from "./theme.js";
import frameStyles from "./frame.css" with { type: "css" };
import sceneStyles from "./scene.css" with { type: "css" };
import pictureStyles from "./pictures.css" with { type: "css" };
import logStyles from "./log.css" with { type: "css" };
import panelStyles from "./panels.css" with { type: "css" };
import screenStyles from "./screens.css" with { type: "css" };
import shortStyles from "./short.css" with { type: "css" };

/** @typedef {keyof typeof PANELS} Panel */

export const STYLES = [
  frameStyles,
  sceneStyles,
  pictureStyles,
  logStyles,
  panelStyles,
  screenStyles,
  shortStyles,
];
const PANELS = {
  map: mapPanel,
  menu: menuPanel,
  help: helpPanel,
  record: recordPanel,
  opening: openingPanel,
  title: titleScreen,
};

export class FrameView {
  stage = make("main", "stage");
  #bag = make("section", "bag");
  #stepper = make("div", "stepper");
  /** @type {{ game: Game, view: string } | null} */
  #shown = null;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.bar = new BarView(player);
    this.log = new LogView(player);
    this.prompt = new PromptView(player);
    const parts = [this.bar.element, this.stage, this.log.element, this.#stepper, this.#bag];
    this.element = make("div", "player", make("div", "frame", ...parts, this.prompt.element));
    guardDoubleTaps(this.element, () => `${this.#shown?.view} ${player.holding?.name}`);
    // A phone's keyboard takes half of the screen, and the lock should stay in sight.
    new ResizeObserver(() => player.lock && revealNew(this.stage)).observe(this.stage);
  }

  render() {
    const { player, stage } = this;
    const { game, room } = player.session;
    const panel = player.clock.began ? player.panel : "title";
    const view = panel ?? (game.isOver ? "ending" : `scene ${game.scene.name}`);
    const isSameView = this.#shown?.view === view;
    const before = isSameView && this.#shown?.game.room === room ? this.#shown.game : null;
    if (!before) player.subject = null;
    this.#applyLook(panel);
    stage.classList.toggle("arriving", !isSameView);
    this.#bag.ariaLabel = room.say("page_bag");
    const lost = [refill(stage, ...this.#contents(panel, before)), refillBag(this.#bag, player)];
    refill(this.#stepper, ...stepperView(player));
    this.bar.render();
    this.prompt.render();
    if (!isSameView) scrollerOf(stage).scrollTop = 0;
    revealNew(stage);
    if (lost.includes(true)) this.focusStage();
    this.#shown = { game, view };
  }

  focusStage() {
    const heading = this.stage.querySelector("h2") ?? this.stage.querySelector("h1");
    heading?.focus({ preventScroll: true });
  }

  /**
   * @param {Panel | null} panel
   * @param {Game | null} before
   */
  #contents(panel, before) {
    const { player } = this;
    if (panel) return [PANELS[panel](player)];
    if (player.session.game.isOver) return [endingScreen(player)];
    const isAsked = !player.session.played.length && !player.hasTitleScreen;
    return [isAsked && difficultyChoice(player), sceneView(player, before)];
  }

  /**
   * The room's theme goes with the cover, and all else has that of the scene.
   * @param {Panel | null} panel
   */
  #applyLook(panel) {
    const { element, player } = this;
    const { won, isOver: over, position, room } = player.session.game;
    const { look, language, direction } = room.data;
    const titled = panel === "title";
    const { theme, picture } = look.scenes[position] ?? {};
    applyTheme(element, look.themes[(!titled && (!won || picture) && theme) || 0]);
    // Setting these restyles the whole log, even if they stay the same.
    if (element.lang !== language) element.lang = language;
    if (element.dir !== direction) element.dir = direction;
    const modes = { won, over, titled, busy: panel, coding: player.lock, holding: player.holding };
    for (const [name, isOn] of Object.entries(modes)) element.classList.toggle(name, Boolean(isOn));
  }
}
