/** @import { Child } from "./make.js" */
/** @import { Player } from "./player.js" */
import { button, icon, make } from "./dom.js";

/**
 * @param {Player} player
 * @param {string} title
 * @param {Child[]} children
 */
export function panel(player, title, ...children) {
  const attributes = { class: "quiet", "aria-label": player.session.room.say("page_back") };
  const close = button(attributes, () => player.show(null), icon("close"));
  const heading = make("h2", { tabindex: "-1" }, title);
  return make("div", "sheet panel", make("div", "heading", heading, close), ...children);
}

/**
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} title
 * @param {string} detail
 * @param {() => void} onPress
 */
export function row(picture, title, detail, onPress) {
  const words = make("span", "", make("strong", "", title), " ", make("small", "", detail));
  return button("row", onPress, icon(picture), words);
}
