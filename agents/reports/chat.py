"""Episodes as chat-format JSON Lines, for fine-tuning."""

from collections.abc import Iterator, Sequence

from escape_author.agents.reports.rows import Row, rows_of
from escape_author.agents.rooms.task import room_verbs
from escape_author.agents.runs.conversations import step_messages
from escape_author.agents.runs.episode import EpisodeKey
from escape_author.agents.runs.journal import read_journal
from escape_author.agents.runs.results import Run
from escape_author.agents.runs.store import Store
from escape_author.agents.tasks import Record
from escape_author.engine.errors import UsageError


def chat_examples(runs: Sequence[Run]) -> Iterator[Record]:
    """For each step that an agent chose: the `messages`, and `metadata` to select them by.

    With the whole history as memory, an episode is one chat, with the metadata of its last step.
    Episodes that count once in a report are given once, and errors not at all.
    """
    if any(run.suite != "rooms" for run in runs):
        raise UsageError("only episodes in rooms can be written as chats")
    for row in rows_of(runs):
        for episode in row.counted:
            if episode["outcome"] != "error":
                yield from _examples(row, episode)


def _examples(row: Row, episode: Record) -> Iterator[Record]:
    key = EpisodeKey.of(episode)
    folder = Store(row.run.folder).episode_folder(key)
    records = read_journal(folder)
    steps = [record for record in records if record["kind"] == "step"]
    if len(steps) != episode["steps"]:
        raise UsageError(f"{folder} lacks its whole journal, which the chats are made from")
    verbs = room_verbs(can_examine=row.rooms[key.room].get("can_examine", False))
    for number, messages, exact in step_messages(records, row.run.played_under(), verbs, episode):
        step = steps[number]
        about = {"step": number, "outcome": step["outcome"], "progressed": "progress" in step}
        about |= {"hinted": "hint" in step, "exact_prompt": exact}
        whole = {"escaped": episode["outcome"] == "escaped", "episode_hints": episode["hints"]}
        whole |= {"harness": row.harness, "efficiency": episode.get("efficiency")}
        yield {
            "messages": messages,
            "metadata": {"label": row.label, **key._asdict(), **about, **whole},
        }
