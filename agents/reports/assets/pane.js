// One transcript, with its controls.

import { addressWith, placed, readAddress, toggled } from "./address.js";
import { find } from "./dom.js";
import { describeMoment, drawStep, episodes, mentions, onRooms } from "./steps.js";
import { outcomeOf, readSteps } from "./steps.js";

/** @import { Episode, Step } from "./steps.js" */
/** @typedef {(address: string, how?: {replace?: boolean, scroll?: boolean}) => void} Navigate */

const PAGE_LENGTH = 100;
const STEPS_BEFORE_A_MOMENT = 60;

/** @type {Record<string, (step: Step) => unknown>} */
const FILTERS = {
  all: () => true,
  progress: (step) => "progress" in step,
  hint: (step) => step.hint,
  foresight: (step) => step.mode === "foresight",
  tasks: (step) => step.taskNews.length,
  invalid: (step) => step.outcome === "invalid",
};

export class Pane {
  /** @type {Episode | undefined} */ episode;
  /** @type {Step[]} */ steps = [];
  focus = 0;
  first = 0;
  /** What the list of steps was last drawn from. */
  drawn = "";

  /** @param {string} side @param {string} otherSide @param {Navigate} navigate */
  constructor(side, otherSide, navigate) {
    this.side = side;
    this.otherSide = otherSide;
    this.navigate = navigate;
    this.root = find("#pane").content.firstElementChild.cloneNode(true);
    find("#panes").append(this.root);
    const [filter, wanted] = [this.part("filter"), this.part("find")];
    filter.onchange = () => this.change({ show: filter.value.replace(/^all$/, ""), from: null });
    wanted.oninput = () => this.change({ find: wanted.value, from: null });
    this.part("previous").onclick = () =>
      this.change({ from: Math.max(0, this.first - PAGE_LENGTH) });
    this.part("next").onclick = () => this.change({ from: this.first + PAGE_LENGTH });
    for (const control of [this.part("jump"), this.part("moments")]) {
      control.onchange = () => navigate(this.addressOf(control.value), { scroll: false });
    }
    this.part("beside").onchange = () => this.openBeside(this.part("beside").value);
  }

  /** @param {string} name */
  part(name) {
    return find(`.${name}`, this.root);
  }

  /** @param {import("./address.js").Changes} own */
  change(own) {
    const changes = Object.entries(own).map(([name, value]) => [`${this.side}.${name}`, value]);
    const address = addressWith({ ...Object.fromEntries(changes), at: null });
    this.navigate(address, { replace: true, scroll: false });
  }

  /** A part that is opened takes the focus, so that the address leads back to it.
   * @type {(name: string, isOpen: boolean) => void} */
  toggle(name, isOpen) {
    const open = toggled(readAddress().getAll(`${this.side}.open`), name, isOpen);
    if (isOpen) this.focus = parseInt(name); // It is in view, so nothing is to scroll.
    const place = { step: this.focus, action: null, none: null, from: this.first };
    this.change({ open, ...(isOpen && place) });
  }

  /** @param {string | number} step */
  addressOf(step) {
    return addressWith(placed(this.side, { step }));
  }

  /** Show another episode where it met what this one is at. @param {string} name */
  openBeside(name) {
    const action = name && this.actionInFocus();
    const changes = { ...placed(this.otherSide, { action }), [this.otherSide]: name };
    this.navigate(addressWith(changes));
  }

  /** What the step in focus is about. One with no action is about the next thing achieved. */
  actionInFocus() {
    const [step, moments] = [this.steps[this.focus - 1], this.episode?.moments ?? []];
    if (!step) return null;
    const last = moments.findLast((moment) => moment.step <= this.focus && moment.key);
    if (last && (last.step === this.focus || step.hint)) return last.key;
    const next = this.steps.slice(this.focus).find((each) => "progress" in each);
    return step.key || (next ?? moments.at(-1))?.key || null;
  }

  /** @param {string | null} name */
  async load(name) {
    const episode = episodes.find((each) => each.name === name);
    if (episode === this.episode) return;
    const steps = episode ? await readSteps(episode) : [];
    [this.episode, this.steps, this.drawn] = [episode, steps, ""];
    if (episode) this.drawHeading(episode);
  }

