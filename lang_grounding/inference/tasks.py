"""What task inference hands on, and the interface of a language model."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Protocol

from lang_grounding.inference.lifted import Grounding, Kind, opposite
from lang_grounding.inference.restating import restate
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.speech_acts import Mark
from lang_grounding.status import Refusal
from lang_grounding.world.expressions import conjoin, disjoin, show
from lang_grounding.world.world import World


@dataclass(frozen=True)
class Task:
    """A reward function: 1 when `goal` comes to hold and `step`, if there is one, is done."""

    propositions: tuple[int, ...]  # the spans that were read as this task
    name: str  # such as "item_in(mug, kitchen)"
    objects: tuple[str, ...]
    goal: str
    step: str
    description: str
    probability: float
    via: tuple[str, ...] = ()  # of a route: conditions to reach, in order, on the way

    @property
    def key(self) -> str:
        return f"{self.propositions[0]}:{self.name}"

    @property
    def lifted_name(self) -> str:
        """Such as "not running". Of several parts, the first one's."""
        return self.name.partition("(")[0]


def rankings(tasks: Sequence[Task]) -> list[list[Task]]:
    """The rival tasks of each span, best first."""
    return [list(rivals) for _, rivals in groupby(tasks, lambda task: task.propositions)]


@dataclass(frozen=True)
class Tasks:
    """The tasks of each span, best first. `logic` names a task by its first proposition."""

    spans: Spans
    tasks: tuple[Task, ...] = ()
    logic: str = ""
    note: str = ""  # what the command has taught, to be said before the answer
    unread: tuple[Mark, ...] = ()  # words that have no place in the tasks


@dataclass(frozen=True)
class Meaning:
    """One grounded task, or several: "both mugs" needs all of them, and "a mug" any."""

    groundings: tuple[Grounding, ...]
    any: bool = False

    def negated(self) -> "Meaning":
        opposites = tuple(each._replace(lifted=opposite(each.lifted)) for each in self.groundings)
        return Meaning(opposites, len(opposites) > 1 and not self.any)

    def task(self, world: World, propositions: Sequence[int], probability: float) -> Task:
        join = disjoin if self.any else conjoin
        return Task(
            tuple(propositions),
            (" | " if self.any else " & ").join(_name(world, each) for each in self.groundings),
            tuple(dict.fromkeys(name for each in self.groundings for name in each.arguments)),
            show(join(each.condition(world) for each in self.groundings)),
            " ".join(show(each.step) for each in self.groundings if each.step),
            restate(world, self.groundings, "or" if self.any else "and"),
            probability,
        )


def _name(world: World, grounding: Grounding) -> str:
    name = f"{grounding.lifted.name}({', '.join(grounding.arguments)})"
    if grounding.lifted.kind is not Kind.AMOUNT:
        return name
    comparison, _, value = grounding.condition(world)
    return f"{name} {comparison} {value}"


@dataclass(frozen=True)
class Reading:
    """A posterior over meanings, best first, or the reason why there is none.

    `evidence` is a log score by which readings of the same words compete.
    """

    meanings: tuple[tuple[Meaning, float], ...] = ()
    evidence: float = 0.0
    refusal: Refusal | None = None


class LanguageModel(Protocol):
    def read(self, world: World, spans: Spans, propositions: Sequence[int]) -> Reading:
        """Read one proposition, or several neighbours as one."""

    def was_shown(self, word: str) -> bool:
        """Tell whether the site's demonstrations have used a word."""

    def lexicon(self) -> dict[str, list[str]]:
        """For each symbol, the words that demonstrations have tied to it, the closest first."""
