"""What the room fails to say: why it refuses, what has changed, and what is at stake."""

from collections.abc import Iterator, Sequence

from escape_author.author.lint.diagnostic import Label
from escape_author.author.review import english
from escape_author.author.review.rules import SILENT_REFUSAL, UNANNOUNCED_EFFECT, UNWARNED_LOSS
from escape_author.author.review.study import Finding, Study, listed, prose, transitions_of
from escape_author.engine.design.puzzles import Puzzle, actions_of
from escape_author.engine.fairness.attempts import FailedAttempt
from escape_author.engine.fairness.effects import RemoteEffect, RemoteEffects
from escape_author.engine.format.mentions import Shown
from escape_author.engine.format.prose import branches_of
from escape_author.engine.format.room import Condition, Item, Scene, Timer, Transition
from escape_author.engine.spans import Text

_MERE_LOOKS = 4  # A description with more words of substance may be a warning.


def check_refusals(study: Study) -> Iterator[Finding]:
    for puzzle in study.deadline.paced(study.order.puzzles):
        refused = (each for each in study.too_early(puzzle) if each.unmet)
        unexplained = (each for each in refused if not _is_explained(study, puzzle, each))
        if silent := list(filter(study.attempts.is_certain, unexplained)):
            action = silent[0].action
            key = f"`{action.verb}, {action.arguments[0]}` under `replies`"
            key = "a `neg_reward`" if action.verb == "click" else key
            yield _refusal(puzzle, silent, f"say what is in the way, with {key}")
    for scene in study.deadline.paced(study.room.scenes):
        for way in scene.exits if study.room.version > 1 else ():
            tried = study.attempts.refused_exit(scene, way)
            wordless = (each for each in tried if each.unmet and not each.words)
            if silent := list(filter(study.attempts.is_certain, wordless)):
                yield _refusal(None, silent, "say what is in the way, with the exit's `neg_reward`")


def _refusal(puzzle: Puzzle | None, silent: list[FailedAttempt], advice: str) -> Finding:
    first, *others = unmet = list(dict.fromkeys(c for each in silent for c in each.unmet))
    when = listed((each.describe(negated=True) for each in unmet), "or")
    answer = " ".join(silent[0].step.reply.split())
    message = f'while {when}, {silent[0].action} is answered only "{answer}"'
    labels = [Label(each.text.span, "nor is this explained") for each in others]
    return Finding(SILENT_REFUSAL, puzzle, first.text.span, message, advice, labels)


def _is_explained(study: Study, puzzle: Puzzle, tried: FailedAttempt) -> bool:
    item, is_click = puzzle.things[0], tried.action.verb == "click"
    number = tried.game.state_of(item)
    state = study.room.item_named[item.name].states[min(number, len(item.states) - 1)]
    # The answer that every wrong idea gets too.
    is_generic = tried.words == state.neg_reward.strip() and not branches_of(state.neg_reward)
    if tried.words and (is_click or not is_generic or not study.is_english):
        return True
    about = _words_for(study, tried.unmet)
    if tried.words:
        said = english.stems(tried.words)
        if said & (english.REASON | about - english.stems(item.name)):
            return True
        # A nudge towards the very tool that was tried explains nothing.
        is_nudge = any(english.noun(tool.name) in said for tool in study.tools_of(puzzle))
        return not (is_nudge or english.brushes_off(tried.words, f"{item.name} {state.desc}"))
    shown = (c for branch in branches_of(state.desc) for c in branch.requires)
    if {r.name for c in shown for r in c.reads} & {r.name for c in tried.unmet for r in c.reads}:
        return True
    names = {english.noun(each.name) for each in study.named_in(tried.unmet)}
    return is_click and bool(names & english.stems(state.desc) - english.stems(item.name))


def _words_for(study: Study, conditions: Sequence[Condition]) -> frozenset[str]:
    """Those by which a text could point at what some conditions are about."""
    texts: list[str] = [read.name for condition in conditions for read in condition.reads]
    for named in study.named_in(conditions):
        texts += [t.text for t in study.reading.about(named, None) if t.key in ("desc", "reward")]
    return english.content("\n".join(texts))


def check_effects(study: Study) -> Iterator[Finding]:
    remote = RemoteEffects(study.order)
    for puzzle in study.deadline.paced(study.order.puzzles):
        for part in transitions_of(puzzle):
            effects = remote.of(part, puzzle)
            told = _told_by(study, part) if effects else ""
            if effects and not any(_is_announced(study, puzzle, part, told, e) for e in effects):
                target, scene, span, by_condition = effects[0]
                change = "bears on" if by_condition else "changes"
                change = "opens a way to" if isinstance(target, Scene) else change
                message = f"this {change} '{target.name}' in '{scene.name}', and nothing says so"
                advice = f"let the `reward` point the player to '{scene.name}'"
                place = part.reward.span if part.reward.strip() else puzzle.span
                labels = [Label(span, "the condition" if by_condition else "the change")]
                yield Finding(UNANNOUNCED_EFFECT, puzzle, place, message, advice, labels)
                break


