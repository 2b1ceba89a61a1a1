"""Applies and crafts need both sides: one waits for a tool, and the tool lists it in `apply_to`."""

from collections import Counter, defaultdict
from typing import Any

from escape_author.author.editing.edits import respell
from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.display import counted
from escape_author.engine.format.mentions import Half, Pair
from escape_author.engine.format.patch import Patch
from escape_author.engine.format.room import Item, Room, Tool, ToolState
from escape_author.engine.records import replace
from escape_author.engine.spans import Text

UNMATCHED_WAIT = Rule(
    "unmatched-wait",
    "error",
    "An item or a tool waits for a tool that does not list it in `apply_to`.",
    why="""An apply or a craft needs both sides, and each use takes one entry from each. Pairs are
    matched partner by partner, so two that are crossed are found too.""",
    wrong="- desc: A small key.",
    right="- desc: A small key.\n  apply_to:\n  - chest",
)
UNMATCHED_APPLY = Rule(
    "unmatched-apply",
    "warning",
    "A tool lists something in `apply_to` that never waits for it.",
    why="""The use does nothing, and since the entry is never used up, the tool never leaves the
    bag.""",
    wrong="apply_to:\n- chest\n- door",
    right="apply_to:\n- chest",
)
NO_NEXT_STATE = Rule(
    "no-next-state",
    "error",
    "A tool waits for a craft in its last state.",
    why="A finished craft moves the tool to its next state, so there must be one.",
    wrong="- desc: Half a map.\n  wait_for:\n  - scrap",
    right="- desc: Half a map.\n  wait_for:\n  - scrap\n- desc: A whole map, dated 1931.",
)


def check_pairs(room: Room, findings: Findings) -> Room:
    """The room with the missing half of every wait supplied."""
    matcher = _Matcher(room, findings)
    if matcher.mend_mirrored_crafts():
        matcher = _Matcher(matcher.patch.applied(), findings)
    return matcher.check()


