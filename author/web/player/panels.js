// What takes the scene's place: the map, the menu, help, and the ending.

/** @import { Player } from "./player.js" */
import { button, icon, make, prose, withKeys } from "./dom.js";
import { withoutSignal } from "./narration.js";
import { panel, row } from "./panel-parts.js";
import { counted } from "./room.js";
import { earlierGames } from "./save-panels.js";

/** @param {Player} player */
export function mapPanel(player) {
  const { explored, game, room } = player.session;
  const { scenes } = room.data;
  /**
   * A scene, with the scenes that were first entered from it below.
   * @param {number} scene
   * @returns {HTMLElement}
   */
  const stop = (scene) => {
    const name = prose("span", "name", scenes[scene].name);
    const isHere = scene === game.position;
    const walk = explored.walk(game, scenes[scene].name);
    const place = button("place", () => player.type(...(walk ?? [])), name);
    place.disabled = !walk;
    if (isHere) place.ariaCurrent = "location";
    if (isHere) place.append(" ", make("span", "mark", room.say("map_here")));
    const children = [...explored.cameFrom].filter(([, from]) => from === scene).map(([to]) => to);
    const others = (explored.ways.get(scene) ?? [])
      .filter(([, to]) => !children.includes(to) && to !== explored.cameFrom.get(scene))
      .map((way) => {
        const isTaken = explored.taken.has(way);
        const note = isTaken ? `to ${scenes[way[1]].name}` : room.say("map_untried");
        const words = [prose("span", "", way[0]), " ", prose("span", "mark", note)];
        return make("li", isTaken ? "link" : "link untried", make("span", "way", ...words));
      });
    const below = [...children.map(stop), ...others];
    return make("li", "", place, below.length > 0 && make("ul", "", ...below));
  };
  const lead = make("p", "lead", "Where you have been. Choose a place to walk there.");
  return panel(player, "Map", lead, make("ul", "map", stop(0)));
}

/** @param {Player} player */
export function helpPanel(player) {
  const tables = Object.entries(player.session.room.data.phrasebook.help).flatMap(
    ([title, rows]) => [
      make("h3", "", title),
      make(
        "dl",
        "",
        ...Object.entries(rows).flatMap(([line, meaning]) => [
          make("dt", "", make("kbd", "", line)),
          make("dd", "", ...withKeys(meaning)),
        ]),
      ),
    ],
  );
  return panel(
    player,
    "How to play",
    make(
      "p",
      "lead",
      "Find your way out. Choose a thing to try it, or to take it. Choose something in your bag, " +
        "and then what to use it on. Read everything: the codes are hidden in the words.",
    ),
    make("p", "lead", "You can type instead, whenever you like."),
    ...tables,
  );
}

/** @param {Player} player */
export function menuPanel(player) {
  const { page } = player.options;
  const { room } = player.session;
  const restart = row("restart", "Start again", "From the beginning, with an empty bag", () => {
    const sure = button("primary", () => player.restart(), "Start again");
    const other = page && button("secondary", () => player.restart(true), room.say("new_player"));
    const keep = button("secondary", () => player.show("menu"), room.say("keep_playing"));
    restart.replaceWith(
      make("div", "confirm", make("p", "", "Lose your progress?"), sure, other, keep),
    );
    keep.focus();
  });
  return panel(
    player,
    "Menu",
    difficultyChoice(player),
    make(
      "div",
      "rows",
      row("help", "How to play", "By tapping, or by typing", () => player.show("help")),
      page &&
        row(
          "download",
          "Download my playtest",
          "All that you did, to send to the author. It is a saved game too",
          page.download,
        ),
      page &&
        row("copy", room.say("copy_title"), room.say("copy_detail"), () => player.show("record")),
      page &&
        row(
          "upload",
          "Open a saved game",
          "From another browser, or from the terminal",
          page.upload,
        ),
      restart,
    ),
    ...earlierGames(player),
  );
}

/** @param {Player} player */
export function difficultyChoice({ options: { page }, session }) {
  if (!page || page.difficulties.length < 2) return null;
  const choices = page.difficulties.map((name) => {
    const isChosen = String(name === session.room.data.difficulty);
    const attributes = { class: "name", "aria-pressed": isChosen, "data-key": `,${name}` };
    return button(attributes, () => page.choose(name), name);
  });
  const attributes = { class: "choices", role: "group", "aria-label": "Difficulty" };
  return make(
    "div",
    "difficulty",
    make("span", "", "Difficulty"),
    make("div", attributes, ...choices),
  );
}

/** @param {Player} player */
export function endingPanel(player) {
  const { game, room, played, hints, events } = player.session;
  const began = events.findLast(({ kind }) => kind === "restart")?.at ?? 0;
  const seconds = (events.findLast(({ kind }) => kind === "action")?.at ?? began) - began;
  const { page } = player.options;
  const { endings } = room.data;
  const { ending } = game;
  const story = withoutSignal(game, game.fired.map(({ reward }) => reward).join("\n"));
  const figures = [
    [played.length, played.length === 1 ? "step" : "steps"],
    [hints, hints === 1 ? "hint" : "hints"],
    [`${Math.floor(game.progress)}%`, "found"],
    [`${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`, "played"],
  ].map(([value, label]) => make("li", "", make("strong", "", String(value)), ` ${label}`));
  const others = endings.length > 1 && `One of ${counted(endings.length, "ending")}`;
  return make(
    "div",
    "ending",
    make("div", "doorway", make("div", "door", icon("keyhole"))),
    make("h2", { tabindex: "-1" }, "You escaped"),
    ending &&
      make("p", "which", prose("span", "name", ending), others && make("small", "", others)),
    story && prose("p", "story", story),
    make("ul", "figures", ...figures),
    game.progress < 100 && make("p", "rest", room.say("rest_optional")),
    make(
      "div",
      "buttons",
      page && button("primary", page.download, icon("download"), "Download my playtest"),
      button("secondary", () => player.restart(), icon("restart"), "Play again"),
    ),
  );
}
