/** What the boxes and lines of the picture mean. */

import { byId, fill, make } from "../dom.js";

/** @import { Picture } from "../types.js" */

/** @type {Record<string, Record<string, string>>} */
const PLAY_MARKS = {
  puzzle: { done: "done in your play", open: "open to you now" },
  map: { here: "where you stand" },
};

/** @param {Picture["legend"]} legend @param {string} view */
export function showLegend(legend, view) {
  /** @param {Record<string, string>} look @param {string} meaning */
  const row = (look, meaning) => make("p", {}, make("span", look), meaning);
  fill(
    byId("legend"),
    ...legend.map(([part, kind, meaning]) => row({ class: `sample ${part} ${kind}` }, meaning)),
    ...Object.entries(PLAY_MARKS[view] ?? {}).map(([mark, meaning]) =>
      row({ class: "sample node", "data-play": mark }, meaning),
    ),
    make("small", {}, "Drag or scroll to pan. Pinch, or scroll with Ctrl, to zoom."),
  );
}
