"""Task inference for a whole command, whose neighbouring spans may mean one task together."""

import math
from collections.abc import Sequence
from itertools import pairwise

from lang_grounding.inference.tasks import LanguageModel, Reading, Task, Tasks
from lang_grounding.spans.logic import SEQUENCES, Pattern, read_logic, show_logic, without
from lang_grounding.spans.spans import Spans
from lang_grounding.status import NOTHING_TO_DO, Refusal, Status
from lang_grounding.world.world import World

MAX_RANKED = 10
Segment = tuple[tuple[int, ...], Reading]


def infer_tasks(model: LanguageModel, world: World, spans: Spans) -> Tasks:
    """Never leaves a span out: one that cannot be grounded refuses the whole command."""
    patterns = read_logic(spans.logic)
    if not patterns:
        raise Refusal(Status.NOT_A_COMMAND, NOTHING_TO_DO)
    if not world.layout.objects or not world.domain.actions:
        raise Refusal(Status.UNSUPPORTED, "This world has no objects, or no actions, to work with.")
    segments = [
        segment for run in _runs(patterns) for segment in _segments(model, world, spans, run)
    ]
    tasks: list[Task] = []
    for propositions, reading in segments:
        if reading.refusal:
            raise reading.refusal
        ranked = reading.meanings[:MAX_RANKED]
        tasks += [meaning.task(world, propositions, chance) for meaning, chance in ranked]
    merged = {number for propositions, _ in segments for number in propositions[1:]}
    return Tasks(spans, tuple(tasks), show_logic(without(patterns, merged)))


def _runs(patterns: Sequence[Pattern]) -> list[list[int]]:
    """Group the propositions that are neighbours in both the text and a plain sequence."""
    uses = [number for pattern in patterns for number in pattern.propositions]
    joined = {
        second[0]
        for pattern in patterns
        if pattern.name in SEQUENCES
        for first, second in pairwise(pattern.arguments)
        if len(first) == len(second) == uses.count(first[0]) == uses.count(second[0]) == 1
        and abs(first[0] - second[0]) == 1
        for second in [max(first, second)]
    }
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
