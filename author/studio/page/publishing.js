/** The Publish menu's downloads, made from the text as it is in the editor. */

import { button, byId, download, make, prose } from "./dom.js";
import { complain, openDialog, toast } from "./notices.js";
import { pickFiles } from "./uploads.js";

/** @import { Jobs } from "./types.js" */

/** @param {Jobs} jobs @param {(files: File[]) => void} showRecords */
export function setUpPublishing(jobs, showRecords) {
  /** @type {Record<string, () => void>} */
  const entries = {
    "publish-page": () => publish(jobs, "page", {}),
    "publish-final": () => publish(jobs, "page", { final: true }),
    "publish-plain": () => publish(jobs, "plain_rooms", {}),
    "pick-playtests": () => pickFiles({ multiple: true }).then(showRecords),
  };
  for (const [id, act] of Object.entries(entries)) {
    byId(id).addEventListener("click", () => {
      byId("publish-menu").hidePopover();
      act();
    });
  }
}

/** @param {Jobs} jobs @param {string} job @param {object} given */
async function publish(jobs, job, given) {
  /** @param {{refusal?: string, name: string, data: string, remarks: string[]}} result */
  const onResult = ({ refusal, name, data, remarks }) => {
    if (refusal) return askToForce(refusal, () => publish(jobs, job, { ...given, force: true }));
    download(
      name,
      Uint8Array.from(atob(data), (character) => character.charCodeAt(0)),
    );
    toast([`Downloaded ${name}.`, ...remarks].join("\n"));
  };
  byId("publish").ariaBusy = "true";
  await jobs.run(job, given, onResult).catch(complain);
  byId("publish").ariaBusy = "false";
}

/** @param {string} refusal @param {() => void} force */
function askToForce(refusal, force) {
  const choices = make(
    "footer",
    { click: () => dialog.close() },
    button("Mend it first", () => {}, "primary"),
    button("Publish anyway", force, ""),
  );
  const dialog = openDialog(
    "Players could not finish this room",
    "narrow",
    make("p", {}, ...prose(refusal)),
    choices,
  );
}
