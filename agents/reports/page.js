"use strict";
// Text from a run reaches the page only as text nodes, never as markup.

const PAGE_LENGTH = 100;
const MOST_EPISODES_LISTED = 2000;
const byId = (id) => document.getElementById(id);
const episodes = JSON.parse(byId("index").textContent);
const playerNames = [...byId("player").options].slice(1).map((option) => option.text);
const onRooms = document.body.dataset.suite === "rooms";
const OUTCOMES = onRooms ? {} : { escaped: "done", stuck: "wrong" };
const FILTERS = {
  all: () => true,
  progress: (step) => "progress" in step,
  hint: (step) => step.hint,
  foresight: (step) => step.mode === "foresight",
  tasks: (step) => step.taskNews.length,
  invalid: (step) => step.outcome === "invalid",
};
const shown = { episode: -1, steps: [], matching: [], first: 0 };

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

function outcomeOf(episode) {
  return OUTCOMES[episode.outcome] || episode.outcome.replaceAll("_", " ");
}

function listEpisodes() {
  const figures = onRooms ? ["hints", "progress"] : ["score"];
  const columns = ["run", "steps", ...figures, "tokens", "seconds"];
  const heading = (name) => name[0].toUpperCase() + name.slice(1);
  const headings = ["Agent", "Task", "Outcome"].map((name) => make("th", "label", name));
  headings.push(...columns.map((name) => make("th", "", heading(name))));
  byId("episode-list").tHead.replaceChildren(make("tr", "", ...headings));
  const [player, task] = [byId("player").value, byId("task").value];
  const numbers = [...episodes.keys()].filter(
    (n) => (!player || episodes[n].player === +player) && (!task || episodes[n].room === task),
  );
  const rows = numbers.slice(0, MOST_EPISODES_LISTED).map((number) => {
    const episode = episodes[number];
    const values = { ...episode, tokens: episode.prompt_tokens + episode.completion_tokens };
    const figure = (name) => values[name].toLocaleString("en", { maximumFractionDigits: 1 });
    const link = make("a", "", playerNames[episode.player]);
    link.href = `#episode-${number}`;
    const row = make(
      "tr",
      number === shown.episode ? "chosen" : "",
      make("td", "label", link),
      make("td", "label", episode.room),
      make("td", `label ${episode.outcome}`, outcomeOf(episode)),
      ...columns.map((name) => make("td", "", figure(name))),
    );
    row.onclick = () => (location.hash = link.hash);
    return row;
  });
  if (numbers.length > rows.length) {
    rows.push(make("tr", "", make("td", "label", "Choose an agent or a task to see the rest.")));
  }
  byId("episode-list").tBodies[0].replaceChildren(...rows);
}

async function readJournal(number) {
  const data = JSON.parse(byId(`journal-${number}`).textContent);
  if (typeof data !== "string") return data;
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).json();
}

function changesBetween(before, after) {
  const nameOf = (task) => task.split(". Needs: ")[0];
  const [had, has] = [before, after].map((tasks) => new Set(tasks.map(nameOf)));
  const changed = after.filter((task) => !before.includes(task));
  return [
    ...[...had].filter((name) => !has.has(name)).map((name) => `Task closed: ${name}`),
    ...changed.map((task) => `${had.has(nameOf(task)) ? "Task updated" : "New task"}: ${task}`),
  ];
}

function stepsOf(records) {
  const [sights, steps] = [[], []];
  let [calls, tasks] = [[], []];
  for (const record of records) {
    if (record.kind === "sight") sights.push(record);
    if (record.kind === "call") calls.push(record);
    if (record.kind !== "step") continue;
    const taskNews = record.tasks ? changesBetween(tasks, record.tasks) : [];
    tasks = record.tasks || tasks;
    const [number, sight] = [steps.length + 1, sights[record.sight]];
    steps.push({ ...record, number, sight, calls, tasks, taskNews });
    calls = [];
  }
  return steps;
}

function folded(title, text) {
  return make("details", "", make("summary", "", title), make("pre", "", text));
}

function drawStep(step) {
  const said = step.thought || step.said;
  const repeated = step.thought && step.thought === shown.steps[step.number - 2]?.thought;
  const tag = (className, text) => text && make("span", `tag ${className}`, text);
  const tasks = step.tasks.map((task) => `• ${task}`).join("\n");
  const replies = step.calls.map((call) => call.text);
  const others = replies.filter((text) => text && text !== said && text !== step.action);
  const reasoning = step.calls.map((call) => call.reasoning).filter(Boolean);
  const { position, scene, menu } = step.sight;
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
      tag("success", "progress" in step && `${Math.round(step.progress)}%`),
    ),
    make("div", "reply", step.reply),
    step.tasks.length && folded(`Task list (${step.tasks.length})`, tasks),
    reasoning.length && folded("Reasoning", reasoning.join("\n\n")),
    others.length && folded("Other model replies before this step", others.join("\n\n")),
    onRooms && folded(`Seen in ${position}`, `${scene}\n\n${menu}`),
  );
  const kind = "progress" in step ? "progressed" : step.hint ? "hinted" : "";
  return make("li", kind, make("span", "number", String(step.number)), body);
}

function showFrom(first) {
  const total = shown.matching.length;
  shown.first = Math.max(0, Math.min(first, total - 1));
  const page = shown.matching.slice(shown.first, shown.first + PAGE_LENGTH);
  byId("steps").replaceChildren(...page.map(drawStep));
  const range = `${shown.first + 1}–${shown.first + page.length} of ${total}`;
  byId("range").textContent = total ? range : "no steps";
  byId("previous").disabled = shown.first === 0;
  byId("next").disabled = shown.first + PAGE_LENGTH >= total;
  if (byId("transcript").getBoundingClientRect().top < 0) byId("transcript").scrollIntoView();
}

function filterSteps() {
  const wanted = byId("find").value.toLowerCase();
  const mentions = (step) =>
    [step.action, step.reply, step.said, step.thought].join("\n").toLowerCase().includes(wanted);
  shown.matching = shown.steps.filter(FILTERS[byId("filter").value]).filter(mentions);
  showFrom(0);
}

async function openEpisode() {
  const number = Number(location.hash.match(/^#episode-(\d+)$/)?.[1] ?? -1);
  const episode = episodes[number];
  if (!episode) return;
  shown.episode = number;
  const steps = stepsOf(await readJournal(number));
  if (shown.episode !== number) return;
  shown.steps = steps;
  const title = `${playerNames[episode.player]} · ${episode.room} · run ${episode.run}`;
  const missing = episode.steps && !steps.length && "its journal is not in the run's folder";
  const note = [outcomeOf(episode), episode.error || episode.shortfall, missing];
  byId("transcript-title").textContent = title;
  const errand = onRooms || !steps.length ? "" : `${steps[0].sight.scene} `;
  byId("transcript-note").textContent = `${errand}Outcome: ${note.filter(Boolean).join("; ")}`;
  byId("transcript").hidden = false;
  listEpisodes();
  filterSteps();
  byId("transcript").scrollIntoView();
}

byId("player").onchange = byId("task").onchange = listEpisodes;
byId("filter").onchange = byId("find").oninput = filterSteps;
byId("previous").onclick = () => showFrom(shown.first - PAGE_LENGTH);
byId("next").onclick = () => showFrom(shown.first + PAGE_LENGTH);
byId("jump").onchange = () => {
  const first = shown.matching.findIndex((step) => step.number >= byId("jump").value);
  showFrom(first < 0 ? Infinity : first);
};
window.onhashchange = openEpisode;
listEpisodes();
openEpisode();
