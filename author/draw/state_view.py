"""The state view, either state by state or folded into chapters that fill a page."""

import networkx

from escape_author.author.draw.branches import SidePath, branches, deeds_along, winning_path
from escape_author.author.draw.chapters import Chapters, action_rows
from escape_author.author.draw.endings import Endings
from escape_author.author.draw.picture import (
    BoxLine,
    Edge,
    EdgeKind,
    Node,
    NodeKind,
    Picture,
    Referent,
)
from escape_author.author.draw.subject import Subject
from escape_author.engine.display import counted
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.solver import Deed, state_graph

_CHAPTERS_IN_A_ROW = 3
_SHARE_OF_BUDGET = 0.3
_MOST_BRANCHES = 6
_MOST_NEEDS = 8
_WIDEST_UPRIGHT = 8
_HOW_TO_READ = "Walking is left out, and codes count as known. This need not be the shortest path."
_NO_TIME_LIMIT = (
    "Losing timers are left out: a path may run out of time. `solve` gives one in time."
)
_STATUS_KINDS: dict[str, NodeKind] = {
    "live": "plain",
    "won": "ending",
    "dead": "fault",
    "unknown": "unknown",
}


def state_view(subject: Subject, *, full: bool, folded: bool) -> Picture:
    try:
        graph = state_graph(
            subject.game, full=full, budget=subject.deadline.remaining * _SHARE_OF_BUDGET
        )
    except NoAnswerError as error:
        raise NoAnswerError(f"{error}; raise --budget, or draw the puzzle or map view") from None
    picture = subject.new_picture("state", "every state" if full else "states of play")
    if any(timer.transition.loses for timer in subject.game.room.timers):
        picture.notes.append(BoxLine(_NO_TIME_LIMIT, "aside"))
    if folded:
        _Page(subject, graph, picture).draw()
    else:
        _draw_each_state(subject, graph, picture)
    picture.node_legend = {
        "start": "start",
        "path": "winning path",
        "ending": "escaped",
        "state": "a choice",
        "plain": "can still be won",
        "blocked": "cannot lead to a win",
        "fault": "dead end",
        "unknown": "beyond the search",
    }
    picture.edge_legend = {
        "path": "order of play" if folded else "winning move",
        "plain": "another choice",
        "fault": "point of no return",
        "blocked": "leads to no win",
    }
    return picture


def _draw_each_state(subject: Subject, graph: "networkx.DiGraph[int]", picture: Picture) -> None:
    path = set(winning_path(graph))
    keys = {}
    for state, about in graph.nodes(data=True):
        kind = _STATUS_KINDS[about["status"]]
        if kind == "plain" and state in path:
            kind = "path" if state else "start"
        title = {"ending": "Escaped"}.get(kind, f"State {state}" if state else "Start")
        line = subject.game.room.scene_named[about["scene"]].name.span.line
        rows, referent = (BoxLine(about["scene"], "aside"),), Referent(scene=str(about["scene"]))
        keys[state] = picture.add(Node(kind, title, rows, line, referent=referent))
    for source, target, about in graph.edges(data=True):
        was_lost, is_lost = (graph.nodes[state]["status"] == "dead" for state in (source, target))
        arrow: EdgeKind = "blocked" if was_lost else "fault" if is_lost else "plain"
        deeds = about["deeds"]
        label = "\n".join(str(deed.action) for deed in deeds)
        arrow = "path" if about["winning"] else arrow
        first_line = deeds[0].span.line if deeds else None
        picture.edges.append(Edge(keys[source], keys[target], arrow, label, first_line))
    depths = networkx.single_source_shortest_path_length(graph, 0)
    picture.levels = {keys[state]: depth for state, depth in depths.items()}
    picture.sideways = picture.widest_level() > _WIDEST_UPRIGHT


