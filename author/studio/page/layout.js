/** The theme, and the panes' visibility and widths. */

import { button, byId, make } from "./dom.js";
import { readStored, store } from "./storage.js";

const SHARES = { write: 37, see: 34, play: 29 };
const MIN_WIDTH = 280;
const KEY_STEP = 24;

export function setUpTheme() {
  const root = document.documentElement;
  root.style.colorScheme = readStored("theme") ?? "";
  byId("theme").addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
    root.style.colorScheme = next === system ? "" : next;
    store("theme", root.style.colorScheme || null);
  });
}

export function setUpPanes() {
  const stored = readStored("panes") ?? {};
  for (const [name, share] of Object.entries(SHARES)) {
    const pane = byId(name);
    pane.style.flexGrow = String(stored[name]?.share ?? share);
    const toggle = button(pane.ariaLabel ?? name, () => showPane(name, Boolean(pane.hidden)), "");
    toggle.id = `toggle-${name}`;
    byId("pane-toggles").append(toggle);
    if (name !== "write") pane.prepend(divider(pane));
  }
  for (const name of Object.keys(SHARES)) showPane(name, !stored[name]?.hidden);
}

/** @param {string} name @param {boolean} [shown] */
export function showPane(name, shown = true) {
  if (!shown && shownPanes().length === 1) return;
  byId(name).hidden = !shown;
  byId(`toggle-${name}`).ariaPressed = String(shown);
  storePanes();
}

function shownPanes() {
  return Object.keys(SHARES)
    .map(byId)
    .filter((pane) => !pane.hidden);
}

function storePanes() {
  const panes = Object.keys(SHARES).map(byId);
  const state = panes.map(({ id, hidden, style }) => [
    id,
    { hidden, share: Number(style.flexGrow) },
  ]);
  store("panes", Object.fromEntries(state));
}

/** The handle at a pane's left edge. @param {HTMLElement} pane */
function divider(pane) {
  const edge = () => pane.getBoundingClientRect().left;
  /** @type {HTMLElement} */
  const handle = make("div", {
    class: "divider",
    role: "separator",
    tabindex: "0",
    "aria-orientation": "vertical",
    "aria-label": `Width of ${pane.ariaLabel}`,
    pointerdown: (event) => {
      event.preventDefault();
      handle.setPointerCapture(event.pointerId);
    },
    pointermove: (event) =>
      handle.hasPointerCapture(event.pointerId) && moveEdge(pane, event.clientX),
    keydown: ({ key }) => {
      if (key === "ArrowLeft") moveEdge(pane, edge() - KEY_STEP);
      if (key === "ArrowRight") moveEdge(pane, edge() + KEY_STEP);
    },
  });
  return handle;
}

/** @param {HTMLElement} right @param {number} x */
function moveEdge(right, x) {
  const panes = shownPanes();
  const left = panes[panes.indexOf(right) - 1];
  if (!left) return;
  const start = left.getBoundingClientRect().left;
  const width = right.getBoundingClientRect().right - start;
  const part = Math.min(Math.max(x - start, MIN_WIDTH), width - MIN_WIDTH) / width;
  const share = Number(left.style.flexGrow) + Number(right.style.flexGrow);
  left.style.flexGrow = String(share * part);
  right.style.flexGrow = String(share * (1 - part));
  storePanes();
}
