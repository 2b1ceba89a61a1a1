// An episode's steps: reading them from the page's data, searching them, and drawing one.

import { find, link, make } from "./dom.js";

/**
 * @typedef {{step: number, kind: string, cause: ?string, action: ?string, key: string}} Moment
 * @typedef {{name: string, player: string, label: string, room: string, run: number,
 *   outcome: string, steps: number, error: ?string, shortfall: ?string, moments: Moment[],
 *   [figure: string]: any}} Episode
 * @typedef {{text?: string, reasoning?: string, system?: string, user?: string, caveats: string[],
 *   request?: object, request_fields?: object, before: string[]}} Call
 * @typedef {{number: number, action: string, key: string, outcome: string, reply: string,
 *   said?: string, thought?: string, hint?: string, mode?: string, progress?: number, calls: Call[],
 *   tasks: string[], taskNews: string[], isRepeatedThought: boolean, searched?: string,
 *   sight?: {position: string, scene: string, menu: string}}} Step
 */

/** @type {Episode[]} */
export const episodes = JSON.parse(find("#index").textContent);
export const onRooms = document.body.dataset.suite === "rooms";
/** @type {Record<string, string>} */
const CAUSES = JSON.parse(find("#causes").textContent);
/** @type {Record<string, string>} */
const OUTCOMES = onRooms ? {} : { escaped: "done", stuck: "wrong" };

/** @param {Episode} episode */
export const outcomeOf = ({ outcome }) => OUTCOMES[outcome] || outcome.replaceAll("_", " ");

/** @param {Moment} moment */
export function describeMoment({ kind, cause }) {
  const why = CAUSES[cause ?? ""];
  if (kind === "stop") return why ? `Stopped: ${why}` : "Stopped";
  return kind === "guessed" ? "Code guessed" : (why ?? "Hint");
}

/** @type {(episode: Episode) => Promise<Step[]>} */
export async function readSteps(episode) {
  const data = JSON.parse(find(`#journal-${episodes.indexOf(episode)}`).textContent);
  if (typeof data !== "string") return stepsOf(data);
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return stepsOf(await new Response(unpacked).json());
}

/** A call's `system` and `request`, and a step's `tasks`, are written only when they change.
 * @type {(records: any[]) => Step[]} */
function stepsOf(records) {
  const [sights, steps] = /** @type {[Step["sight"][], Step[]]} */ ([[], []]);
  let [calls, tasks] = /** @type {[Call[], string[]]} */ ([[], []]);
  let system, request;
  let [chat, asked] = [/** @type {string[]} */ ([]), ""];
  for (const record of records) {
    if (record.kind === "sight") sights.push(record);
    if (record.kind === "call") {
      [system, request] = [record.system ?? system, record.request ?? request];
      const exchange = `${asked}\n\n[assistant]\n${record.last_reply}\n\n[user]\n`;
      const before = record.earlier ? [...chat, exchange].slice(-record.earlier) : [];
      calls.push({ ...record, system, before, request: request ?? record.request_fields });
      if ("text" in record) [chat, asked] = [before, record.user];
    }
    if (record.kind !== "step") continue;
    const taskNews = record.tasks ? changesBetween(tasks, record.tasks) : [];
    tasks = record.tasks || tasks;
    const [number, sight] = [steps.length + 1, sights[record.sight]];
    const isRepeatedThought = Boolean(record.thought) && record.thought === steps.at(-1)?.thought;
    const more = { number, sight, calls, tasks, taskNews, isRepeatedThought };
    steps.push({ key: record.action, ...record, ...more });
    calls = [];
  }
  return steps;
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

/** The folded parts of a step but for its prompts, which repeat the rules and earlier steps.
 * @type {(step: Step) => {name: string, title: string, text: string}[]} */
function foldedParts({ tasks, calls, thought, said, action, sight }) {
  const texts = calls.map((call) => call.text);
  const others = texts.filter((text) => text && text !== (thought || said) && text !== action);
  const reasoning = calls.map((call) => call.reasoning).filter(Boolean);
  const seen = onRooms && sight ? `${sight.scene}\n\n${sight.menu}` : "";
  const listed = tasks.map((task) => `• ${task}`).join("\n");
  return [
    { name: "tasks", title: `Task list (${tasks.length})`, text: listed },
    { name: "reasoning", title: "Reasoning", text: reasoning.join("\n\n") },
    { name: "replies", title: "Other model replies before this step", text: others.join("\n\n") },
    { name: "seen", title: `Seen in ${sight?.position}`, text: seen },
  ].filter(({ text }) => text);
}

/** @param {Call} call */
function allThatWasSent({ system, user, request, caveats, before }) {
  const chat = before.join("") + user;
  const messages = caveats.includes("no-system-role")
    ? [`[user]\n${system}\n\n${chat}`]
    : [`[system]\n${system}`, `[user]\n${chat}`];
  const fields = Object.entries(request ?? {}).map(
    ([name, value]) => `[${name}]\n${JSON.stringify(value, null, 2)}`,
  );
  return [...messages, ...fields].join("\n\n");
}

/** @type {(step: Step, lowerCase: string) => boolean} */
export function mentions(step, lowerCase) {
  const { action, reply, said, thought, hint, taskNews, sight } = step;
  step.searched ??= [action, reply, said, thought, hint, ...taskNews, sight?.position]
    .concat(foldedParts(step).map(({ text }) => text))
    .join("\n")
    .toLowerCase();
  return step.searched.includes(lowerCase);
}

/** @type {(step: Step, moments: Moment[], wanted: string) => HTMLElement} */
export function drawStep(step, moments, wanted) {
  /** @type {(className: string, text?: string | false) => unknown} */
  const tag = (className, text) => text && make("span", `tag ${className}`, text);
  /** @type {(name: string, title: string, text: string, isFound?: boolean) => HTMLElement} */
  const folded = (name, title, text, isFound) => {
    const summary = make("summary", isFound ? "found" : "", title);
    const part = make("details", "", summary, make("pre", "", text));
    part.dataset.name = `${step.number}.${name}`;
    return part;
  };
  const prompts = step.calls
    .filter((call) => call.user)
    .map((call, n, all) => {
      const which = all.length > 1 ? `, call ${n + 1} of ${all.length}` : "";
      return folded(`prompt${n + 1}`, `The exact prompt${which}`, allThatWasSent(call));
    });
  const said = !step.isRepeatedThought && (step.thought || step.said);
  const own = moments.filter((moment) => moment.step === step.number);
  const next = own.find((moment) => moment.kind === "stop")?.action;
  const body = make(
    "div",
    "",
    ...step.taskNews.map((news) => make("div", "news", news)),
    step.hint && make("div", "hint", `Hint: ${step.hint}`),
    said && make("div", "thought", said),
    make(
      "div",
      "",
      make("code", "action", step.action || "(no action)"),
      tag(step.outcome, step.outcome),
      tag("mode", step.mode),
      tag("success", step.progress !== undefined && `${Math.round(step.progress)}%`),
      ...own.map((moment) => tag("hint", describeMoment(moment))),
    ),
    make("div", "reply", step.reply),
    next && make("div", "hint", `Next needed: ${next}`),
    ...prompts,
    ...foldedParts(step).map(({ name, title, text }) =>
      folded(name, title, text, Boolean(wanted) && text.toLowerCase().includes(wanted)),
    ),
  );
  const kind = "progress" in step ? "progressed" : step.hint ? "hinted" : "";
  const item = make("li", kind, make("span", "number", link("#", String(step.number))), body);
  item.dataset.step = String(step.number);
  return item;
}
