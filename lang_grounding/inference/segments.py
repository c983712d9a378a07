"""Task inference for a whole command, whose neighbouring spans may mean one task together."""

import math
from collections.abc import Sequence
from itertools import pairwise

from lang_grounding.base.status import NOTHING_TO_DO, Refusal, Status
from lang_grounding.inference.tasks import LanguageModel, Reading
from lang_grounding.spans.logic import SEQUENCES, Pattern, read_logic, show_logic, without
from lang_grounding.spans.spans import Spans
from lang_grounding.world.world import World

Segment = tuple[tuple[int, ...], Reading]


def segments_of(model: LanguageModel, world: World, spans: Spans) -> list[Segment]:
    """Never leaves a span out."""
    patterns = read_logic(spans.logic)
    if not patterns:
        raise Refusal(Status.NOT_A_COMMAND, NOTHING_TO_DO)
    if not world.layout.objects or not world.domain.actions:
        raise Refusal(Status.UNSUPPORTED, "This world has no objects, or no actions, to work with.")
    return [each for run in _runs(patterns) for each in _segments(model, world, spans, run)]


def logic_of(spans: Spans, segments: Sequence[Segment]) -> str:
    """The frame's logic, with each segment under its first proposition."""
    merged = {number for propositions, _ in segments for number in propositions[1:]}
    return show_logic(without(read_logic(spans.logic), merged))


def _runs(patterns: Sequence[Pattern]) -> list[list[int]]:
    """Group the propositions that are neighbours in both the text and a plain sequence."""
    uses = [number for pattern in patterns for number in pattern.propositions]
    joined = set()
    for pattern in patterns:
        for pair in pairwise(pattern.arguments if pattern.name in SEQUENCES else ()):
            first, *others = sorted(number for each in pair for number in each)
            if others == [first + 1] and uses.count(first) == uses.count(first + 1) == 1:
                joined.add(first + 1)
    runs: list[list[int]] = []
    for number in sorted(set(uses)):
        if number in joined:
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs


def _segments(model: LanguageModel, world: World, spans: Spans, run: list[int]) -> list[Segment]:
    """The division of a run with the most evidence, by dynamic programming."""
    best: list[tuple[float, list[Segment]]] = [(0.0, [])]
    for end in range(1, len(run) + 1):
        options = []
        for start in reversed(range(end)):
            reading = model.read(world, spans, run[start:end])
            score = -math.inf if reading.refusal else best[start][0] + reading.evidence
            options.append((score, [*best[start][1], (tuple(run[start:end]), reading)]))
        best.append(max(options, key=lambda option: option[0]))
    return best[-1][1]
