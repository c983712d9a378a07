"""HuRIC: commands to a house robot, with frames and a semantic map labelled by its authors."""

import json
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from lang_grounding.base.files import read_text
from lang_grounding.spans.spans import SpanModel, Spans

OPTIONAL = "Being_located"


@dataclass(frozen=True)
class Row:
    text: str
    starts: list[int]  # of each token; token ids count from 1
    frames: list[dict[str, Any]]
    entities: list[dict[str, Any]]
    groundings: list[tuple[int, str]]


def read_rows(data: Path) -> list[Row]:
    rows = []
    for row in map(json.loads, read_text(data / "huric" / "en.jsonl").splitlines()):
        starts = [
            sum(len(t) + 1 for t in row["tokens"][:index]) for index in range(len(row["tokens"]))
        ]
        rows.append(
            Row(" ".join(row["tokens"]), starts, row["frames"], row["entities"], row["groundings"])
        )
    return rows


def _heads(frame: dict[str, Any]) -> set[int]:
    elements = (each for each in frame["elements"] if each["type"] != "Agent")
    return {
        *frame["lexical_unit"],
        *(int(e["head"]) for e in elements if str(e["head"]).isdecimal()),
    }


def _is_right(row: Row, found: Spans) -> bool:
    """Each frame needs a span of its own, and each span a frame."""
    required = [frame for frame in row.frames if frame["name"] != OPTIONAL]
    matched = []
    for span in found.spans:
        inside = {n for n, start in enumerate(row.starts, 1) if span.start <= start < span.end}
        touched = [frame for frame in required if inside & set(frame["lexical_unit"])]
        own = touched or [frame for frame in row.frames if frame["name"] == OPTIONAL]
        if len(touched) > 1 or not any(_heads(frame) <= inside for frame in own):
            return False
        matched += touched
    return matched == sorted(required, key=lambda frame: frame["lexical_unit"])


def multi_frame_accuracy(model: SpanModel, data: Path) -> float:
    def is_scored(row: Row) -> bool:
        verbs = [token for frame in row.frames for token in frame["lexical_unit"]]
        return len(row.frames) > 1 and len(set(verbs)) == len(verbs)

    rows = list(filter(is_scored, read_rows(data)))
    return fmean(map(_is_right, rows, model.extract_all([row.text for row in rows])))
