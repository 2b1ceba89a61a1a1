/** The editor: CodeMirror on the language server. */

import {
  defaultKeymap,
  diff,
  drawSelection,
  EditorView,
  foldGutter,
  foldKeymap,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSelectionMatches,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  keymap,
  search,
  searchKeymap,
} from "./codemirror.js";
import { checkAgain, languageSupport } from "./language.js";
import { roomSyntax } from "./syntax.js";

/** @import { SourceListener } from "../types.js" */

const DIFF_TIMEOUT_MS = 200;

export class Editor {
  /**
   * @param {HTMLElement} parent
   * @param {{name: string, uri: string, text: string}} room
   * @param {SourceListener} listener
   */
  constructor(parent, room, listener) {
    const extensions = [
      roomSyntax,
      languageSupport(room.name, room.uri, listener.found),
      history(),
      drawSelection(),
      foldGutter(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSelectionMatches({ minSelectionLength: 3 }),
      search({ top: true }),
      keymap.of([
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...foldKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({ "aria-label": "The room's YAML" }),
      EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        if (docChanged) listener.changed();
        if (docChanged || selectionSet) listener.moved(this.line);
      }),
    ];
    this.view = new EditorView({ parent, doc: room.text, extensions });
  }

  get line() {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  checkAgain() {
    checkAgain(this.view);
  }

  text() {
    return this.view.state.doc.toString();
  }

  /** Only what differs is changed, so the cursor keeps its place. One undo takes it back.
   * @param {string} text @param {boolean} [isShown] Whether to scroll to the first change. */
  replace(text, isShown) {
    const changes = diff(this.text(), text, { timeout: DIFF_TIMEOUT_MS }).map(
      ({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: text.slice(fromB, toB) }),
    );
    if (!changes.length) return;
    const anchor = changes[0].from + (changes[0].insert.length >> 1);
    const view = isShown && { selection: { anchor }, scrollIntoView: true };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full"), ...view });
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    const key = direction === "undo" ? "Mod-z" : "Mod-y";
    historyKeymap.find((binding) => binding.key === key)?.run?.(this.view);
  }

  /** @param {number} number @param {number} [column] */
  goTo(number, column) {
    const { doc } = this.view.state;
    const line = doc.line(Math.min(Math.max(number, 1), doc.lines));
    const anchor = Math.min(
      line.from + (column ? column - 1 : line.text.search(/[^ -]|$/)),
      line.to,
    );
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }
}
