/** Toasts, banners and modal dialogs. */

import { byId, fill, make, prose } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./make.js" */

const SECONDS = { plain: 5, bad: 12 };
const CHARACTERS_A_SECOND = 12;
const MAX_TOASTS = 3;

/** @param {string} text @param {keyof typeof SECONDS} [tone] */
export function toast(text, tone = "plain") {
  const shown = make("p", { class: `toast ${tone}` }, ...prose(text));
  shown.addEventListener("click", () => shown.remove());
  const toasts = byId("toasts");
  const others = [...toasts.children].filter((each) => each.textContent !== shown.textContent);
  fill(toasts, ...others.slice(1 - MAX_TOASTS), shown);
  setTimeout(
    () => shown.remove(),
    Math.max(SECONDS[tone], text.length / CHARACTERS_A_SECOND) * 1000,
  );
}

/** @param {unknown} error */
export function messageOf(error) {
  const text = String(/** @type {{message?: string}} */ (error).message ?? error);
  // A message that starts with a file's name keeps its letter case.
  return /^\w+ /.test(text) ? text[0].toUpperCase() + text.slice(1) : text;
}

/** @param {unknown} error */
export function complain(error) {
  toast(messageOf(error), "bad");
}

/** Empty text removes the banner. @param {string} name @param {string} text @param {Child[]} buttons */
export function banner(name, text, ...buttons) {
  const id = `banner-${name}`;
  const old = document.getElementById(id);
  if (old?.dataset.text === text) return;
  old?.remove();
  if (!text) return;
  const message = make("span", {}, ...prose(text));
  byId("banners").append(
    make("div", { id, role: "alert", "data-text": text }, message, ...buttons),
  );
}

/** @param {string} title @param {string} className @param {Child[]} content */
export function openDialog(title, className, ...content) {
  const dialog = make("dialog", { class: className, "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  const close = { class: "quiet square close", "aria-label": "Close", click: () => dialog.close() };
  fill(dialog, make("h2", {}, title), ...content, make("button", close, icon("close")));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
