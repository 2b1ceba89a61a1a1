/** The review of the room, under the chart. It is worked out only while it is open. */

import { button, byId, counted, fill, make, prose } from "../dom.js";
import { messageOf } from "../notices.js";
import { readStored, store } from "../storage.js";

/** @import { Child } from "../make.js" */
/** @import { Dossier, Dossiers, Jobs, Review } from "../types.js" */

export class DossierPanel {
  /** @type {Dossiers} */
  #known = {};
  #failure = "";
  /** @type {string | null} */
  #shown = readStored("dossier-of", "sessionStorage");
  #panel = byId("dossier");
  #jobs;
  #goTo;
  #changed;

  /**
   * @param {Jobs} jobs
   * @param {(line: number, column: number) => void} goTo
   * @param {() => void} changed Called when `findingsAt` may have changed.
   */
  constructor(jobs, goTo, changed) {
    this.#jobs = jobs;
    this.#goTo = goTo;
    this.#changed = changed;
    this.#setOpen(readStored("dossier") ?? false);
    byId("dossier-button").addEventListener("click", () => {
      this.#setOpen(Boolean(this.#panel.hidden));
      changed();
      this.update();
    });
  }

  markStale() {
    this.#jobs.cancel("dossiers");
    this.#panel.ariaBusy = "true";
  }

  async update() {
    this.markStale();
    this.#failure = "";
    if (this.#panel.hidden) return;
    const difficulty = /** @type {HTMLSelectElement} */ (byId("difficulty")).value;
    const onResult = (/** @type {Dossiers} */ part) => {
      Object.assign(this.#known, part);
      this.#draw();
      this.#changed();
    };
    try {
      if (await this.#jobs.run("dossiers", { difficulty }, onResult))
        this.#panel.ariaBusy = "false";
    } catch (error) {
      // The last review stays, dimmed.
      this.#failure = messageOf(error);
      this.#draw();
    }
  }

  /** It does not follow the cursor, so that a puzzle stays in view while its texts are edited.
   * @param {string | undefined} id A puzzle's. Any other shows the whole room. */
  show(id) {
    store("dossier-of", (this.#shown = id ?? null), "sessionStorage");
    this.#draw();
    this.#panel.scrollTop = 0;
  }

  /** A puzzle's findings, while the panel is open. @param {string} id */
  findingsAt(id) {
    const { review } = this.#known;
    if (!review || this.#panel.hidden) return [];
    const places = review.puzzles.find((each) => each.id === id)?.findings ?? [];
    return places.map((at) => review.diagnostics[at]);
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#panel.hidden = !isOpen;
    byId("dossier-button").ariaPressed = String(isOpen);
    store("dossier", isOpen);
    this.#draw();
  }

  #draw() {
    const { review, rating = "" } = this.#known;
    const puzzle = review?.puzzles.find(({ id }) => id === this.#shown);
    if (!review) fill(this.#panel, make("p", {}, this.#failure || "Reviewing…"));
    else if (puzzle) fill(this.#panel, ...this.#ofPuzzle(puzzle));
    else fill(this.#panel, ...this.#ofRoom(review, rating));
    if (review && this.#failure) this.#panel.prepend(make("p", { class: "why" }, this.#failure));
  }

  /** @param {Review} review @param {string} rating */
  #ofRoom({ diagnostics, complete, english }, rating) {
    const remarks = [
      !complete && "The budget ran out, so findings may be missing.",
      !english && "The checks that read English are left out.",
      "Choose a box to see what a player has to go on.",
    ];
    return [
      make("h3", {}, "The whole room"),
      make("p", { class: "rating" }, ...prose(rating[0].toUpperCase() + rating.slice(1))),
      make("p", {}, remarks.filter(Boolean).join(" ")),
      ...section(counted(diagnostics.length, "finding"), this.#findings(diagnostics)),
    ];
  }

  /** @param {Dossier} puzzle */
  #ofPuzzle(puzzle) {
    const texts = puzzle.texts.map(({ text, role, owner, key, line, column }) => {
      const source = make("small", {}, key === "desc" ? owner : `${owner}, ${key}`);
      const look = { class: `passage ${role}`, click: () => this.#goTo(line, column) };
      return make("button", look, source, make("span", { dir: "auto" }, text.trim()));
    });
    const tries = puzzle.too_early.map(({ action, when, answer, is_written }) =>
      make(
        "p",
        { class: "passage" },
        make("small", {}, make("code", {}, action), ` while ${when}`),
        make("span", { dir: "auto" }, answer),
        !is_written && make("small", {}, "The game’s own words"),
      ),
    );
    return [
      make(
        "header",
        {},
        make("h3", {}, puzzle.title),
        button("Whole room", () => this.show(undefined)),
      ),
      ...this.#findings(this.findingsAt(puzzle.id)),
      facts(puzzle),
      ...section("What a player can have read", texts),
      ...section("Tried too early", tries),
      ...section("Your hints", ownHints(this.#known.own_hints?.[puzzle.id] ?? [])),
      ...section("What Hint says on the way", hintsFor(this.#known, puzzle.id)),
    ];
  }

  /** @param {Review["diagnostics"]} findings */
  #findings(findings) {
    return findings.map(({ severity, rule, message, help, line, column }) =>
      make(
        "button",
        { class: `passage ${severity}`, title: rule, click: () => this.#goTo(line, column) },
        make("span", {}, ...prose(message)),
        help && make("small", {}, ...prose(help)),
      ),
    );
  }
}

/** @param {string} title @param {Child[]} content */
function section(title, content) {
  return content.length ? [make("h4", {}, title), ...content] : [];
}

/** @param {Dossier} puzzle */
function facts({ actions, needs, round, clue_moves: moves, clue_rounds: rounds, choices }) {
  const far = moves ? `${counted(moves, "move")} away` : moves === 0 ? "at hand" : "out of reach";
  const rows = {
    Answer: actions.join(", "),
    Opens: round === null && "never",
    Needs: needs.join("; "),
    Clue: rounds !== null && far + (rounds ? `, ${counted(rounds, "round")} of puzzles back` : ""),
    Guess: choices && `1 in ${choices.toLocaleString("en")}`,
  };
  const cells = Object.entries(rows).flatMap(([name, value]) =>
    value ? [make("dt", {}, name), make("dd", {}, value)] : [],
  );
  return make("dl", {}, ...cells);
}

/** @param {string[]} texts */
function ownHints(texts) {
  const items = texts.map((text) => make("li", { dir: "auto" }, text));
  const when = "They speak first, and may do so at an earlier step that leads here.";
  return items.length ? [make("ol", { class: "own" }, ...items), make("p", {}, when)] : [];
}

/** @param {Dossiers} known @param {string} id */
function hintsFor({ hints, hints_win }, id) {
  if (!hints) return [make("p", {}, "Following the hints…")];
  const none = hints_win
    ? "None. A player who follows the hints wins without it."
    : "None. The hints lead to no win, and not to this.";
  const said = new Set();
  const lists = (hints[id] ?? []).map((texts) => {
    // The steps of one puzzle share their vaguer hints.
    const items = texts.flatMap((text, at) => {
      const isRepeat = at < texts.length - 1 && said.has(text);
      said.add(text);
      return isRepeat ? [] : [make("li", { value: String(at + 1), dir: "auto" }, text)];
    });
    return make("ol", { class: "ladder" }, ...items);
  });
  return lists.length ? lists : [make("p", {}, none)];
}
