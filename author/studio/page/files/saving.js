/** The Save button, and the banners about the file and its other drafts. */

import { button, byId, download, isShortcut, make } from "../dom.js";
import { banner, complain, openDialog } from "../notices.js";
import { draftList, firstDifference } from "./draftlist.js";

/** @import { Draft } from "./drafts.js" */
/** @import { RoomFile } from "./roomfile.js" */

const DRAFTS_DELAY_MS = 200;

export class Saving {
  #timer = 0;
  #file;
  #choose;

  /**
   * @param {RoomFile} file
   * @param {(() => void) | null} choose Lets the author end a conflict. Null without the editor.
   */
  constructor(file, choose) {
    this.#file = file;
    this.#choose = choose;
    byId("save").addEventListener("click", () => this.save());
    addEventListener("keydown", (event) => {
      if (!isShortcut(event, "s")) return;
      event.preventDefault();
      if (!document.querySelector("dialog[open]")) this.save();
    });
    addEventListener("beforeunload", (event) => file.isAtRisk && event.preventDefault());
    addEventListener("storage", () => this.#offerDrafts());
  }

  async save() {
    if (!this.#file.isUnsaved) return;
    await this.#file.save().catch(complain);
    if (this.#file.conflict) this.#choose?.();
  }

  downloadButton() {
    const file = this.#file;
    return button("Download the text", () => download(file.name.replace(/.*\//, ""), file.text));
  }

  show() {
    const { name, isUnsaved, isGone, isAtRisk, readError, conflict } = this.#file;
    const state = byId("save-state");
    const label = isUnsaved ? "Unsaved" : "Saved";
    if (state.textContent !== label) state.textContent = label;
    state.classList.toggle("unsaved", isUnsaved);
    if (!isUnsaved && byId("save").matches(":focus")) byId("room").focus();
    byId("save").hidden = !isUnsaved;
    document.title = `${isUnsaved ? "• " : ""}${name} – escape-author studio`;

    if (readError) {
      const text = `${name} can no longer be read, so the text here cannot be saved. ${readError}`;
      banner("file", text, this.downloadButton());
    } else if (conflict) {
      const text = `${name} has changed on disk, and you have unsaved changes here.`;
      banner("file", text, this.#choose && button("Compare and choose…", this.#choose));
    } else if (isGone) {
      banner("file", `${name} is not on disk. Saving writes it from the text here.`);
    } else {
      const text = "This browser cannot keep your unsaved text, so save before you leave.";
      banner("file", isAtRisk ? text : "");
    }
    this.#offerDrafts();
  }

  #offerDrafts() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const { length } = await this.#file.otherDrafts();
      const count = length > 1 ? `are ${length} other unsaved texts` : "is another unsaved text";
      const text = length ? `There ${count} of ${this.#file.name}.` : "";
      const show = button("Show…", () => this.#showDrafts());
      banner("drafts", text, show);
    }, DRAFTS_DELAY_MS);
  }

  async #showDrafts() {
    const file = this.#file;
    const open = (/** @type {Draft} */ draft) => {
      dialog.close();
      try {
        file.openDraft(draft);
      } catch (error) {
        complain(error);
      }
    };
    const list = draftList(await file.otherDrafts(), {
      title: ({ text }) => firstDifference(text, file.disk.text),
      opener: (draft) => Boolean(this.#choose) && button("Open here", () => open(draft)),
      discarded: () => list.children.length || dialog.close(),
    });
    const about = "If you open one, the unsaved text that is now in the editor joins this list.";
    const dialog = openDialog(`Unsaved texts of ${file.name}`, "wide", make("p", {}, about), list);
    dialog.addEventListener("close", () => this.#offerDrafts());
  }
}
