"""The notes under a report's tables: methods, settings and caveats."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from escape_author.agents.players.roster import MODEL_AGENTS
from escape_author.agents.reports.groups import GROUPINGS, group_title
from escape_author.agents.reports.leaderboard import Leaderboard, with_groups
from escape_author.agents.reports.rows import Row, rooms_of, setting_in_words
from escape_author.agents.runs.people import PLAYTEST
from escape_author.agents.runs.prices import money
from escape_author.agents.servers.answers import CAVEATS
from escape_author.agents.servers.errors import CUT_OFF, REFUSED
from escape_author.agents.settings import ProtocolName, Settings
from escape_author.engine.display import abridged, counted

_MOST_NAMED = 3
_FEWEST_FOR_A_SIGN_TEST = 6
_COUNTED_REPLIES = {"cut_off_replies": "cut off", "refused_replies": "refused"}


def notes(boards: list[Leaderboard]) -> list[str]:
    rows = [row for board in boards for row in board.rows if not row.is_floor]
    found = [*_on_intervals(rows), *(note for board in boards for note in on_pooling(board))]
    if len(boards) > 1:
        found.append("Rows under different protocols are ranked apart, and are not compared.")
    for board in boards:
        found += _on_ranking(board)
    found += _on_tests(boards)
    found += _on_routes(rows)
    if len(revisions := {row.revision for row in rows}) == 1:  # Else the tables' titles say it.
        found.append(f"Revision {revisions.pop()} of the protocol.")
    odd = {row: unusual_settings(row) for row in rows}
    if shared := [each for each in odd[rows[0]] if all(each in own for own in odd.values())]:
        found.append(f"Settings other than the defaults: {', '.join(shared)}.")
    about = {}
    for row in rows:
        own_settings = ", ".join(each for each in odd[row] if each not in shared)
        about[row.label] = [*filter(None, [own_settings]), *_on_set_up(row), *_on_episodes(row)]
    for note in dict.fromkeys(note for own in about.values() for note in own):
        labels = [label for label, own in about.items() if note in own]
        found.append(
            f"{'Each row' if len(labels) == len(rows) > 1 else ', '.join(labels)}: {note}."
        )
    if spent := [row.spent for row in rows if row.spent is not None]:
        unpriced = {
            row.model for row in rows if row.model and row.spent is None and not row.harness
        }
        rest = f", without {_listed(sorted(unpriced))}, for want of a price" if unpriced else ""
        found.append(f"The episodes that have ended cost {money(sum(spent))} in all{rest}.")
    return list(dict.fromkeys(" ".join(note.split()) for note in found))


def _on_intervals(rows: list[Row]) -> Iterator[str]:
    steps = [row.estimates["steps"] for row in rows]
    if bases := sorted({(each.over, each.units) for each in steps if each and each.units > 1}):
        word = {"game": "errand"} if rows[0].run.suite == "errands" else {}
        over = " or ".join(counted(units, word.get(unit, unit)) for unit, units in bases)
        yield f"Means, with 95% intervals in brackets, taken over {over}."


def on_pooling(board: Leaderboard) -> Iterator[str]:
    for by in GROUPINGS:
        if len(groups := board.rooms_by(by)) > 1:
            sizes = ", ".join(f"{group_title(n, by)}: {len(rooms)}" for n, rooms in groups.items())
            kinds = "difficulties" if by == "difficulty" else f"{by}s"
            advice = "" if by == board.by else f" `report --by {by}` compares them apart."
            yield f"The figures for all {board.suite} pool unlike {kinds} ({sizes}).{advice}"


def _on_tests(boards: list[Leaderboard]) -> Iterator[str]:
    for board in boards:
        if len(board.groups) == 1:
            yield f"All the {board.suite} are of one {board.by}, so there are none to compare."
        if any(not each.p_holm for each in board.group_differences):
            yield "It takes two games or more in each group to tell whether groups differ."
    if any(board.interactions for board in with_groups(boards)):
        yield (
            "An interaction is the effect of making both changes, minus the sum of their effects "
            "alone. It is 0 if they simply add up."
        )


def _on_ranking(board: Leaderboard) -> Iterator[str]:
    complete = [row for row in board.rows if row.is_complete and not row.is_floor]
    games = "games" if board.suite == "rooms" else "errands"
    if len(complete) > 1:
        first, second = (metric.title.lower() for metric in board.ranking)
        if board.ranks:
            tied = f" = marks a tie: these {games} cannot tell the rows apart."
            yield f"Ranked by {first}, then {second}.{tied * any(map(board.ties, board.ranks))}"
        if not board.shared:
            yield f"The rows have no {board.suite[:-1]} in common, so they have no ranks."
        elif any(len(row.rooms) > len(board.shared) for row in complete):
            shared = counted(len(board.shared), board.suite[:-1])
            yield (
                f"The rows cover different {board.suite}. Ranks are taken on the {shared} that "
                f"all share ({_listed(board.shared)}), differences on those that the two share."
            )
    verdicts = {pair.decision(board.ranking)[0] for pair in board.comparisons}
    if verdicts - {"undecided"}:
        yield (
            f"Differences are paired by {games[:-1]}. A verdict needs a Holm p below 0.05, which "
            "allows for the number of tests in its table. Intervals and p are of one test alone."
        )
        yield (
            f"Detectable is the smallest true difference that this many {games} would show 4 times "
            "in 5, in one test alone: a tie may hide one below that."
        )
    deciding = (pair.differences.get(pair.decision(board.ranking)[1]) for pair in board.comparisons)
    if any(
        each and each.mean and each.detectable == 0 and each.games < _FEWEST_FOR_A_SIGN_TEST
        for each in deciding
    ):
        yield (
            f"A difference with no interval was the same in all the {games}. "
            f"With fewer than {_FEWEST_FOR_A_SIGN_TEST}, that may be chance."
        )
    if "undecided" in verdicts and len(complete) > 1:
        yield f"It takes at least two {games} to tell whether a difference is real."
    if board.is_challenge:
        yield (
            "Efficiency is the shortest route, with its clues and experiments, over the steps "
            "taken. It is 0 without an escape within four times that route. There are no hints."
        )
    elif board.suite == "rooms" and not board.all_escaped:
        yield (
            "To escape: an episode that ends without an escape is charged a hint for each key "
            "step and tool that it left, and all the steps that were allowed."
        )
    for floor in (row for row in board.rows if row.is_floor):
        yield f"The floor is what trying everything earns, with no model: the agent {floor.agent}."


def _on_routes(rows: list[Row]) -> Iterator[str]:
    tasks = rooms_of(rows)
    if loose := sum(not facts.get("shortest_is_proved", True) for facts in tasks.values()):
        yield f"In {counted(loose, 'room')}, 'shortest' is the best route found, unproved."
    if short := [name for name, facts in tasks.items() if facts.get("shortest_assumes_codes")]:
        yield (
            f"In {counted(len(short), 'room')} ({_listed(short)}) the shortest route assumes a "
            "code, so it may skip what a player must do."
        )


def unusual_settings(row: Row) -> list[str]:
    protocol: ProtocolName = "challenge" if row.protocol.get("protocol") == "challenge" else "paper"
    usual = asdict(Settings(protocol=protocol)) | {"protocol": "paper"}
    return [
        setting_in_words(name, value)
        for name, value in row.run.settings.items()
        if value != usual.get(name) and name not in ("revision", "actions")
    ]


def _on_set_up(row: Row) -> Iterator[str]:
    if row.harness == PLAYTEST:
        yield (
            "testers' records, scored under this protocol. They had the published game's screen, "
            "and no step limit to heed. Steps that they undid count, and a loss ends the episode, "
            "as does a hint where the protocol has none"
        )
    elif row.harness:
        yield (
            f"an outside agent, which played through {row.harness} and not in `bench`: its model, "
            "prompts and other help are its own, and unchecked"
        )
    is_ours = not row.harness and row.agent in MODEL_AGENTS[row.run.suite]
    parts = [f"{row.run.played_under().actions} actions"] if is_ours else []
    if hosts := row.values("host"):
        served = row.served_as
        parts.append(f"served by {_listed(hosts)}" + (f" as {_listed(served)}" if served else ""))
    if prompts := row.values("custom_prompts"):
        parts.append(f"custom prompts ({', '.join(prompts)})")
    if parts:
        yield ", ".join(parts)


def _on_episodes(row: Row) -> Iterator[str]:
    failures = [("failed episode", "by the agent's own fault", row.crashes)]
    for noun, fate, episodes in [*failures, ("error", "left out of the means", row.errors)]:
        for cause, number in Counter(str(e.get("error")) for e in episodes).most_common(3):
            yield f"{counted(number, noun)}, {fate}: {cause}"
    if row.unfinished:
        yield f"{counted(row.unfinished, 'episode')} not finished"
    if not row.is_complete:
        yield "no rank, and no comparison, while episodes are missing"
    if repeats := len(row.ended) - len(row.counted):
        yield f"{counted(repeats, 'episode')} only repeated another at temperature 0: counted once"
    for field, fate in _COUNTED_REPLIES.items():
        if number := sum(episode.get(field, 0) for episode in row.planned):
            calls = sum(episode.get("calls", 0) for episode in row.planned)
            yield f"{number:,} of {calls:,} replies {fate}"
    # Episodes of version 0.1.0 note only that some reply was cut off or refused.
    caveats = Counter(
        name
        for episode in row.ended
        for name in episode["caveats"]
        if name not in (CUT_OFF, REFUSED) or "cut_off_replies" not in episode
    )
    for caveat, number in caveats.items():
        yield f"in {counted(number, 'episode')}, {CAVEATS.get(caveat, caveat)}"
    guesses = [(e["room"], guess) for e in row.counted for guess in e.get("guessed", ())]
    if guesses and row.agent != "oracle":
        room, first = guesses[0]
        yield (
            f"{counted(len(guesses), 'code')} entered before any clue was seen, such as "
            f"{first['action']} at step {first['step'] + 1} in {room}: luck, or a leaked answer"
        )


def _listed(names: list[str]) -> str:
    return abridged(names, _MOST_NAMED)
