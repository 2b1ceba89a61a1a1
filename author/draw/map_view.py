"""The map: scenes, the exits between them, locks and one-way passages."""

from collections.abc import Iterator

import networkx

from escape_author.author.draw.picture import (
    BoxLine,
    Edge,
    EdgeKind,
    Node,
    NodeKind,
    Picture,
    Referent,
)
from escape_author.author.draw.subject import Subject, last_line
from escape_author.author.draw.text import listed
from escape_author.engine.causes.roots import Unmet
from escape_author.engine.causes.wording import concerned, why_never
from escape_author.engine.design.puzzles import Puzzle, list_puzzles, stable_id
from escape_author.engine.display import counted
from escape_author.engine.format.room import Exit, Scene, Transition
from escape_author.engine.solver import reach

_MOST_SCENES_WITH_LABELS = 8
_WIDEST_UPRIGHT = 4


def map_view(subject: Subject) -> Picture:
    return _Map(subject).draw()


class _Map:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.room = subject.game.room
        self.picture = subject.new_picture("map", "map")
        possible = reach(subject.game)
        self.reached = {self.room.scenes[number] for number in possible.scenes}
        rules, roots = subject.game.rules, Unmet(possible, range(len(self.room.scenes))).roots()
        self.shut_out = {
            concerned(rules, root.condition): why_never(rules, root)
            for root in roots
            if not root.ring
            and (isinstance(root.condition, int) or rules.variables[root.condition[0]].owner)
        }
        self.endings: dict[Scene, list[str]] = {}
        self.switches: dict[tuple[str, int | None], dict[Puzzle, None]] = {}
        for puzzle in list_puzzles(self.room):
            if puzzle.wins:
                self.endings.setdefault(self.room.scene_of[puzzle.things[0]], []).append(
                    puzzle.ending
                )
            for part in puzzle.parts:
                for role, kind, name, value in part.writes if isinstance(part, Transition) else ():
                    if (kind, role) == ("scene", "visible"):
                        self.switches.setdefault((name, value), {})[puzzle] = None
        self.jumps = {
            (self.room.scene_of[item].name, change.name, item.name): transition.span.line
            for item, _, transition in self.room.transitions()
            for change in transition.writes
            if change.role == "occupied"
        }
        self.exits: dict[tuple[str, str], list[Exit]] = {}
        for scene in self.room.scenes:
            for way in scene.exits:
                self.exits.setdefault((scene.name, way.destination), []).append(way)
        self.keys: dict[str, str] = {}

    def draw(self) -> Picture:
        picture = self.picture
        for scene in self.room.scenes:
            self.keys[scene.name] = picture.add(self.box(scene))
        picture.levels = {self.keys[name]: level for name, level in self.levels().items()}
        picture.edges.extend(self.passages())
        for (here, there, item), line in self.jumps.items():
            ends, detail = (self.keys[here], self.keys[there]), f"{here} → {there}: by {item}"
            picture.edges.append(Edge(*ends, "either", item, line, detail))
        self.add_dangling_exits()
        picture.focus = [self.keys[self.room.scenes[0].name], *picture.faulty()[:20]]
        picture.sideways = picture.widest_level() > _WIDEST_UPRIGHT
        picture.columns = 24 if picture.sideways else 30
        picture.node_legend = {
            "start": "start",
            "plain": "scene",
            "locked": "hidden until opened",
            "ending": "holds an ending",
            "blocked": "never reached",
            "fault": "holds a fault",
            "missing": "no way in, or no such scene",
        }
        picture.edge_legend = {
            "two-way": "exits both ways",
            "locked": "locked at first",
            "locked-both": "locked from both sides",
            "one-way": "one way only",
            "locked-one-way": "one way, locked at first",
            "either": "moves the player",
            "missing": "exit to nowhere",
        }
        return picture

    def box(self, scene: Scene) -> Node:
        is_start = scene is self.room.scenes[0]
        rows = [BoxLine(role, "aside") for role in self.roles(scene)]
        for value, verb in ((1, "opened"), (0, "closed")):
            if puzzles := list(self.switches.get((scene.name, value), ())):
                ways = [_briefly(puzzle) for puzzle in puzzles]
                rows.append(BoxLine(f"{verb} by {listed(ways, 3)}", line=puzzles[0].span.line))
        for timer in self.room.timers:
            if any((w.role, w.name) == ("occupied", scene.name) for w in timer.transition.writes):
                rows.append(
                    BoxLine(f"entered when '{timer.name}' runs out", line=timer.name.span.line)
                )
        if scene.tools:
            rows.append(BoxLine(f"tools: {listed([tool.name for tool in scene.tools])}", "aside"))
        shut_out = self.shut_out.get(scene)
        faults = self.subject.fault_rows(scene.span)
        kinds: list[tuple[object, NodeKind]] = [
            (shut_out, "missing"),
            (faults, "fault"),
            (scene not in self.reached, "blocked"),
            (is_start, "start"),
            (scene in self.endings, "ending"),
            (not scene.visible, "locked"),
        ]
        kind: NodeKind = next((kind for applies, kind in kinds if applies), "plain")
        rows += [BoxLine(shut_out, "fault")] if shut_out else faults[:3]
        contents = [thing.name for thing in scene.items]
        detail = f"{counted(len(contents), 'item')}: {listed(contents, 20)}" if contents else ""
        end = last_line(scene.span, self.room.source)
        referent = Referent(stable_id("scene", scene.name), end, str(scene.name))
        return Node(kind, scene.name, tuple(rows), scene.name.span.line, detail, referent)

    def roles(self, scene: Scene) -> Iterator[str]:
        """In words as well, because a box has one colour and a scene may have several roles."""
        roles = ["start"] * (scene is self.room.scenes[0]) + ["ending"] * (scene in self.endings)
        if roles:
            yield f"({' and '.join(roles)})"
        if names := list(dict.fromkeys(filter(None, self.endings.get(scene, ())))):
            yield listed(names)

    def levels(self) -> dict[str, int]:
        """Moves from the start. A part with no way in counts from its own first scene."""
        graph: networkx.DiGraph[str] = networkx.DiGraph(list(self.exits))
        graph.add_edges_from(jump[:2] for jump in self.jumps)
        levels: dict[str, int] = {}
        for scene in self.room.scenes:
            if scene.name not in levels:
                graph.add_node(scene.name)
                part = networkx.single_source_shortest_path_length(graph, scene.name)
                levels.update(part)
                graph.remove_nodes_from(part)
        return levels

    def passages(self) -> Iterator[Edge]:
        order = {name: (self.picture.levels[key], key) for name, key in self.keys.items()}
        gates = self.gates()

        def is_locked(here: str, there: str) -> bool:
            """A way back into a hidden scene is open to whoever came through that scene."""
            if all(way.requires for way in self.exits[here, there]):
                return True
            return not self.room.scene_named[there].visible and there not in (here, gates.get(here))

        for (here, there), exits in self.exits.items():
            back = self.exits.get((there, here), []) if here != there else []
            ahead, behind = is_locked(here, there), bool(back) and is_locked(there, here)
            if back and (not behind, order[there]) < (not ahead, order[here]):
                continue  # The exits back are drawn instead.
            kind: EdgeKind = "locked-one-way" if ahead else "one-way"
            if back or here == there:
                kind = "locked-both" if behind else "locked" if ahead else "two-way"
            labels = listed([_labelled(way) for way in exits])
            detail = f"{here} → {there}: {labels}"
            if back:
                detail += f"; back: {listed([_labelled(way) for way in back])}"
            shown = labels if len(self.room.scenes) <= _MOST_SCENES_WITH_LABELS else ""
            line = exits[0].label.span.line
            yield Edge(self.keys[here], self.keys[there], kind, shown, line, detail)

    def gates(self) -> dict[str, str]:
        """For each scene, its immediate dominator: the last that every walk to it must pass."""
        graph: networkx.DiGraph[str] = networkx.DiGraph(list(self.exits))
        graph.add_node(start := self.room.scenes[0].name)
        return dict(networkx.immediate_dominators(graph, start))

    def add_dangling_exits(self) -> None:
        for scene in self.subject.written.scenes:
            for way in scene.exits:
                if scene.name in self.keys and way.destination not in self.keys:
                    line, rows = way.destination.span.line, (BoxLine("no such scene", "fault"),)
                    ghost = self.picture.add(Node("missing", way.destination, rows, line))
                    edge = Edge(self.keys[scene.name], ghost, "missing", way.label, line)
                    self.picture.edges.append(edge)


def _labelled(way: Exit) -> str:
    asked = listed([each.describe() for each in way.requires])
    return f"{way.label}, if {asked}" if asked else way.label


def _briefly(puzzle: Puzzle) -> str:
    if puzzle.is_mechanism:
        return f"setting {puzzle.title}"
    if all(action.verb == "click" for action in puzzle.actions) and puzzle.actions[1:]:
        return f"the sequence of {puzzle.title}"
    return " + ".join(map(str, puzzle.actions))
