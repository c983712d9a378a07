"""A run as an animated picture."""

import textwrap
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from lang_grounding.intake.command import printable
from lang_grounding.pipeline import Run
from lang_grounding.sim import (
    cleanup,
    grid_picture,
    household,
    household_picture,
    map_picture,
    route_picture,
)
from lang_grounding.status import InputError
from lang_grounding.world.expressions import parse

FRAME_MS = 450
MAX_FRAMES = 200
MARGIN, LINE = 12, 20
INK, FAINT = "#1c2430", "#5b6675"


def render(run: Run, path: Path) -> None:
    """A GIF has a frame for each step. Other formats show only the end."""
    last = len(run.worlds) - 1
    animated = path.suffix.lower() == ".gif"
    moments = sorted({*range(0, last, 1 + last // MAX_FRAMES), last}) if animated else [last]
    captions = ["", *run.actions]
    frames = [
        _framed(scene, run.goal.command.text, run.message if n == last else captions[n])
        for n, scene in zip(moments, _scenes(run, moments), strict=True)
    ]
    durations = [3 * FRAME_MS] * (len(frames) > 1) + [FRAME_MS] * (len(frames) - 2) + [8 * FRAME_MS]
    animation = {"save_all": True, "append_images": frames[1:], "duration": durations, "loop": 0}
    try:
        frames[0].save(path, **(animation if animated else {}))  # type: ignore[arg-type]
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: the picture cannot be written: {error}") from error


def _scenes(run: Run, moments: list[int]) -> Iterator[Image.Image]:
    start = run.worlds[0]
    if not household.fits(start):
        draw = grid_picture.draw if cleanup.fits(start) else map_picture.draw
        draw = route_picture.draw if start.settings.routes else draw
        yield from (draw(run.worlds[: moment + 1]) for moment in moments)
        return
    flat = household.Flat(start)
    for moment, world in enumerate(run.worlds):
        if moment:
            flat.perform(parse(run.actions[moment - 1]))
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
