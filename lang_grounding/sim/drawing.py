"""A run as an animated picture."""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from lang_grounding.base.status import InputError
from lang_grounding.sim import (
    cleanup,
    grid_picture,
    household,
    household_picture,
    map_picture,
    route_picture,
)
from lang_grounding.spans.command import printable
from lang_grounding.world.expressions import parse
from lang_grounding.world.world import World

FRAME_MS = 450
MAX_FRAMES = 200
MARGIN, LINE = 12, 20
INK, FAINT = "#1c2430", "#5b6675"


def render(
    worlds: Sequence[World], actions: Sequence[str], command: str, answer: str, path: Path
) -> None:
    """A GIF has a frame for each step. Other formats show only the end."""
    last = len(worlds) - 1
    animated = path.suffix.lower() == ".gif"
    moments = sorted({*range(0, last, 1 + last // MAX_FRAMES), last}) if animated else [last]
    captions = ["", *actions]
    frames = [
        _framed(scene, command, answer if n == last else captions[n])
        for n, scene in zip(moments, _scenes(worlds, actions, moments), strict=True)
    ]
    durations = [3 * FRAME_MS] * (len(frames) > 1) + [FRAME_MS] * (len(frames) - 2) + [8 * FRAME_MS]
    animation = {"save_all": True, "append_images": frames[1:], "duration": durations, "loop": 0}
    try:
        frames[0].save(path, **(animation if animated else {}))  # type: ignore[arg-type]
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: the picture cannot be written: {error}") from error


def _scenes(
    worlds: Sequence[World], actions: Sequence[str], moments: list[int]
) -> Iterator[Image.Image]:
    start = worlds[0]
    if not household.fits(start):
        draw = grid_picture.draw if cleanup.fits(start) else map_picture.draw
        draw = route_picture.draw if start.settings.routes else draw
        yield from (draw(worlds[: moment + 1]) for moment in moments)
        return
    flat = household.Flat(start)
    for moment, world in enumerate(worlds):
        if moment:
            flat.perform(parse(actions[moment - 1]))
        if moment in moments:
            yield household_picture.draw(flat, world)


def _framed(scene: Image.Image, command: str, caption: str) -> Image.Image:
    columns = scene.width // 8

    def lines(text: str) -> str:
        return textwrap.fill(printable(text), columns, max_lines=2, placeholder=" ...")

    band = 2 * LINE + MARGIN
    frame = Image.new("RGB", (scene.width + 2 * MARGIN, scene.height + 2 * band + MARGIN), "white")
    frame.paste(scene, (MARGIN, band + MARGIN // 2))
    pen = ImageDraw.Draw(frame)
    pen.text((MARGIN, MARGIN), lines(f'"{command[:400]}"'), INK, ImageFont.load_default(16))
    pen.text(
        (MARGIN, band + scene.height + MARGIN), lines(caption), FAINT, ImageFont.load_default(14)
    )
    return frame
