/** Files from the author's computer, dropped on the window or picked in a dialog. */

import { byId, make } from "./dom.js";
import { toast } from "./notices.js";

/** @import { Upload } from "./types.js" */

const MAX_RECORD_BYTES = 16 * 2 ** 20;

/** @param {(files: File[]) => void} take */
export function acceptDrops(take) {
  /** @param {DragEvent} event */
  const listener = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // The editor would paste a dropped file into the room.
    event.preventDefault();
    event.stopPropagation();
    const isModal = Boolean(document.querySelector("dialog[open]"));
    byId("drop").hidden = isModal || event.type === "drop";
    if (isModal) event.dataTransfer.dropEffect = "none";
    else if (event.type === "drop") take([...event.dataTransfer.files]);
  };
  addEventListener("dragover", listener, { capture: true });
  addEventListener("drop", listener, { capture: true });
  byId("drop").addEventListener("dragleave", () => (byId("drop").hidden = true));
}

/** @param {Record<string, string | boolean>} attributes Those of a file input.
 * @returns {Promise<File[]>} */
export function pickFiles(attributes) {
  const picker = make("input", { type: "file", ...attributes });
  picker.click();
  return new Promise((resolve) => {
    picker.onchange = picker.oncancel = () => resolve([...(picker.files ?? [])]);
  });
}

/** @param {File[]} files */
export function readRecords(files) {
  for (const { name } of files.filter(({ size }) => size > MAX_RECORD_BYTES)) {
    toast(`${name} is too large to be a playtest record.`, "bad");
  }
  return Promise.all(files.filter(({ size }) => size <= MAX_RECORD_BYTES).map(upload));
}

/** The bytes go as they are, since the server knows the encodings.
 * @param {File} file @returns {Promise<Upload>} */
export async function upload(file) {
  return { name: file.name, data: (await dataUrl(file)).split(",")[1] ?? "" };
}

/** @param {File} file @returns {Promise<string>} */
export function dataUrl(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}