def _told_by(study: Study, transition: Transition) -> str:
    """Its reward, and the descriptions that it brings into view."""
    room, texts = study.room, [transition.reward]
    here = room.scene_of[room.item_of[transition]]
    for role, kind, name, value in transition.writes:
        thing = room.thing_named.get(name)
        if thing and kind != "counter" and room.scene_of[thing] is here:
            shown = [value or 0] if role == "state" else [0] if role == "visible" and value else []
            texts += [state.desc for number in shown for state in thing.states[number:][:1]]
    return "\n".join(each for text in texts for each in _variants(text))


def _variants(text: Text) -> list[Text]:
    return [branch.text for branch in branches_of(text)] or [text]


def _is_announced(
    study: Study, puzzle: Puzzle, transition: Transition, told: str, effect: RemoteEffect
) -> bool:
    reward = "\n".join(_variants(transition.reward)).strip()
    if not study.is_english:
        return bool(reward) or effect.by_condition
    item, target = study.room.item_of[transition], effect.target
    words = english.content(f"{target.name}\n{effect.scene.name}")
    if english.stems(told) & words or english.stems(reward) & english.ELSEWHERE:
        return True
    of_target = english.content(prose(study.reading.about(target, None)))
    if english.content(reward) & of_target - english.stems(item.name):
        return True
    if effect.by_condition:
        return bool(english.content(reward)) or english.noun(item.name) in of_target
    # The next scene is in effect part of this one, so there a vaguer word will do.
    vague = english.stems("something") | (english.OPENING if isinstance(target, Scene) else set())
    if (
        english.stems(told) & vague
        and study.order.moves(study.room.scene_of[item], effect.scene) == 1
    ):
        return True
    return study.is_linked(item, target, puzzle)


def check_losses(study: Study, reached: dict[str, bool | None]) -> Iterator[Finding]:
    room = study.room
    timers = {timer.transition: timer for timer in room.timers}
    for name, transitions in room.losses.items() if study.is_english else ():
        for each in study.deadline.paced(transitions if reached[name] else ()):
            if timer := timers.get(each):
                if not _is_counted_down(study, timer):
                    message = f"the timer '{timer.name}' ends the game, and nothing warns of it"
                    advice = f"show `${timer.name}` in a text, or say that time is short"
                    yield Finding(UNWARNED_LOSS, None, timer.name.span, message, advice)
            elif not _is_warned(study, each, item := room.item_of[each]):
                puzzle = next((p for p in study.order.puzzles if item in p.things), None)
                message = (
                    f"{listed(map(str, actions_of(item, each)))} loses, and nothing warns of it"
                )
                advice = "put a sign of the danger in its `desc`, or let a first try only frighten"
                place = each.waits[0].text.span if each.waits else each.span
                yield Finding(UNWARNED_LOSS, puzzle, place, message, advice)


def _is_warned(study: Study, loss: Transition, item: Item) -> bool:
    room, reading = study.room, study.reading
    tools = [room.tool_named.get(wait.argument) for wait in loss.waits if wait.verb == "apply"]
    near = [item, *filter(None, tools), room.scene_of[item], *study.named_in(loss.requires)]
    texts = [t for owner in near for t in reading.about(owner, None)] + study.mentions(item, None)
    said = english.stems(f"{item.name}\n{prose(texts)}\n{room.presentation.intro}")
    names = english.stems("\n".join(owner.name for owner in near))
    own = [t for t in texts if t.owner is item and t.key in ("desc", "examine")]
    if any(len(english.content(t.text) - names) > _MERE_LOOKS for t in own):
        return True  # No list has every way of saying it.
    foretold = english.content(f"{loss.ending}\n{loss.reward}") - names
    counts = {read.name for read in loss.reads if read.kind == "counter"}
    return bool(said & english.DANGER) or len(said & foretold) > 1 or _shows(room.texts, counts)


def _is_counted_down(study: Study, timer: Timer) -> bool:
    room, loss = study.room, timer.transition
    watched = {read.name for read in loss.reads}
    branches = (
        t
        for t in room.texts
        if t.branch
        for c in t.branch.requires
        for r in c.reads
        if r.name in watched
    )
    has_notice = any(not each.transition.loses and each.transition.reward for each in room.timers)
    if has_notice or _shows(room.texts, {timer.name, *watched}):
        return True
    near = study.named_in(loss.requires) or [room.scenes[0]]
    texts = [t.text for owner in near for t in study.reading.about(owner, None)]
    texts += [t.text for t in branches] + [room.presentation.intro]
    starters = (t for t in room.all_transitions if any(w.name in watched for w in t.writes))
    texts += [text for each in starters if not each.ends for text in _variants(each.reward)]
    foretold = english.content(f"{timer.name}\n{loss.ending}\n{loss.reward}")
    return bool(english.stems("\n".join(texts)) & (english.DANGER | english.HURRY | foretold))


def _shows(texts: Sequence[Shown], numbers: set[Text]) -> bool:
    return any(f"${name}" in each.text for name in numbers for each in texts)
