// What takes the scene's place: the map, the menu and help.

/** @import { Player } from "./player.js" */
import { button, make, prose, withKeys } from "./dom.js";
import { panel, row } from "./panel-parts.js";
import { moveBy, walksFrom } from "./room.js";
import { earlierGames } from "./save-panels.js";

/** @param {Player} player */
export function mapPanel(player) {
  const { explored, game, room } = player.session;
  const { scenes } = room.data;
  const walks = walksFrom(room.data, game, (scene) => explored.ways.has(scene));
  const walkedTo = new Set(Array.from(explored.taken, ([, to]) => to));
  /**
   * A scene, with the scenes that were first entered from it below.
   * @param {number} scene
   * @returns {HTMLElement}
   */
  const stop = (scene) => {
    const name = prose("span", "name", scenes[scene].name);
    const isHere = scene === game.position;
    const walk = walks.get(scene);
    const place = button("place", () => player.type(...(walk ?? []).map(moveBy)), name);
    place.disabled = !walk;
    if (isHere) place.ariaCurrent = "location";
    if (isHere) place.append(" ", make("span", "mark", room.say("map_here")));
    const children = [...explored.cameFrom].filter(([, from]) => from === scene).map(([to]) => to);
    const others = (explored.ways.get(scene) ?? [])
      .filter(([, to]) => !children.includes(to) && to !== explored.cameFrom.get(scene))
      .map((way) => {
        const isTaken = explored.taken.has(way);
        const key = isTaken
          ? "page_map_to"
          : explored.refused.has(way)
            ? "page_map_refused"
            : "map_untried";
        const note = room.say(key, { scene: scenes[way[1]].name });
        const words = [prose("span", "", way[0]), " ", prose("span", "mark", note)];
        return make("li", isTaken ? "link" : "link untried", make("span", "way", ...words));
      });
    const below = [...children.map(stop), ...others];
    const isStraight = children.length === 1 && !others.length;
    const isWalked = walkedTo.has(scene);
    return make(
      "li",
      isWalked ? "" : "carried",
      place,
      below.length > 0 && make("ul", isStraight ? "straight" : "", ...below),
    );
  };
  const lead = make("p", "lead", room.say("page_map_lead"));
  return panel(player, room.say("page_map"), lead, make("ul", "map", stop(0)));
}

/** @param {Player} player */
export function helpPanel(player) {
  const { room } = player.session;
  const tables = Object.entries(room.data.phrasebook.help).flatMap(([title, rows]) => [
    make("h3", "divider", title),
    make(
      "dl",
      "",
      ...Object.entries(rows).flatMap(([line, meaning]) => [
        make("dt", "", make("kbd", "", line)),
        make("dd", "", ...withKeys(meaning)),
      ]),
    ),
  ]);
  const { scenes, things } = room.data.look;
  const hasSpots =
    Object.values(things).some(({ spot }) => spot) ||
    Object.values(scenes).some(({ exits }) => exits);
  const keys = ["page_help_tapping", ...(hasSpots ? ["page_help_spots"] : []), "page_help_typing"];
  const leads = keys.map((key) => make("p", "lead", room.say(key)));
  return panel(player, room.say("page_help"), ...leads, ...tables);
}

/** @param {Player} player */
export function menuPanel(player) {
  const { page } = player.options;
  const { room } = player.session;
  const playtest = page && !page.isFinal ? page : null;
  /** @type {(picture: Parameters<typeof row>[0], key: string, onPress: () => void) => HTMLElement} */
  const entry = (picture, key, onPress) =>
    row(picture, room.say(key), room.say(`${key}_detail`), onPress);
  const restart = entry("restart", "page_restart", () => {
    const sure = button("primary", () => player.restart(), room.say("page_restart"));
    const other =
      playtest && button("secondary", () => player.restart(true), room.say("new_player"));
    const keep = button("secondary", () => player.show("menu"), room.say("keep_playing"));
    const question = make("p", "", room.say("page_restart_question"));
    restart.replaceWith(make("div", "confirm", question, sure, other, keep));
    keep.focus();
  });
  const copy = () => player.show("record");
  const rows = [
    entry("help", "page_help", () => player.show("help")),
    player.hasTitleScreen && entry("book", "page_about", () => player.show("title")),
    playtest && entry("download", "page_download", playtest.download),
    playtest && row("copy", room.say("copy_title"), room.say("copy_detail"), copy),
    playtest && entry("upload", "page_open", playtest.upload),
    restart,
  ];
  const parts = [difficultyChoice(player), make("div", "rows", ...rows), ...earlierGames(player)];
  return panel(player, room.say("page_menu"), ...parts);
}

/** @param {Player} player */
export function difficultyChoice({ options: { page }, session: { room } }) {
  if (!page || page.difficulties.length < 2) return null;
  const choices = page.difficulties.map((name) => {
    const isChosen = String(name === room.data.difficulty);
    const attributes = { class: "name", "aria-pressed": isChosen, "data-key": `,${name}` };
    return button(attributes, () => page.choose(name), room.say(`page_${name}`));
  });
  const label = room.say("page_difficulty");
  const attributes = { class: "choices", role: "group", "aria-label": label };
  return make("div", "difficulty", make("span", "", label), make("div", attributes, ...choices));
}
