"""The per-game files that scripts written for EscapeBench read, made from a journal."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from escape_author.agents.settings import Settings
from escape_author.agents.tasks import Record
from escape_author.engine.files import write_atomically

NAMES = ("args.json", "progress.csv", "key_log.txt", "log.txt")


def write_escapebench_files(
    folder: Path, records: Iterable[Record], result: Record, room: Record, settings: Settings
) -> None:
    rows = ["step\tckpts\ttools\tprogress\thelp"]
    log: list[Record] = []
    key_log: list[Record] = []
    sights: list[Record] = []
    hint_steps = {hint["step"] for hint in result["hinted"]}
    hints, standing = 0, {"key_steps": 0, "tools": 0, "progress": 0.0}
    for record in records:
        if record["kind"] == "sight":
            sights.append(record)
        if record["kind"] != "step":
            continue
        number, sight = len(log), sights[record["sight"]]
        hints += number in hint_steps
        if "progress" in record:
            standing = record
            key_log.append({"position": sight["position"], "action_answer": record["action"]})
        key_steps, tools, progress = (standing[key] for key in ("key_steps", "tools", "progress"))
        rows.append(f"{number}\t{key_steps}\t{tools}\t{progress}\t{hints}")
        log.append(
            {
                "step": number,
                "position": sight["position"],
                "scene": sight["scene"],
                "possible_actions": sight["menu"],
                "action": record.get("said", record["action"]),
                "action_answer": record["action"],
                "response": record["reply"],
                "tracking": {
                    "key_steps": key_steps,
                    "tool_collected": tools,
                    "total_keys": room["key_steps"],
                    "total_tools": room["tools"],
                    "progress": progress,
                },
            }
        )
    arguments = {
        "games": [result["room"]],
        "models": [result["model"]],
        "agent": result["agent"],
        "use_cot": settings.chain_of_thought,
        **asdict(settings),
    }
    texts = (_in_a_row([arguments]), "\n".join(rows) + "\n", _in_a_row(key_log), _in_a_row(log))
    for name, text in zip(NAMES, texts, strict=True):
        write_atomically(folder / name, text)


def _in_a_row(objects: list[Record]) -> str:
    return "".join(json.dumps(each, indent=4) + "\n" for each in objects)
