/** The editor's side of the language server: findings, fixes, completion and navigation. */

import { toast } from "../notices.js";
import { stayConnected } from "../server.js";
import {
  acceptCompletion,
  autocompletion,
  EditorView,
  findReferencesKeymap,
  hoverTooltips,
  jumpToDefinition,
  jumpToDefinitionKeymap,
  keymap,
  lintGutter,
  lintKeymap,
  LSPClient,
  LSPPlugin,
  serverCompletionSource,
  setDiagnostics,
} from "./codemirror.js";

/** @import * as lsp from "vscode-languageserver-protocol" */
/** @import { Text } from "./codemirror.js" */
/** @import { Finding } from "../types.js" */

// The client would wait half a second before it sent an edit.
const DEBOUNCE_MS = 40;
const TIMEOUT_MS = 30_000;
/** @type {Finding["severity"][]} */
const SEVERITIES = ["error", "warning", "note"];

let publications = 0;

/** @param {string} room @param {string} uri @param {(findings: Finding[]) => void} found */
export function languageSupport(room, uri, found) {
  const client = new LSPClient({
    timeout: TIMEOUT_MS,
    notificationHandlers: {
      "textDocument/publishDiagnostics": (_, published) => Boolean(show(client, published, found)),
      "window/showMessage": (_, { message }) => (toast(message, "bad"), true),
    },
  });
  let isReachable = true;
  /** @type {(text: string) => void} */
  let receive = () => {};
  stayConnected("language", room, {
    connected: (send) => {
      isReachable = true;
      if (client.connected) client.disconnect();
      client.connect({ send, subscribe: (listener) => (receive = listener), unsubscribe() {} });
      client.initializing.then(() => client.sync());
    },
    received: (text) => receive(text),
    unreachable: () => (isReachable = false),
  });
  let timer = 0;
  return [
    client.plugin(uri, "escape-room"),
    EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      clearTimeout(timer);
      timer = setTimeout(() => client.initializing.then(() => client.sync()), DEBOUNCE_MS);
    }),
    autocompletion({
      override: [(context) => (isReachable ? serverCompletionSource(context) : null)],
      activateOnCompletion: ({ apply }) => typeof apply === "string" && apply.endsWith(" "),
      icons: false,
    }),
    hoverTooltips(),
    lintGutter(),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      ...jumpToDefinitionKeymap,
      ...findReferencesKeymap,
      ...lintKeymap,
    ]),
    EditorView.domEventHandlers({ mousedown: jumpOnModifiedClick }),
  ];
}

/** Have the text checked again, since a file that it depends on has changed. @param {EditorView} view */
export function checkAgain(view) {
  LSPPlugin.get(view)?.client.notification("workspace/didChangeWatchedFiles", { changes: [] });
}

/** @param {Text} doc @param {lsp.Range} range */
export function offsets(doc, { start, end }) {
  const [from, to] = [start, end].map(({ line, character }) => doc.line(line + 1).from + character);
  return { from, to };
}

/** @param {Text} doc @param {lsp.TextEdit[]} edits */
export function changesOf(doc, edits) {
  return edits.map(({ range, newText }) => ({ ...offsets(doc, range), insert: newText }));
}

/** @param {MouseEvent} event @param {EditorView} view */
function jumpOnModifiedClick(event, view) {
  const anchor = (event.ctrlKey || event.metaKey) && !event.button ? view.posAtCoords(event) : null;
  if (anchor === null) return false;
  view.dispatch({ selection: { anchor } });
  return jumpToDefinition(view);
}

/**
 * @param {LSPClient} client
 * @param {lsp.PublishDiagnosticsParams} published
 * @param {(findings: Finding[]) => void} found
 */
async function show(client, { uri, version, diagnostics }, found) {
  const file = client.workspace.getFile(uri);
  const view = file?.getView();
  if (!file || !view || file.version !== version) return;
  const [{ doc }, number] = [file, ++publications];
  const fixes = diagnostics.length ? await fixesIn(client, uri, doc) : new Map();
  if (view.state.doc !== doc || number !== publications) return;
  const findings = diagnostics.map((diagnostic) => {
    const action = fixes.get(keyOf(diagnostic));
    const apply = () => {
      // A fix is for one version of the text, and the next version's are on their way.
      if (view.state.doc !== doc) return;
      const changes = changesOf(doc, action.edit.changes[uri]);
      view.dispatch({
        changes,
        selection: { anchor: changes[0].from },
        scrollIntoView: true,
        userEvent: "fix",
      });
      view.focus();
    };
    return { ...findingOf(diagnostic), ...(action && { fix: { title: action.title, apply } }) };
  });
  const marks = findings.map(({ severity, message, help, fix }, at) => ({
    ...offsets(doc, diagnostics[at].range),
    severity: severity === "note" ? "info" : severity,
    message: help ? `${message}\n${help}` : message,
    actions: fix ? [{ name: fix.title, apply: fix.apply }] : [],
  }));
  view.dispatch(setDiagnostics(view.state, marks));
  found(findings);
}

/** @param {LSPClient} client @param {string} uri @param {Text} doc */
async function fixesIn(client, uri, doc) {
  const range = { start: { line: 0, character: 0 }, end: { line: doc.lines, character: 0 } };
  const asked = { textDocument: { uri }, range, context: { diagnostics: [] } };
  /** @type {lsp.CodeAction[]} */
  const actions = await client.request("textDocument/codeAction", asked).catch(() => []);
  return new Map(
    actions.flatMap((action) => (action.diagnostics ?? []).map((each) => [keyOf(each), action])),
  );
}

/** @param {lsp.Diagnostic} diagnostic */
function keyOf({ code, range }) {
  return JSON.stringify([code, range]);
}

/** @param {lsp.Diagnostic} diagnostic @returns {Finding} */
function findingOf({ range: { start }, severity = 1, code, message: text }) {
  const [message, help = null] = String(text).split("\n");
  const place = { line: start.line + 1, column: start.character + 1 };
  return { ...place, severity: SEVERITIES[severity - 1], rule: String(code), message, help };
}
