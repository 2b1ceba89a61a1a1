"""A small editor: it starts the real server and speaks to it over standard input and output.

It shares no code with the server, and counts columns for itself.
"""

import json
import queue
import re
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

PATIENCE = 60
UNIT_BYTES = {"utf-8": 1, "utf-16": 2, "utf-32": 4}
MODERN = {
    "workspace": {"workspaceEdit": {"documentChanges": True}},
    "textDocument": {
        "rename": {"prepareSupport": True},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
    },
}


class Refused(Exception):
    pass


class Editor:
    def __init__(self, folder, capabilities=MODERN, *, greet=True):
        self.folder = folder
        self.log = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `quit`)
        self.process = subprocess.Popen(
            [Path(sys.executable).parent / "escape-author", "lsp", "--stdio"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.log,
            cwd=folder,
        )
        self.inbox = queue.Queue()
        self.notifications = []
        self.requests = 0
        threading.Thread(target=self._listen, daemon=True).start()
        if greet:
            self.greet(capabilities)

    def greet(self, capabilities=MODERN):
        hello = {"processId": None, "rootUri": self.folder.as_uri(), "capabilities": capabilities}
        self.capabilities = self.request("initialize", hello)["capabilities"]
        self.encoding = self.capabilities["positionEncoding"]
        self.notify("initialized", {})

    def open(self, name, text):
        return Buffer(self, (self.folder / name).as_uri(), text)

    def notify(self, method, params, **more):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def request(self, method, params):
        self.requests += 1
        self.notify(method, params, id=self.requests)
        while (answer := self.receive()).get("id") != self.requests:
            pass
        if "error" in answer:
            raise Refused(answer["error"]["message"], answer["error"]["code"])
        return answer.get("result")

    def receive(self):
        message = self.inbox.get(timeout=PATIENCE)
        assert message is not None, "the server has gone"
        if "method" in message:
            self.notifications.append(message)
        return message

    def quit(self, *, shutdown=True):
        """Leave as editors do. Gives the server's exit code and all that it logged."""
        try:
            if shutdown:
                self.request("shutdown", None)
            self.notify("exit", None)
            code = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.stdin.close()
        with self.log:
            self.log.seek(0)
            return code, self.log.read().decode()

    def _listen(self):
        with self.process.stdout as stream:
            while header := stream.readline():
                length = int(header.removeprefix(b"Content-Length:"))
                while stream.readline().strip():
                    pass
                self.inbox.put(json.loads(stream.read(length)))
        self.inbox.put(None)


class Buffer:
    def __init__(self, editor, uri, text):
        self.editor, self.uri, self.text, self.version = editor, uri, text, 1
        opened = {"uri": uri, "languageId": "yaml", "version": 1, "text": text}
        editor.notify("textDocument/didOpen", {"textDocument": opened})

    def write(self, text):
        self.text, self.version = text, self.version + 1
        changed = {"uri": self.uri, "version": self.version}
        params = {"textDocument": changed, "contentChanges": [{"text": text}]}
        self.editor.notify("textDocument/didChange", params)

    def replace(self, old, new):
        assert self.text.count(old) == 1
        self.write(self.text.replace(old, new))

    def close(self):
        self.editor.notify("textDocument/didClose", {"textDocument": {"uri": self.uri}})

    def ask(self, method, **params):
        params["textDocument"] = {"uri": self.uri}
        return self.editor.request(f"textDocument/{method}", params)

    def published(self):
        """Each set of findings that has come for this buffer, of any version."""
        sent = (each for each in self.editor.notifications if "Diagnostics" in each["method"])
        return [each["params"] for each in sent if each["params"]["uri"] == self.uri]

    def findings(self, round=1):
        """Wait for this version's findings: round 1 is the quick pass, and 2 has the proof."""
        while True:
            current = [each for each in self.published() if each["version"] == self.version]
            if len(current) >= round:
                return current[round - 1]["diagnostics"]
            self.editor.receive()

    def position(self, marked):
        """The position of the | in a piece of the text."""
        before, after = marked.split("|")
        lines = re.split(r"\r\n|\r|\n", self.text[: self.text.index(before + after) + len(before)])
        width = len(self._encoded(lines[-1])) // UNIT_BYTES[self.editor.encoding]
        return {"line": len(lines) - 1, "character": width}

    def covered(self, range):
        return self.text[self._offset(range["start"]) : self._offset(range["end"])]

    def apply(self, change):
        """Make a workspace edit."""
        if "changes" in change:
            edits = change["changes"][self.uri]
        else:
            (only,) = (e for e in change["documentChanges"] if e["textDocument"]["uri"] == self.uri)
            assert only["textDocument"] == {"uri": self.uri, "version": self.version}
            edits = only["edits"]
        self.write(self.edited(edits))

    def edited(self, edits):
        text = self.text
        for edit in sorted(edits, key=lambda edit: -self._offset(edit["range"]["start"])):
            start, end = (self._offset(edit["range"][side]) for side in ("start", "end"))
            text = text[:start] + edit["newText"] + text[end:]
        return text

    def _offset(self, position):
        starts = [0, *(match.end() for match in re.finditer(r"\r\n|\r|\n", self.text))]
        start = starts[position["line"]]
        size = position["character"] * UNIT_BYTES[self.editor.encoding]
        return start + len(self._encoded(self.text[start:])[:size].decode(self._codec))

    def _encoded(self, text):
        return text.encode(self._codec, "surrogatepass")

    @property
    def _codec(self):
        return "utf-8" if self.editor.encoding == "utf-8" else f"{self.editor.encoding}-le"
