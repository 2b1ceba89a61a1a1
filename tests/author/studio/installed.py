"""For tests/wheel.sh: the studio of an installed package serves its page and proves a room.

python installed.py PROGRAM editor|read-only
"""

import json
import sys
from pathlib import Path

from websockets.sync.client import connect

sys.path.insert(0, str(Path(__file__).parents[3]))
from tests.author.studio.studios import ROOM, RunningStudio

program, has_editor = sys.argv[1], sys.argv[2] == "editor"
with RunningStudio(Path.cwd(), program=program) as studio:
    assert studio.ask("studio")["has_editor"] == has_editor
    for file in ("main.js", "player.js", "styles/base.css", *["write/codemirror.js"] * has_editor):
        assert studio.request(f"/{studio.token}/{file}")[0] == 200, file
    with connect(studio.socket_address("channel", "shed.yaml"), proxy=None) as channel:
        channel.send(json.dumps({"id": 1, "job": "verdict", "given": {"text": ROOM}}))
        answer = next(each for each in map(json.loads, channel) if "id" in each)
    assert answer["result"]["title"] == "Winnable", answer
