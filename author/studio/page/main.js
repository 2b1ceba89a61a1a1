/** The entry point: opens a room, or the room chooser. */

import { button, byId, make } from "./dom.js";
import { loadBackups } from "./files/drafts.js";
import { placeIcons } from "./icons.js";
import { setUpPanes, setUpTheme } from "./layout.js";
import { banner, complain, messageOf } from "./notices.js";
import { chooseRoom, showWelcome } from "./rooms.js";
import { post } from "./server.js";
import { Workbench } from "./workbench.js";

/** @import { Studio } from "./types.js" */

/** @param {Studio} studio @param {string} name */
async function openRoom(studio, name) {
  const [room, tools] = await Promise.all([
    post("read", { name }),
    studio.has_editor ? import("./write/tools.js") : null,
  ]);
  document.body.classList.add("has-room");
  byId("room").prepend(make("span", {}, name));
  byId("room").addEventListener("click", () => chooseRoom(name).catch(complain));
  setUpPanes();
  await new Workbench(room, tools).start();
}

placeIcons();
setUpTheme();
try {
  /** @type {[Studio, void]} */
  const [studio] = await Promise.all([post("studio"), loadBackups()]);
  const dismiss = button("Dismiss", () => banner("notice", ""));
  banner("notice", studio.notice ?? "", dismiss);
  const name = new URLSearchParams(location.search).get("room") ?? studio.first;
  if (name === null) showWelcome(studio);
  else await openRoom(studio, name).catch((error) => (showWelcome(studio), Promise.reject(error)));
} catch (error) {
  banner("start", messageOf(error));
}
