// The published page: keeps the game saved in the browser, and offers its record.

/** @import { GameData, Save } from "./data.d.ts" */
import { isFramed, make } from "./dom.js";
import { continues, GameStore } from "./game-store.js";
import { mountPlayer } from "./player.js";
import { fits, parseSave, saveOf } from "./saves.js";

/** @typedef {{ name: string, fields: Record<string, unknown[]>, images: object, isFinal: boolean }} Bundle */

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
  const store = new GameStore(usual, location.pathname);
  let isQuiet = false;

  const player = mountPlayer(document.body, usual, {
    onChange: keep,
    page: {
      difficulties: games.map((game) => game.difficulty),
      isFinal: bundle.isFinal,
      earlier: () => store.earlier,
      record,
      choose,
      download,
      upload,
      open,
    },
  });
  player.session.isSaved = true;

  function keep() {
    if (isQuiet) return;
    const { session } = player;
    try {
      store.write(saveOf(session), player.view);
      session.isSaved = true;
    } catch {
      if (session.isSaved)
        player.note(session.room.say(bundle.isFinal ? "page_no_storage" : "no_storage"));
      session.isSaved = false;
    }
  }

  /** What is stored stays as it is until the player acts. */
  function recall() {
    try {
      const stored = store.read();
      isQuiet = true;
      if (stored) player.resume(gameOf(stored), stored, stored.view);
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
    player.resume(game, saveOf(player.session));
  }

  function record() {
    return `${JSON.stringify(saveOf(player.session), null, 2)}\n`;
  }

  function download() {
    const file = new Blob([record()], { type: "application/json" });
    const href = URL.createObjectURL(file);
    const name = `${bundle.name}-playtest-${player.session.id.slice(0, 6)}.json`;
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    // A sandbox blocks a download without telling the page.
    if (isFramed()) player.show("record");
  }

  function upload() {
    const chooser = make("input", { type: "file", accept: ".json,application/json" });
    chooser.addEventListener("change", async () => {
      const save = parseSave((await chooser.files?.[0]?.text()) ?? "", usual);
      const { room, played } = player.session;
      if (!save) player.note(room.say("not_a_save"));
      else if (!fits(save, gameOf(save))) player.note(room.say("other_room"));
      else if (!played.length || continues(save, saveOf(player.session))) open(save);
      else player.offerToOpen(save);
    });
    chooser.click();
  }

  /** @param {Save} save */
  function open(save) {
    player.show(null);
    player.resume(gameOf(save), save);
  }

  recall();
  addEventListener("storage", ({ key }) => key === store.key && recall());
  addEventListener("pageshow", ({ persisted }) => persisted && recall());
  addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey) player.prompt.input.focus();
  });
  if (!isFramed() && matchMedia("(pointer: fine)").matches) {
    const begin = document.querySelector(".title-screen .primary");
    (begin instanceof HTMLElement ? begin : player.prompt.input).focus({ preventScroll: true });
  }
}

addEventListener("unpacked", (event) => run(/** @type {CustomEvent} */ (event).detail));
