/** The verdict bar. It is marked stale from an edit until the next proof. */

import { button, byId, fill, make, prose } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Trace, Verdict } from "./types.js" */

/** @type {Record<Verdict["tone"], Parameters<typeof icon>[0]>} */
const ICONS = {
  good: "check",
  bad: "close",
  warning: "alert",
  broken: "alert",
  undecided: "query",
};

export class VerdictBar {
  #bar = byId("verdict");
  #hazards = byId("hazards");
  #open;

  /** @param {(fault: Pick<Trace, "line" | "actions">) => void} open Shows a fault's line, and its play if it has one. */
  constructor(open) {
    this.#open = open;
  }

  markStale() {
    this.#bar.classList.add("stale", "stale-figures");
    this.#bar.ariaBusy = "true";
  }

  /** The proof comes first, and the shortest escape and the figures after it. @param {Verdict} verdict */
  show({ tone, title, remark, faults, figures, hazards }) {
    this.#bar.classList.remove("stale");
    this.#bar.dataset.tone = tone;
    fill(/** @type {Element} */ (this.#bar.querySelector(".sign")), icon(ICONS[tone]));
    byId("verdict-title").textContent = title;
    const [fault] = faults;
    const said = fault?.message ?? remark;
    fill(
      byId("verdict-details"),
      make("span", { title: said }, ...prose(said)),
      fault &&
        button(fault.actions ? "Step through" : `Line ${fault.line}`, () => this.#open(fault)),
    );
    if (!figures) return;
    this.#bar.classList.remove("stale-figures");
    const cells = figures.map(({ name, value, meaning }) =>
      make("div", { title: meaning }, make("dt", {}, name), make("dd", {}, value)),
    );
    fill(byId("figures"), ...cells);
    const chips = hazards.map(({ kind, name, remark: about, line }) => {
      const look = { class: `quiet ${kind}`, click: () => this.#open({ line, actions: null }) };
      return make("button", look, icon(kind), make("b", {}, name), about);
    });
    fill(this.#hazards, ...chips);
    this.#hazards.hidden = !chips.length;
  }

  finish() {
    this.#bar.ariaBusy = "false";
  }

  /** @param {string} remark Why there is no verdict. */
  fail(remark) {
    this.show({
      tone: "undecided",
      title: "Not checked",
      remark,
      faults: [],
      shortest: null,
      figures: null,
      hazards: [],
    });
    this.finish();
  }
}
