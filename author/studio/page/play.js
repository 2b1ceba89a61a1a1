/** The Play pane: the published page's player, kept in step with the text. */

import { byId, counted } from "./dom.js";
import { showPane } from "./layout.js";
import { complain } from "./notices.js";
import { hintsOf, mountPlayer } from "./player.js";

/** @import { Box, Jobs, PlayState } from "./types.js" */

export class PlayPane {
  /** @type {ReturnType<typeof mountPlayer> | null} */
  #player = null;
  /** @type {string[] | null} */
  #shortest = null;
  /** The player's room, as JSON. */
  #shown = "";
  /** The published page's hints for that room, once one is asked for. @type {ReturnType<typeof hintsOf> | null} */
  #hints = null;
  /** @type {Promise<unknown>} */
  #updated = Promise.resolve();
  #solution = /** @type {HTMLButtonElement} */ (byId("play-shortest"));
  #difficulty = /** @type {HTMLSelectElement} */ (byId("difficulty"));
  #jobs;
  #played;

  /** @param {Jobs} jobs @param {(state: PlayState) => void} played */
  constructor(jobs, played) {
    this.#jobs = jobs;
    this.#played = played;
    this.#difficulty.addEventListener("change", () => this.update());
    this.#solution.addEventListener(
      "click",
      () => this.#shortest && this.stepThrough(this.#shortest),
    );
  }

  markStale() {
    this.#jobs.cancel("game");
    this.#jobs.cancel("route");
    this.#jobs.cancel("guide");
    this.offerSolution(null);
  }

  update() {
    this.#updated = this.#jobs
      .run("game", { difficulty: this.#difficulty.value }, ({ data, has_difficulties }) => {
        this.#difficulty.hidden = !has_difficulties;
        this.#show(data);
      })
      .catch(() =>
        this.#say(this.#player ? "The last version that ran" : "Nothing to play yet", "old"),
      );
  }

  /** @param {string[] | null} actions */
  offerSolution(actions) {
    this.#shortest = actions;
    this.#solution.disabled = !actions;
  }

  /** @param {string[]} actions */
  stepThrough(actions) {
    return this.#load(actions, 0, "");
  }

  /** Let the solver play up to a puzzle or a scene. @param {Box} box */
  walkTo({ id, scene, actions: deeds, label }) {
    this.#say(`Finding a way to ${label}…`);
    const arrive = (/** @type {{actions: string[]}} */ { actions }) =>
      this.#load(actions, actions.length, `At ${label}, after ${counted(actions.length, "step")}`);
    this.#jobs.run("route", { box: id, scene, actions: deeds }, arrive).catch((error) => {
      this.#say("");
      complain(error);
    });
  }

  /** @param {string[]} actions @param {number} at @param {string} remark */
  async #load(actions, at, remark) {
    showPane("play");
    await this.#updated;
    this.#player?.load(actions, { at });
    this.#say(remark);
  }

  /** @param {any} data */
  #show(data) {
    const [before, now] = [this.#shown, JSON.stringify(data)];
    this.#shown = now;
    this.#hints = null;
    this.#say("");
    if (!this.#player) {
      const onChange = (/** @type {PlayState} */ state) => {
        if (byId("replay-state").className !== "old") this.#say("");
        this.#played(state);
      };
      this.#player = mountPlayer(byId("player"), data, {
        onChange,
        hint: (actions) => this.#hint(actions),
      });
    } else if (now !== before) {
      const { held, total, broken } = this.#player.replace(data);
      if (broken) this.#say(`Step ${held + 1} of ${total} no longer holds`, "broken");
      else if (total) this.#say(`Replayed ${counted(total, "step")}`);
    }
    this.#played(this.#player.state);
  }

  /** @param {string[]} actions */
  async #hint(actions) {
    if (!this.#hints) {
      const given = { difficulty: this.#difficulty.value };
      await this.#jobs.run("guide", given, ({ data }) => (this.#hints = hintsOf(data)));
    }
    if (!this.#hints) throw new Error("the room was edited meanwhile.");
    return this.#hints(actions);
  }

  /** @param {string} text @param {string} [look] */
  #say(text, look = "") {
    Object.assign(byId("replay-state"), { textContent: text, title: text, className: look });
  }
}
