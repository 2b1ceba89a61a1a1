"""The revisions of the protocol: one object for each, which holds all that differs between them.

A new one is due whenever agents are told, or their replies are read, otherwise than before. Earlier
ones never change, because an unfinished run is resumed by replaying it to the letter. Their
templates are in `prompts/revisionN`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from escape_author.agents.errands import calls as errand_calls
from escape_author.agents.rooms import calls, feedback, revision1
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.replies import REPLIES


@dataclass(frozen=True, kw_only=True)
class Revision:
    """The defaults are the latest revision's."""

    # Reading replies. The flag says that the reply was cut off.
    play_reply: Callable[[Game, str, bool], tuple[str, Step]] = feedback.play_with_feedback
    errand_call: Callable[[str, bool], errand_calls.Call | None] = errand_calls.call_in
    all_calls: Callable[[str, Iterable[str]], list[Action]] = calls.all_calls
    detects_untagged_reasoning: bool = True
    notes_ignored_fields: bool = True
    # Observations and travel
    no_craft: str = "Those two cannot be joined, but you can still use each on something."
    shows_destinations: bool = True
    shows_step_number: bool = True
    travels_to_latest_seen: bool = False
    # EscapeAgent
    counts_arrival_as_idle: bool = False
    may_dismiss_scenery: bool = False
    asks_to_repeat_trials: bool = True
    most_trials: int | None = None
    skips_tried_proposals: bool = False
    trusts_cut_off_proposals: bool = False
    # The explorer
    shuffles_bag: bool = True
    # Whether the action mode, Reflection and Foresight can be set
    has_ablations: bool = True
    has_challenge: bool = True
    # The baseline that is a run's floor
    floor: str = "heuristic"


REVISIONS = {
    1: Revision(
        play_reply=revision1.play_last_call,
        errand_call=errand_calls.last_call,
        all_calls=revision1.all_calls,
        detects_untagged_reasoning=False,
        notes_ignored_fields=False,
        no_craft=REPLIES["no_craft"],
        shows_destinations=False,
        shows_step_number=False,
        travels_to_latest_seen=True,
        counts_arrival_as_idle=True,
        may_dismiss_scenery=True,
        asks_to_repeat_trials=False,
        most_trials=10,
        skips_tried_proposals=True,
        trusts_cut_off_proposals=True,
        shuffles_bag=False,
        has_ablations=False,
        has_challenge=False,
        floor="explorer",
    ),
    2: Revision(
        detects_untagged_reasoning=False,
        notes_ignored_fields=False,
        no_craft=REPLIES["no_craft"],
        has_challenge=False,
        floor="explorer",
    ),
    3: Revision(),
}
REVISION = max(REVISIONS)
