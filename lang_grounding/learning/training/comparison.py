"""How a new model did beside the one in use."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

Row = TypeVar("Row")


@dataclass(frozen=True)
class Comparison:
    """Counts of good outcomes, on the same cases."""

    what: str
    total: int
    old: int
    new: int
    tolerance: int = 0  # a loss that chance explains
    lost: tuple[str, ...] = ()  # cases that only the model in use got right

    @property
    def is_worse(self) -> bool:
        return self.new < self.old - self.tolerance


@dataclass(frozen=True)
class Training:
    """What came of a training."""

    path: Path
    comparisons: Sequence[Comparison]
    installed: bool
    notes: Sequence[str] = ()


def may_install(comparisons: Sequence[Comparison], force: bool) -> bool:
    return force or not any(each.is_worse for each in comparisons)


def spread(rows: Sequence[Row], most: int) -> list[Row]:
    """At most so many, evenly from first to last."""
    count = min(most, len(rows))
    return [rows[index * len(rows) // count] for index in range(count)]
