/** The Save button, and what the page says about the file. */

import { button, byId, make } from "./dom.js";
import { banner, complain } from "./notices.js";

/** @import { RoomFile } from "./roomfile.js" */

export class Saving {
  #file;
  #choose;
  #trouble = "";

  /** @param {RoomFile} file @param {() => void} choose Lets the author end a conflict. */
  constructor(file, choose) {
    this.#file = file;
    this.#choose = choose;
    byId("save").addEventListener("click", () => this.save());
    addEventListener("keydown", (event) => {
      if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey)
        return;
      event.preventDefault();
      if (!document.querySelector("dialog[open]")) this.save();
    });
    addEventListener("beforeunload", (event) => file.isAtRisk && event.preventDefault());
  }

  async save() {
    if (!this.#file.isEdited && !this.#file.isGone) return;
    await this.#file.save().catch(complain);
    if (this.#file.conflict) this.#choose();
  }

  show() {
    const { name, isEdited, isGone, isAtRisk, conflict } = this.#file;
    const isUnsaved = isEdited || isGone;
    const state = byId("save-state");
    const said = isUnsaved ? "Unsaved" : "Saved";
    if (state.textContent !== said) state.textContent = said;
    state.classList.toggle("unsaved", isUnsaved);
    byId("save").hidden = !isUnsaved;
    document.title = `${isUnsaved ? "• " : ""}${name} – escape-author studio`;

    let trouble = "";
    if (conflict) trouble = `${name} has changed on disk, and you have unsaved changes here.`;
    else if (isGone) trouble = `${name} is not on disk. Saving writes it from the text here.`;
    else if (isAtRisk)
      trouble = "This browser cannot keep your unsaved text, so save before you leave.";
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    if (!trouble) banner("file");
    else
      banner(
        "file",
        make("span", {}, trouble),
        conflict && button("Compare and choose…", this.#choose),
      );
  }
}
