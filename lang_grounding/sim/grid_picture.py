"""Drawing Cleanup World."""

from collections.abc import Sequence

from PIL import Image, ImageColor, ImageDraw, ImageFont

from lang_grounding.sim.cleanup import point
from lang_grounding.world.phrases import qualities
from lang_grounding.world.world import World

SIZE = 48
WALL, DOORWAY, ROBOT = "#39414d", "#e8e4da", "#1c2430"


def _colour(world: World, name: str, paleness: float) -> tuple[int, ...]:
    named = [word for word in qualities(world, name) if word in ImageColor.colormap]
    pure = ImageColor.getrgb(named[0] if named else "grey")
    return tuple(round(part + (255 - part) * paleness) for part in pure)


def draw(worlds: Sequence[World]) -> Image.Image:
    """The last world, with the robot's trail through the others."""
    world = worlds[-1]
    cells = list(world.layout.members(("cell",)))
    width, height = (max(point(cell)[axis] for cell in cells) + 2 for axis in (0, 1))
    image = Image.new("RGB", (width * SIZE, height * SIZE), WALL)
    pen = ImageDraw.Draw(image)

    def centre(cell: str) -> tuple[float, float]:
        x, y = point(cell)
        return (x + 0.5) * SIZE, (height - y - 0.5) * SIZE

    def box(cell: str, share: float) -> list[float]:
        return [value + sign * share * SIZE / 2 for sign in (-1, 1) for value in centre(cell)]

    rooms = {fact[1]: fact[2] for fact in world.layout.fixed.candidates(("cellInRoom",))}
    for cell in cells:
        pen.rectangle(
            box(cell, 1), _colour(world, rooms[cell], 0.68) if cell in rooms else DOORWAY, "white"
        )
    trail = [fact[2] for each in worlds for fact in each.state.candidates(("agentAt",))]
    pen.line(list(map(centre, trail)), "#7a8494", 3)
    for _, block, cell in world.state.candidates(("blockAt",)):
        pen.rounded_rectangle(box(cell, 0.92), 6, _colour(world, block, 0.3), ROBOT, 2)
        shapes = [word for word in qualities(world, block) if word not in ImageColor.colormap]
        pen.text(centre(cell), (shapes or [block])[0], ROBOT, ImageFont.load_default(11), "mm")
    pen.ellipse(box(trail[-1], 0.7), ROBOT, "white", 2)
    pen.text(centre(trail[-1]), "R", "white", ImageFont.load_default(16), "mm")
    return image
