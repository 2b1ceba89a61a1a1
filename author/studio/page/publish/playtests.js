/** Uploads playtest records, dropped on the window or picked from the menu. */

import { byId } from "../dom.js";
import { complain, toast } from "../notices.js";

/** @import { Upload } from "../types.js" */

const MAX_RECORD_BYTES = 16 * 2 ** 20;

/** @param {(records: Upload[]) => void} show */
export function setUpPlaytests(show) {
  const picker = /** @type {HTMLInputElement} */ (byId("playtest-files"));
  const take = (/** @type {File[]} */ files) => {
    for (const { name } of files.filter(({ size }) => size > MAX_RECORD_BYTES)) {
      toast(`${name} is too large to be a playtest record.`, "bad");
    }
    Promise.all(files.filter(({ size }) => size <= MAX_RECORD_BYTES).map(upload)).then(
      show,
      complain,
    );
  };
  byId("pick-playtests").addEventListener("click", () => {
    byId("publish-menu").hidePopover();
    picker.click();
  });
  picker.addEventListener("change", () => {
    take([...(picker.files ?? [])]);
    picker.value = "";
  });

  /** @param {DragEvent} event */
  const listener = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // The editor would paste a dropped file into the room.
    event.preventDefault();
    event.stopPropagation();
    byId("drop").hidden = event.type === "drop";
    if (event.type === "drop") take([...event.dataTransfer.files]);
  };
  addEventListener("dragover", listener, { capture: true });
  addEventListener("drop", listener, { capture: true });
  byId("drop").addEventListener("dragleave", () => (byId("drop").hidden = true));
}

/** The bytes go as they are, since the server knows the encodings. @param {File} file @returns {Promise<Upload>} */
function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}
