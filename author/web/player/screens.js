// The title screen, and the screen of an ending, won or lost.

/** @import { Picture } from "./look.d.ts" */
/** @import { Player } from "./player.js" */
/** @import { Room } from "./room.js" */
import { duration, secondsOn, secondsPlayed } from "./clock.js";
import { button, icon, make, prose, story } from "./dom.js";
import { withoutSignal } from "./narration.js";
import { difficultyChoice } from "./panels.js";
import { composed } from "./picture-view.js";

/** @param {Player} player */
export function titleScreen(player) {
  const { room } = player.session;
  const { author, intro, minutes } = room.data.look;
  const { began } = player.clock;
  const title = prose("h1", "name", room.data.title);
  title.tabIndex = -1;
  const start = button(
    { class: "primary", "data-key": ",begin" },
    () => player.begin(),
    room.say(began ? "page_back" : "page_begin"),
    icon("forward"),
  );
  const words = make(
    "div",
    "words",
    title,
    author && prose("p", "byline", room.say("page_by", { author })),
    make("div", "ornament"),
    intro && story(room, "p", "story", intro),
    !began && difficultyChoice(player),
    start,
    minutes > 0 && make("p", "rest", icon("clock"), room.say("page_minutes", { count: minutes })),
  );
  return make("div", "title-screen", coverOf(player), words);
}

/** @param {Player} player */
export function endingScreen(player) {
  const { game, room } = player.session;
  const { page } = player.options;
  const { ending, won } = game;
  const last = withoutSignal(game, game.fired.map(({ reward }) => reward).join("\n"));
  const count = room.data.endings.length;
  const others = won && count > 1 && make("small", "", room.say("page_endings", { count }));
  const canDownload = page && !page.isFinal;
  /** @type {(kind: string, picture: Parameters<typeof icon>[0], key: string, onPress: () => void) => HTMLElement} */
  const choice = (kind, picture, key, onPress) =>
    button({ class: kind, "data-key": `,${key}` }, onPress, icon(picture), room.say(key));
  const download =
    canDownload &&
    choice(won ? "primary" : "secondary", "download", "page_download", page.download);
  const again = won && !download ? "primary" : "secondary";
  const restart = choice(again, "restart", won ? "page_again" : "page_restart", () =>
    player.restart(),
  );
  const undo = choice("primary", "undo", "page_take_back", () => player.type("undo()"));
  return make(
    "div",
    won ? "ending" : "ending loss",
    (won && lastPictureOf(player)) || make("div", "seal", icon(won ? "tick" : "close")),
    make("h2", { tabindex: "-1" }, room.say(won ? "page_won" : "page_lost")),
    ending && make("p", "which", prose("span", "name", ending), others),
    last && story(room, "p", "story", last),
    won && figuresOf(player),
    won && game.progress < 100 && make("p", "rest", room.say("rest_optional")),
    make("div", "buttons", ...(won ? [download, restart] : [undo, restart, download])),
    won && creditsOf(room),
  );
}

/** @param {Player} player */
function coverOf({ gallery, session: { room } }) {
  const { title, look } = room.data;
  return look.cover && glowing(gallery, look.cover, gallery.framed(look.cover, "cover", title));
}

/**
 * A cover shows how the story starts, so the scene in which it ends comes first.
 * @param {Player} player
 */
function lastPictureOf(player) {
  const { game, room } = player.session;
  const { picture } = room.data.look.scenes[game.position] ?? {};
  if (!picture) return coverOf(player);
  return glowing(player.gallery, picture, composed(player, picture, "ending"));
}

/**
 * @param {Player["gallery"]} gallery
 * @param {Picture} picture
 * @param {HTMLElement} frame
 */
function glowing(gallery, picture, frame) {
  const glow = gallery.image(picture, "glow");
  glow.className = "glow";
  return make("div", "cover", glow, frame);
}

/** @param {Player} player */
function figuresOf({ session, clock }) {
  const { room, game, played, hints } = session;
  const allowed = room.data.look.minutes * 60;
  const left = allowed - secondsOn(clock);
  const time = allowed
    ? [left < 0 ? "page_figure_overtime" : "page_figure_left", duration(Math.abs(left))]
    : ["page_figure_time", duration(secondsPlayed(session))];
  const figures = [
    ["page_figure_steps", played.length],
    ["page_figure_hints", hints],
    ["page_figure_found", room.say("page_percent", { progress: Math.floor(game.progress) })],
    time,
  ].map(([key, value]) =>
    make(
      "div",
      "",
      make("dt", "", room.say(`${key}`, { count: value })),
      make("dd", "", `${value}`),
    ),
  );
  return make("dl", "figures", ...figures);
}

/** @param {Room} room */
function creditsOf(room) {
  const { author, credits } = room.data.look;
  if (!author && !credits) return null;
  return make(
    "div",
    "credits",
    make("div", "ornament"),
    prose("h3", "name", room.data.title),
    author && prose("p", "byline", room.say("page_by", { author })),
    credits && story(room, "p", "", credits),
  );
}
