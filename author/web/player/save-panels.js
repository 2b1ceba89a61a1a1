// What a whole page shows of saved games: the record as text, earlier games, and opening one.

/** @import { Player } from "./player.js" */
import { button, icon, make } from "./dom.js";
import { panel, row } from "./panel-parts.js";

/** @param {Player} player */
export function recordPanel(player) {
  const { room } = player.session;
  const title = room.say("copy_title");
  const attributes = { class: "record", readonly: "readonly", "aria-label": title };
  const text = make("textarea", attributes, player.options.page?.record());
  const label = make("span", { "aria-live": "polite" }, room.say("copy_button"));
  const copy = () => {
    text.select();
    // A frame is denied the newer clipboard API. If this fails too, the text stays selected.
    if (document.execCommand("copy")) label.textContent = room.say("copy_done");
  };
  const lead = make("p", "lead", room.say("copy_lead"));
  return panel(player, title, lead, button("primary", copy, icon("copy"), label), text);
}

/** @param {Player} player */
export function openingPanel(player) {
  const { offered, options, session } = player;
  const { room, played } = session;
  const [theirs, yours] = [offered?.steps ?? [], played].map(({ length }) =>
    room.say("steps", { count: length }),
  );
  return panel(
    player,
    room.say("page_open"),
    make(
      "div",
      "confirm",
      make(
        "p",
        "",
        room.say("replace_question", { theirs, yours }),
        make("small", "", room.say("replace_detail")),
      ),
      button("primary", () => offered && options.page?.open(offered), room.say("replace_yes")),
      button("secondary", () => player.show(null), room.say("keep_playing")),
    ),
  );
}

/** @param {Player} player */
export function earlierGames({ options: { page }, session: { room } }) {
  const rows = (page?.earlier() ?? []).map((save) => {
    const steps = room.say("steps", { count: save.steps.length });
    const title = room.say(save.won ? "earlier_won" : "earlier_unfinished", { steps });
    const when = save.time
      ? new Date(save.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })
      : "";
    return row("undo", title, when, () => page?.open(save));
  });
  return rows.length
    ? [make("h3", "divider", room.say("earlier_games")), make("div", "rows", ...rows)]
    : [];
}
