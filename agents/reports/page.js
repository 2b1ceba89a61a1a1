"use strict";
// Text from a run reaches the page only as text nodes, never as markup.
// The address says what is shown: #left=EPISODE.STEP&right=EPISODE.STEP, or #player=N&metric=NAME.
// An `action` in it stands for the step at which that action worked.

/**
 * @typedef {[step: number, why: string, action: string]} Moment
 * @typedef {{player: number, room: string, run: number, outcome: string, steps: number,
 *   error: ?string, shortfall: ?string, moments: Moment[], [figure: string]: any}} Episode
 * @typedef {{text: ?string, reasoning: ?string, system?: ?string, user: ?string}} Call
 * @typedef {{number: number, action: string, outcome: string, reply: string, said?: string,
 *   thought?: string, hint?: string, mode?: string, progress?: number, calls: Call[],
 *   tasks: string[], taskNews: string[],
 *   sight?: {position: string, scene: string, menu: string}}} Step
 */

const PAGE_LENGTH = 100;
const STEPS_BEFORE_A_MOMENT = 60;
const MOST_EPISODES_LISTED = 2000;

/** @type {(selector: string, within?: ParentNode) => any} */
const find = (selector, within = document) => within.querySelector(selector);
/** @type {Episode[]} */
const episodes = JSON.parse(find("#index").textContent);
/** @type {Record<string, string>} */
const WHY = { ...JSON.parse(find("#missing").textContent), hint: "Hint", guessed: "Code guessed" };
const onRooms = document.body.dataset.suite === "rooms";
/** @type {Record<string, string>} */
const OUTCOMES = onRooms ? {} : { escaped: "done", stuck: "wrong" };
/** @type {Record<string, (step: Step) => unknown>} */
const FILTERS = {
  all: () => true,
  progress: (step) => "progress" in step,
  hint: (step) => step.hint,
  foresight: (step) => step.mode === "foresight",
  tasks: (step) => step.taskNews.length,
  invalid: (step) => step.outcome === "invalid",
};

/** @type {(tag: string, className: string, ...children: any[]) => HTMLElement} */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

/** @type {(href: string, text: string) => HTMLElement} */
const link = (href, text) => Object.assign(make("a", "", text), { href });
/** @type {(title: string, text: string) => HTMLElement} */
const folded = (title, text) =>
  make("details", "", make("summary", "", title), make("pre", "", text));
/** @param {Episode} episode */
const outcomeOf = (episode) => OUTCOMES[episode.outcome] || episode.outcome.replaceAll("_", " ");
/** @param {Episode} episode */
const playerOf = (episode) => find(`#player [value="${episode.player}"]`).text;

function listEpisodes() {
  const figures = onRooms ? ["hints", "progress"] : ["score"];
  const columns = ["run", "steps", ...figures, "tokens", "seconds"];
  const headings = ["Player", "Task", "Outcome"].map((name) => make("th", "label", name));
  headings.push(...columns.map((name) => make("th", "", name[0].toUpperCase() + name.slice(1))));
  find("#episode-list thead").replaceChildren(make("tr", "", ...headings));
  const [player, task] = [find("#player").value, find("#task").value];
  const numbers = [...episodes.keys()].filter(
    (n) => (!player || episodes[n].player === +player) && (!task || episodes[n].room === task),
  );
  const rows = numbers.slice(0, MOST_EPISODES_LISTED).map((number) => {
    const episode = episodes[number];
    const row = make(
      "tr",
      panes.some((pane) => pane.episode === number) ? "chosen" : "",
      make("td", "label", link(`#left=${number}`, playerOf(episode))),
      make("td", "label", episode.room),
      make("td", `label ${episode.outcome}`, outcomeOf(episode)),
      ...columns.map((name) =>
        make("td", "", episode[name].toLocaleString("en", { maximumFractionDigits: 1 })),
      ),
    );
    row.onclick = () => (location.hash = `#left=${number}`);
    return row;
  });
  if (numbers.length > rows.length) {
    rows.push(make("tr", "", make("td", "label", "Choose a player or a task to see the rest.")));
  }
  find("#episode-list tbody").replaceChildren(...rows);
}

/** @type {(number: number) => Promise<any[]>} */
async function readJournal(number) {
  const data = JSON.parse(find(`#journal-${number}`).textContent);
  if (typeof data !== "string") return data;
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).json();
}

/** @type {(before: string[], after: string[]) => string[]} */
function changesBetween(before, after) {
  const nameOf = (/** @type {string} */ task) => task.split(". Needs: ")[0];
  const [had, has] = [before, after].map((tasks) => new Set(tasks.map(nameOf)));
  const changed = after.filter((task) => !before.includes(task));
  return [
    ...[...had].filter((name) => !has.has(name)).map((name) => `Task closed: ${name}`),
    ...changed.map((task) => `${had.has(nameOf(task)) ? "Task updated" : "New task"}: ${task}`),
  ];
}

