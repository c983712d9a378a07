"""When a ranking of tasks is sure enough to act on."""

from collections.abc import Sequence

from lang_grounding.base.options import Options
from lang_grounding.inference.tasks import Task

RIVAL_SHARE = 0.25  # of the best task's probability


def is_sure(ranked: Sequence[Task], options: Options) -> bool:
    best, second = ([task.probability for task in ranked] + [0.0])[:2]
    return best >= options.min_confidence and best - second >= options.min_margin


def settled(ranked: Sequence[Task], answers: Sequence[str], options: Options) -> Task | None:
    """The task that an answer has picked, or else the best if that is sure."""
    answered = [task for task in ranked if task.key in answers]
    if answered:
        return answered[0]
    return ranked[0] if is_sure(ranked, options) else None


def rivals_of(ranked: Sequence[Task]) -> list[Task]:
    """The tasks that a question would offer."""
    return [task for task in ranked if task.probability >= RIVAL_SHARE * ranked[0].probability]
