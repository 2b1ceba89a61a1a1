/** How a room's YAML is coloured, wrapped and indented. The colours are in editor.css. */

import {
  Decoration,
  EditorView,
  HighlightStyle,
  highlightSpecialChars,
  indentService,
  lineNumbers,
  syntaxHighlighting,
  tags,
  ViewPlugin,
  yaml,
} from "./codemirror.js";

const LEAD = /^ *(?:- +)*/;
const MARKS = Object.entries({
  "yaml-name": /^[ -]*name: +([^#]*[^#\s])/d,
  "yaml-verb": /^ *- ["']?(click$|[a-z_]+(?=,[^:]*$))/d,
}).map(([name, pattern]) => ({ pattern, mark: Decoration.mark({ class: name }) }));
const DEEPEST_HANG = 24;

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), class: "yaml-key" },
  { tag: tags.comment, class: "yaml-comment" },
  { tag: [tags.punctuation, tags.separator, tags.bracket, tags.meta], class: "yaml-sign" },
  { tag: [tags.labelName, tags.typeName], class: "yaml-verb" },
]);

/** Names and verbs stand out, and a wrapped line hangs under its own start. @param {EditorView} view */
function decorate({ state: { doc }, viewport }) {
  const found = [];
  for (
    let number = doc.lineAt(viewport.from).number;
    number <= doc.lineAt(viewport.to).number;
    number++
  ) {
    const { from, text } = doc.line(number);
    const hang = Math.min(
      text.replace(LEAD, "") ? (LEAD.exec(text)?.[0].length ?? 0) + 2 : 0,
      DEEPEST_HANG,
    );
    found.push(Decoration.line({ attributes: { style: `--hang: ${hang}ch` } }).range(from));
    for (const { pattern, mark } of MARKS) {
      const place = pattern.exec(text)?.indices?.[1];
      if (place) found.push(mark.range(from + place[0], from + place[1]));
    }
  }
  return Decoration.set(found, true);
}

const decorations = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update(update) {
      if (update.docChanged || update.viewportChanged) this.decorations = decorate(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

/** A new line starts under the key above it, or under the dash of a list of phrases. */
const indentation = indentService.of((context, position) => {
  const { text } = context.lineAt(position, -1);
  const column = LEAD.exec(text)?.[0].length ?? 0;
  if (/^[ -]*(item|tool|scene_relations|replies): *$|: +[|>][+-]?$/.test(text)) return column + 2;
  return /:( |$)/.test(text) ? column : text.search(/\S|$/);
});

export const roomSyntax = [
  indentation,
  yaml(),
  syntaxHighlighting(colours),
  decorations,
  lineNumbers(),
  highlightSpecialChars(),
  EditorView.lineWrapping,
];