class _Page:
    """The folded view: the winning path winds down the page, and branches hang below its rows."""

    def __init__(self, subject: Subject, graph: "networkx.DiGraph[int]", picture: Picture) -> None:
        self.subject = subject
        self.graph = graph
        self.picture = picture
        self.is_lost = graph.nodes[0]["status"] == "dead"
        self.path = self.longest_try() if self.is_lost else winning_path(graph)
        self.endings = Endings(subject)
        self.chapters = Chapters(subject.game.rules, deeds_along(graph, self.path))
        self.trail: list[str] = []
        self.junctions: dict[int, str] = {}
        self.chapter_count = 0

    def longest_try(self) -> list[int]:
        paths = networkx.single_source_shortest_path(self.graph, 0).values()
        return max(paths, key=len)

    def draw(self) -> None:
        found = [] if self.is_lost else branches(self.graph, self.path)
        shown = found[:_MOST_BRANCHES]
        if len(found) > len(shown):
            left_out = f"Branches not shown: {len(found) - len(shown):,}."
            self.picture.notes.append(
                BoxLine(f"{left_out} The json and graphml formats hold them.")
            )
        if not self.is_lost:
            self.picture.notes.append(BoxLine(_HOW_TO_READ, "aside"))
        self.draw_path({state for each in shown for state in (each.leaves, each.rejoins)})
        self.wind()
        for branch in shown:
            self.draw_branch(branch)
        self.draw_other_endings()
        if not any(branch.kind == "dead" for branch in shown):
            self.draw_proved_softlock()
        if faults := [mark.row for mark in self.subject.marks[:3] if self.subject.faults]:
            box = Node("fault", "Cannot be run", tuple(faults), faults[0].line)
            self.picture.levels[self.picture.add(box)] = 0
        used = sorted(set(self.picture.levels.values()))
        self.picture.levels = {key: used.index(n) for key, n in self.picture.levels.items()}

    def draw_path(self, forks: set[int | None]) -> None:
        first = self.subject.game.scene
        rows, referent = (BoxLine(first.name, "aside"),), Referent("start", scene=str(first.name))
        start = Node("start", "Start", rows, first.name.span.line, referent=referent)
        self.junctions[0] = self.extend(start)
        everything = deeds_along(self.graph, self.path)
        since = 0
        for index, state in enumerate(self.path[1:], 1):
            is_last = state == self.path[-1]
            if state in forks or is_last:
                self.draw_run(deeds_along(self.graph, self.path[since : index + 1]))
                since = index
            if state in forks and not is_last:
                line = self.graph.edges[state, self.path[index + 1]]["deeds"][0].span.line
                self.junctions[state] = self.extend(Node("state", "", (), line, "a choice"))
        if self.is_lost:
            self.extend(self.why_lost())
        elif everything:
            self.junctions[self.path[-1]] = self.extend(self.endings.box_after(everything[-1]))

    def draw_other_endings(self) -> None:
        on_path = deeds_along(self.graph, self.path)
        for box in () if self.is_lost else self.endings.other_boxes(on_path):
            key = self.picture.add(box)
            self.picture.levels[key] = 0
            self.picture.bands[0].append(key)
            kind: EdgeKind = "plain" if box.kind == "ending" else "blocked"
            self.picture.edges.append(Edge(self.junctions[0], key, kind, line=box.line))

    def draw_run(self, deeds: list[Deed]) -> None:
        for chapter in self.chapters.cut(deeds):
            self.chapter_count += 1
            title = f"{self.chapter_count}. {self.chapters.title(chapter)}"
            kind: NodeKind = "blocked" if self.is_lost else "path"
            actions = tuple(str(deed.action) for deed in chapter)
            referent = Referent(
                f"chapter-{self.chapter_count}", None, str(chapter[0].scene), actions
            )
            rows = tuple(action_rows(chapter))
            self.extend(Node(kind, title, rows, chapter[-1].span.line, referent=referent))

    def extend(self, node: Node) -> str:
        key = self.picture.add(node)
        if self.trail:
            arrow: EdgeKind = "blocked" if self.is_lost else "path"
            self.picture.edges.append(Edge(self.trail[-1], key, arrow, line=node.line))
        self.trail.append(key)
        return key

    def why_lost(self) -> Node:
        cause = self.subject.proof.cause
        if cause is None:
            return Node("fault", "No way to win")
        needs = [BoxLine(f"• {need.text}", "entry", need.span.line) for need in cause.needs]
        if len(needs) > _MOST_NEEDS:
            skipped = BoxLine(f"… {len(needs) - _MOST_NEEDS + 1:,} more needs …", "aside")
            needs = [*needs[:2], skipped, *needs[3 - _MOST_NEEDS :]]
        rows = (*needs, BoxLine(cause.summary, "fault", cause.span.line))
        return Node("fault", "No way to win", rows, cause.span.line)

    def wind(self) -> None:
        """Even levels are for the path, odd ones for branches."""
        rows = [self.trail[:1]]
        in_a_row = _CHAPTERS_IN_A_ROW if self.chapter_count > 4 else 2
        room_left = 0
        for key in self.trail[1:]:
            is_junction = self.picture.nodes[key].kind == "state"
            if not room_left and not is_junction:
                rows.append([])
                room_left = in_a_row
            rows[-1].append(key)
            room_left -= not is_junction
        for number, row in enumerate(rows):
            self.picture.bands.append(row if number % 2 else row[::-1])
            self.picture.levels.update(dict.fromkeys(row, 2 * number))

    def draw_branch(self, branch: SidePath) -> None:
        picture, fork = self.picture, self.junctions[branch.leaves]
        line = branch.deeds[-1 if branch.kind == "dead" else 0].span.line
        key = picture.add(self.branch_box(branch, line))
        picture.levels[key] = picture.levels[fork] + 1
        picture.edges.append(
            Edge(fork, key, "fault" if branch.kind == "dead" else "plain", "", line)
        )
        if branch.rejoins is not None:
            picture.edges.append(Edge(key, self.junctions[branch.rejoins], line=line))

    def draw_proved_softlock(self) -> None:
        """The proof may find a softlock in a graph too large to be built whole."""
        if softlock := self.subject.softlock:
            *before, last = softlock.actions
            rows = [BoxLine(f"… {len(before) - 4:,} actions …", "aside")] if len(before) > 4 else []
            rows += [BoxLine(action, "entry") for action in before[-4:]]
            line = softlock.span.line
            rows += [BoxLine(last, "fatal", line), BoxLine(softlock.lost.summary, "aside")]
            key = self.picture.add(Node("fault", "Dead end", tuple(rows), line))
            self.picture.levels[key] = 1
            self.picture.edges.append(Edge(self.junctions[0], key, "fault", line=line))

    def branch_box(self, branch: SidePath, line: int) -> Node:
        states = counted(branch.count, "state")
        if branch.kind == "dead":
            *before, last = action_rows(branch.deeds, 6)
            rows = [*before, last._replace(kind="fatal")]
            softlock = self.subject.softlock
            if softlock and softlock.span == branch.deeds[-1].span:
                rows.append(BoxLine(softlock.lost.summary, "aside", softlock.lost.span.line))
            if branch.count > 1:
                rows.append(BoxLine(f"fatal in {states}", "aside"))
            return Node("fault", "Dead end", tuple(rows), line)
        first = BoxLine(f"{branch.deeds[0].action} …", line=line)
        if branch.kind == "unknown":
            return Node("unknown", f"{states} not explored", (first,), line)
        return Node("plain", "Other ways", (first, BoxLine(f"through {states}", "aside")), line)
