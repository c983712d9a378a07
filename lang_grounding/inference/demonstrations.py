"""A command with the actions that carried it out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from lang_grounding.base.files import located, read_rows
from lang_grounding.base.status import InputError
from lang_grounding.spans.command import checked_text
from lang_grounding.world.expressions import Expr, show
from lang_grounding.world.observation import Observation, observe
from lang_grounding.world.words import words
from lang_grounding.world.world import World


@dataclass(frozen=True)
class Demonstration:
    text: str
    world: World  # as it was when the command was given
    steps: tuple[Expr, ...]
    place: str = "demonstration"

    @cached_property
    def worlds(self) -> list[World]:
        """The world before each step, and after the last."""
        return list(accumulate(self.steps, World.after, initial=self.world))


def demonstration(
    text: str, world: World, actions: Sequence[str], place: str, still: bool = False
) -> Demonstration:
    """Check that the actions are possible, one after another. With `still`, none will do."""
    with located(place):
        if not actions and not still:
            raise InputError("a demonstration needs at least one action")
        steps = tuple(map(world.layout.vocabulary.step, actions))
        shown = Demonstration(checked_text(text), world, steps, place)
        for number, (before, step) in enumerate(zip(shown.worlds, steps, strict=False), 1):
            if not before.allows(step):
                cause = before.obstacle(step)
                raise InputError(f"action {number}, {show(step)}, is impossible: {cause}")
    return shown


class Row(BaseModel):
    model_config = ConfigDict(extra="forbid")
    text: str
    actions: list[str]
    state: tuple[str, ...] = ()  # facts; each replaces its predicate in the initial state

    @property
    def key(self) -> tuple[str, ...]:
        """The same for rows that give one command in one state."""
        return " ".join(words(self.text)), *sorted(map(str.lower, self.state))


def read_demonstrations(path: Path, world: World, still: bool = False) -> list[Demonstration]:
    return demonstrations_of(read_rows(path, Row), world, still)


def demonstrations_of(
    rows: Iterable[tuple[str, Row]], world: World, still: bool = False
) -> list[Demonstration]:
    """Each row comes with its place."""

    @cache
    def start(facts: tuple[str, ...]) -> World:
        return observe(world, Observation(facts))

    found = []
    for place, row in rows:
        with located(place):
            begun = start(row.state)
        found.append(demonstration(row.text, begun, row.actions, place, still))
    return found
