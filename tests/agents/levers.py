"""Rooms and a mock model with a planted number of hints: one for each lever that is beyond it."""

import re

import yaml

# The colours of each game's levers. Games differ far more than the models below do.
GAMES = ["rg", "rbb", "rgkk", "rrbkkk", "rgbkkkkk", "rgbk"]
BLIND_TO = {"able": "gk", "twin": "bk", "weak": "rgk"}


def hints_of(model, games=GAMES):
    return [sum(colour in BLIND_TO[model] for colour in game) for game in games]


def write_rooms(folder, games=GAMES):
    """Each lever shows the next, and the last opens the door."""
    folder.mkdir(exist_ok=True)
    for number, colours in enumerate(games):
        levers = [_lever(n, colour, n == len(colours) - 1) for n, colour in enumerate(colours)]
        room = [{"name": "hall", "desc": "A hall.", "items": levers}]
        (folder / f"hall{number}.yaml").write_text(yaml.safe_dump(room))
    return sorted(folder.glob("*.yaml"))


def _lever(number, colour, is_last):
    shows = [] if is_last else [f"change_visible, item, lever {number + 1}, true"]
    pull = {"wait_for": ["click"], "trigger": [*shows, "change_state, 1"]}
    pull["reward"] = "GAME END" if is_last else "Clunk."
    states = [{"desc": f"Painted {colour}.", "transitions": [pull]}, {"desc": "Pulled."}]
    return {"item": {"name": f"lever {number}", "visible": number == 0, "states": states}}


def lever_puller(request):
    if hinted := re.search(r"(?i)hint.*?(click\(lever \d+\))", request.prompt):
        return hinted[1]
    found = re.search(r"(lever \d+) \(item\): Painted (\w)", request.prompt)
    can = found and found[2] not in BLIND_TO[request.body["model"]]
    return f"click({found[1]})" if can else "I pass."
