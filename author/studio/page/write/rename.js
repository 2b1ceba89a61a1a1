/** Renaming, which may reach the room's chain and its other versions. */

import { counted, make } from "../dom.js";
import { form, textField } from "../forms.js";
import { complain, openDialog, toast } from "../notices.js";
import { post } from "../server.js";
import { EditorState, isolateHistory, LSPPlugin } from "./codemirror.js";
import { changesOf } from "./language.js";

/** @import * as lsp from "vscode-languageserver-protocol" */
/** @import { EditorView } from "./codemirror.js" */
/** @import { RoomFile } from "../files/roomfile.js" */

/** @param {EditorView} view @param {RoomFile} file */
export async function rename(view, file) {
  const plugin = /** @type {LSPPlugin} */ (LSPPlugin.get(view));
  const { client, uri } = plugin;
  const { doc, selection } = view.state;
  const place = { textDocument: { uri }, position: plugin.toPosition(selection.main.head) };
  client.sync();
  /** @type {{placeholder: string}} */
  let target;
  try {
    await file.refresh(); // This fails at once if the server has stopped.
    target = await client.request("textDocument/prepareRename", place);
  } catch (error) {
    return complain(error);
  }

  /** @param {Record<string, string>} values */
  async function apply({ name }) {
    await file.refresh();
    /** @type {lsp.WorkspaceEdit} */
    const { changes = {} } = await client.request("textDocument/rename", {
      ...place,
      newName: name,
    });
    const { [uri]: own, ...others } = changes;
    const saves = await Promise.all(
      Object.entries(others).map(([other, edits]) => edited(other, edits)),
    );
    if (view.state.doc !== doc)
      throw new Error("The text has changed meanwhile. Close this and start again.");
    const update = view.state.update({
      changes: changesOf(doc, own),
      annotations: isolateHistory.of("full"),
    });
    if (!saves.length) view.dispatch(update);
    else if (file.conflict) throw new Error("First choose between this text and the one on disk.");
    else {
      // The files on disk must agree with each other, so the room is saved with them.
      await file.saveWith(update.newDoc.toString(), saves).catch((error) => {
        throw new Error(`Nothing was renamed: ${error.message}`);
      });
    }
    dialog.close();
    view.focus();
    const names = saves.map((save) => save.name).join(", ");
    toast(`Renamed in ${counted(own.length, "place")}.${names && ` Saved, along with ${names}.`}`);
  }

  const about = make("p", {}, "Every rule that names it follows. Prose is left as it is.");
  const field = textField("New name", "name", "", target.placeholder);
  const dialog = openDialog(
    `Rename ‘${target.placeholder}’`,
    "narrow",
    about,
    form("Rename", [field], apply),
  );
  field.querySelector("input")?.select();
}

/** What to save for a file that is not open. @param {string} uri @param {lsp.TextEdit[]} edits */
async function edited(uri, edits) {
  const { name, text, version } = await post("read", { uri });
  const state = EditorState.create({ doc: text });
  const { newDoc } = state.update({ changes: changesOf(state.doc, edits) });
  return { name, text: newDoc.toString(), replaces: version };
}
