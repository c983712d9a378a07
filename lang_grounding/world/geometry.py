"""Where to draw a world's places: at their poses, or else laid out by how they connect."""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import combinations

from lang_grounding.world.route_map import route_map_of
from lang_grounding.world.structure import Structure, place_of, structure_of
from lang_grounding.world.world import World

Point = tuple[float, float]
SPACING = 3.0  # metres between neighbours, where there are no poses
MAX_LAID_OUT = 300


def connections(structure: Structure) -> set[tuple[str, str]]:
    """The pairs of places that some fixed fact names together."""
    return {
        pair
        for fact in structure.layout.fixed.facts
        for pair in combinations(sorted(structure.places.intersection(fact[1:])), 2)
    }


@lru_cache(maxsize=4)
def place_points(structure: Structure) -> dict[str, Point]:
    poses = {name: (pose.x, pose.y) for name, pose in structure.settings.poses.items()}
    places = sorted(structure.places)
    if all(place in poses for place in places):
        return {place: poses[place] for place in places}
    import networkx  # slow to import

    graph = networkx.Graph(sorted(connections(structure)))
    graph.add_nodes_from(places)
    if len(places) > MAX_LAID_OUT or len(places) < 3 or not networkx.is_connected(graph):
        side = int(len(places) ** 0.5) + 1
        return {name: (n % side * SPACING, -(n // side) * SPACING) for n, name in enumerate(places)}
    points = networkx.kamada_kawai_layout(graph, scale=SPACING * networkx.diameter(graph) / 2)
    return {name: (float(x), float(y)) for name, (x, y) in points.items()}


def heading_yaws(world: World) -> dict[str, float]:
    """The angle of each heading of a route map, from the first corridor with a pose at each end."""
    poses, routes = world.settings.poses, world.settings.routes
    for start, end in route_map_of(world).ahead.items() if routes else ():
        if routes and start.place in poses and end.place in poses:
            a, b = poses[start.place], poses[end.place]
            first = math.atan2(b.y - a.y, b.x - a.x) + start.heading * math.pi / 2
            return {name: first - n * math.pi / 2 for n, name in enumerate(routes.headings)}
    return {}


def carried(world: World) -> list[str]:
    structure = structure_of(world)
    facts = (fact for name in structure.holdings for fact in world.state.candidates((name,)))
    return [fact[structure.holdings[fact[0]]] for fact in facts if structure.is_holding(fact)]


def contents(world: World) -> dict[str, list[str]]:
    """The objects at each place."""
    structure = structure_of(world)
    elsewhere = {*structure.places, structure.robot, *carried(world)}
    located = defaultdict(list)
    for name in world.layout.objects:
        if name not in elsewhere:
            located[place_of(world, name)].append(name)
    return located
