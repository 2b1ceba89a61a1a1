"""Why some puzzles never open: goals that nothing gives, and goals that depend on themselves."""

import networkx

from escape_author.engine.design.needs import Knowledge, Need, Network, Way
from escape_author.engine.design.rounds import Rounds
from escape_author.engine.format.room import Scene


def bridge_gaps(network: Network, rounds: Rounds) -> dict[Need, Way | None]:
    """Grant root causes until every goal is met, so that what lies behind them can be charted.

    Returns each granted goal with a way that gives it in a circle, or None if nothing gives it.
    """
    unmet: networkx.DiGraph[Need | Way] = networkx.DiGraph()
    for way in network.ways:
        lacking = [goal for goal in way.needs if goal not in rounds.round]
        unmet.add_edges_from((goal, way) for goal in lacking)
        if lacking:
            unmet.add_edges_from((way, goal) for goal in way.gives if goal not in rounds.round)
    position = {node: index for index, node in enumerate(unmet)}
    components = networkx.condensation(unmet)
    granted: dict[Need, Way | None] = {}
    for component in networkx.topological_sort(components):
        members = sorted(components.nodes[component]["members"], key=position.__getitem__)
        goals = [goal for goal in members if not isinstance(goal, Way)]
        # A circle is cut at a fact. One made of scenes alone is a wing with no way in.
        facts: list[Need] = [goal for goal in goals if isinstance(goal, tuple)]
        for code in (goal for goal in goals if isinstance(goal, Knowledge)):
            rounds.grant(code)  # A code can be guessed, so it is never the cause.
        for goal in [*filter(rounds.alone_blocks_a_way, facts), *facts, *goals]:
            if goal not in rounds.round:
                givers = (way for way in unmet.predecessors(goal) if isinstance(way, Way))
                granted[goal] = None if isinstance(goal, Scene) else next(givers, None)
                rounds.grant(goal)
    return granted
