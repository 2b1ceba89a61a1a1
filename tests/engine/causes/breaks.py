"""Sound rooms, each broken by one edit of a kind that authors make."""

import copy
import random
from typing import NamedTuple

import yaml

from escape_author import FileFaultError, Softlock, parse_room, prove


class Broken(NamedTuple):
    """A broken room. `thing` is what the edit was about, and `line` is where it now stands."""

    kind: str
    edit: str
    text: str
    thing: str
    line: int | None


def _things(scenes, kind):
    return [(scene, entry) for scene in scenes for entry in scene.get(f"{kind}s") or []]


def _triggers(scenes):
    """Each list of triggers with an index in it and the name of that trigger's target."""
    for _, entry in _things(scenes, "item"):
        for state in entry["item"]["states"]:
            for transition in state.get("transitions") or []:
                for index, trigger in enumerate(transition.get("trigger") or []):
                    parts = [part.strip() for part in trigger.split(",")]
                    own = parts[1] if parts[0] == "become_tool" else entry["item"]["name"]
                    yield transition["trigger"], index, parts[2] if parts[2:] else own


def drop_trigger(scenes, rng):
    triggers, index, target = rng.choice(list(_triggers(scenes)))
    return triggers.pop(index), target, None


def change_state_number(scenes, rng):
    counts = {
        entry[kind]["name"]: len(entry[kind]["states"])
        for kind in ("item", "tool")
        for _, entry in _things(scenes, kind)
    }
    found = [each for each in _triggers(scenes) if each[0][each[1]].startswith("change_state")]
    triggers, index, target = rng.choice(found)
    start, _, old = triggers[index].rpartition(",")
    new = rng.choice([n for n in range(counts[target]) if str(n) != old.strip()] or [0])
    triggers[index] = f"{start},   {new}"  # The odd spacing is how its line is found again.
    return f"{start},{old} -> {new}", target, triggers[index]


def remove_exit(scenes, rng):
    scene = rng.choice([scene for scene in scenes if scene.get("scene_relations")])
    destination = scene["scene_relations"].pop(rng.choice(list(scene["scene_relations"])))
    return f"{scene['name']} -> {destination}", destination, None


def move_tool(scenes, rng):
    home, entry = rng.choice(_things(scenes, "tool"))
    scene = rng.choice([scene for scene in scenes if scene is not home])
    home["tools"].remove(entry)
    scene["tools"] = [*(scene.get("tools") or []), entry]
    return f"{entry['tool']['name']} -> {scene['name']}", entry["tool"]["name"], None


def name_another(scenes, rng):
    """As when a trigger is copied and its name is not changed."""
    found = [(ts, n, name) for ts, n, name in _triggers(scenes) if ts[n].count(",") == 3]
    triggers, index, target = rng.choice([each for each in found if "visible" in each[0][each[1]]])
    verb, kind, _, value = (part.strip() for part in triggers[index].split(","))
    other = rng.choice([name for ts, n, name in found if ts[n].split(",")[1].strip() == kind])
    triggers[index] = f"{verb}, {kind}, {other},   {value}"
    return f"{target} -> {other}", target, triggers[index]


def hide_something(scenes, rng):
    triggers, _, _ = rng.choice(list(_triggers(scenes)))
    name = rng.choice(_things(scenes, "item"))[1]["item"]["name"]
    triggers.append(f"change_visible, item, {name},   False")
    return f"hides {name}", name, triggers[-1]


EDITS = (drop_trigger, change_state_number, remove_exit, move_tool, name_another, hide_something)


def broken_rooms(path, edit, count, seed=0):
    """Up to `count` ways in which an edit makes a room unwinnable or softlocked."""
    data = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    rng, tried = random.Random(f"{path.stem} {edit.__name__} {seed}"), set()
    for _ in range(count * 8):
        edited = copy.deepcopy(data)
        words, thing, written = edit(edited["scenes"] if isinstance(data, dict) else edited, rng)
        text = _dumped(edited)
        if text in tried or not count:
            continue
        tried.add(text)
        if _is_unsound(text):
            count -= 1
            line = written and text[: text.index(written)].count("\n") + 1
            yield Broken(edit.__name__, words, text, thing, line)
        if not count:
            return


def _dumped(data):
    def typed(value, key=""):
        if isinstance(value, dict):
            return {name: typed(each, name) for name, each in value.items() if each != ""}
        if isinstance(value, list):
            return [typed(each) for each in value]
        is_typed = key in ("visible", "interactable", "version", "shortest_at_least")
        return yaml.safe_load(value) if is_typed else value

    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return yaml.dump(typed(data), Dumper=dumper, sort_keys=False, width=9999, allow_unicode=True)


def _is_unsound(text):
    try:
        proof = prove(parse_room(text))
    except FileFaultError:
        return False
    return proof.verdict == "unwinnable" or isinstance(proof.softlock, Softlock)
