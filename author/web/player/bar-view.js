// The bar at the top, and the stepper that an embedded player shows for steps still to come.

/** @import { Player } from "./player.js" */
import { button, icon, make, prose } from "./dom.js";
import { counted } from "./room.js";

export class BarView {
  #title = prose("h1", "name", "");
  #figures = make("p", "");
  #meter = make("div", { class: "meter", role: "progressbar", "aria-label": "Progress" });

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    /** @type {(name: "hint" | "undo" | "map" | "menu", onPress: () => void) => HTMLElement} */
    const control = (name, onPress) =>
      button(
        name === "hint" ? "control bright" : "control",
        onPress,
        icon(name),
        make("span", "name", name),
      );
    /** @param {"map" | "menu"} name */
    const opener = (name) => control(name, () => player.show(player.panel === name ? null : name));
    this.hint = control("hint", () => player.session.game.won || player.type("hint()"));
    this.undo = control("undo", () => player.type("undo()"));
    this.openers = { map: opener("map"), menu: opener("menu") };
    this.element = make(
      "header",
      "bar",
      make("span", "emblem", icon("keyhole")),
      make("div", "titles", this.#title, this.#figures),
      make("nav", { "aria-label": "Game" }, this.hint, this.undo, ...Object.values(this.openers)),
      this.#meter,
    );
  }

  render() {
    const { session, panel, isThinking } = this.player;
    const done = Math.floor(session.game.progress);
    this.#title.textContent = session.room.data.title;
    this.#figures.textContent = `${done}% · ${counted(session.played.length, "step")}`;
    this.#meter.ariaValueNow = String(done);
    this.#meter.style.setProperty("--done", `${done}%`);
    this.hint.ariaBusy = String(isThinking);
    this.hint.ariaDisabled = String(session.game.won);
    this.undo.ariaDisabled = String(!session.played.some(({ step }) => step.outcome === "success"));
    for (const [name, opener] of Object.entries(this.openers)) {
      opener.ariaExpanded = String(panel === name);
    }
  }
}

/** @param {Player} player */
export function stepperView(player) {
  const { ahead, session } = player;
  if (!ahead) return [];
  const at = session.played.length;
  /** @type {(label: string, picture: "backward" | "forward", to: number) => HTMLElement} */
  const stepper = (label, picture, to) => {
    const isPossible = to >= 0 && to <= at + ahead.length;
    const attributes = { "aria-label": label, "aria-disabled": String(!isPossible) };
    const onPress = () => isPossible && player.seek(to);
    return button({ ...attributes, class: "quiet", "data-key": label }, onPress, icon(picture));
  };
  const next = ahead.length ? `Next: ${session.room.phrase(ahead[0].action)}` : "That was the last";
  return [
    stepper("Step back", "backward", at - 1),
    make("p", "", make("strong", "", `Step ${at} of ${at + ahead.length}`), " ", next),
    stepper("Step forward", "forward", at + 1),
  ];
}
