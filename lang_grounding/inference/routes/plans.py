"""The plans that an observed path might be following.

A plan is a graph: a chain of actions joined by temporal links, each with its arguments.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from lang_grounding.world.route_map import BACK, FRONT, LEFT, RIGHT, UNKNOWN, RouteMap, Stance

TURN, TRAVEL, VERIFY = "Turn", "Travel", "Verify"
WALL = "wall"
_SIDES = {"front": FRONT, "right": RIGHT, "back": BACK, "left": LEFT}
Argument = tuple[str, str]  # such as ("steps", "2"), ("to", "left") or ("at", "sofa")


class PlanNode(NamedTuple):
    action: str
    arguments: frozenset[Argument] = frozenset()


Plan = tuple[PlanNode, ...]


@dataclass(frozen=True)
class Route:
    """An instruction, with the path that someone took on hearing it."""

    text: str
    route_map: RouteMap
    path: tuple[Stance, ...]


def show_plan(plan: Plan) -> str:
    def arguments(node: PlanNode) -> str:
        return ", ".join(f"{role}: {value}" for role, value in sorted(node.arguments))

    return ", ".join(f"{node.action}({arguments(node)})" for node in plan)


def stretches(path: Sequence[Stance]) -> Iterator[tuple[PlanNode, list[Stance]]]:
    """Each run of turns or of steps, as one action with the stances from its start to its end."""
    changes = (pair for pair in pairwise(path) if pair[0] != pair[1])
    for turning, group in groupby(changes, lambda pair: pair[0].place == pair[1].place):
        pairs = list(group)
        stances = [pairs[0][0], *(pair[1] for pair in pairs)]
        if turning:
            quarters = (stances[-1].heading - stances[0].heading) % 4
            side = {LEFT: "left", RIGHT: "right"}.get(quarters)
            known = side and stances[0].heading != UNKNOWN
            yield PlanNode(TURN, frozenset([("to", side)] if side and known else [])), stances
        else:
            yield PlanNode(TRAVEL, frozenset([("steps", str(len(pairs)))])), stances


def basic_plan(path: Sequence[Stance]) -> Plan:
    return tuple(node for node, _ in stretches(path))


def landmarks_plan(route_map: RouteMap, path: Sequence[Stance]) -> Plan:
    """After each action, and where there is none, a check of what can be seen."""
    plan: list[PlanNode] = []
    for node, stances in stretches(path):
        seen = _on_turning if node.action == TURN else _on_arriving
        plan += [node, PlanNode(VERIFY, frozenset(seen(route_map, stances[-1])))]
    if plan or path[-1].heading == UNKNOWN:
        return tuple(plan)
    around = {*_on_turning(route_map, path[-1]), *_on_arriving(route_map, path[-1])}
    return (PlanNode(VERIFY, frozenset(around)),)


def _on_turning(route_map: RouteMap, stance: Stance) -> Iterator[Argument]:
    yield from (("front", sight) for sight in route_map.attributes[stance])
    for role, side in _SIDES.items():
        yield from ((role, sight) for sight in route_map.visible(stance.turned(side)))
        yield from [(role, WALL)] * (stance.turned(side) not in route_map.ahead)


def _on_arriving(route_map: RouteMap, stance: Stance) -> Iterator[Argument]:
    yield from (("at", sight) for sight in route_map.landmarks[stance.place])
    yield from [("front", WALL)] * (stance not in route_map.ahead)
    for side in (LEFT, RIGHT):
        yield from (("side", sight) for sight in route_map.attributes[stance.turned(side)])
