"""Drawing the household as pyrobosim has it."""

from collections.abc import Iterable
from typing import Any

from PIL import Image, ImageColor, ImageDraw, ImageFont

from lang_grounding.sim.household import HALF_ROOM, Flat
from lang_grounding.world.geometry import carried
from lang_grounding.world.phrases import name_of, qualities
from lang_grounding.world.words import spoken
from lang_grounding.world.world import World

SCALE = 52  # pixels for a metre
WALL, LIT, DARK, INK, ROBOT = "#39414d", "#fff8dc", "#d5d9e0", "#1c2430", "#2f7de1"
OPEN, CLOSED = "#d9bf9b", "#96703f"


def draw(flat: Flat, world: World) -> Image.Image:
    bounds = flat.scene.x_bounds, flat.scene.y_bounds
    (left, right), (bottom, top) = ((low - 0.15, high + 0.15) for low, high in bounds)
    image = Image.new(
        "RGB", (round((right - left) * SCALE), round((top - bottom) * SCALE)), "white"
    )
    pen = ImageDraw.Draw(image)
    small, large = ImageFont.load_default(11), ImageFont.load_default(13)

    def at(x: float, y: float) -> tuple[float, float]:
        return (x - left) * SCALE, (top - y) * SCALE

    def outline(points: Iterable[Any]) -> list[tuple[float, float]]:
        return [at(point[0], point[1]) for point in points]

    def thing(name: str, centre: tuple[float, float]) -> None:
        colours = (each for each in qualities(world, name) if each in ImageColor.colormap)
        pen.circle(centre, 4, next(colours, "white"), INK)

    for room in flat.scene.rooms:
        pen.polygon(outline(room.polygon.buffer(0.12, join_style=2).exterior.coords), WALL)
    for hallway in flat.scene.hallways:
        pen.polygon(outline(hallway.polygon.exterior.coords), DARK, WALL)
    for room in flat.scene.rooms:
        pen.polygon(
            outline(room.polygon.exterior.coords),
            LIT if world.holds(("light_on", room.name)) else DARK,
        )
    pen.line(outline(flat.trail), ROBOT, 2)
    for room in flat.scene.rooms:
        x, y = room.centroid
        own = [fact[1] for fact in world.layout.fixed.candidates(("installed_in", "?a", room.name))]
        pen.text(at(x - HALF_ROOM + 0.1, y + 0.1), spoken(room.name), INK, large, "ls")
        switched = [
            f"{spoken(name)} {'on' if world.holds(('running', name)) else 'off'}" for name in own
        ]
        pen.text(at(x + HALF_ROOM - 0.1, y + 0.1), ", ".join(switched), "#5b6675", small, "rs")
    for spot in flat.scene.locations:
        pen.polygon(outline(spot.polygon.exterior.coords), OPEN if spot.is_open else CLOSED, INK)
        items = [item for surface in spot.children for item in surface.children]
        for item in items:
            thing(item.name, at(item.pose.x, item.pose.y))
        inward = 1 if spot.pose.y < spot.parent.centroid[1] else -1
        pen.text(at(spot.pose.x, spot.pose.y - 0.52 * inward), spoken(spot.name), INK, small, "mm")
        for row, item in enumerate(items[:3]):
            label = name_of(world, item.name)
            pen.text(
                at(spot.pose.x, spot.pose.y + (0.5 + 0.22 * row) * inward),
                label,
                "#5b6675",
                small,
                "mm",
            )
    x, y = at(flat.robot.get_pose().x, flat.robot.get_pose().y)
    pen.circle((x, y), 11, ROBOT, "white", 2)
    for name in carried(world):
        thing(name, (x, y))
    return image
