// Draws the page from its address, and turns what the reader does into a new address.

import { addressWith, readAddress, toggled } from "./address.js";
import { find, link, make } from "./dom.js";
import { Pane } from "./pane.js";
import { episodes, onRooms, outcomeOf } from "./steps.js";

const MOST_EPISODES_LISTED = 2000;
const COPIED_MILLISECONDS = 1500;

const panes = [new Pane("left", "right", navigate), new Pane("right", "left", navigate)];
let drawing = Promise.resolve();
let listed = "";

/** @type {import("./pane.js").Navigate} */
function navigate(address, { replace = false, scroll = true } = {}) {
  history[replace || address === location.hash ? "replaceState" : "pushState"](null, "", address);
  redraw(scroll);
}

/** A transcript takes a moment to unpack, so drawings take turns. @param {boolean} scroll */
function redraw(scroll) {
  document.body.ariaBusy = "true";
  const turn = drawing.then(() => drawPage(scroll)).catch(reportError);
  drawing = turn.then(() => void (document.body.ariaBusy = "false"));
}

/** @param {boolean} scroll */
async function drawPage(scroll) {
  const address = readAddress();
  await Promise.all(panes.map((pane) => pane.load(address.get(pane.side))));
  for (const part of document.querySelectorAll("details:not(.pane *)")) {
    if (!(part instanceof HTMLDetailsElement)) continue;
    part.open = address.getAll("open").includes(part.dataset.name ?? "");
  }
  listEpisodes(address.get("player") ?? "", address.get("task") ?? "");
  // Both are shown or hidden before either is drawn, since their width decides where a step lies.
  const resized = panes.filter((pane) => pane.root.hidden === address.has(pane.side));
  for (const pane of resized) pane.root.hidden = !pane.root.hidden;
  for (const pane of panes) pane.draw(address, resized.length > 0);
  if (!scroll) return;
  const isListed = address.has("player") || address.has("task");
  const usual = panes.some((pane) => !pane.root.hidden) ? "panes" : isListed ? "episodes" : "";
  document.getElementById(address.get("at") ?? usual)?.scrollIntoView();
}

/** @type {(player: string, task: string) => void} */
function listEpisodes(player, task) {
  const shown = JSON.stringify([player, task, ...panes.map((pane) => pane.episode?.name)]);
  if (shown === listed) return;
  [listed, find("#player").value, find("#task").value] = [shown, player, task];
  const columns = ["run", "steps", ...(onRooms ? ["hints", "progress"] : ["score"])];
  if (episodes.some((each) => each.efficiency !== null)) columns.push("efficiency");
  columns.push("tokens", "seconds");
  const headings = [make("th", "label name", "Player / Task"), make("th", "label", "Outcome")];
  headings.push(...columns.map((name) => make("th", "", name[0].toUpperCase() + name.slice(1))));
  find("#episode-list thead").replaceChildren(make("tr", "", ...headings));
  const wanted = episodes.filter(
    (each) => (!player || each.player === player) && (!task || each.room === task),
  );
  const rows = wanted.slice(0, MOST_EPISODES_LISTED).map((episode) => {
    const target = addressWith({ player, task, left: episode.name }, new URLSearchParams());
    return make(
      "tr",
      panes.some((pane) => pane.episode === episode) ? "chosen" : "",
      make("td", "label name", link(target, episode.label), make("small", "", episode.room)),
      make("td", `label ${episode.outcome}`, outcomeOf(episode)),
      ...columns.map((name) => {
        const digits = { maximumFractionDigits: name === "efficiency" ? 2 : 1 };
        return make("td", "", episode[name]?.toLocaleString("en", digits) ?? "-");
      }),
    );
  });
  if (wanted.length > rows.length) {
    rows.push(make("tr", "", make("td", "label", "Choose a player or a task to see the rest.")));
  }
  find("#episode-list tbody").replaceChildren(...rows);
}

/** @param {HTMLAnchorElement} anchor */
function follow(anchor) {
  const target = readAddress(anchor.hash);
  if (anchor.closest(".pane")) navigate(anchor.hash, { scroll: false });
  else if (target.has("at")) navigate(addressWith({ at: target.get("at") }));
  else navigate(addressWith({ open: readAddress().getAll("open") }, target));
}

/** @param {HTMLDetailsElement} part */
function toggleFolded(part) {
  const [name, pane] = [part.dataset.name ?? "", panes.find(({ root }) => root.contains(part))];
  if (pane) return pane.toggle(name, !part.open);
  const open = toggled(readAddress().getAll("open"), name, !part.open);
  const at = part.closest("section")?.id ?? null;
  navigate(addressWith({ open, at }), { replace: true, scroll: false });
}

/** @param {HTMLElement} button */
async function copyLink(button) {
  try {
    await navigator.clipboard.writeText(location.href);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy link"), COPIED_MILLISECONDS);
  } catch {
    prompt("Copy this link:", location.href); // Plain HTTP, and some frames, have no clipboard.
  }
}

document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.matches(".copy")) return copyLink(target);
  const row = target.closest("#episode-list tr");
  const [anchor, summary] = [
    target.closest("a") ?? row?.querySelector("a"),
    target.closest("summary"),
  ];
  if (!summary && (!anchor || event.ctrlKey || event.metaKey || event.shiftKey)) return;
  event.preventDefault();
  if (summary) toggleFolded(/** @type {HTMLDetailsElement} */ (summary.parentElement));
  else if (anchor) follow(anchor);
});
for (const name of ["player", "task"]) {
  find(`#${name}`).onchange = () => {
    const address = addressWith({ [name]: find(`#${name}`).value, at: "episodes" });
    navigate(address, { replace: true, scroll: false });
  };
}
addEventListener("hashchange", () => redraw(true));
redraw(true);
