/** The choice between the text in the editor and the text on disk, when both have changed. */

import { button, make } from "../dom.js";
import { complain, openDialog, toast } from "../notices.js";
import { EditorState, MergeView } from "./codemirror.js";
import { roomSyntax } from "./syntax.js";

/** @import { RoomFile } from "../files/roomfile.js" */

/** @param {RoomFile} file */
export function chooseVersion(file) {
  const theirs = file.conflict;
  if (!theirs) return;

  /** @param {"editor" | "disk"} winner */
  const choose = (winner) => {
    dialog.close();
    file
      .choose(winner, theirs)
      .then((name) => toast(`The other text is kept as ${name}.`), complain);
  };
  /** @param {string} heading @param {string} label @param {"editor" | "disk"} winner */
  const side = (heading, label, winner) =>
    make(
      "div",
      {},
      make("h3", {}, heading),
      button(label, () => choose(winner), ""),
    );

  const parent = make("div", { class: "comparison", tabindex: "-1", autofocus: true });
  const dialog = openDialog(
    `${file.name} has changed in two places`,
    "conflict",
    make("p", {}, "Choose the text to go on with. The other is kept in the folder set-aside."),
    make(
      "div",
      { class: "sides" },
      side("In the studio", "Keep the studio’s text", "editor"),
      side("On disk", "Take the text on disk", "disk"),
    ),
    parent,
  );
  const extensions = [roomSyntax, EditorState.readOnly.of(true)];
  const comparison = new MergeView({
    parent,
    a: { doc: file.text, extensions },
    b: { doc: theirs.text, extensions },
    collapseUnchanged: { margin: 3, minSize: 4 },
  });
  dialog.addEventListener("close", () => comparison.destroy());
}
