"""Drawing a route map: its corridors by their attributes, its landmarks, and the way taken."""

from collections.abc import Sequence
from itertools import cycle

import networkx
from PIL import Image, ImageColor, ImageDraw, ImageFont

from lang_grounding.sim.map_picture import HEIGHT, INK, WIDTH, fitted
from lang_grounding.world.geometry import Point, carried, contents
from lang_grounding.world.route_map import UNKNOWN, RouteMap, route_map_of, stance_of
from lang_grounding.world.words import spoken, words
from lang_grounding.world.world import World

TRAIL = "#111827"
SPARE = ("#b08968", "#c26a4a", "#9aa0a6", "#8e6bbf", "#3aa6a0", "#d98cb3")
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))  # the first heading is up


def _points(route_map: RouteMap) -> dict[str, Point]:
    """Each corridor is one unit long. Parts that do not join lie side by side."""
    graph = networkx.Graph()
    for start, end in route_map.ahead.items():
        graph.add_edge(start.place, end.place, origin=start)
    points: dict[str, Point] = {}
    for part in networkx.connected_components(graph):
        own = {min(part): (0.0, 0.0)}
        for known, new in networkx.bfs_edges(graph, min(part)):
            origin = graph.edges[known, new]["origin"]
            dx, dy = STEPS[(origin.heading + 2 * (origin.place != known)) % 4]
            own[new] = own[known][0] + dx, own[known][1] + dy
        shift = (
            max((x for x, _ in points.values()), default=0) + 2 - min(x for x, _ in own.values())
        )
        points |= {place: (x + shift, y) for place, (x, y) in own.items()}
    return points


def _colours(route_map: RouteMap) -> dict[str, str]:
    spare = cycle(SPARE)
    return {
        name: next((w for w in words(name) if w in ImageColor.colormap), "") or next(spare)
        for name in sorted(frozenset().union(*route_map.attributes.values()))
    }


def draw(worlds: Sequence[World]) -> Image.Image:
    world, route_map = worlds[-1], route_map_of(worlds[-1])
    image = Image.new("RGB", (WIDTH, HEIGHT), "#e6e9ee")
    pen, font = ImageDraw.Draw(image, "RGBA"), ImageFont.load_default(12)
    points, colours = fitted(_points(route_map)), _colours(route_map)
    for start, end in route_map.ahead.items():
        colour = colours.get(min(route_map.attributes[start], default=""), "#c9cfd8")
        line = [points[start.place], points[end.place]]
        pen.line(line, colour, 18)
        pen.line(line, (255, 255, 255, 110), 18)
    trail = [stance for stance in map(stance_of, worlds) if stance.place in points]
    pen.line([points[stance.place] for stance in trail], TRAIL, 4)
    located = contents(world)
    for place, (x, y) in points.items():
        pen.ellipse([x - 10, y - 10, x + 10, y + 10], "white", INK)
        names = dict.fromkeys([*sorted(route_map.landmarks[place]), *located[place]])
        labels = dict.fromkeys(" ".join(w for w in words(n) if not w.isdecimal()) for n in names)
        pen.text((x + 13, y + 12), "\n".join(labels), INK, font)
    for column, (name, colour) in enumerate(colours.items()):
        x, y = 20 + column % 6 * 145, HEIGHT - 44 + column // 6 * 20
        pen.rectangle([x, y, x + 14, y + 12], colour, INK)
        pen.text((x + 20, y), spoken(name), INK, font)
    for place, heading in trail[-1:]:
        (x, y), sides = points[place], 12 if heading == UNKNOWN else 3
        pen.regular_polygon((x, y, 16), sides, -90 * heading, TRAIL)
        pen.text((x + 16, y - 26), ", ".join(map(spoken, carried(world))), TRAIL, font)
    return image
