// A scene's picture, with a spot for each thing and exit that has one. The list has them all too,
// so the keyboard passes over the spots.

/** @import { Game } from "./game.js" */
/** @import { Box, Picture } from "./look.d.ts" */
/** @import { Player } from "./player.js" */
import { button, icon, make, prose } from "./dom.js";
import { moveBy } from "./room.js";

/**
 * @param {Player} player
 * @param {Game | null} before
 * @param {HTMLElement} sheet
 */
export function pictureView(player, before, sheet) {
  const { gallery, session, holding } = player;
  const { game, room } = session;
  const { picture } = room.data.look.scenes[game.position] ?? {};
  if (!picture) return null;
  const frame = composed(player, picture, "scene", sheet);
  const spots = spotsIn(player, before);
  const caption = { title: game.scene.name };
  const enlarged = () => composed(player, picture, "zoom");
  const label = room.say("page_show_spots");
  const attributes = { class: "quiet", "aria-label": label, title: label, "data-key": ",spots" };
  const reveal = button(
    { ...attributes, "aria-pressed": String(player.showsSpots) },
    () => player.toggleSpots(),
    icon("spots"),
  );
  frame.append(...spots);
  frame.classList.add(spots.length ? "playable" : "zoomable");
  frame.classList.toggle("revealed", player.showsSpots);
  frame.classList.toggle("aiming", Boolean(holding));
  frame.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button")) return;
    if (!spots.length) return gallery.zoom(enlarged(), caption);
    // A tap that misses shows, for a moment, where the spots are.
    for (const spot of spots) spot.children[0].animate({ opacity: [1, 1, 0] }, 1400);
  });
  const zoom = gallery.zoomButton("quiet", caption, enlarged, icon("zoom"));
  return { frame, controls: [spots.length > 0 && reveal, zoom] };
}

/**
 * The scene's picture under the overlays of the things that are in sight.
 * @param {Player} player
 * @param {Picture} backdrop
 * @param {string} use
 * @param {HTMLElement} [around]
 */
export function composed({ gallery, session: { game } }, backdrop, use, around) {
  const frame = gallery.framed(backdrop, use, game.scene.name, around);
  for (const thing of [...game.items, ...game.tools]) {
    const { spot, picture } = gallery.lookOf(game, thing);
    if (!spot || !picture?.overlay) continue;
    const overlay = gallery.image(picture, `${use} ${thing.name}`);
    overlay.className = "overlay";
    frame.append(placed(overlay, spot));
  }
  return frame;
}

/**
 * The smallest lie on top. Of two that are alike, a tool is over an exit, and that over an item.
 * @param {Player} player
 * @param {Game | null} before
 */
function spotsIn(player, before) {
  const { game, room } = player.session;
  const exits = new Map(room.data.look.scenes[game.position].exits);
  const [items, tools] = [game.items, game.tools].map((things) =>
    things.map((thing) => ({
      name: thing.name,
      box: player.gallery.lookOf(game, thing).spot,
      kind: thing.isTool ? "tool" : "item",
      isNew: before && ![...before.items, ...before.tools].includes(thing),
      onPress: () => player.tapSpot(thing),
    })),
  );
  const ways = game.exits.map((label) => ({
    name: label,
    box: exits.get(label),
    kind: "way-out",
    isNew: before && !before.exits.includes(label),
    onPress: () => player.type(moveBy(label)),
  }));
  return [...items, ...ways, ...tools]
    .flatMap(({ box, ...rest }) => (box ? { box, ...rest } : []))
    .sort((a, b) => b.box[2] * b.box[3] - a.box[2] * a.box[3])
    .map(({ name, box, kind, isNew, onPress }) => {
      const attributes = { class: `spot ${kind}`, tabindex: "-1", "data-key": `${name},${kind}` };
      const label = make("span", "label", prose("span", "name", name));
      const spot = button(attributes, onPress, make("span", "outline"), label);
      const [x, y, width, height] = box;
      // The label hangs towards the middle of the picture, so that it stays on it.
      spot.style.setProperty("--across", `${x + width / 2}%`);
      spot.classList.toggle("low", y + height > 85);
      spot.classList.toggle("appeared", Boolean(isNew));
      return placed(spot, box);
    });
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
function placed(element, box) {
  const [left, top, width, height] = box.map((share) => `${share}%`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}