/** @type {(records: any[]) => Step[]} */
function stepsOf(records) {
  const [sights, steps] = /** @type {[Step["sight"][], Step[]]} */ ([[], []]);
  let [calls, tasks, system] = /** @type {[Call[], string[], ?string]} */ ([[], [], null]);
  for (const record of records) {
    if (record.kind === "sight") sights.push(record);
    if (record.kind === "call")
      calls.push({ ...record, system: (system = record.system ?? system) });
    if (record.kind !== "step") continue;
    const taskNews = record.tasks ? changesBetween(tasks, record.tasks) : [];
    tasks = record.tasks || tasks;
    const [number, sight] = [steps.length + 1, sights[record.sight]];
    steps.push({ ...record, number, sight, calls, tasks, taskNews });
    calls = [];
  }
  return steps;
}

/** One transcript, with its controls. */
class Pane {
  episode = -1;
  focus = 0;
  first = 0;
  /** @type {Step[]} */ steps = [];
  /** @type {Step[]} */ matching = [];

  constructor() {
    this.root = find("#pane").content.firstElementChild.cloneNode(true);
    find("#panes").append(this.root);
    this.part("filter").onchange = this.part("find").oninput = () => this.filter();
    this.part("previous").onclick = () => this.showFrom(this.first - PAGE_LENGTH);
    this.part("next").onclick = () => this.showFrom(this.first + PAGE_LENGTH);
    for (const control of [this.part("jump"), this.part("moments")]) {
      control.onchange = () => this.goTo(Number(control.value));
    }
    this.part("beside").onchange = () => this.setBeside(this.part("beside").value, this.focus);
  }

  /** @param {string} name */
  part(name) {
    return find(`.${name}`, this.root);
  }

  /** Show this transcript at a step, and another where it did the same.
   * @type {(other: string, number: number) => void} */
  setBeside(other, number) {
    location.hash = this.besideAddress(other, number);
  }

  /** @type {(other: string | number, number: number) => string} */
  besideAddress(other, number) {
    const step = this.steps[number - 1];
    const [own, far] = this === panes[0] ? ["left", "right"] : ["right", "left"];
    const wanted = new URLSearchParams({ [own]: `${this.episode}.${number}` });
    if (other !== "") wanted.set(far, String(other));
    if (other !== "" && step) wanted.set("action", this.momentAt(number)?.[2] ?? step.action);
    return `#${wanted}`;
  }

  /** @param {number} number */
  momentAt(number) {
    return episodes[this.episode].moments.find((moment) => moment[0] === number);
  }

  /** @type {(number: number, step: number, action: ?string, other: number) => Promise<void>} */
  async open(number, step, action, other) {
    const episode = episodes[number];
    this.episode = episode ? number : -1;
    this.root.hidden = !episode;
    if (!episode) return;
    const steps = stepsOf(await readJournal(number));
    if (this.episode !== number) return;
    this.steps = steps;
    const lost = episode.steps && !steps.length && "its journal is not in the run's folder";
    const note = [outcomeOf(episode), episode.error || episode.shortfall, lost].filter(Boolean);
    const errand = onRooms || !steps.length ? "" : `${steps[0].sight?.scene} `;
    find("h3", this.root).textContent =
      `${playerOf(episode)} · ${episode.room} · run ${episode.run}`;
    this.part("note").textContent = `${errand}Outcome: ${note.join("; ")}`;
    const moments = episode.moments.map(
      ([at, why, what]) => new Option(`${at}: ${WHY[why]}: ${what}`, String(at)),
    );
    this.part("moments").replaceChildren(new Option("go to…", "0"), ...moments);
    this.part("moments").parentElement.hidden = !moments.length;
    const others = [...episodes.entries()]
      .filter(([n, each]) => n !== number && each.room === episode.room)
      .map(
        ([n, each]) => new Option(`${playerOf(each)}, run ${each.run}`, `${n}`, false, n === other),
      );
    this.part("beside").replaceChildren(new Option("nothing", ""), ...others);
    this.part("beside").parentElement.hidden = !others.length;
    const hinted = episode.moments.find((moment) => moment[2] === action)?.[0];
    const done = steps.find((each) => each.action === action && each.outcome === "success");
    this.goTo(step || hinted || done?.number || 0);
  }

  filter() {
    const wanted = this.part("find").value.toLowerCase();
    const mentions = (/** @type {Step} */ step) =>
      [step.action, step.reply, step.said, step.thought].join("\n").toLowerCase().includes(wanted);
    this.matching = this.steps.filter(FILTERS[this.part("filter").value]).filter(mentions);
    this.showFrom(0);
  }

