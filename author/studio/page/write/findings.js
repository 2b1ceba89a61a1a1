/** The list of findings under the editor. */

import { button, byId, counted, fill, make, prose } from "../dom.js";
import { icon } from "../icons.js";

/** @import { Finding, Trace } from "../types.js" */

const SEVERITIES = ["error", "warning", "note"];
const MAX_LISTED = 200;
const ONCE_PER_ROOM = ["softlock", "clue-left-behind"];

export class FindingList {
  /** @type {Finding[] | null} */
  #findings = null;
  /** @type {Trace[]} */
  #traces = [];
  #goTo;
  #open;

  /** @param {(line: number, column: number) => void} goTo @param {(trace: Trace) => void} open */
  constructor(goTo, open) {
    this.#goTo = goTo;
    this.#open = open;
  }

  /** @param {Finding[]} findings */
  show(findings) {
    this.#findings = findings.toSorted(
      (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
    );
    this.#draw();
  }

  /** @param {Trace[]} traces The plays that show the findings of the proof. */
  link(traces) {
    if (!traces.length && !this.#traces.length) return;
    this.#traces = traces.filter(({ actions }) => actions);
    this.#draw();
  }

  #draw() {
    const findings = this.#findings;
    if (!findings) return;
    const counts = SEVERITIES.map((severity) => {
      const number = findings.filter((each) => each.severity === severity).length;
      return number > 0 && make("span", { class: `count ${severity}` }, counted(number, severity));
    });
    fill(byId("finding-counts"), ...counts);
    const none = !findings.length && make("li", { class: "none" }, icon("check"), "No findings");
    fill(
      byId("finding-list"),
      none,
      ...findings.slice(0, MAX_LISTED).map((each) => this.#row(each)),
    );
  }

  /** @param {Finding} finding */
  #row({ line, column, severity, rule, message, help, fix }) {
    const ofRule = this.#traces.filter((each) => each.rule === rule);
    const trace = ONCE_PER_ROOM.includes(rule)
      ? ofRule[0]
      : ofRule.find((each) => each.line === line);
    // A fix with no spelling to offer is titled with the help, which is too long for a button.
    const title = fix?.title.toLowerCase() === help?.toLowerCase() ? null : fix?.title;
    const click = () => (trace ? this.#open({ ...trace, line }) : this.#goTo(line, column));
    const text = make(
      "button",
      { class: "finding", title: `${severity}: ${rule}`, click },
      make("span", { class: "line" }, String(line)),
      make("span", {}, ...prose(message), help && !title && make("small", {}, ...prose(help))),
    );
    const actions = [
      fix && button(title ?? "Fix", fix.apply),
      trace && button("Step through", click),
    ];
    return make("li", { class: severity, "data-rule": rule }, text, ...actions);
  }
}
