/** Choosing a room of the folder, or starting one. */

import { button, byId, fill, make } from "./dom.js";
import { draftList } from "./files/draftlist.js";
import { listDrafts } from "./files/drafts.js";
import { choiceField, form, textField } from "./forms.js";
import { icon } from "./icons.js";
import { openDialog } from "./notices.js";
import { addressOf, post } from "./server.js";

/** @import { Draft } from "./files/drafts.js" */
/** @import { Studio } from "./types.js" */

/** @param {Studio} studio */
export async function showWelcome(studio) {
  const heading = make("h1", {}, "Write, see, play and prove a room");
  const folder = make("p", { class: "folder" }, studio.folder);
  const card = make("div", { class: "card" }, heading, folder, await chooser(studio, null));
  fill(byId("welcome"), card);
  byId("welcome").hidden = false;
  byId("welcome").querySelector("input")?.focus();
}

/** @param {string} current */
export async function chooseRoom(current) {
  /** @type {Studio} */
  const studio = await post("studio");
  openDialog(
    "Rooms",
    "rooms",
    make("p", { class: "folder" }, studio.folder),
    await chooser(studio, current),
  );
}

/** @param {Studio} studio @param {string | null} current */
async function chooser(studio, current) {
  const links = studio.rooms.map((name) => {
    const link = make("a", { href: addressOf(name), "aria-current": name === current && "page" });
    fill(link, icon("file"), make("span", {}, name));
    return make("li", {}, link);
  });
  const list = links.length
    ? make("ul", {}, ...links)
    : make("p", { class: "empty" }, "There are no rooms in this folder yet.");
  return make(
    "div",
    { class: "chooser" },
    await unsavedTexts(studio, current),
    make("section", {}, make("h3", {}, "Start a room"), newRoomForm()),
    make("section", {}, make("h3", {}, "Open a room"), list),
  );
}

/** The other rooms' drafts, which stay in reach even if their files cannot be opened.
 * @param {Studio} studio @param {string | null} current */
async function unsavedTexts(studio, current) {
  const inside = studio.uri.replace(/\/?$/, "/");
  const title = (/** @type {Draft} */ { uri }) => decodeURIComponent(uri.replace(inside, ""));
  const drafts = (await listDrafts()).filter((draft) => title(draft) !== current);
  if (!drafts.length) return null;
  const opener = (/** @type {Draft} */ draft) =>
    draft.uri.startsWith(inside) &&
    button("Open the room", () => location.assign(addressOf(title(draft))));
  const list = draftList(drafts, { title, opener });
  return make("section", { class: "unsaved" }, make("h3", {}, "Unsaved text"), list);
}

function newRoomForm() {
  const fields = [
    textField("Name", "name", "cellar"),
    choiceField("Start from", "start", [
      new Option("A small example, with comments", "example"),
      new Option("One empty scene", "blank"),
    ]),
    choiceField("Format", "format", [
      new Option("Plain, as EscapeBench reads it", "plain"),
      new Option("Extended: conditions, counters, timers", "extended"),
    ]),
  ];
  return form("Create", fields, async ({ name, start, format }) => {
    const asked = { name: name.trim(), blank: start === "blank", extended: format === "extended" };
    location.assign(addressOf((await post("new", asked)).name));
  });
}
