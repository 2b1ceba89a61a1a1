"""The puzzle view: a dependency chart of what unlocks what."""

from itertools import islice, pairwise

from escape_author.author.draw import puzzle_words as words
from escape_author.author.draw.levels import narrow_levels
from escape_author.author.draw.picture import (
    BoxLine,
    Edge,
    EdgeKind,
    Node,
    NodeKind,
    Picture,
    Referent,
)
from escape_author.author.draw.subject import Subject, last_line, lies_in
from escape_author.engine.design.chart import Dependency, Entry, Gap, chart_of
from escape_author.engine.design.needs import ClueSeen
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.format.room import Item, Scene, Tool
from escape_author.engine.spans import Span

_MOST_NOTES = 8


def puzzle_view(subject: Subject) -> Picture:
    return _PuzzleChart(subject).draw()


class _PuzzleChart:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.game = subject.game
        self.chart = chart_of(subject.game)
        endings = [each for each in self.chart.round if isinstance(each, Puzzle) and each.wins]
        if endings[1:] or any(
            isinstance(e, Puzzle) for e in self.chart.round.keys() - self.chart.needed
        ):
            route = subject.shortest_route
            self.chart = chart_of(subject.game, route) if route else self.chart
        self.clue_ids = self.chart.clue_ids()
        self.critical = set(self.chart.critical)
        self.critical_links = set(pairwise(self.chart.critical))
        self.circular = {link.source for link in self.chart.links if link.kind == "circular"}
        self.picture = subject.new_picture("puzzle", "what unlocks what")
        self.keys: dict[Entry, str] = {}

    def draw(self) -> Picture:
        picture, chart = self.picture, self.chart
        for entry in chart.entries:
            self.keys[entry] = picture.add(self.box(entry))
        picture.edges.extend(self.arrow(link) for link in chart.links)
        self.add_missing_ends()
        if self.subject.faults:
            self.add_other_faults()
        elif self.subject.marks:
            self.add_proved_fault()
        endings = (each for each in chart.entries if isinstance(each, Puzzle) and each.wins)
        picture.focus = picture.faulty()[:20] + [self.keys[ending] for ending in endings][:20]
        is_greyed = any(node.kind == "optional" for node in picture.nodes.values())
        if is_greyed and not (self.subject.faults or self.subject.shortest_route):
            picture.notes.append(
                BoxLine("No escape was planned, so a grey puzzle may be on one.", "aside")
            )
        picture.notes += islice(words.timers_and_losses(self.game.room), _MOST_NOTES)
        picture.levels = narrow_levels(picture)
        picture.columns = 20
        picture.node_legend = {
            "path": "on the critical path",
            "plain": "leads to an ending" if chart.needed else "can be solved",
            "optional": "can be skipped",
            "ending": "ending",
            "clue": "clue",
            "blocked": "never opens",
            "fault": "at fault",
            "missing": "missing link",
        }
        picture.edge_legend = {
            "path": "critical path",
            "plain": "unlocks",
            "either": "another way to unlock",
            "clue": "tells the code",
            "path-clue": "tells a critical code",
            "blocked": "would unlock",
            "fault": "needs itself, in a circle",
            "spoils": "spoils for good",
            "missing": "needed, never given",
        }
        return picture

    def box(self, entry: Entry) -> Node:
        if isinstance(entry, Gap):
            assert entry.root
            return words.missing_box(self.game, entry.root)
        if isinstance(entry, ClueSeen):
            referent = Referent(self.clue_ids[entry], scene=self.scene_of(entry.thing))
            verb = "examine" if all(way.action.verb == "examine" for way in entry.ways) else "see"
            return Node(
                "clue", f"{verb} {entry.thing.name}", (), entry.span.line, referent=referent
            )
        room = self.game.room
        faults = [row for part in entry.parts for row in self.subject.fault_rows(part.span)]
        rows = [
            BoxLine(words.deed(entry)),
            *words.conditions(room, entry),
            *words.gains(room, entry),
            *words.guess(self.chart.network, entry),
        ]
        kind = "fault" if faults or entry in self.circular else self.kind(entry)
        if entry.ending or (entry.wins and kind != "ending"):
            rows.append(BoxLine(f"ending: {entry.ending}" if entry.ending else "(ending)", "aside"))
        scene = self.scene_of(entry.things[0])
        detail = f"in {scene}"
        if entry in self.chart.round:
            detail += f", round {self.chart.round[entry]}"
        end = last_line(entry.payoffs[0].span, room.source)
        referent = Referent(entry.id, end, scene, tuple(map(str, entry.actions)))
        return Node(kind, entry.title, (*rows, *faults[:3]), entry.span.line, detail, referent)

    def scene_of(self, thing: Scene | Item | Tool) -> str:
        return str((thing if isinstance(thing, Scene) else self.game.room.scene_of[thing]).name)

    def kind(self, puzzle: Puzzle) -> NodeKind:
        if puzzle not in self.chart.round:
            return "blocked"
        if puzzle.wins:
            return "ending"
        if puzzle in self.critical:
            return "path"
        return "plain" if puzzle in self.chart.needed or not self.chart.needed else "optional"

    def arrow(self, link: Dependency) -> Edge:
        source, target = link.source, link.target
        needed = words.describe(self.game, link.need)
        is_critical = (source, target) in self.critical_links
        kinds: list[tuple[bool, EdgeKind]] = [
            (link.kind == "circular", "fault"),
            (isinstance(source, Gap), "missing"),
            (link.kind == "either", "either"),
            (isinstance(source, ClueSeen), "path-clue" if is_critical else "clue"),
            (is_critical, "path"),
            (source not in self.chart.round, "blocked"),
        ]
        kind: EdgeKind = next((kind for applies, kind in kinds if applies), "plain")
        label = needed if kind == "fault" else ""
        ends = self.keys[source], self.keys[target]
        return Edge(*ends, kind, label, target.span.line, f"needs {needed}")

    def add_other_faults(self) -> None:
        """One box for the faults that lie in no puzzle, such as an exit to nowhere."""
        shown = {row for node in self.picture.nodes.values() for row in node.rows}
        rows = [mark.row for mark in self.subject.marks if mark.row not in shown]
        if rows:
            self.picture.add(Node("fault", "Cannot be run", tuple(rows[:3]), rows[0].line))

    def add_proved_fault(self) -> None:
        """An arrow from a fault to what it spoils. A fault such as an exit gets its own box."""
        subject, picture = self.subject, self.picture
        text, span = subject.marks[0]
        softlock, cause = subject.softlock, subject.proof.cause
        why = softlock.lost if softlock else cause
        if why is None or (cause and cause.kind != "conflict" and picture.faulty()):
            return
        box = Node(
            "fault", "Softlock" if softlock else "Unwinnable", (BoxLine(text, "fault"),), span.line
        )
        spoiler = self.key_at(span) or picture.add(box)
        spoilt = next(filter(None, (self.key_at(need.span) for need in why.needs[::-1])), None)
        if spoilt and spoilt != spoiler:
            picture.edges.append(Edge(spoiler, spoilt, "spoils", "spoils", span.line, why.summary))

    def key_at(self, span: Span) -> str | None:
        puzzles = self.chart.network.puzzles
        return next(
            (self.keys[puzzles[part]] for part in puzzles if lies_in(span, part.span)), None
        )

    def add_missing_ends(self) -> None:
        picture = self.picture
        room = self.game.room
        for box in words.unanswered_uses(self.game):
            picture.add(box)
        if not any(each.wins for each in room.all_transitions):
            lack = "no `ending` wins" if room.version > 1 else "no reward says GAME END"
            picture.add(Node("missing", "ending", (BoxLine(lack, "fault"),), 1))
