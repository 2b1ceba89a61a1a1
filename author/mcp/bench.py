"""The tools of `mcp --bench`: `start` and `act`, on a run that may still be opening."""

from concurrent.futures import Future
from typing import Annotated, Any

from pydantic import Field

from escape_author.agents.runs.served import ServedRun
from escape_author.agents.tool_use import ACTION
from escape_author.author.mcp.server import Tool
from escape_author.engine.errors import NoAnswerError

INSTRUCTIONS = (
    "A benchmark of text escape rooms. Call `start`, then `act` until the episode is done. "
    "Repeat that until `start` gives no episode."
)


def bench_tools(opening: "Future[ServedRun]") -> list[Tool]:
    def run() -> ServedRun:
        if opening.exception():  # Its message may name files, or quote a room.
            raise NoAnswerError("the benchmark could not be opened; the server's log says why")
        return opening.result()

    def start() -> dict[str, Any]:
        """Get the next escape room to play: its `episode` id, the rules and the first scene.

        An unfinished episode goes on from where it stands. `episode` is null when none is left.
        """
        return run().start()

    def act(
        episode: Annotated[str, Field(description="The id that `start` gave.")],
        action: Annotated[str, Field(description=ACTION)],
    ) -> dict[str, Any]:
        """Take one step in an escape room, and see what comes of it. A step cannot be undone.

        `outcome` is success, nothing or invalid. Go on until `done` is true.
        """
        return run().act(episode, action)

    return [start, act]