  /** @param {Episode} episode */
  drawHeading(episode) {
    const lost = episode.steps && !this.steps.length && "its journal is not in the run's folder";
    const note = [outcomeOf(episode), episode.error || episode.shortfall, lost].filter(Boolean);
    const errand = onRooms || !this.steps.length ? "" : `${this.steps[0].sight?.scene} `;
    this.part("note").textContent = `${errand}Outcome: ${note.join("; ")}`;
    const moments = episode.moments.map((moment) => {
      const words = [moment.step, describeMoment(moment), moment.action].filter(Boolean);
      return new Option(words.join(": "), String(moment.step));
    });
    const others = episodes
      .filter((each) => each !== episode && each.room === episode.room)
      .map((each) => new Option(`${each.label}, run ${each.run}`, each.name));
    this.part("moments").replaceChildren(new Option("go to…", ""), ...moments);
    this.part("moments").parentElement.hidden = !moments.length;
    this.part("beside").replaceChildren(new Option("nothing", ""), ...others);
    this.part("beside").parentElement.hidden = !others.length;
  }

  /** The step in focus, or 0 and why there is none.
   * @type {(episode: Episode, own: (name: string) => string) => [number, string]} */
  locate(episode, own) {
    const [action, step] = [own("action"), Math.floor(Number(own("step")))];
    if (step > 0) return [Math.min(step, this.steps.length), ""];
    if (own("none")) return [0, `No step of this player counts towards ${own("none")}.`];
    if (!action) return [0, ""];
    const same = this.steps.filter(({ key }) => key === action);
    const hinted = episode.moments.find(({ kind, key }) => key === action && kind !== "guessed");
    const found = hinted?.step ?? (same.find((s) => s.outcome === "success") ?? same[0])?.number;
    return found ? [found, ""] : [0, `This episode has no step and no hint ${action}.`];
  }

  /** @type {(address: URLSearchParams, scroll: boolean) => void} */
  draw(address, scroll) {
    const [{ episode, side }, name] = [this, address.get(this.side)];
    const own = (/** @type {string} */ field) => address.get(`${side}.${field}`) ?? "";
    const heading = episode && `${episode.label} · ${episode.room} · run ${episode.run}`;
    find("h3", this.root).textContent = heading ?? "No such episode";
    for (const part of ["note", "controls", "steps"]) this.part(part).hidden = !episode;
    if (!episode) {
      this.part("message").textContent = /^[\d.]+$/.test(name ?? "")
        ? "This link is to a place in the list of an older report. Choose the episode above."
        : `This report has no episode ${name}.`;
      return;
    }
    const [focus, message] = this.locate(episode, own);
    this.part("message").textContent = message;
    const show = Object.hasOwn(FILTERS, own("show")) ? own("show") : "all";
    const wanted = own("find").toLowerCase();
    const matching = this.steps.filter((s) => FILTERS[show](s) && (!wanted || mentions(s, wanted)));
    // What led up to a step is shown above it.
    const before = matching.findIndex(({ number }) => number === focus) - STEPS_BEFORE_A_MOMENT;
    const from = own("from") ? Math.floor(Number(own("from"))) || 0 : before;
    this.first = Math.max(0, Math.min(from, matching.length - 1));
    const page = matching.slice(this.first, this.first + PAGE_LENGTH);
    const [list, drawn] = [this.part("steps"), JSON.stringify([show, wanted, this.first])];
    const hasMoved = scroll || drawn !== this.drawn || focus !== this.focus;
    if (drawn !== this.drawn) {
      list.replaceChildren(...page.map((step) => drawStep(step, episode.moments, wanted)));
    }
    [this.drawn, this.focus] = [drawn, focus];
    for (const item of list.children) {
      item.classList.toggle("focus", item.dataset.step === String(focus));
      find(".number a", item).href = this.addressOf(item.dataset.step);
    }
    const open = address.getAll(`${side}.open`);
    for (const part of list.querySelectorAll("details")) {
      part.open = open.includes(part.dataset.name);
    }
    this.drawControls(show, own("find"), address.get(this.otherSide), page.length, matching.length);
    const inFocus = this.part("focus");
    if (hasMoved) list.scrollTop = inFocus ? inFocus.offsetTop - list.clientHeight / 3 : 0;
  }

  /** @type {(show: string, wanted: string, other: ?string, shown: number, total: number) => void} */
  drawControls(show, wanted, other, shown, total) {
    const isMoment = this.episode?.moments.some(({ step }) => step === this.focus);
    this.part("filter").value = show;
    if (this.part("find").value !== wanted) this.part("find").value = wanted;
    this.part("jump").value = this.focus || "";
    this.part("moments").value = isMoment ? this.focus : "";
    this.part("beside").value = other ?? "";
    const range = `${this.first + 1}–${this.first + shown} of ${total}`;
    this.part("range").textContent = total ? range : "no steps";
    this.part("previous").disabled = this.first === 0;
    this.part("next").disabled = this.first + PAGE_LENGTH >= total;
  }
}
