// Room text reaches the page only as text nodes and attribute values, never as markup.

/** @import { Child } from "./make.js" */
/** @import { Room } from "./room.js" */
import { runsOf } from "./emphasis.js";
import { make, present } from "./make.js";

export { make };

const SVG = "http://www.w3.org/2000/svg";

const ICONS = {
  hint: "M9.5 18h5M10.5 21h3M12 3a6 6 0 0 0-3.7 10.7c.7.6 1.2 1.3 1.2 1.8h5c0-.5.5-1.2 1.2-1.8A6 6 0 0 0 12 3z",
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9",
  map: "M3.5 6.5 9 4.5l6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  forward: "M5 12h14M13.5 6.5 19 12l-5.5 5.5",
  backward: "M19 12H5M10.5 6.5 5 12l5.5 5.5",
  up: "M6.5 14.5 12 9l5.5 5.5",
  take: "M12 6v12M6 12h12",
  keypad: "M7 6h.01M12 6h.01M17 6h.01M7 11h.01M12 11h.01M17 11h.01M7 16h.01M12 16h.01M17 16h.01",
  bag: "M5.5 8.5h13l1 11.5h-15zM9 11V7a3 3 0 0 1 6 0v4",
  tick: "M5.5 12.5 10 17l8.5-9.5",
  clock: "M12 7.5V12l3 2M12 3.5a8.5 8.5 0 1 0 .01 0z",
  eye: "M2.5 12S6 5.5 12 5.5s9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12zM12 9.5a2.5 2.5 0 1 0 .01 0z",
  zoom: "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5 20 20M8 10.5h5M10.5 8v5",
  spots: "M4 8.5V4h4.5M15.5 4H20v4.5M20 15.5V20h-4.5M8.5 20H4v-4.5M12 10a2 2 0 1 0 .01 0z",
  book: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5v13",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14",
  copy: "M9 9h10.5v10.5H9zM15 9V4.5H4.5V15H9",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 19.5h14",
  restart: "M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4.5V9h4.5",
  help: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18h.01",
};

/**
 * @param {string | Record<string, string>} attributes
 * @param {() => void} onPress
 * @param {Child[]} children
 */
export function button(attributes, onPress, ...children) {
  const element = make("button", attributes, ...children);
  element.type = "button";
  element.addEventListener("click", onPress);
  return element;
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("class", `icon icon-${name}`);
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  return picture;
}

/**
 * Text of the room's, which may be in any script and direction.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {string} text
 */
export function prose(tag, className, text) {
  return make(tag, { class: `${className} ${layoutOf(text)}`.trim(), dir: "auto" }, text);
}

/**
 * As `prose`, for a text that may have emphasis.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Room} room
 * @param {Tag} tag
 * @param {string} className
 * @param {string} text
 */
export function story(room, tag, className, text) {
  const element = prose(tag, className, text);
  element.replaceChildren(...emphasised(room, text));
  return element;
}

/**
 * Before version 2, a star is only a star.
 * @param {Room} room
 * @param {string} text
 * @param {(text: string) => (Node | string)[]} drawn What each run becomes.
 */
export function emphasised(room, text, drawn = (plain) => [plain]) {
  if (room.data.version < 2) return drawn(text);
  return runsOf(text).flatMap((run) => {
    const inner = run.emphasis ? [make("em", "", ...drawn(run.text))] : drawn(run.text);
    return run.strong ? [make("strong", "", ...inner)] : inner;
  });
}

/**
 * The class of a text whose lines are aligned by spaces, which takes letters of one width.
 * @param {string} text
 */
export function layoutOf(text) {
  const lines = text.split("\n");
  const aligned = lines.filter((line) => /(?:^ |[^\s.!?] {2}| {3}|\t)\s*\S/.test(line));
  return lines.length > 1 && aligned.length ? "columns" : "";
}

/**
 * Whether a key belongs to an input method. Safari ends the composition before it sends the key.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

export function isFramed() {
  return window.top !== window;
}

/**
 * Text of ours, in which backquotes mark what to type.
 * @param {string} text
 */
export function withKeys(text) {
  return text.split(/`([^`]+)`/).map((part, n) => (n % 2 ? make("kbd", "", part) : part));
}

/**
 * Replace an element's children. The focus stays with the control that has the same `data-key`.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 * @returns {boolean} Whether the focus was there and is now lost.
 */
export function refill(parent, ...children) {
  const { activeElement } = /** @type {Document | ShadowRoot} */ (parent.getRootNode());
  const hadFocus = parent !== activeElement && parent.contains(activeElement);
  const key = activeElement?.getAttribute("data-key");
  parent.replaceChildren(...present(children));
  // A frame remembers its focus while the reader is in the page around it.
  if (!hadFocus || (isFramed() && !document.hasFocus())) return false;
  const controls = /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("[data-key]")]);
  const heir = controls.find((control) => control.dataset.key === key);
  heir?.focus({ preventScroll: true });
  return !heir;
}
