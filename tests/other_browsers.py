"""Win a published game in Firefox and in WebKit, by mouse and keyboard: `make browsers-test`.

Playwright drives only its own builds of these, so this speaks WebDriver to the system's: BiDi to
Firefox, and the classic protocol to WebKitGTK. A browser that is not installed is named and
skipped, and the run fails if there is neither.
"""

import json
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from escape_author import find_rooms, format_game_page, load_room

ENTER = "\ue007"
CLICKS = ["dust sheet", "oil can", ",Go into the watch room,", "desk lamp", "locker,code"]
BEFORE_RELOAD = ["EMBER", "take all", "use penny on peg", "hint"]
AFTER_RELOAD = [
    "use hook on broom",
    "open hatch with pole",
    "ladder",
    "264",
    "pole",
    "fill helmet at standpipe",
    "pour water in socket",
    "get key",
    "use oil on door",
    "unlock door with key",
]


def until(condition, what):
    for _ in range(600):
        with suppress(ConnectionError):
            if result := condition():
                return result
        time.sleep(0.1)
    raise TimeoutError(f"gave up waiting for {what}")


@contextmanager
def listening(*command):
    """Run a program on a free port, which `{port}` stands for."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([part.format(port=port) for part in command], **quiet) as process:
        try:
            until(lambda: socket.create_connection(("127.0.0.1", port)), command[0]).close()
            yield port
        finally:
            process.terminate()


@contextmanager
def firefox(program, folder):
    (profile := folder / "profile").mkdir()
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);\n')
    options = "--headless", "--profile", str(profile), "--remote-debugging-port={port}"
    with (
        listening(program, *options) as port,
        connect(f"ws://127.0.0.1:{port}/session", proxy=None) as line,
    ):

        def call(method, **params):
            line.send(json.dumps({"id": 1, "method": method, "params": params}))
            reply = json.loads(line.recv(120))
            assert reply["type"] == "success", reply
            return reply["result"]

        def evaluate(script):
            given = {"target": {"context": tab}, "awaitPromise": False}
            reply = call("script.evaluate", expression=f"JSON.stringify({script})", **given)
            return json.loads(reply["result"].get("value", "null"))

        version = call("session.new", capabilities={})["capabilities"]["browserVersion"]
        tab = call("browsingContext.create", type="tab")["context"]
        yield (
            version,
            lambda url: call("browsingContext.navigate", context=tab, url=url, wait="complete"),
            evaluate,
            lambda source: call("input.performActions", context=tab, actions=[source]),
        )


@contextmanager
def webkit(program, _):
    with listening(program, "--port={port}") as port:
        address, opener = f"http://127.0.0.1:{port}/session", build_opener(ProxyHandler({}))

        def call(path, **body):
            with opener.open(address + path, json.dumps(body).encode(), timeout=120) as reply:
                return json.load(reply)["value"]

        session = call("", capabilities={})
        address += f"/{session['sessionId']}"
        try:
            yield (
                session["capabilities"]["browserVersion"],
                lambda url: call("/url", url=url),
                lambda script: call("/execute/sync", script=f"return {script}", args=[]),
                lambda source: call("/actions", actions=[source]),
            )
        finally:
            opener.open(Request(address, method="DELETE"), timeout=120).close()


def win(page, go, evaluate, perform):
    def shows(selector, text):
        script = f"document.querySelector({json.dumps(selector)})?.textContent ?? ''"
        until(lambda: text in evaluate(script), f"'{text}' in {selector}")

    def click(key):
        middle = """((button) => {
          button.scrollIntoView({ block: "center" });
          const { x, y, width, height } = button.getBoundingClientRect();
          const point = [x + width / 2, y + height / 2].map(Math.round);
          return button.contains(document.elementFromPoint(...point)) && point;
        })(document.querySelector('main [data-key="KEY"]'))""".replace("KEY", key)
        x, y = until(lambda: evaluate(middle), key)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        move = {"type": "pointerMove", "x": x, "y": y}
        perform({"type": "pointer", "id": "mouse", "actions": [move, *press]})

    def type_lines(lines):
        keys = "".join(line + ENTER for line in lines)
        presses = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        perform({"type": "key", "id": "keyboard", "actions": presses})

    go(page.as_uri())
    shows(".banner", "engine house")
    for steps, key in enumerate(CLICKS):
        shows(".titles", f"{steps} step")
        click(key)
    type_lines(BEFORE_RELOAD)
    shows(".turns", "Hint 1 of 3")
    go(page.as_uri() + "?again")
    shows(".turns", "Hint 1 of 3")
    type_lines(AFTER_RELOAD)
    shows(".ending", "You escaped")


def main():
    programs = {
        "Firefox": (firefox, shutil.which("firefox") or shutil.which("firefox-esr")),
        "WebKit": (webkit, shutil.which("WebKitWebDriver")),
    }
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        page = Path(folder) / "tutorial.html"
        format_game_page(load_room(find_rooms(["tutorial"])[0])).write(page)
        for name, (browser, program) in programs.items():
            if not program:
                print(f"{name}: skipped, as it is not installed")
                continue
            with browser(program, page.parent) as (version, *controls):
                win(page, *controls)
            print(f"{name} {version}: won")
    return not any(program for _, program in programs.values())


if __name__ == "__main__":
    sys.exit(main())
