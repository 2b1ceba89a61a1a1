// The published page: keeps the game saved in the browser, and offers its record.

/** @import { GameData, Save } from "./data.d.ts" */
import { make } from "./dom.js";
import { mountPlayer } from "./player.js";
import { parseSave, Session } from "./session.js";

/** @typedef {{ name: string, fields: Record<string, unknown[]>, images: object }} Bundle */

/**
 * The room at each of its difficulties. A field that is null is as at the difficulty before.
 * @param {Bundle} bundle
 */
function gamesIn({ fields, images }) {
  return fields.name.map((_, n) => {
    const entries = Object.entries(fields).map(([key, values]) => [
      key,
      values.slice(0, n + 1).findLast((value) => value !== null),
    ]);
    return /** @type {GameData} */ ({ ...Object.fromEntries(entries), images });
  });
}

/** @param {Bundle} bundle */
function run(bundle) {
  const games = gamesIn(bundle);
  const usual = games.find((game) => game.name === bundle.name) ?? games[0];
  const key = `escape-author:${bundle.name}`;
  let isQuiet = false;

  const player = mountPlayer(document.body, usual, {
    onChange: store,
    page: { difficulties: games.map((game) => game.difficulty), choose, download, upload },
  });

  player.session.isSaved = true;

  function store() {
    if (isQuiet) return;
    try {
      localStorage.setItem(key, JSON.stringify(player.session.asSave()));
    } catch {
      const advice = "To go on another day, download your playtest from the menu.";
      if (player.session.isSaved) player.note(`This browser will not keep your game. ${advice}`);
      player.session.isSaved = false;
    }
  }

  /** A save that no longer holds is left as it is until the player acts. */
  function recall() {
    try {
      const save = parseSave(localStorage.getItem(key) ?? "", usual);
      isQuiet = true;
      if (save) player.resume(gameOf(save), save);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
    } finally {
      isQuiet = false;
    }
  }

  /** @param {Save} save */
  function gameOf({ room }) {
    const name = room.replace(/^.*[/\\]|\.ya?ml$/gi, "");
    return games.find((game) => game.name === name) ?? usual;
  }

  /** @param {string} difficulty */
  function choose(difficulty) {
    const game = games.find((each) => each.difficulty === difficulty) ?? usual;
    player.resume(game, player.session.asSave());
  }

  function download() {
    const save = player.session.asSave();
    const file = new Blob([`${JSON.stringify(save, null, 2)}\n`], { type: "application/json" });
    const href = URL.createObjectURL(file);
    make("a", { href, download: `${bundle.name}-playtest-${save.id?.slice(0, 6)}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function upload() {
    const chooser = make("input", { type: "file", accept: ".json,application/json" });
    chooser.addEventListener("change", async () => {
      const save = parseSave((await chooser.files?.[0]?.text()) ?? "", usual);
      if (!save) return player.note("That file is not a saved game that this page can read.");
      const game = gameOf(save);
      const trial = new Session(game);
      trial.restore(save);
      if (save.steps.length && !trial.played.some(({ step }) => step.outcome === "success")) {
        return player.note("That saved game does not fit this room, so yours is as it was.");
      }
      player.show(null);
      player.resume(game, save);
    });
    chooser.click();
  }

  recall();
  addEventListener("storage", (event) => event.key === key && recall());
  addEventListener("keydown", ({ key: pressed, ctrlKey, metaKey, altKey }) => {
    if (/^\S$/u.test(pressed) && !ctrlKey && !metaKey && !altKey) player.prompt.input.focus();
  });
  if (matchMedia("(pointer: fine)").matches) player.prompt.input.focus({ preventScroll: true });
}

addEventListener("unpacked", (event) => run(/** @type {CustomEvent} */ (event).detail));
