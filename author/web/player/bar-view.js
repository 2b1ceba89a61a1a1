// The bar at the top, and the stepper that an embedded player shows for steps still to come.

/** @import { Player } from "./player.js" */
import { duration, secondsOn } from "./clock.js";
import { button, icon, make, prose } from "./dom.js";

const LAST_SECONDS = 60;

export class BarView {
  #title = prose("h1", "name", "");
  #figures = make("p", "");
  #countdown = make("div", { class: "countdown", role: "timer" });
  #meter = make("div", { class: "meter", role: "progressbar" });

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    /** @type {(name: "hint" | "undo" | "map" | "menu", onPress: () => void) => HTMLElement} */
    const control = (name, onPress) =>
      button(`control ${name}-control`, onPress, icon(name), make("span", ""));
    /** @param {"map" | "menu"} name */
    const opener = (name) => control(name, () => player.show(player.panel === name ? null : name));
    this.controls = {
      hint: control("hint", () => player.session.game.won || player.type("hint()")),
      undo: control("undo", () => player.type("undo()")),
      map: opener("map"),
      menu: opener("menu"),
    };
    this.element = make(
      "header",
      "bar",
      make("div", "titles", this.#title, this.#figures),
      this.#countdown,
      make("nav", "", ...Object.values(this.controls)),
      this.#meter,
    );
  }

  render() {
    const { session, panel, isThinking } = this.player;
    const { room, game, played } = session;
    const { hint, undo, map, menu } = this.controls;
    const progress = Math.floor(game.progress);
    this.#title.textContent = room.data.title;
    this.#figures.textContent = room.say("page_figures", { progress, count: played.length });
    this.#meter.ariaLabel = room.say("page_progress");
    this.#meter.ariaValueNow = String(progress);
    this.#meter.style.setProperty("--done", `${progress}%`);
    for (const [name, { children }] of Object.entries(this.controls)) {
      const label = room.say(`page_${name}`);
      if (children[1].textContent !== label) children[1].textContent = label;
    }
    hint.ariaBusy = String(isThinking);
    hint.ariaDisabled = String(game.won);
    undo.ariaDisabled = String(!played.some(({ step }) => step.outcome === "success"));
    map.ariaExpanded = String(panel === "map");
    menu.ariaExpanded = String(panel === "menu");
    this.renderCountdown();
  }

  renderCountdown() {
    const { session, clock } = this.player;
    const { minutes } = session.room.data.look;
    const left = minutes * 60 - secondsOn(clock);
    const time = duration(Math.abs(left));
    const label = session.room.say(left < 0 ? "page_overtime" : "page_time_left", { time });
    Object.assign(this.#countdown, { hidden: !minutes, ariaLabel: label, title: label });
    this.#countdown.classList.toggle("late", left <= LAST_SECONDS);
    this.#countdown.replaceChildren(
      icon("clock"),
      make("span", { dir: "ltr" }, left < 0 ? `+${time}` : time),
    );
  }
}

/** @param {Player} player */
export function stepperView(player) {
  const { ahead, session } = player;
  if (!ahead) return [];
  const { room } = session;
  const [at, total] = [session.played.length, session.played.length + ahead.length];
  /** @type {(picture: "backward" | "forward", to: number) => HTMLElement} */
  const stepper = (picture, to) => {
    const isPossible = to >= 0 && to <= total;
    const label = room.say(`page_step_${picture}`);
    const attributes = { "aria-label": label, "aria-disabled": String(!isPossible) };
    const onPress = () => isPossible && player.seek(to);
    return button({ ...attributes, class: "quiet", "data-key": picture }, onPress, icon(picture));
  };
  const next = ahead.length
    ? room.say("page_step_next", { action: room.phrase(ahead[0].action) })
    : room.say("page_step_last");
  return [
    stepper("backward", at - 1),
    make("p", "", make("strong", "", room.say("page_step", { at, total })), " ", next),
    stepper("forward", at + 1),
  ];
}
