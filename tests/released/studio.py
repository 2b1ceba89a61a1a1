"""The studio's routes, asked as its page asks them: what each takes, and the fields it gives."""

import base64
import json
from pathlib import Path

from websockets.sync.client import connect

from tests.released.surface import json_fields

_ROOM = "signal-box.yaml"
_LOCK = {"name": "safe", "scene": "hall", "reveals": None, "wins": True}
# A value such as "$trap.yaml" stands for that file's text, and "$version" for the saved room's.
_IN_WORKSHOP = {"name": "workshop.yaml", "text": "$workshop.yaml"}
_PIECES = {
    "scene": {"name": "attic", "beside": "hall"},
    "lock": _LOCK | {"key": "pin", "key_scene": "shed"},
    "code_lock": _LOCK | {"code": "12", "clue": "note", "clue_scene": "shed"},
    "craft": _LOCK | {"tool": "rod", "part": "line", "part_scene": "shed"},
}
REQUESTS = [
    *(("GET", path, None) for path in ("", "player.js", "no-such-file.js")),
    ("POST", "studio", {}),
    ("POST", "read", {"name": _ROOM}),
    ("POST", "read", {"name": "../outside.yaml"}),
    ("POST", "save", {"name": _ROOM, "text": f"${_ROOM}", "replaces": "$version"}),
    ("POST", "save", {"name": _ROOM, "text": "$trap.yaml", "replaces": "an older version"}),
    ("POST", "save", {"name": _ROOM}),
    ("POST", "set_aside", {"name": _ROOM, "text": "$trap.yaml"}),
    ("POST", "new", {"name": "fresh", "blank": False, "extended": True}),
    ("POST", "outline", _IN_WORKSHOP),
    *(("POST", "insert", _IN_WORKSHOP | {"piece": p, "given": g}) for p, g in _PIECES.items()),
    *(
        ("job", "verdict", {"text": f"${name}.yaml"})
        for name in ("signal-box", "trap", "locked", "broken")
    ),
    ("job", "findings", {"text": "$broken.yaml"}),
    ("job", "picture", {"view": "puzzle", "records": "$records"}),
    ("job", "picture", {"view": "map", "records": []}),
    ("job", "game", {"difficulty": "easy"}),
    ("job", "status", {"actions": ["click(lever)"]}),
    ("job", "hint", {"actions": ["click(lever)"]}),
    ("job", "route", {"box": "", "scene": "loft", "actions": []}),
    ("job", "page", {"force": False}),
    ("job", "page", {"text": "$trap.yaml"}),
    ("job", "plain_rooms", {}),
    ("job", "status", {"text": "- [", "actions": []}),
    ("lsp", "initialize", {"processId": None, "rootUri": None, "capabilities": {}}),
]
# What the player runs is made for the module that is served with it, and `status` is keyed by id.
_OPAQUE = ("data.", "status.")


def answers(studio, requests):
    """For each request, the HTTP status or the like, then the fields of the answer."""
    with connect(studio.socket_address("channel", _ROOM), max_size=None) as channel:
        ask = {"GET": _get, "POST": _post, "job": _job, "lsp": _lsp}
        return [
            ask[kind](channel if kind == "job" else studio, name, _filled(studio, kind, given))
            for kind, name, given in requests
        ]


def _filled(studio, kind, given):
    def value(each):
        if each == "$version":
            return studio.ask("read", name=_ROOM)["version"]
        if each == "$records":
            files = sorted(Path(studio.folder, "records").iterdir())
            return [
                {"name": f.name, "data": base64.b64encode(f.read_bytes()).decode()} for f in files
            ]
        is_file = isinstance(each, str) and each.startswith("$")
        return Path(studio.folder, each[1:]).read_text("utf-8") if is_file else each

    given = {"text": f"${_ROOM}"} | given if kind == "job" else given or {}
    return {name: value(each) for name, each in given.items()}


def _get(studio, path, _):
    status, _ = studio.request(f"/{studio.token}/{path}" if path else f"/?token={studio.token}")
    return [f"status {status}"]


def _post(studio, call, given):
    status, text = studio.request(f"/{studio.token}/api/{call}", json.dumps(given))
    return [f"status {status}", *(json_fields(text) if status == 200 else ())]


def _job(channel, job, given):
    channel.send(json.dumps({"id": 1, "job": job, "given": given}))
    fields = set()
    while True:
        message = json.loads(channel.recv(120))
        if "result" in message:
            fields.update(json_fields(json.dumps(message["result"])))
        elif "id" in message:
            kept = sorted(field for field in fields if not field.startswith(_OPAQUE))
            return ["fails" if "error" in message else "ends", *kept]


def _lsp(studio, method, given):
    with connect(studio.socket_address("language", _ROOM)) as socket:
        socket.send(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": given}))
        return sorted(json.loads(socket.recv(120))["result"]["capabilities"])
