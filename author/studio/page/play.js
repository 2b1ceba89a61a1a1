/** The Play pane: the published page's player, kept in step with the text. */

import { byId, counted } from "./dom.js";
import { showPane } from "./layout.js";
import { complain, messageOf } from "./notices.js";
import { hintsOf, mountPlayer } from "./player.js";
import { readStored, store } from "./storage.js";

/** @import { SceneView } from "./art/scenes.js" */
/** @import { Box, Jobs, Outline, PlayState } from "./types.js" */

export class PlayPane {
  /** @type {ReturnType<typeof mountPlayer> | null} */
  #player = null;
  /** @type {string[] | null} */
  #shortest = null;
  /** The player's room as JSON, with digests in place of its pictures. */
  #shown = "";
  /** Its pictures by their digests, so that they are sent only once. @type {Map<string, string>} */
  #images = new Map();
  /** The published page's hints for that room, once one is asked for. @type {ReturnType<typeof hintsOf> | null} */
  #hints = null;
  /** @type {Promise<unknown>} */
  #updated = Promise.resolve();
  /** Whether the steps ahead are ones that stopped working, not a list being stepped through. */
  #isBroken = false;
  #solution = /** @type {HTMLButtonElement} */ (byId("play-shortest"));
  #difficulty = /** @type {HTMLSelectElement} */ (byId("difficulty"));
  #key;
  #jobs;
  #played;
  #scenes;

  /**
   * @param {string} uri
   * @param {Jobs} jobs
   * @param {(state: PlayState) => void} played
   * @param {Pick<SceneView, "show" | "markOutdated">} scenes Told of each version of the room.
   */
  constructor(uri, jobs, played, scenes) {
    this.#scenes = scenes;
    this.#key = `steps:${uri}`;
    this.#jobs = jobs;
    this.#played = (/** @type {PlayState} */ state) => {
      store(this.#key, state.actions, "sessionStorage");
      played(state);
    };
    this.#difficulty.value = readStored(`difficulty:${uri}`, "sessionStorage") ?? "normal";
    this.#difficulty.addEventListener("change", () => {
      store(`difficulty:${uri}`, this.#difficulty.value, "sessionStorage");
      this.update();
    });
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
    const given = { difficulty: this.#difficulty.value, have: [...this.#images.keys()] };
    this.#updated = this.#jobs
      .run("game", given, (game) => this.#show(game))
      .catch((error) => {
        this.#scenes.markOutdated(messageOf(error));
        this.#say(this.#player ? "The last version that ran" : "Nothing to play yet", "old");
      });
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

  /** Let the solver play up to a puzzle or a scene. @param {Pick<Box, "id" | "scene" | "actions" | "label">} box */
  walkTo({ id, scene, actions: boxActions, label }) {
    this.#say(`Finding a way to ${label}…`);
    const arrive = (/** @type {{actions: string[]}} */ { actions }) =>
      this.#load(actions, actions.length, `At ${label}, after ${counted(actions.length, "step")}`);
    this.#jobs.run("route", { box: id, scene, actions: boxActions }, arrive).catch((error) => {
      this.#say("");
      complain(error);
    });
  }

  /** @param {string[]} actions @param {number} at @param {string} remark */
  async #load(actions, at, remark) {
    showPane("play");
    await this.#updated;
    this.#isBroken = false;
    this.#player?.load(actions, { at });
    this.#say(remark);
  }

  /** @param {{data: any, digests: Record<string, string>, difficulties: string[], outline: Outline}} game */
  #show({ data, digests, difficulties, outline }) {
    const pictures = Object.entries(digests);
    for (const [path, digest] of pictures) data.images[path] ??= this.#images.get(digest);
    this.#images = new Map(pictures.map(([path, digest]) => [digest, data.images[path]]));
    this.#scenes.show(outline, data.images);
    const menu = this.#difficulty;
    for (const option of menu.options) option.hidden = !difficulties.includes(option.value);
    if (!difficulties.includes(menu.value)) menu.value = "normal";
    menu.hidden = difficulties.length < 2;

    const [before, now] = [this.#shown, JSON.stringify({ ...data, images: digests })];
    this.#shown = now;
    this.#hints = null;
    if (now !== before || byId("replay-state").className === "old") this.#say("");
    if (!this.#player) {
      const onChange = (/** @type {PlayState} */ state) => {
        if (byId("replay-state").className !== "old") this.#say("");
        this.#played(state);
      };
      this.#player = mountPlayer(byId("player"), data, {
        onChange,
        actions: readStored(this.#key, "sessionStorage") ?? [],
        hint: (actions) => this.#hint(actions),
      });
    } else if (now !== before) {
      const { actions, ahead } = this.#player.state;
      const steps = [...actions, ...ahead];
      const renamed = withNewNames(steps, JSON.parse(before), data);
      const replayed = this.#player.replace(data);
      const { held, total, broken } = renamed.some((action, at) => action !== steps[at])
        ? this.#player.load(renamed, { at: this.#isBroken ? steps.length : actions.length })
        : replayed;
      this.#isBroken = Boolean(broken);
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

  /** @param {string} text @param {string} [className] */
  #say(text, className = "") {
    Object.assign(byId("replay-state"), { textContent: text, title: text, className });
  }
}

/**
 * Carry actions across a rename, however it was made. A thing counts as renamed if its name is
 * gone and the thing in its place has a new one.
 * @param {string[]} actions
 * @param {{things: {name: string}[]}} before
 * @param {{things: {name: string}[]}} after
 */
function withNewNames(actions, before, after) {
  const [olds, news] = [before, after].map(({ things }) => things.map(({ name }) => name));
  if (olds.length !== news.length) return actions;
  const [wasUsed, isUsed] = [new Set(olds), new Set(news)];
  const renames = new Map(
    olds.flatMap((old, at) => (isUsed.has(old) || wasUsed.has(news[at]) ? [] : [[old, news[at]]])),
  );
  return actions.map((action) => {
    const verb = action.slice(0, action.indexOf("("));
    const parts = action.slice(verb.length + 1, -1).split(", ");
    // An exit's label and a code are no thing's name, even if spelt like one.
    const first = { move: parts.length, input: parts.length - 1 }[verb] ?? 0;
    const renamed = parts.map((part, at) => (at < first ? part : (renames.get(part) ?? part)));
    return `${verb}(${renamed.join(", ")})`;
  });
}
