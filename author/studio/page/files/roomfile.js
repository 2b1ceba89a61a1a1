/** Keeps the editor, its draft and the file on disk in step, without losing any of their texts. */

import { post, RequestError } from "../server.js";
import { deleteDraft, listDrafts, OwnDraft } from "./drafts.js";

/** @import { Saved, SourceView } from "../types.js" */
/** @import { Draft } from "./drafts.js" */
/** @typedef {{name: string, text: string, replaces: string | null}} Change */

const BAD_REQUEST = 400;
const CONFLICT = 409;

export class RoomFile {
  /** The file as it was last read or written. @type {Saved} */
  disk;
  /** Why the file cannot be read now, if it cannot. */
  readError = "";
  /** Whether the browser has refused to keep the unsaved text. */
  isAtRisk = false;
  /** The version that the editor's text was edited from. @type {{text?: string, version: string | null}} */
  #base;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #uri;
  #draft;
  #source;
  #changed;

  /**
   * @param {Saved & {name: string, uri: string}} room
   * @param {SourceView} source
   * @param {() => void} changed Called when any property may have changed.
   */
  constructor(room, source, changed) {
    this.name = room.name;
    this.#uri = room.uri;
    this.#base = this.disk = room;
    this.#draft = new OwnDraft(room.uri);
    this.#source = source;
    this.#changed = changed;
  }

  get text() {
    return this.#source.text();
  }

  get isGone() {
    return this.disk.version === null;
  }

  get isUnsaved() {
    return !this.#isReadable || this.text !== this.disk.text;
  }

  /** What is on disk, if both it and the editor have changed. */
  get conflict() {
    return this.#isReadable && this.disk.version !== this.#base.version ? this.disk : null;
  }

  get #isReadable() {
    return !this.isGone && !this.readError;
  }

  /** The room's other drafts that differ from both the editor and the disk. */
  async otherDrafts() {
    const drafts = await this.#drafts();
    return drafts.filter(({ text }) => text !== this.text && text !== this.disk.text);
  }

  /** Open the draft that this tab inherits. Returns whether there was one. */
  async restoreDraft() {
    const drafts = await this.#drafts();
    const isSaved = (/** @type {Draft} */ { text }) => text === this.disk.text;
    drafts.filter((draft) => isSaved(draft) && draft.owner !== "open").forEach(deleteDraft);
    const draft = this.#draft.inherited(drafts.filter((each) => !isSaved(each)));
    if (draft) this.openDraft(draft);
    return Boolean(draft);
  }

  /** The editor's unsaved text stays behind as another draft. @param {Draft} draft */
  openDraft(draft) {
    if (this.isAtRisk) throw new Error("Save first: this browser cannot keep the text here.");
    this.#draft.renew();
    this.#draft.adopt(draft);
    this.#base = { version: draft.version };
    this.#source.replace(draft.text);
    this.reconcile();
  }

  /** Follow the disk if nothing would be lost, and store the draft. Call it after each edit. */
  reconcile() {
    const isEdited = () => this.text !== this.#base.text;
    if (this.conflict && !isEdited()) this.#source.replace(this.disk.text);
    if (this.#isReadable && (!this.conflict || this.text === this.disk.text))
      this.#base = this.disk;
    const { text } = this;
    const isKept = isEdited() || (this.isGone && text);
    this.isAtRisk = !this.#draft.write(isKept ? { text, version: this.#base.version } : null);
    this.#changed();
  }

  refresh() {
    return this.#enqueue(() => this.#read());
  }

  /** Afterwards the text is on disk, or else there is a `conflict` or a `readError`. */
  save() {
    return this.#enqueue(() => this.#write(this.#replaces()));
  }

  /**
   * Save `text` and other files, all or none. The editor gets `text` only if that succeeds.
   * @param {string} text @param {Change[]} others
   */
  saveWith(text, others) {
    const before = this.text;
    return this.#enqueue(async () => {
      const own = { name: this.name, text, replaces: this.#replaces() };
      [this.disk] = (await post("save_all", { files: [own, ...others] })).saved;
      if (this.text === before) this.#source.replace(text);
    });
  }

  /**
   * End a conflict. The text that is not chosen is first written to a file of its own.
   * @param {"editor" | "disk"} winner
   * @param {Saved} theirs The version that the author was shown.
   * @returns {Promise<string>} The name of that file.
   */
  choose(winner, theirs) {
    return this.#enqueue(async () => {
      const text = winner === "editor" ? theirs.text : this.text;
      const { name } = await post("set_aside", { name: this.name, text });
      if (winner === "editor") await this.#write(theirs.version);
      else if (this.text === text) {
        this.#base = theirs;
        this.#source.replace(theirs.text);
      }
      return name;
    });
  }

  async #drafts() {
    const drafts = await listDrafts();
    return drafts.filter(({ uri, id }) => uri === this.#uri && id !== this.#draft.id);
  }

  #replaces() {
    return this.isGone ? null : this.#base.version;
  }

  /** Reads and writes are serialised, or a read could take our own save for an outside change.
   * @template T @param {() => Promise<T>} work */
  #enqueue(work) {
    const done = this.#queue.then(work).finally(() => this.reconcile());
    this.#queue = done.catch(() => {});
    return done;
  }

  async #read() {
    try {
      this.disk = await post("read", { name: this.name });
      this.readError = "";
    } catch (error) {
      if (!(error instanceof RequestError && error.status === BAD_REQUEST)) throw error;
      this.readError = error.message;
    }
  }

  /** @param {string | null} replaces @returns {Promise<void>} */
  async #write(replaces) {
    try {
      this.#base = this.disk = await post("save", { name: this.name, text: this.text, replaces });
      this.readError = "";
    } catch (error) {
      if (!(error instanceof RequestError && error.status === CONFLICT)) throw error;
      await this.#read();
      if (this.isGone && replaces !== null) await this.#write(null);
    }
  }
}
