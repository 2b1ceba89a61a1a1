/** The See pane: a picture that follows the text, the cursor and the play. */

import { button, byId, fill, make, makeSvg } from "../dom.js";
import { icon } from "../icons.js";
import { showPane } from "../layout.js";
import { messageOf } from "../notices.js";
import { readStored, store } from "../storage.js";
import { DossierPanel } from "./dossier.js";
import { showLegend } from "./legend.js";
import { Viewport, ZOOM_STEP } from "./viewport.js";

/** @import { Box, Jobs, Picture, PlayState, Upload } from "../types.js" */

export class PicturePane {
  /** @type {string} */
  #view = readStored("view") ?? "puzzle";
  /** The last good picture of each view. @type {Map<string, Picture>} */
  #pictures = new Map();
  /** @type {Map<Element, Box>} */
  #boxes = new Map();
  /** @type {Box | undefined} */
  #selected;
  #line = 0;
  /** @type {PlayState | null} */
  #play = null;
  /** @type {Record<string, string>} */
  #status = {};
  /** @type {Upload[]} */
  #records = [];
  #pane = byId("see");
  #viewport = new Viewport(byId("canvas"), (target) => this.#clicked(target));
  #jobs;
  #goTo;
  #walkTo;
  #dossier;

  /** @param {Jobs} jobs @param {(line: number, column?: number) => void} goTo @param {(box: Box) => void} walkTo */
  constructor(jobs, goTo, walkTo) {
    this.#jobs = jobs;
    this.#goTo = goTo;
    this.#walkTo = walkTo;
    this.#dossier = new DossierPanel(jobs, goTo, () => this.#markFindings());
    byId("dossier-button").addEventListener("click", () => this.#dossier.show(this.#selected?.id));
    byId("difficulty").addEventListener("change", () => this.#dossier.update());
    for (const tab of byId("views").querySelectorAll("button")) {
      tab.addEventListener("click", () => this.switchTo(tab.dataset.view ?? ""));
    }
    byId("zoom-in").addEventListener("click", () => this.#viewport.zoom(ZOOM_STEP));
    byId("zoom-out").addEventListener("click", () => this.#viewport.zoom(1 / ZOOM_STEP));
    byId("zoom-fit").addEventListener("click", () => this.#viewport.fit());
    byId("canvas").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault(); // The key would be typed into the editor, once that has the focus.
      this.#clicked(/** @type {Element} */ (event.target), event.key === "Enter");
    });
    // A box in a hidden pane cannot be measured.
    new ResizeObserver(() => this.#markFindings()).observe(this.#pane);
    this.#draw();
  }

  markStale() {
    this.#jobs.cancel("picture");
    this.#dossier.markStale();
    this.#pane.ariaBusy = "true";
  }

  update() {
    const view = this.#view;
    this.markStale();
    if (view === "scenes") return this.#finish("");
    if (view === "puzzle") this.#dossier.update();
    const onResult = (/** @type {Picture} */ picture) => {
      this.#pictures.set(view, picture);
      this.#draw();
      this.#finish("");
    };
    this.#jobs.run("picture", { view, records: this.#records }, onResult).catch((error) => {
      this.#finish(
        this.#pictures.has(view) ? `The last good picture. ${messageOf(error)}` : messageOf(error),
      );
    });
  }

  /** Highlight the nodes whose line ranges enclose a line most tightly, unless the author is at work
   * on a box. @param {number} line */
  highlight(line) {
    this.#line = line;
    const chosen = [...this.#boxes.values()].find(({ id }) => id === this.#selected?.id);
    if (chosen && this.#pane.matches(":focus-within")) return this.#select(chosen, [chosen]);
    const sizes = [...this.#boxes.values()].map((box) => {
      const around = box.stretches.filter(([first, last]) => first <= line && line <= last);
      return { box, size: Math.min(...around.map(([first, last]) => last - first)) };
    });
    const smallest = Math.min(...sizes.map(({ size }) => size), Number.MAX_VALUE);
    const lit = sizes.filter(({ size }) => size === smallest).map(({ box }) => box);
    this.#select(lit.find(({ id }) => id === this.#selected?.id) ?? lit[0], lit);
  }

  /** @param {PlayState} play */
  showPlay(play) {
    this.#play = play;
    const onResult = (/** @type {{status: Record<string, string>}} */ { status }) => {
      this.#status = status;
      this.#markPlay();
    };
    // While the text cannot be run, the marks stay as they were.
    this.#jobs.run("status", { actions: play.actions }, onResult).catch(() => {});
  }

  /** @param {Upload[]} records */
  showPlaytests(records) {
    this.#records = [
      ...this.#records.filter((old) => !records.some(({ data }) => data === old.data)),
      ...records,
    ];
    this.switchTo("puzzle");
  }

  /** @param {string} view */
  switchTo(view) {
    showPane("see");
    this.#view = view;
    store("view", view);
    this.#draw();
    this.update();
  }

  /** @param {string} error */
  #finish(error) {
    this.#pane.ariaBusy = "false";
    this.#pane.classList.toggle("outdated", Boolean(error));
    const note = error || (this.#boxes.size ? "" : "Nothing to draw yet.");
    Object.assign(byId("picture-note"), { textContent: note, hidden: !note });
  }

  #draw() {
    this.#pane.dataset.view = this.#view;
    for (const tab of byId("views").querySelectorAll("button")) {
      tab.ariaPressed = String(tab.dataset.view === this.#view);
    }
    const picture = this.#pictures.get(this.#view);
    const svg = picture
      ? new DOMParser().parseFromString(picture.svg, "image/svg+xml").querySelector("svg")
      : null;
    const focused = this.#boxes.get(/** @type {Element} */ (document.activeElement));
    this.#boxes.clear();
    for (const box of picture?.boxes ?? []) {
      const node = svg?.getElementById(box.id);
      if (!node) continue;
      this.#boxes.set(node, box);
      for (const [name, value] of Object.entries({
        tabindex: "0",
        role: "button",
        "aria-label": box.label,
      })) {
        node.setAttribute(name, value);
      }
    }
    // Graphviz makes a link of whatever has a tooltip.
    for (const link of svg?.querySelectorAll("a") ?? []) link.removeAttribute("xlink:href");
    this.#viewport.show(this.#view, svg);
    if (focused) /** @type {SVGElement | null} */ (svg?.getElementById(focused.id))?.focus();
    showLegend(picture?.legend ?? [], this.#view);
    this.#showSummary(picture?.playtests ?? null);
    this.#markPlay();
    this.#markFindings();
    this.highlight(this.#line);
  }

  #markPlay() {
    for (const [node, { id, scene }] of this.#boxes) {
      const isHere = this.#view === "map" && scene !== null && scene === this.#play?.scene;
      const status = isHere ? "here" : this.#view === "puzzle" && this.#status[id];
      if (status && this.#play?.actions.length) node.setAttribute("data-play", status);
      else node.removeAttribute("data-play");
    }
  }

  #markFindings() {
    for (const [node, { id }] of this.#boxes) {
      node.querySelector(".badge")?.remove();
      const findings = this.#view === "puzzle" ? this.#dossier.findingsAt(id) : [];
      if (!findings.length) continue;
      const { x, y, width } = /** @type {SVGGElement} */ (node).getBBox();
      const tone = findings.some(({ severity }) => severity === "warning") ? "warning" : "note";
      const place = { class: `badge ${tone}`, transform: `translate(${x + width - 2} ${y})` };
      const count = makeSvg("text", {}, String(findings.length));
      node.append(makeSvg("g", place, makeSvg("circle", { r: "9" }), count));
    }
  }

  /** @param {Picture["playtests"]} playtests */
  #showSummary(playtests) {
    byId("playtests").hidden = !playtests;
    if (!playtests) return;
    const clear = () => {
      this.#records = [];
      this.update();
    };
    const details = playtests.details.map((line) => make("li", {}, line));
    const summary = make(
      "details",
      { open: true },
      make("summary", {}, playtests.summary),
      make("ul", {}, ...details),
    );
    fill(byId("playtests"), summary, button("Clear", clear));
  }

  /** @param {Element} target @param {boolean} [goToLine] */
  #clicked(target, goToLine = true) {
    const box = this.#boxes.get(target.closest(".node") ?? target);
    this.#selected = box;
    if (this.#view === "puzzle") this.#dossier.show(box?.id);
    if (goToLine && box?.line) this.#goTo(box.line);
    this.#select(box, box ? [box] : []);
  }

  /** @param {Box | undefined} chosen @param {Box[]} lit */
  #select(chosen, lit) {
    this.#selected = chosen;
    for (const [node, box] of this.#boxes) node.classList.toggle("lit", lit.includes(box));
    byId("chosen").hidden = !chosen;
    if (!chosen) return;
    const centre = () =>
      this.#boxes.forEach((box, node) => box === chosen && this.#viewport.centre(node));
    const walk = { class: "primary small", click: () => this.#walkTo(chosen) };
    fill(
      byId("chosen"),
      make(
        "button",
        { class: "quiet", title: "Zoom to it", click: centre },
        icon("locate"),
        make("b", {}, chosen.label),
      ),
      (chosen.scene !== null || chosen.actions.length > 0) &&
        make("button", walk, icon("play"), "Play from here"),
    );
  }
}
