"""The paragraph of method for a paper: what was played, by whom, and how it was analysed."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict

from escape_author import __version__
from escape_author.agents.players.roster import WITHOUT_A_MODEL
from escape_author.agents.reports.groups import GROUPINGS, group_title
from escape_author.agents.reports.leaderboard import Leaderboard, with_groups
from escape_author.agents.reports.rows import Row, rooms_of, setting_in_words
from escape_author.agents.runs.people import PLAYTEST
from escape_author.agents.settings import PROTOCOL, Settings
from escape_author.engine.display import counted, printable, series

_ALWAYS_STATED = ("actions", "memory", "chain_of_thought", "temperature")
_PROTOCOLS = {
    "paper": "EscapeBench's protocol (arXiv 2412.13549)",
    "walk": "the walk protocol, in which all travel costs steps",
}
_TESTS = {"paired": "a paired t test", "welch": "Welch's t test"}


def method(boards: list[Leaderboard]) -> str:
    sentences = [each for board in boards for each in (*_design(board), *_settings(board))]
    return printable(" ".join(" ".join([*sentences, *_analysis(boards)]).split()))


def _design(board: Leaderboard) -> Iterator[str]:
    rows = [row for row in board.rows if not row.is_floor]
    rooms = rooms_of(rows)
    kinds = []
    for by in GROUPINGS:
        groups = board.rooms_by(by)
        if groups and (by != "difficulty" or len(groups) > 1):
            sizes = (f"{len(each)} {group_title(name, by)}" for name, each in groups.items())
            kinds.append(", ".join(sizes))
    tasks = counted(len(rooms), board.suite[:-1]) + (f" ({'; '.join(kinds)})" if kinds else "")
    if (games := len({facts["game"] for facts in rooms.values()})) < len(rooms):
        tasks += f" of {counted(games, 'game')}"
    fewest, most = (f(len({e["run"] for e in row.planned}) for row in rows) for f in (min, max))
    runs = (f"{fewest} to " if fewest < most else "") + counted(most, "run")
    # Episodes of the first release do not record its version.
    versions = {e.get("package_version", "0.1.0") for row in rows for e in row.ended}
    played = f", using escape-author {_joined(sorted(versions))}" if versions else ""
    yield f"We evaluated {_joined(map(_player, rows))} on {tasks}, with {runs} of each{played}."
    yield _protocol(board)
    if left := sum(len(row.planned) - len(row.ended) for row in rows):
        yield f"{counted(left, 'episode')} unfinished or failed by a server are left out."


def _player(row: Row) -> str:
    about = [row.player] if row.run.variant else []
    if row.served_as:
        about.append(f"served as {_joined(row.served_as)}")
    if row.harness == PLAYTEST:
        about.append("playtesters, whose recorded games were scored afterwards")
    elif row.harness:
        about.append("an outside agent, whose set-up we did not control")
    return row.label + (f" ({', '.join(about)})" if about else "")


def _protocol(board: Leaderboard) -> str:
    rules = board.protocol
    limit = f"revision {rules['revision']}, with at most {counted(rules['max_steps'], 'step')}"
    if board.suite == "errands":
        return f"Episodes followed the errand protocol, {limit} or the errand's own limit."
    if board.is_challenge:
        return _challenge(rules["revision"], rules["max_steps"], rules["stuck_steps"])
    idle = f"{counted(rules['stuck_steps'], 'step')} without progress"
    stuck = f"a hint after {idle}" if rules["stuck_behavior"] == "help" else f"an end after {idle}"
    name = _PROTOCOLS.get(rules["protocol"], f"the {rules['protocol']} protocol")
    stuck = stuck if rules["stuck_steps"] >= 0 else "no hints"
    return f"Episodes followed {name}, {limit} and {stuck}."


def _challenge(revision: int, most: int, idle: int) -> str:
    stuck = f", and ended after {counted(idle, 'step')} without progress" if idle >= 0 else ""
    return (
        f"Episodes followed the challenge protocol, revision {revision}: they had no hints and "
        f"four times the steps of the shortest route found, up to {most:,}{stuck}. Efficiency is "
        "that route's steps over those taken, at most 1, and 0 without an escape."
    )


def _settings(board: Leaderboard) -> Iterator[str]:
    usual, rows = asdict(Settings()), []
    users: dict[str, list[str]] = {}
    for row in board.rows:
        if row.agent not in WITHOUT_A_MODEL and not row.harness:
            rows.append(row.label)
            own = [
                _setting(name, value)
                for name, value in asdict(row.run.played_under()).items()
                if name in _ALWAYS_STATED or value != usual[name]
                if name not in (*PROTOCOL, "revision")
            ]
            for each in own + [f"a custom {name} prompt" for name in row.values("custom_prompts")]:
                users.setdefault(each, []).append(row.label)
    if shared := [each for each, labels in users.items() if labels == rows]:
        yield f"{'All' if rows[1:] else 'It'} had {_joined(shared)}."
    if others := [f"{s} for {_joined(labels)}" for s, labels in users.items() if labels != rows]:
        yield f"The settings that differed were {'; '.join(others)}."


def _setting(name: str, value: object) -> str:
    if isinstance(value, bool):
        return "no " * (not value) + name.replace("_", " ")
    if name == "memory":
        return f"a memory of {counted(value, 'step') if isinstance(value, int) else 'all steps'}"
    return f"{value} actions" if name == "actions" else setting_in_words(name, value)


def _analysis(boards: list[Leaderboard]) -> Iterator[str]:
    every = with_groups(boards)
    rows = [row for board in boards for row in board.rows]
    unit = "game" if boards[0].suite == "rooms" else "errand"
    if any(len(row.counted) < len(row.ended) for row in rows):
        yield "Identical episodes at temperature 0 count once."
    bases = {found.over for row in rows if (found := row.estimates["steps"]) and found.units > 1}
    if bases:
        over = _joined(sorted(f"{unit if each == 'game' else each}s" for each in bases), "or")
        yield f"Means have 95% t intervals (Wilson's for rates), with {over} as independent units."
    if unit == "game" and not all(board.all_escaped or board.is_challenge for board in boards):
        yield (
            "For ranking, an episode without an escape counts as all the steps allowed, and a hint "
            "for each key step and tool that it left."
        )
    if any(pair.p_holm for board in every for pair in board.comparisons):
        names = dict.fromkeys(metric.title.lower() for board in boards for metric in board.ranking)
        yield (
            f"Rows were compared in {_joined(names)} by two-sided t tests, paired by {unit}, at "
            "the 5% level after Holm's correction for all the pairs and both metrics in a table."
        )
    tests = {each.test for board in boards for each in board.group_differences if each.p_holm}
    if tests:
        used = _joined((_TESTS[test] for test in sorted(tests)), "or")
        yield f"Whether a difference varies by {boards[0].by} was put to {used}, also corrected."
    if any(board.interactions for board in every):
        yield f"Interactions are each {unit}'s difference of differences, tested in the same way."
    yield f"The analysis is that of escape-author {__version__}."


def _joined(words: Iterable[str], last: str = "and") -> str:
    every = list(words)
    return series(every, last, "; " if any("," in each for each in every) else ", ")
