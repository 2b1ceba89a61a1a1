// The scene with its things and exits, and the bag: all that can be tapped.

/** @import { Thing, Way } from "./data.d.ts" */
/** @import { Game } from "./game.js" */
/** @import { Player } from "./player.js" */
import { button, icon, make, prose, refill, story } from "./dom.js";
import { pictureView } from "./picture-view.js";
import { moveBy, written } from "./room.js";

/**
 * @param {Player} player
 * @param {Game | null} before The moment last shown, if it was of this scene: what is new is marked.
 */
export function sceneView(player, before) {
  const { game, room } = player.session;
  const things = [...game.tools, ...game.items];
  /** @param {Thing[]} some */
  const cards = (some) =>
    some.length > 0 && make("ul", "things", ...some.map((each) => thingCard(player, each, before)));
  const others = cards(things.filter((thing) => thing !== player.subject));
  const exits = game.ways.map((way) => exitButton(player, way, before));
  const title = prose("h2", "name", game.scene.name);
  title.tabIndex = -1;
  title.dataset.key = ",title";
  const sheet = make("div", "sheet");
  const { frame, controls = [] } = pictureView(player, before, sheet) ?? {};
  sheet.classList.toggle("pictured", Boolean(frame));
  sheet.append(
    make("div", "banner", make("div", "heading", title, ...controls), frame),
    make(
      "div",
      "contents",
      cards(things.filter((thing) => thing === player.subject)),
      game.scene.desc && story(room, "p", "story", game.scene.desc),
      exits.length > 0 &&
        make("ul", { class: "exits", "aria-label": room.say("page_exits") }, ...exits),
      others && make("h3", "divider", room.say("page_here")),
      others,
    ),
  );
  return sheet;
}

/** @param {Player} player */
function bagView(player) {
  const { gallery, holding, session } = player;
  const { game, room } = session;
  const tools = game.bag.map((tool) => {
    const { picture } = gallery.lookOf(game, tool);
    const attributes = { class: "tag", "aria-pressed": String(tool === holding) };
    const tag = button(
      { ...attributes, "data-key": tool.name },
      () => player.tapTool(tool),
      picture && gallery.image(picture, `bag ${tool.name}`),
      prose("span", "name", tool.name),
    );
    tag.title = story(room, "p", "", game.stateOf(tool).desc).textContent;
    return make("li", "", tag);
  });
  const contents = tools.length
    ? make("ul", "", ...tools)
    : make("p", "empty", room.say("page_bag_empty"));
  const heading = make("h2", "", icon("bag"), make("span", "", room.say("page_bag")));
  return [holding && inHand(player, holding), make("div", "pocket", heading, contents)];
}

/**
 * @param {Player} player
 * @param {Thing} tool
 */
function inHand(player, tool) {
  const { game, room } = player.session;
  const { name } = tool;
  const label = room.say("page_put_away", { name });
  const attributes = { class: "quiet", "aria-label": label, "data-key": `${name},` };
  return make(
    "div",
    "in-hand",
    player.gallery.thumbnail(game, tool),
    make(
      "p",
      { role: "status" },
      story(room, "span", "desc", game.stateOf(tool).desc),
      make("span", "how", room.say("page_choose_target")),
    ),
    examineButton(player, tool),
    button(attributes, () => player.tapTool(tool), icon("close")),
  );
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
 * The stage, or in a small window the frame around it: see short.css.
 * @param {HTMLElement} stage
 */
export function scrollerOf(stage) {
  return (getComputedStyle(stage).overflowY === "visible" && stage.parentElement) || stage;
}

/**
 * @param {Player} player
 * @param {Thing} thing
 * @param {Game | null} before
 */
function thingCard(player, thing, before) {
  const { gallery, holding, session } = player;
  const { game, room } = session;
  const { name, isTool } = thing;
  const state = game.stateOf(thing);
  const isUsable = game.targets.includes(name);
  const wasThere = !before || [...before.items, ...before.tools].includes(thing);
  const isChanged = before && before.stateOf(thing).desc !== state.desc;
  const position = story(room, "span", "position", game.positionOf(thing));
  const words = [
    make("span", "", prose("span", "name", name), " ", position),
    " ",
    story(room, "span", "desc", state.desc),
  ];
  // Taking a tool in hand changes no card's size, so nothing moves under the finger.
  const cue = isTool
    ? make("span", "cue", icon("take"), room.say("page_take"))
    : holding && make("span", "unseen", room.say("page_use", { name: holding.name }));
  const face = isUsable
    ? button({ class: "face", "data-key": name }, () => player.tapThing(thing), ...words, " ", cue)
    : make("div", "face", ...words);
  const keypad =
    isUsable &&
    state.takesCode &&
    button(
      {
        class: "side keypad",
        "aria-label": room.say("code_for", { name }),
        "data-key": `${name},code`,
      },
      () => player.aimAt(thing),
      icon("keypad"),
      room.say("page_code"),
    );
  const kind = isTool ? "tool" : !isUsable ? "scenery" : holding ? "item aim" : "item";
  const parts = [gallery.thumbnail(game, thing), face, examineButton(player, thing), keypad];
  const card = make("li", `card ${kind}`, ...parts);
  card.classList.toggle("fresh", Boolean(!wasThere || isChanged));
  // What comes into sight on the picture is seen there, and the picture must not scroll away.
  card.classList.toggle("new", !wasThere && !gallery.lookOf(game, thing).spot);
  card.classList.toggle("chosen", player.lock === thing);
  card.classList.toggle("subject", player.subject === thing);
  return card;
}

/**
 * @param {Player} player
 * @param {Thing} thing
 */
function examineButton(player, thing) {
  const { game, room } = player.session;
  const { name } = thing;
  if (!game.stateOf(thing).examine) return null;
  const label = room.say("phrase_examine", { first: name });
  const attributes = { class: "side", "aria-label": label, "data-key": `${name},examine` };
  const examine = () => {
    player.holding = null;
    player.type(written({ verb: "examine", args: [name] }));
  };
  return button(attributes, examine, icon("eye"), room.say("page_examine"));
}

/**
 * @param {Player} player
 * @param {Way} way
 * @param {Game | null} before
 */
function exitButton(player, way, before) {
  const [label, destination] = way;
  const { explored, game, room } = player.session;
  const isBack = destination === explored.trail.at(-2);
  const exit = button(
    { class: "exit", "data-key": `,${label},` },
    () => player.type(moveBy(label)),
    icon(isBack ? "backward" : "forward"),
    prose("span", "label", label),
    " ",
    !explored.ways.has(destination) && make("span", "unexplored", room.say("page_unexplored")),
  );
  if (before && !before.ways.includes(way)) {
    const hasSpot = new Map(room.data.look.scenes[game.position]?.exits).has(label);
    exit.classList.add("fresh");
    exit.classList.toggle("new", !hasSpot);
  }
  return make("li", "", exit);
}
