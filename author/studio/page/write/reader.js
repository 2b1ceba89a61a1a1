/** The room's text, read-only, for a build that has no editor. */

import { fill, make, prose } from "../dom.js";

/** @import { SourceListener } from "../types.js" */

const HOW_TO_GET_IT =
  "Read-only: this follows your own editor. To edit here, install `npm`, then install escape-author again.";

export class Reader {
  #text = "";
  #lines = make("ol", {
    class: "listing",
    tabindex: "0",
    "aria-label": "The room's YAML, read-only",
  });
  #listener;

  /** @param {HTMLElement} parent @param {{text: string}} room @param {SourceListener} listener */
  constructor(parent, room, listener) {
    this.#listener = listener;
    fill(parent, make("p", { class: "read-only" }, ...prose(HOW_TO_GET_IT)), this.#lines);
    this.#show(room.text);
  }

  text() {
    return this.#text;
  }

  /** @param {string} text */
  replace(text) {
    if (text === this.#text) return;
    this.#show(text);
    this.#listener.changed();
  }

  /** @param {number} number */
  goTo(number) {
    this.#mark(number);
    this.#lines.children[number - 1]?.scrollIntoView({ block: "center" });
  }

  /** @param {number} number */
  #mark(number) {
    this.#lines.querySelector(".current")?.classList.remove("current");
    this.#lines.children[number - 1]?.classList.add("current");
    this.#listener.moved(number);
  }

  /** @param {string} text */
  #show(text) {
    this.#text = text;
    const lines = document.createDocumentFragment();
    for (const [at, line] of text.split("\n").entries()) {
      const [, lead = "", key = "", rest = line] = /^([ -]*)(\w+)(:.*)$/.exec(line) ?? [];
      const look = { class: /^ *#/.test(line) && "yaml-comment", click: () => this.#mark(at + 1) };
      lines.append(make("li", look, lead, make("span", { class: "yaml-key" }, key), rest));
    }
    fill(this.#lines, lines);
  }
}
