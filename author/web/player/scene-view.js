// The scene with its things and exits, and the bag: all that can be tapped.

/** @import { Thing } from "./data.d.ts" */
/** @import { Game } from "./game.js" */
/** @import { Player } from "./player.js" */
import { button, icon, make, prose, refill } from "./dom.js";
import { moveBy } from "./room.js";

/**
 * @param {Player} player
 * @param {Game | null} before The moment last shown, if it was of this scene: what is new is marked.
 */
export function sceneView(player, before) {
  const { game } = player.session;
  const things = [...game.tools, ...game.items].map((thing) => thingCard(player, thing, before));
  const exits = game.ways.map((way) => exitButton(player, way, before));
  return [
    banner(game),
    make(
      "div",
      "sheet",
      game.scene.desc && prose("p", "story", game.scene.desc),
      exits.length > 0 && make("ul", { class: "exits", "aria-label": "Ways on" }, ...exits),
      things.length > 0 && make("h3", "", "Here"),
      things.length > 0 && make("ul", "things", ...things),
    ),
  ];
}

/** @param {Player} player */
function bagView(player) {
  const { game } = player.session;
  const { holding } = player;
  const tools = game.bag.map((tool) => {
    const attributes = {
      class: "tag",
      "aria-pressed": String(tool === holding),
      "data-key": tool.name,
      title: game.stateOf(tool).desc,
    };
    return make(
      "li",
      "",
      button(attributes, () => player.tapTool(tool), prose("span", "name", tool.name)),
    );
  });
  const inHand =
    holding &&
    make(
      "div",
      { class: "in-hand", role: "status" },
      make(
        "p",
        "",
        prose("span", "desc", game.stateOf(holding).desc),
        make("span", "how", "Now choose what to use it on."),
      ),
      button(
        {
          class: "quiet",
          "aria-label": `Put ${holding.name} away`,
          "data-key": holding.name + ",",
        },
        () => player.tapTool(holding),
        icon("close"),
      ),
    );
  const contents = tools.length ? make("ul", "", ...tools) : make("p", "empty", "Nothing yet");
  return [
    inHand,
    make("div", "pocket", make("h2", "", icon("bag"), make("span", "", "Bag")), contents),
  ];
}

/**
 * Fill the bag, which stays scrolled as it was unless something has been added at its end.
 * @param {HTMLElement} bag
 * @param {Player} player
 */
export function refillBag(bag, player) {
  const { scrollTop = 0, children = [] } = bag.querySelector("ul") ?? {};
  const hasGrown = player.session.game.bag.length > children.length;
  const lostFocus = refill(bag, ...bagView(player));
  const list = bag.querySelector("ul");
  list?.scrollTo(0, hasGrown ? list.scrollHeight : scrollTop);
  return lostFocus;
}

/**
 * Scroll to what must not be missed: a new thing or exit, the chosen lock, or "you are here".
 * @param {HTMLElement} stage
 */
export function revealNew(stage) {
  const scroller = scrollerOf(stage);
  const box = scroller.getBoundingClientRect();
  // Where the whole frame scrolls, the log lies over its foot.
  const log = scroller.querySelector(":scope > .log")?.getBoundingClientRect();
  const [top, bottom] = [box.top, Math.min(box.bottom, log?.top || Infinity)];
  const found = [...stage.querySelectorAll(".new, .chosen, [aria-current]")];
  const [first, last] = [found.at(0), found.at(-1)].map((each) => each?.getBoundingClientRect());
  if (!first || !last || (first.top >= top && last.bottom <= bottom)) return;
  // As many as fit, from the first.
  const toFirst = first.top - top - 16;
  scroller.scrollBy({
    top: first.top < top ? toFirst : Math.min(toFirst, last.bottom - bottom + 16),
  });
}

/**
 * The stage, or in a small window the frame around it: see frame.css.
 * @param {HTMLElement} stage
 */
export function scrollerOf(stage) {
  return (getComputedStyle(stage).overflowY === "visible" && stage.parentElement) || stage;
}

/** @param {Game} game */
function banner({ scene, room }) {
  const source = scene.image && room.data.images[scene.image];
  const title = prose("h2", "name", scene.name);
  title.tabIndex = -1;
  title.dataset.key = ",title";
  const picture = source && make("img", { src: source, alt: `A picture of ${scene.name}` });
  const header = make("header", picture ? "banner pictured" : "banner", picture, title);
  // Each scene has a colour of its own, well apart from that of the scene written before it.
  header.style.setProperty("--hue", String((70 + room.data.scenes.indexOf(scene) * 137.5) % 360));
  return header;
}

/**
 * @param {Player} player
 * @param {Thing} thing
 * @param {Game | null} before
 */
function thingCard(player, thing, before) {
  const { game, room } = player.session;
  const { name, isTool } = thing;
  const state = game.stateOf(thing);
  const isUsable = game.targets.includes(name);
  const wasThere = !before || [...before.items, ...before.tools].includes(thing);
  const isChanged = before && before.stateOf(thing).desc !== state.desc;
  const { holding } = player;
  const words = [
    make(
      "span",
      "heading",
      prose("span", "name", name),
      " ",
      prose("span", "position", game.positionOf(thing)),
    ),
    " ",
    prose("span", "desc", state.desc),
  ];
  // Taking a tool in hand changes no card's size, so nothing moves under the finger.
  const cue = isTool
    ? make("span", "cue", icon("take"), "Take")
    : holding && make("span", "unseen", `Use ${holding.name}`);
  const face = isUsable
    ? button({ class: "face", "data-key": name }, () => player.tapThing(thing), ...words, " ", cue)
    : make("div", "face", ...words);
  const keypad =
    isUsable &&
    state.takesCode &&
    button(
      { class: "keypad", "aria-label": room.say("code_for", { name }), "data-key": `${name},code` },
      () => player.aimAt(thing),
      icon("keypad"),
      "Code",
    );
  const kind = isTool ? "tool" : !isUsable ? "scenery" : holding ? "item aim" : "item";
  const marks = `${!wasThere ? " fresh new" : isChanged ? " fresh" : ""}${player.lock === thing ? " chosen" : ""}`;
  return make("li", `card ${kind}${marks}`, face, keypad);
}

/**
 * @param {Player} player
 * @param {import("./data.d.ts").Way} way
 * @param {Game | null} before
 */
function exitButton(player, way, before) {
  const [label, destination] = way;
  const { explored } = player.session;
  const isBack = destination === explored.trail.at(-2);
  const isFresh = before && !before.ways.includes(way);
  const exit = button(
    { class: isFresh ? "exit fresh new" : "exit", "data-key": `,${label},` },
    () => player.type(moveBy(label)),
    icon(isBack ? "backward" : "forward"),
    prose("span", "label", label),
    " ",
    !explored.ways.has(destination) && make("span", "unexplored", "new"),
  );
  return make("li", "", exit);
}
