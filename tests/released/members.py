"""The members of the objects that public names hand out, found by walking real ones.

A member is named from the nearest public class, as in `Transition.triggers[].verb: str`, so a class
that is not public may be renamed or split. Run it in a folder that holds a release's files.
"""

import inspect
import os
from collections.abc import Mapping
from pathlib import Path

import escape_author as api
from escape_author import agents
from tests.released import surface
from tests.released.calls import TO_WIN

# The compiled room, the solver's tables and the room's indexes, whose contents were never promised,
_OPAQUE = {"rules", "knowledge", "operator", "root", "frees", "pairs", "references", "texts"}
# and further ways to reach the parts of a room.
_OPAQUE |= {"expectation", "parts", "payoffs", "meant_deeds"}
_ROOM_PARTS = ("Scene.", "Item.", "Tool.", "Transition.", "Room.expect")


def handed_out():
    """Each member's parameters if it is called, or else the values it had if it is of a room."""
    packages = (api, agents)
    public = {getattr(each, name): name for each in packages for name in each.__all__}
    found, seen, waiting = {}, {}, [("", each) for each in _examples()]
    while waiting:
        path, value = waiting.pop()
        name = next((public[kind] for kind in type(value).__mro__ if kind in public), None)
        if path and value is not None:
            values = found.setdefault(f"{path}: {name or _kind(value)}", set())
            if isinstance(value, str | int) and path.startswith(_ROOM_PARTS):
                values.add(str(value))
        path = name or path
        if (path, id(value)) in seen or path.count(".") > 3:
            continue
        seen[path, id(value)] = value
        if isinstance(value, str):
            has_span = path.startswith(_ROOM_PARTS) and hasattr(value, "span")
            waiting += [(f"{path}.span", value.span)] if has_span else []
            continue
        for member in surface.members(type(value)):
            if inspect.isroutine(each := getattr(value, member, None)):
                found[f"{path}.{member}()"] = surface.parameters(each)
            elif member not in _OPAQUE:
                waiting.append((f"{path}.{member}", each))
        if isinstance(value, list | tuple | set | frozenset | Mapping) and not _is_ours(value):
            parts = value.values() if isinstance(value, Mapping) else value
            waiting += [(f"{path}[]", each) for each in parts if not isinstance(each, dict)]
    return {key: sorted(each) if isinstance(each, set) else each for key, each in found.items()}


def _is_ours(value):
    return type(value).__module__.startswith("escape_author")


def _kind(value):
    kinds = {"bool": bool, "number": int | float, "str": str, "path": os.PathLike}
    kinds |= {"mapping": Mapping, "set": set | frozenset}
    found = next((name for name, kind in kinds.items() if isinstance(value, kind)), "object")
    return "sequence" if isinstance(value, list | tuple) and not _is_ours(value) else found


def _examples():
    box, trap, locked = (api.load_room(f"{name}.yaml") for name in ("signal-box", "trap", "locked"))
    workshop, game = api.load_room("workshop.yaml"), api.Game.start(box)
    records = [api.Source(path.name, path.read_text("utf-8")) for path in Path("records").iterdir()]
    episode = agents.Episode("workshop.yaml")
    experiment = agents.load_experiment("ablation.yaml", keys=False)
    return [
        box,
        workshop,
        game.step("click(lever)"),
        *(api.solve(room, verify=True) for room in (box, trap, locked)),
        *api.lint("broken.yaml"),
        *api.list_puzzles(box),
        *(deed for *_, deeds in api.state_graph(trap).edges(data="deeds") for deed in deeds),
        api.Comparison.of(workshop, locked),
        api.draw(box, view="puzzle"),
        api.next_hint(game),
        api.replay(box, ["click(lever)", "click(bell)", *TO_WIN]),
        api.generate_chain(box),
        api.to_pddl(workshop),
        api.export_escapebench(box),
        api.read_save("records/page.json"),
        api.read_playtests(box, sorted(records, key=lambda each: each.path)),
        api.generate_room(0, size=3),
        episode,
        experiment,
        agents.forecast(experiment),
        agents.load_run("experiment"),
    ]
