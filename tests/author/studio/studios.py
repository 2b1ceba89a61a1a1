"""The real studio, started as a user starts it."""

import atexit
import http.client
import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

ROOM = """\
- name: shed
  desc: A shed.
  scene_relations:
    Step outside: garden
  items:
  - position: ahead
    item:
      name: door
      states:
      - desc: Locked.
        transitions:
        - wait_for:
          - apply, spare key
          trigger:
          - change_state, 1
          - change_visible, scene, garden, true
          reward: It swings open.
      - desc: Open.
  tools:
  - position: on the bench
    tool:
      name: spare key
      states:
      - desc: Small.
        apply_to:
        - door
  - position: on a nail
    tool:
      name: shears
      states:
      - desc: Sharp.
        apply_to:
        - hedge
- name: garden
  desc: A garden.
  visible: false
  scene_relations:
    Go back in: shed
  items:
  - position: all round
    item:
      name: hedge
      states:
      - desc: Thick.
        transitions:
        - wait_for:
          - apply, shears
          reward: You cut your way out. GAME END
"""
WAY_BACK = "  scene_relations:\n    Go back in: shed\n"

# The backups of drafts go here, and not to the application folder of whoever runs the tests.
_CONFIG = tempfile.TemporaryDirectory()
atexit.register(_CONFIG.cleanup)


class RunningStudio:
    def __init__(self, folder, *arguments, port=0, program=None, env=None):
        self.folder = folder
        self.log = tempfile.TemporaryFile("w+")  # noqa: SIM115 (closed by `stop`)
        program = program or Path(sys.executable).parent / "escape-author"
        ports = [] if port is None else ["--port", str(port)]
        self.process = subprocess.Popen(
            [program, "studio", *arguments, "--no-browser", *ports],
            cwd=folder,
            env=os.environ | {"XDG_CONFIG_HOME": _CONFIG.name} | (env or {}),
            stdout=subprocess.PIPE,
            stderr=self.log,
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        parts = urlsplit(self.address)
        self.port, (self.token,) = parts.port, parse_qs(parts.query)["token"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        """Interrupt it. Nothing that it was asked may have ended in a traceback."""
        if self.log.closed:
            return
        self.process.send_signal(signal.SIGINT)
        try:
            self.process.wait(60)
        finally:
            self.process.kill()
            self.process.stdout.close()
        with self.log:
            self.log.seek(0)
            self.said = self.log.read()
        assert "Traceback" not in self.said and self.token not in self.said, self.said

    def address_of(self, room):
        return f"{self.address}&{urlencode({'room': room})}"

    def socket_address(self, what, room):
        return f"ws://127.0.0.1:{self.port}/{self.token}/api/{what}?{urlencode({'room': room})}"

    def request(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    def ask(self, call, **fields):
        """The answer, or else the status and the words of the refusal."""
        status, text = self.request(f"/{self.token}/api/{call}", json.dumps(fields))
        return json.loads(text) if status == 200 else (status, text)