  /** What led up to a step is shown above it. @param {number} number */
  goTo(number) {
    [this.part("filter").value, this.part("find").value] = ["all", ""];
    [this.matching, this.focus] = [this.steps, Math.min(number, this.steps.length)];
    this.showFrom(this.focus - STEPS_BEFORE_A_MOMENT);
    const [list, focus] = [this.part("steps"), this.part("focus")];
    if (focus) list.scrollTop = focus.offsetTop - list.clientHeight / 3;
  }

  /** @param {number} first */
  showFrom(first) {
    const total = this.matching.length;
    this.first = Math.max(0, Math.min(first, total - 1));
    const page = this.matching.slice(this.first, this.first + PAGE_LENGTH);
    this.part("steps").replaceChildren(...page.map((step) => this.draw(step)));
    this.part("steps").scrollTop = 0;
    const range = `${this.first + 1}–${this.first + page.length} of ${total}`;
    this.part("range").textContent = total ? range : "no steps";
    this.part("previous").disabled = this.first === 0;
    this.part("next").disabled = this.first + PAGE_LENGTH >= total;
  }

  /** @param {Step} step */
  draw(step) {
    const said = step.thought || step.said;
    const repeated = step.thought && step.thought === this.steps[step.number - 2]?.thought;
    /** @type {(className: string, text?: string | false) => unknown} */
    const tag = (className, text) => text && make("span", `tag ${className}`, text);
    const replies = step.calls.map((call) => call.text);
    const others = replies.filter((text) => text && text !== said && text !== step.action);
    const reasoning = step.calls.map((call) => call.reasoning).filter(Boolean);
    const prompts = step.calls
      .filter((call) => call.user)
      .map((call, n, all) =>
        folded(
          `The exact prompt${all.length > 1 ? `, call ${n + 1} of ${all.length}` : ""}`,
          `[system]\n${call.system}\n\n[user]\n${call.user}`,
        ),
      );
    const [moment, sight] = [this.momentAt(step.number), step.sight];
    const body = make(
      "div",
      "",
      ...step.taskNews.map((news) => make("div", "news", news)),
      step.hint && make("div", "hint", `Hint: ${step.hint}`),
      said && !repeated && make("div", "thought", said),
      make(
        "div",
        "",
        make("code", "action", step.action || "(no action)"),
        tag(step.outcome, step.outcome),
        tag("mode", step.mode),
        tag("success", step.progress !== undefined && `${Math.round(step.progress)}%`),
        tag("hint", moment && WHY[moment[1]]),
      ),
      make("div", "reply", step.reply),
      step.tasks.length &&
        folded(`Task list (${step.tasks.length})`, `• ${step.tasks.join("\n• ")}`),
      reasoning.length && folded("Reasoning", reasoning.join("\n\n")),
      others.length && folded("Other model replies before this step", others.join("\n\n")),
      ...prompts,
      onRooms && sight && folded(`Seen in ${sight.position}`, `${sight.scene}\n\n${sight.menu}`),
    );
    const kind = "progress" in step ? "progressed" : step.hint ? "hinted" : "";
    const address = this.besideAddress(this.part("beside").value, step.number);
    const number = make("span", "number", link(address, String(step.number)));
    return make("li", `${kind} ${step.number === this.focus ? "focus" : ""}`, number, body);
  }
}

/** The first moment that a player's figure counts, as EPISODE.STEP.
 * @type {(player: string, metric: string) => string} */
function firstMoment(player, metric) {
  for (const [number, episode] of episodes.entries()) {
    const counts = (/** @type {Moment} */ [, why]) =>
      metric.endsWith(why) || (metric.includes("hints") && why !== "guessed");
    const moment = episode.player === +player && episode.moments.find(counts);
    if (moment) return `${number}.${moment[0]}`;
  }
  return String(episodes.findIndex((episode) => episode.player === +player));
}

async function follow() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const player = wanted.get("player");
  if (player) {
    [find("#player").value, find("#task").value] = [player, ""];
    wanted.set("left", firstMoment(player, wanted.get("metric") ?? ""));
  }
  if (!wanted.has("left") && !wanted.has("right")) return;
  const places = ["left", "right"].map((side) => (wanted.get(side) ?? "-1").split(".").map(Number));
  // Both are shown or hidden before either is drawn, since their width decides where a step lies.
  await Promise.all(
    panes.map((pane, n) =>
      pane.open(places[n][0], places[n][1], wanted.get("action"), places[1 - n][0]),
    ),
  );
  listEpisodes();
  find("#panes").scrollIntoView();
}

const panes = [new Pane(), new Pane()];
find("#player").onchange = find("#task").onchange = listEpisodes;
window.onhashchange = follow;
// A link to where the page already is must lead there again.
document.onclick = ({ target }) => {
  if (target instanceof HTMLAnchorElement && target.hash === location.hash) follow();
};
listEpisodes();
follow();
