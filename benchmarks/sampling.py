"""Running a row on part of its data."""

import random
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def sampled(items: Sequence[Item], count: int | None) -> list[Item]:
    """A seeded sample, in the order given; everything if there is no count."""
    if count is None or count >= len(items):
        return list(items)
    return [items[index] for index in sorted(random.Random(0).sample(range(len(items)), count))]
