/** Building elements. Text is only ever appended as text. */

/** @import { Child } from "./make.js" */
import { make, present } from "./make.js";

export { make };

/** @param {string} tag @param {Record<string, string>} attributes @param {Child[]} children */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

/** If a button that is replaced had the focus, the one in its place gets it.
 * @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  const buttons = () => [...element.querySelectorAll("button")];
  const at = buttons().findIndex((each) => each === document.activeElement);
  element.replaceChildren(...present(children));
  if (at < 0) return;
  const successor = buttons()[at] ?? buttons().at(-1) ?? element.closest("[tabindex]");
  successor?.focus({ preventScroll: true });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} label @param {() => unknown} click @param {string} [className] */
export function button(label, click, className = "small") {
  return make("button", { type: "button", class: className, click }, label);
}

/** A message, with what stands between backticks set as code. @param {string} text */
export function prose(text) {
  return text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? make("code", {}, part) : part));
}

/** @param {number} number @param {string} noun */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Ctrl or Cmd with a letter. On a layout without Latin letters, it is the key in its place.
 * @param {KeyboardEvent} event @param {string} letter */
export function isShortcut({ key, code, ctrlKey, metaKey, altKey }, letter) {
  if (!(ctrlKey || metaKey) || altKey) return false;
  return /^[!-~]$/.test(key) ? key.toLowerCase() === letter : code === `Key${letter.toUpperCase()}`;
}
