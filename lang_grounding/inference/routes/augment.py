"""More routes from a few: the same plans from other places, pairs, templates, and mirror images."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from lang_grounding.inference.routes.plans import TURN, Plan, Route, basic_plan, stretches
from lang_grounding.inference.routes.templates import JOINTS, templated_route
from lang_grounding.world.route_map import UNKNOWN, RouteMap, Stance

REPLAYS, DRILLS = 3, 1_500


def _replayed(route: Route, start: Stance) -> Route | None:
    path = [start]
    for node, stances in stretches(route.path):
        if node.action == TURN:
            path.append(path[-1].turned(stances[-1].heading - stances[0].heading))
        elif len(ray := route.route_map.ray(path[-1])) >= len(stances) - 1:
            path += ray[: len(stances) - 1]
        else:
            return None
    return replace(route, path=tuple(path))


def _replays(routes: Sequence[Route], plans: Sequence[Plan], rng: random.Random) -> Iterator[Route]:
    """A refined plan that is all of the basic plan, and checks nothing, holds anywhere."""
    for route, plan in zip(routes, plans, strict=True):
        if plan and plan == basic_plan(route.path) and route.path[0].heading != UNKNOWN:
            starts = rng.choices(route.route_map.stances, k=REPLAYS)
            yield from filter(None, (_replayed(route, start) for start in starts))


def _pairs(routes: Sequence[Route], rng: random.Random) -> Iterator[Route]:
    short, starting = [each for each in routes if len(basic_plan(each.path)) < 3], defaultdict(list)
    for route in short:
        starting[route.route_map, route.path[0]].append(route)
    for first in short:
        if following := starting[first.route_map, first.path[-1]]:
            second = rng.choice(following)
            text = first.text + rng.choice(JOINTS) + second.text
            yield Route(text, first.route_map, first.path + second.path[1:])


@lru_cache(maxsize=8)
def _mirrored_map(route_map: RouteMap) -> RouteMap:
    _, east, _, west = route_map.routes.headings
    swap = {east: west, west: east}
    facts = (tuple(swap.get(name, name) for name in fact) for fact in route_map.facts)
    return RouteMap(route_map.structure, frozenset(facts))


def mirrored(route: Route) -> Route:
    _, east, _, west = (name.lower() for name in route.route_map.routes.headings)
    swap = {"left": "right", "right": "left", east: west, west: east}
    text = re.sub(r"\w+", lambda word: swap.get(word[0].lower(), word[0]), route.text)
    path = (s if s.heading == UNKNOWN else Stance(s.place, -s.heading % 4) for s in route.path)
    return Route(text, _mirrored_map(route.route_map), tuple(path))


def augmented(routes: Sequence[Route], plans: Sequence[Plan]) -> list[Route]:
    rng = random.Random(0)
    more = [*routes, *_replays(routes, plans, rng)]
    more += list(_pairs(more, rng))
    more += [templated_route(rng.choice(routes).route_map, rng) for _ in range(DRILLS)]
    return more + list(map(mirrored, more))