class _Matcher:
    def __init__(self, room: Room, findings: Findings) -> None:
        self.room = room
        self.findings = findings
        self.pairs = room.pairs
        self.patch = Patch(room)
        self.placeholders: dict[str, list[Text]] = defaultdict(list)
        self.spare_offers = {pair for pair in self.pairs.offers if pair not in self.pairs.waits}
        self.spare_targets: dict[str, list[str]] = defaultdict(list)
        for pair in self.pairs.offers:
            if pair in self.spare_offers:
                self.spare_targets[pair.tool].append(pair.target)
        self.unsure: set[str] = set()
        # Transitions with conditions may be alternatives within one state.
        self.guarded_waits: dict[object, object] = {
            wait: each for *_, each in room.transitions() if each.requires for wait in each.waits
        }

    def check(self) -> Room:
        for pair, waits in self.pairs.waits.items():
            if pair.tool not in self.room.tool_named:
                self.add_placeholder(pair, waits)
            elif pair.tool == pair.target:
                self.self_craft(pair, waits)
            elif pair not in self.pairs.offers:
                self.unmatched_wait(pair, waits)
            elif self.is_whole(pair):
                self.count(pair, waits, self.pairs.offers[pair])
        for pair, offers in self.pairs.offers.items():
            if pair in self.spare_offers and self.is_whole(pair) and pair.target not in self.unsure:
                self.unmatched_offer(pair, offers[0])
        for tool in self.room.tool_named.values():
            if tool.states[-1].wait_for:
                self.no_next_state(tool)
        self.define_placeholders()
        return self.patch.applied()

    def mend_mirrored_crafts(self) -> bool:
        """Two tools that name each other under the same key. Only one has a state to go to."""
        waits, offers = self.pairs.waits, self.pairs.offers
        mended = False
        for halves, others, key in ((waits, offers, "wait_for"), (offers, waits, "apply_to")):
            for pair, (half, *_) in halves.items():
                mirror = Pair(pair.target, pair.tool)
                is_craft = all(name in self.room.tool_named for name in pair)
                if not is_craft or mirror not in halves or pair in others or mirror in others:
                    continue
                owner, partner = pair if key == "apply_to" else mirror
                opposite = halves[mirror][0]
                grows = self.has_next(owner, half), self.has_next(partner, opposite)
                if grows == (key == "apply_to", key == "wait_for") and self.is_whole(pair):
                    self.move_to_other_list(owner, half, key, opposite)
                    mended = True
        return mended

    def has_next(self, tool: str, half: Half) -> bool:
        return half.state + 1 < len(self.room.tool_named[tool].states)

    def move_to_other_list(self, owner: str, half: Half, key: str, opposite: Half) -> None:
        other = "apply_to" if key == "wait_for" else "wait_for"
        self.findings.add(
            UNMATCHED_WAIT,
            half.name.span,
            f"'{owner}' and '{half.name}' both name each other under `{key}`",
            f"in a craft one waits and the other is applied: put this entry under `{other}`",
            secondary=[Label(opposite.name.span, "the other side")],
        )
        assert isinstance(half.holder, ToolState)
        state = self.patch.current(half.holder)
        kept = tuple(name for name in getattr(state, key) if name != half.name)
        lists: dict[str, Any] = {key: kept, other: (*getattr(state, other), half.name)}
        self.patch.swap(half.holder, replace(state, **lists))

    def is_whole(self, pair: Pair) -> bool:
        return self.findings.lost.isdisjoint(pair)

    def target(self, pair: Pair) -> Item | Tool:
        return self.room.item_named.get(pair.target) or self.room.tool_named[pair.target]

    def unmatched_wait(self, pair: Pair, waits: list[Half]) -> None:
        tool, written = self.room.tool_named[pair.tool], waits[0].name
        labels = [Label(tool.name.span, f"'{pair.tool}' is defined here")]
        advice = f"add '{pair.target}' to the `apply_to` of '{pair.tool}'"
        rivals = [Pair(other, pair.target) for other in self.pairs.offering[pair.target][:9]]
        strays = [Pair(pair.tool, other) for other in self.spare_targets[pair.tool][:9]]
        rival = next((each for each in rivals if each in self.spare_offers), None)
        stray = next((each for each in strays if each in self.spare_offers), None)
        fix = []
        if stray:
            labels = [Label(self.pairs.offers[stray][0].name.span, "it lists this, in vain")]
            advice = f"make '{pair.tool}' list '{pair.target}' in place of '{stray.target}'"
            fix = respell(self.findings.source, self.pairs.offers[stray][0].name, pair.target)
        if rival:
            label = f"'{rival.tool}' lists it, in vain"
            labels.append(Label(self.pairs.offers[rival][0].name.span, label))
            advice = f"wait for '{rival.tool}' instead, or {advice}"
            fix = respell(self.findings.source, written, rival.tool)
        if self.is_whole(pair):
            message = f"'{pair.target}' waits for '{pair.tool}', whose `apply_to` does not list it"
            self.findings.add(
                UNMATCHED_WAIT, written.span, message, advice, secondary=labels, fix=fix
            )
        if rival:
            self.spare_offers.discard(rival)
            for wait in waits:
                self.patch.swap(wait.name, Text(rival.tool, wait.name.span), wait.holder)
        elif stray:
            self.spare_offers.discard(stray)
            for offer in self.pairs.offers[stray]:
                self.patch.swap(offer.name, Text(pair.target, offer.name.span), offer.holder)
        else:
            self.supply(tool, pair, len(waits))
        if rival or stray:
            self.findings.doubts.add("wait")

    def supply(self, tool: Tool, pair: Pair, uses: int) -> None:
        """Let a tool serve a target in any of its states, since we cannot know which was meant."""
        for state in tool.states:
            now = self.patch.current(state)
            extra = (Text(pair.target, state.span),) * uses
            self.patch.swap(state, replace(now, apply_to=now.apply_to + extra))
        if len(tool.states) > 1:
            self.findings.doubts.add("wait")

    def add_placeholder(self, pair: Pair, waits: list[Half]) -> None:
        """The tool does not exist, which has been reported. Pretend that one lies at the start."""
        self.placeholders[pair.tool] += [Text(pair.target, wait.name.span) for wait in waits]
        self.unsure.add(pair.target)
        self.findings.doubts.add("wait")

    def define_placeholders(self) -> None:
        tools = []
        for name, targets in self.placeholders.items():
            span = targets[0].span
            unique = Text(f"{name} (missing)", span)
            state = ToolState(Text(), tuple(targets), (), span)
            tools.append(Tool(unique, Text(), True, (state,), span))
            for target in dict.fromkeys(targets):
                for wait in self.pairs.waits[Pair(name, target)]:
                    self.patch.swap(wait.name, unique, wait.holder)
        if tools:
            first = self.room.scenes[0]
            self.patch.swap(first, replace(first, tools=first.tools + tuple(tools)))

    def self_craft(self, pair: Pair, waits: list[Half]) -> None:
        message = f"'{pair.tool}' waits for itself, and a craft takes two tools"
        if self.is_whole(pair):
            self.findings.add(UNMATCHED_WAIT, waits[0].name.span, message, "name the other part")
        self.add_placeholder(pair, waits)

    def count(self, pair: Pair, waits: list[Half], offers: list[Half]) -> None:
        """Each use takes one entry from each side. Waits in different states may be alternatives,
        so the prover judges those.
        """
        tool = self.room.tool_named[pair.tool]
        if len(waits) == len(offers) or tool.reusable:
            return
        together: dict[object, list[Half]] = defaultdict(list)
        for wait in waits:
            together[self.guarded_waits.get(wait.holder, wait.state)].append(wait)
        most = max(together.values(), key=len)
        if (wanted := len(most)) > len(offers):
            advice = f"each use takes one entry: list '{pair.target}' again, or remove this wait"
            if tool.implied:
                advice = f"a tool is used once on each thing: make '{pair.tool}' `reusable: true`"
            self.findings.add(
                UNMATCHED_WAIT,
                most[len(offers)].name.span,
                f"this state of '{pair.target}' waits for '{pair.tool}' {wanted} times, but is "
                f"listed in its `apply_to` only {counted(len(offers), 'time')}",
                advice,
                secondary=[Label(offers[-1].name.span, "used up by an earlier wait")],
            )
            self.supply(tool, pair, wanted - len(offers))
            self.findings.doubts.add("wait")
        state, offered = Counter(offer.state for offer in offers).most_common(1)[0]
        if offered > len(waits):
            self.findings.add(
                UNMATCHED_APPLY,
                [offer for offer in offers if offer.state == state][len(waits)].name.span,
                f"'{pair.tool}' lists '{pair.target}' {offered} times, but is awaited only "
                f"{counted(len(waits), 'time')}",
                "remove this entry: it can never be used up",
                secondary=[Label(waits[-1].name.span, "awaited here")],
            )

    def unmatched_offer(self, pair: Pair, offer: Half) -> None:
        target = self.target(pair)
        wait = f"`apply, {pair.tool}`" if isinstance(target, Item) else f"'{pair.tool}'"
        self.findings.add(
            UNMATCHED_APPLY,
            offer.name.span,
            f"'{pair.tool}' lists '{pair.target}', which never waits for it",
            f"add {wait} to a `wait_for` of '{pair.target}', or remove this entry",
            secondary=[Label(target.name.span, f"'{pair.target}' is defined here")],
        )

    def no_next_state(self, tool: Tool) -> None:
        last = tool.states[-1]
        is_guess = all(name.span in self.findings.guessed for name in last.wait_for)
        if tool.name not in self.findings.lost and not is_guess:
            self.findings.add(
                NO_NEXT_STATE,
                last.wait_for[0].span,
                f"'{tool.name}' waits for a craft in its last state, so it has no state to go to",
                "add a state after this one, for the finished tool",
                secondary=[Label(tool.name.span, f"it has {counted(len(tool.states), 'state')}")],
            )
        finished = replace(self.patch.current(last), wait_for=())
        self.patch.swap(tool, replace(tool, states=(*tool.states, finished)))
        self.findings.doubts.add("wait")
