"""Drawing any world, as its places with what is in them."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from lang_grounding.world.geometry import carried, connections, contents, place_points
from lang_grounding.world.phrases import name_of, phrase
from lang_grounding.world.structure import place_of, structure_of
from lang_grounding.world.words import spoken
from lang_grounding.world.world import World

WIDTH, HEIGHT, BORDER = 900, 620, 80
LISTED = 5
INK, LINK, TRAIL, CHANGED = "#1c2430", "#c9cfd8", "#2f7de1", "#c2410c"


def draw(worlds: Sequence[World]) -> Image.Image:
    """The last world, with the robot's trail. What has changed since the first is in orange."""
    world, structure = worlds[-1], structure_of(worlds[-1])
    image = Image.new("RGB", (WIDTH, HEIGHT), "#f6f7f9")
    pen = ImageDraw.Draw(image)
    small, large = ImageFont.load_default(11), ImageFont.load_default(13)
    points = fitted(place_points(structure))
    for pair in connections(structure):
        pen.line([points[place] for place in pair], LINK, 4)
    trail = [points[at] for each in worlds if (at := place_of(each, structure.robot)) in points]
    pen.line(trail, TRAIL, 4)
    changed = {name for fact in world.state.facts ^ worlds[0].state.facts for name in fact[1:]}
    located = contents(world)
    for place, (x, y) in points.items():
        box = pen.textbbox((x, y), spoken(place), large, "mm")
        pen.rounded_rectangle([box[0] - 6, y - 11, box[2] + 6, y + 11], 6, "white", INK)
        pen.text((x, y), spoken(place), INK, large, "mm")
        names = sorted(located[place], key=lambda name: name not in changed)
        for row, name in enumerate(names[: LISTED + 1]):
            label = name_of(world, name) if row < LISTED else "..."
            pen.text(
                (x, y + 20 + 12 * row),
                label,
                CHANGED if name in changed else "#5b6675",
                small,
                "mm",
            )
    if trail:
        x, y = trail[-1]
        pen.ellipse([x - 11, y - 36, x + 11, y - 14], TRAIL)
        pen.text((x, y - 25), "R", "white", large, "mm")
        pen.text(
            (x + 15, y - 25),
            ", ".join(phrase(world, n) for n in carried(world)),
            CHANGED,
            small,
            "lm",
        )
    if not points:
        facts = sorted(" ".join(fact) for fact in world.state.facts)[:40]
        pen.text((20, 15), "\n".join(facts), INK, small)
    return image


def fitted(points: dict[str, tuple[float, float]]) -> dict[str, tuple[float, float]]:
    def share(value: float, axis: int) -> float:
        low, high = (pick(point[axis] for point in points.values()) for pick in (min, max))
        return (value - low) / (high - low) if high > low else 0.5

    return {
        name: (
            BORDER + share(x, 0) * (WIDTH - 2 * BORDER),
            HEIGHT - 1.2 * BORDER - share(y, 1) * (HEIGHT - 2 * BORDER),
        )
        for name, (x, y) in points.items()
    }
