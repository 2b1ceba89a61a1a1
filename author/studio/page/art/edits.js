/** Changes to pictures and spots. The server writes the YAML, and the editor can undo it. */

import { post } from "../server.js";

/** @import { Editor } from "../write/editor.js" */

export class ArtEdits {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #editor;
  #room;

  /** @param {Editor} editor @param {string} room */
  constructor(editor, room) {
    this.#editor = editor;
    this.#room = room;
  }

  /** @returns {Promise<import("../types.js").Outline>} */
  outline() {
    return post("outline", { name: this.#room, text: this.#editor.text() });
  }

  /** @param {"set_image" | "set_spot"} call @param {object} given */
  apply(call, given) {
    return this.#enqueue(async () => {
      // An edit names what it changes, so it can be made again on text that has moved on.
      for (;;) {
        const before = this.#editor.text();
        const { text } = await post(call, { ...given, name: this.#room, text: before });
        if (this.#editor.text() === before) return this.#editor.replace(text, true);
      }
    });
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    return this.#enqueue(async () => this.#editor.travel(direction));
  }

  /** @param {() => Promise<unknown>} work */
  #enqueue(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
}
