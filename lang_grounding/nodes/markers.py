"""The world, the task and the remaining plan, as markers for RViz and Foxglove."""

from typing import Any

from geometry_msgs.msg import Point
from std_msgs.msg import ColorRGBA
from visualization_msgs.msg import Marker, MarkerArray

from lang_grounding.world.expressions import parse
from lang_grounding.world.geometry import carried, contents, place_points
from lang_grounding.world.structure import place_of, structure_of
from lang_grounding.world.world import World

LISTED = 8
GREY, WHITE, BLUE, AMBER = (0.5, 0.5, 0.55), (1.0, 1.0, 1.0), (0.2, 0.5, 0.9), (1.0, 0.75, 0.3)


def markers(world: World, plan: Any) -> Any:
    structure = structure_of(world)
    points, located = place_points(structure), contents(world)
    found = [Marker(action=Marker.DELETEALL, ns="all")]

    def add(
        group: str,
        kind: int,
        at: tuple[float, ...],
        size: float,
        colour: tuple[float, ...],
        text: str = "",
    ) -> Any:
        marker = Marker(ns=group, id=len(found), type=kind, text=text)
        marker.header.frame_id = world.settings.frame
        marker.pose.position = Point(x=float(at[0]), y=float(at[1]), z=float(at[2]))
        marker.scale.x = marker.scale.y = marker.scale.z = size
        marker.color = ColorRGBA(r=colour[0], g=colour[1], b=colour[2], a=1.0)
        found.append(marker)
        return marker

    for place, (x, y) in points.items():
        add("places", Marker.CYLINDER, (x, y, 0), 0.8, GREY).scale.z = 0.02
        add("places", Marker.TEXT_VIEW_FACING, (x, y + 0.7, 0.1), 0.35, WHITE, place)
        if names := located[place][:LISTED] + ["..."] * (len(located[place]) > LISTED):
            below = y - 0.6 - 0.12 * len(names)
            add("objects", Marker.TEXT_VIEW_FACING, (x, below, 0.1), 0.2, AMBER, "\n".join(names))
    route = [place for place in [place_of(world, structure.robot)] if place in points]
    for x, y in (points[place] for place in route):
        add("robot", Marker.SPHERE, (x, y, 0.25), 0.5, BLUE)
        if held := carried(world):
            add("objects", Marker.TEXT_VIEW_FACING, (x, y, 0.7), 0.2, AMBER, ",".join(held))
    for step in map(parse, plan.steps):
        route += [name for name in step[1:] if name in points and name not in route[-1:]][-1:]
    if len(route) > 1:
        line = add("plan", Marker.LINE_STRIP, (0, 0, 0.05), 0.08, BLUE)
        line.points = [
            Point(x=float(points[place][0]), y=float(points[place][1])) for place in route
        ]
    if plan.task:
        x, y = (max((point[axis] for point in points.values()), default=0.0) for axis in (0, 1))
        add("task", Marker.TEXT_VIEW_FACING, (x / 2, y + 2, 0.1), 0.4, WHITE, plan.task)
        add(
            "plan",
            Marker.TEXT_VIEW_FACING,
            (x + 4, y / 2, 0.1),
            0.25,
            BLUE,
            "\n".join(plan.steps[:LISTED]),
        )
    found[0].header.frame_id = world.settings.frame
    return MarkerArray(markers=found)
