/** Line icons on a grid of 16. */

import { makeSvg } from "./dom.js";

const PATHS = {
  down: "M4 6l4 4 4-4",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  check: "M3.5 8.5l3 3 6-7",
  alert: "M8 3.5v5.5M8 12.2v.1",
  query: "M5.7 6a2.3 2.3 0 1 1 3.6 1.9C8.5 8.4 8 8.8 8 9.7M8 12.3v.1",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  locate: "M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5",
  theme: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2v12M10 3v10M12 4v8",
  publish: "M8 10V2.5M5 5l3-3 3 3M3 9v4.5h10V9",
  page: "M2 3h12v10H2zM2 6h12",
  box: "M8 2l5.5 3v6L8 14l-5.5-3V5zM2.5 5L8 8l5.5-3M8 8v6",
  people:
    "M6 3a2.2 2.2 0 1 0 0 4.4A2.2 2.2 0 0 0 6 3M1.8 13.5a4.2 4.2 0 0 1 8.4 0M10.5 3.2a2.2 2.2 0 0 1 0 4M12 9.8a4.2 4.2 0 0 1 2.2 3.7",
  rename: "M2.5 13.5l.7-3L11 2.7 13.3 5l-7.8 7.8zM9.5 4.2l2.3 2.3",
  play: "M5 3l8 5-8 5z",
  steps: "M2 13h4V9h4V5h4",
  scene: "M2 14h12M4 14V2.5h8V14M9.5 8.5v.1",
  key: "M5 8a3 3 0 1 0 0 6 3 3 0 0 0 0-6M7.2 8.8L13.5 2.5M11 5l2 2",
  code: "M3 7h10v7H3zM5 7V5a3 3 0 0 1 6 0v2M5.7 10.5v.1M8 10.5v.1M10.3 10.5v.1",
  craft: "M2 2h7v7H2zM7 7h7v7H7z",
  image: "M2 3h12v10H2zM2 11l3.5-3.5L9 11l2-2 3 3M10.5 6v.1",
  spot: "M3 5.5V3h2.5M10.5 3H13v2.5M13 10.5V13h-2.5M5.5 13H3v-2.5",
  timer: "M8 4a5 5 0 1 0 0 10A5 5 0 0 0 8 4M8 6.5V9l1.5 1M6.5 1.8h3",
  loss: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M6 6l4 4M10 6l-4 4",
  file: "M3.5 2h6l3 3v9h-9zM9 2v3.5h3.5",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const look = { viewBox: "0 0 16 16", class: "icon", "aria-hidden": "true" };
  return makeSvg("svg", look, makeSvg("path", { d: PATHS[name] }));
}

/** Put in the icons that index.html asks for. */
export function placeIcons() {
  for (const element of document.querySelectorAll("[data-icon]")) {
    element.prepend(icon(/** @type {keyof typeof PATHS} */ (element.getAttribute("data-icon"))));
  }
}
