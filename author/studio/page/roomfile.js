/** Keeping the text in the editor and the file on disk in step, without losing either. */

import { post, RequestError } from "./server.js";
import { readStored, store } from "./storage.js";

/** @import { Saved, SourceView } from "./types.js" */

const CHANGED_ON_DISK = 409;

export class RoomFile {
  /** What is on disk, if both it and the editor have changed. @type {Saved | null} */
  conflict = null;
  isGone = false;
  /** Whether the browser has refused to keep the unsaved text. */
  isAtRisk = false;
  /** The version that the editor's text grew from. @type {{text?: string, version: string | null}} */
  #base;
  /** @type {string | null} */
  #kept = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #key;
  #source;
  #changed;

  /**
   * @param {string} name
   * @param {Saved & {uri: string}} saved
   * @param {SourceView} source
   * @param {() => void} changed Called when anything that can be asked of this has changed.
   */
  constructor(name, saved, source, changed) {
    this.name = name;
    this.#base = saved;
    this.isGone = saved.version === null;
    this.#key = `draft:${saved.uri}`;
    this.#source = source;
    this.#changed = changed;
  }

  get isEdited() {
    return this.#source.text() !== this.#base.text;
  }

  /** Bring back the text that was unsaved when the page last closed. Says whether there was any. */
  restoreDraft() {
    const draft = readStored(this.#key);
    if (typeof draft?.text !== "string") return false;
    const { text = "", version } = this.#base;
    this.#kept = draft.text;
    if (draft.text !== text && draft.version !== version && !this.isGone) {
      this.conflict = { text, version };
      this.#base = { version: draft.version };
    }
    this.#source.replace(draft.text);
    this.keepDraft();
    return this.isEdited;
  }

  keepDraft() {
    const text = this.#source.text();
    if (this.isEdited || (this.isGone && text)) {
      this.isAtRisk = !store(this.#key, { text, version: this.#base.version });
      if (!this.isAtRisk) this.#kept = text;
    } else {
      this.isAtRisk = false;
      // Another tab may have left a draft of its own there.
      if (readStored(this.#key)?.text === this.#kept) store(this.#key, null);
    }
    this.#changed();
  }

  /** Look at the disk again, and follow it if nothing would be lost. */
  refresh() {
    return this.#enqueue(() => this.#read());
  }

  /** Says whether the text is now on disk. If not, there is a conflict. */
  save() {
    return this.#enqueue(() => this.#write(this.isGone ? null : this.#base.version));
  }

  /**
   * End a conflict. The text that is not chosen is first written to a file of its own.
   * @param {"editor" | "disk"} winner
   * @param {Saved} theirs The version that the author was shown.
   * @returns {Promise<string>} The name of that file.
   */
  choose(winner, theirs) {
    return this.#enqueue(async () => {
      const text = winner === "editor" ? theirs.text : this.#source.text();
      const { name } = await post("set_aside", { name: this.name, text });
      if (winner === "editor") await this.#write(theirs.version);
      else {
        this.#follow(theirs);
        await this.#read();
      }
      return name;
    });
  }

  /** Reads and writes are serialised, or a read could take our own save for an outside change.
   * @template T @param {() => Promise<T>} work */
  #enqueue(work) {
    const done = this.#queue.then(work).finally(() => this.keepDraft());
    this.#queue = done.catch(() => {});
    return done;
  }

  async #read() {
    /** @type {Saved} */
    const saved = await post("read", { name: this.name });
    this.isGone = saved.version === null;
    if (this.isGone) this.conflict = null;
    else if (saved.version === this.#base.version) [this.#base, this.conflict] = [saved, null];
    else if (!this.isEdited || saved.text === this.#source.text()) this.#follow(saved);
    else this.conflict = saved;
  }

  /** @param {Saved} saved */
  #follow(saved) {
    [this.#base, this.conflict] = [saved, null];
    this.#source.replace(saved.text);
  }

  /** @param {string | null} replaces @returns {Promise<boolean>} */
  async #write(replaces) {
    try {
      this.#base = await post("save", { name: this.name, text: this.#source.text(), replaces });
    } catch (error) {
      if (!(error instanceof RequestError && error.status === CHANGED_ON_DISK)) throw error;
      await this.#read();
      return this.isGone ? this.#write(null) : !this.conflict && !this.isEdited;
    }
    [this.conflict, this.isGone] = [null, false];
    return true;
  }
}
