/** The modules that need CodeMirror, loaded only if the build bundled it. */

import { byId } from "../dom.js";
import { setUpInsert } from "./insert.js";
import { rename } from "./rename.js";

export { chooseVersion } from "./conflict.js";
export { Editor } from "./editor.js";

/** @param {import("./editor.js").Editor} editor @param {import("../files/roomfile.js").RoomFile} file */
export function setUpTools(editor, file) {
  setUpInsert(editor, file.name);
  byId("rename").addEventListener("click", () => rename(editor.view, file));
  editor.view.dom.addEventListener(
    "keydown",
    ({ key }) => key === "F2" && rename(editor.view, file),
  );
  byId("editor-tools").hidden = false;
  editor.view.focus();
}
