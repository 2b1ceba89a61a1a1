/** Toasts, banners and modal dialogs. */

import { byId, fill, make, prose } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

const SECONDS = { plain: 5, bad: 12 };
const MAX_TOASTS = 3;

/** @param {string} text @param {keyof typeof SECONDS} [tone] */
export function toast(text, tone = "plain") {
  const shown = make("p", { class: `toast ${tone}` }, ...prose(text));
  shown.addEventListener("click", () => shown.remove());
  const toasts = byId("toasts");
  fill(toasts, ...[...toasts.children].slice(1 - MAX_TOASTS), shown);
  setTimeout(() => shown.remove(), SECONDS[tone] * 1000);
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

/** With no content, removes the banner. @param {string} name @param {Child[]} content */
export function banner(name, ...content) {
  const id = `banner-${name}`;
  document.getElementById(id)?.remove();
  if (content.length) byId("banners").append(make("div", { id, role: "alert" }, ...content));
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
