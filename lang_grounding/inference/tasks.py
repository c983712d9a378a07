"""What task inference hands on, and the interface of a language model."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Protocol

from lang_grounding.base.status import Refusal, Status
from lang_grounding.inference.lifted import Grounding, Kind
from lang_grounding.inference.restating import restate
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.speech_acts import Mark
from lang_grounding.world.expressions import Expr, conjoin, conjuncts, disjoin, show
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
class Meaning:
    """All that an utterance means. What it has no field for, the robot does not do.

    `spans` has its act and its start. `tasks` has the rivals for each span, best first. `logic`
    names a task by its first proposition.
    """

    spans: Spans
    tasks: tuple[Task, ...] = ()
    logic: str = ""
    note: str = ""  # what the command has taught, to be said before the answer
    unread: tuple[Mark, ...] = ()  # words that have no place in the tasks
    status: Status = Status.OK  # any other says that a span could not be read,
    message: str = ""  # and this says why

    @classmethod
    def refused(cls, spans: Spans, refusal: Refusal) -> "Meaning":
        return cls(spans, status=refusal.status, message=str(refusal))


@dataclass(frozen=True)
class Reward:
    """One grounded task, or several: "both mugs" needs all of them, and "a mug" any."""

    groundings: tuple[Grounding, ...]
    any: bool = False
    # The amounts, ranges and such that went into it.
    honours: tuple[Mark, ...] = field(default=(), compare=False)

    @property
    def goes(self) -> bool:
        return all(each.lifted.kind is Kind.POSITION for each in self.groundings)

    def satisfied(self, world: World) -> bool:
        holding = [each.satisfied(world) for each in self.groundings]
        return True in holding if self.any else False not in holding

    def parts(self, world: World) -> tuple[Expr, ...]:
        """Its steps and literals, whichever lifted tasks they come from."""
        wanted = (each.step or each.condition(world) for each in self.groundings)
        return tuple(sorted((part for each in wanted for part in conjuncts(each)), key=show))

    def effect(self, world: World) -> Hashable:
        """The same for two rewards that the same steps bring about."""
        parts = Counter(
            (each.lifted.causes or each.lifted, each.arguments, each.target, each.satisfied(world))
            for each in self.groundings
        )
        return frozenset(parts.items()), self.any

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


def pooled(rewards: Mapping[Reward, float]) -> dict[Reward, float]:
    """Rank the rewards. The best is also right when it does what another asks: "mug 1" does for "a
    mug", and a planner that may pick any mug has a chance of picking the one that was meant."""
    chances = dict(rewards)
    best, *others = sorted(chances, key=chances.__getitem__, reverse=True)
    for other in others:
        choice, single = (best, other) if best.any else (other, best)
        if choice.any and len(single.groundings) == 1 and single.groundings[0] in choice.groundings:
            moved = chances[other] / (len(best.groundings) if best.any else 1)
            chances[best] += moved
            chances[other] -= moved
    return dict(sorted(chances.items(), key=lambda item: -item[1]))


def _name(world: World, grounding: Grounding) -> str:
    name = f"{grounding.lifted.name}({', '.join(grounding.arguments)})"
    if grounding.lifted.kind is not Kind.AMOUNT:
        return name
    comparison, _, value = grounding.condition(world)
    return f"{name} {comparison} {value}"


@dataclass(frozen=True)
class Reading:
    """A posterior over rewards, best first, or the reason why there is none.

    `evidence` is a log score by which readings of the same words compete.
    """

    rewards: tuple[tuple[Reward, float], ...] = ()
    evidence: float = 0.0
    refusal: Refusal | None = None


class LanguageModel(Protocol):
    def read(self, world: World, spans: Spans, propositions: Sequence[int]) -> Reading:
        """Read one proposition, or several neighbours as one."""

    def was_shown(self, word: str) -> bool:
        """Tell whether the site's demonstrations have used a word."""

    def lexicon(self) -> dict[str, list[str]]:
        """For each symbol, the words that demonstrations have tied to it, the closest first."""
