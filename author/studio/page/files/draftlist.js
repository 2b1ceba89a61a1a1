/** A list of drafts, each of which can be opened, downloaded or discarded. */

import { button, download, make } from "../dom.js";
import { deleteDraft } from "./drafts.js";

/** @import { Draft } from "./drafts.js" */

const OWNERS = {
  open: "In another open tab",
  closed: "From an earlier visit",
  elsewhere: "From another address or browser",
};

/**
 * @param {Draft[]} drafts
 * @param {object} options
 * @param {(draft: Draft) => string} options.title
 * @param {(draft: Draft) => Node | false} options.opener
 * @param {() => void} [options.discarded]
 */
export function draftList(drafts, { title, opener, discarded }) {
  const rows = drafts.map((draft) => {
    const name = decodeURIComponent(draft.uri.replace(/.*\//, ""));
    const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
    const time = draft.time ? `, ${new Date(draft.time).toLocaleString([], style)}` : "";
    const discard = button("Discard", () => {
      if (discard.classList.toggle("danger")) return (discard.textContent = "Discard for good");
      deleteDraft(draft);
      const next = row.nextElementSibling ?? row.previousElementSibling;
      row.remove();
      next?.querySelector("button")?.focus();
      discarded?.();
    });
    /** @type {HTMLElement} */
    const row = make(
      "li",
      {},
      make("div", {}, make("b", {}, title(draft)), make("small", {}, OWNERS[draft.owner] + time)),
      opener(draft),
      button("Download", () => download(name, draft.text)),
      draft.owner !== "open" && discard,
    );
    return row;
  });
  return make("ul", { class: "drafts" }, ...rows);
}

/** The first line of `text` that is not as in `original`. @param {string} text @param {string} original */
export function firstDifference(text, original) {
  const [lines, originals] = [text, original].map((each) => each.split("\n"));
  const at = lines.findIndex((line, number) => line !== originals[number]);
  return at < 0 ? `Ends at line ${lines.length}` : `Line ${at + 1}: ${lines[at].trim()}`;
}
