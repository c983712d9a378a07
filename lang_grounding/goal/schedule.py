"""Turning a frame's patterns into subgoals, each with the conditions it must not break.

The order is the one said. Conditions ("if the door is open") are checked against the state at
the time of the command. A pattern that needs watching for outside events is refused.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from lang_grounding.base.status import Refusal, Status
from lang_grounding.inference.tasks import Task
from lang_grounding.spans.logic import SEQUENCES, Alternatives, Pattern
from lang_grounding.world.doubts import surely
from lang_grounding.world.expressions import (
    Expr,
    atoms,
    conjuncts,
    disjoin,
    negate,
    parse,
    read_nodes,
    show,
)
from lang_grounding.world.phrases import listing
from lang_grounding.world.structure import structure_of
from lang_grounding.world.world import World

_NOT_HONOURED = {
    "whenever": "react each time something happens",
    "immediately": "react at the very next step",
    "only": "tie one thing to the very next step",
    "until": "wait for something to happen",
    "at_most": "count how often I do something",
}


@dataclass
class SubgoalDraft:
    goal: Expr
    description: str
    step: str = ""
    keep: list[Expr] = field(default_factory=list)
    repeat: bool = False


class Schedule:
    def __init__(
        self, world: World, tasks: Mapping[int, Task], patterns: Sequence[Pattern]
    ) -> None:
        self._world, self._tasks = world, tasks
        self.drafts: list[SubgoalDraft] = []
        self.constraints: list[Expr] = []  # PDDL3
        self.promises: list[str] = []  # the prohibitions, in words
        self.skipped: list[str] = []  # what a false condition made needless
        self._always: list[Expr] = []
        self._unconditional = [n for p in patterns if p.name in SEQUENCES for n in p.propositions]
        for pattern in sorted(patterns, key=lambda pattern: pattern.name == "patrol"):
            self._add_drafts(pattern)
        for pattern in patterns:
            self._restrict(pattern)
        for draft in self.drafts:
            draft.keep += self._always
        for condition in self._always:
            holds = world.holds(condition)
            self.constraints.append(
                ("always", condition) if holds else ("at-most-once", negate(condition))
            )

    def _condition(self, argument: Alternatives) -> Expr:
        return disjoin(parse(self._tasks[number].goal) for number in argument)

    def _words(self, argument: Alternatives) -> str:
        return listing([self._tasks[number].description for number in argument], "or")

    def _fact(self, argument: Alternatives) -> Expr:
        if any(self._tasks[number].step for number in argument):
            cause = f"I cannot use '{self._words(argument)}' as a condition: it leaves no trace."
            raise Refusal(Status.UNSUPPORTED, cause)
        return self._condition(argument)

    def _drafts(self, argument: Alternatives, repeat: bool = False) -> list[SubgoalDraft]:
        task = next((self._tasks[n] for n in argument if self._tasks[n].step), None)
        if task is None:
            goals = [*map(parse, self._tasks[argument[0]].via), *self._visits(argument)]
            return [SubgoalDraft(goal, self._words(argument), repeat=repeat) for goal in goals]
        steps = read_nodes(task.step)[: 1 if " | " in task.name else None]
        goal = parse(task.goal)
        return [
            SubgoalDraft(goal, task.description, show(tuple(step)), repeat=repeat) for step in steps
        ]

    def _visits(self, argument: Alternatives) -> list[Expr]:
        """The robot cannot be at all the waypoints at once, so it goes to each in turn."""
        condition = self._condition(argument)
        is_round = all(map(structure_of(self._world).is_position, conjuncts(condition)))
        return conjuncts(condition) if is_round else [condition]

    def _add_drafts(self, pattern: Pattern) -> None:
        name, arguments = pattern.name, pattern.arguments
        if name in ("if", "unless"):
            if self._is_met(arguments[0]) != (name == "if"):
                self.skipped += map(self._words, arguments[1:])
                return
            name, arguments = "then", arguments[1:]
        if name in ("visit", "then", "ordered", "strict", "patrol"):
            groups = [self._drafts(argument, name == "patrol") for argument in arguments]
            drafts = [draft for group in groups for draft in group]
            self.drafts += drafts
            self._order(name, [draft for draft in drafts if not draft.step])
        elif name in ("at_least", "exactly"):
            self._repeat(arguments[0], pattern.count)
        elif name == "until" and self._is_own_move(arguments[1]):
            self._establish(arguments[0])
            self.drafts += self._drafts(arguments[1])
            self.drafts[-1].keep.append(disjoin(map(self._fact, arguments)))
        elif name in _NOT_HONOURED:
            part = listing([f"'{self._words(argument)}'" for argument in arguments])
            raise Refusal(
                Status.UNSUPPORTED, f"I cannot {_NOT_HONOURED[name]}, as {part} would need."
            )

    def _is_met(self, argument: Alternatives) -> bool:
        """A condition is checked now, so no task that was said before it may be about it."""
        fact = self._fact(argument)
        if not (surely(self._world, fact) or surely(self._world, negate(fact))):
            cause = "I am not sure whether that condition is met, since a step was cut short."
            raise Refusal(Status.AMBIGUOUS, cause)
        tested = {atom for atom, _ in atoms(fact)}
        for number in self._unconditional:
            task = self._tasks[number]
            if number < argument[0] and any(a in tested for a, _ in atoms(parse(task.goal))):
                cause = f"I check conditions at the start, so I cannot first {task.description}."
                raise Refusal(Status.UNSUPPORTED, cause)
        return self._world.holds(fact)

    def _is_own_move(self, argument: Alternatives) -> bool:
        return structure_of(self._world).is_position(self._condition(argument))

    def _order(self, name: str, drafts: list[SubgoalDraft]) -> None:
        if len(drafts) > 1:
            self.constraints += [("sometime", draft.goal) for draft in drafts]
        for first, second in pairwise(drafts) if name not in ("visit", "patrol") else ():
            if name == "then":
                self.constraints.append(("sometime-after", first.goal, second.goal))
            else:
                self.constraints.append(("sometime-before", second.goal, first.goal))
        for index, draft in enumerate(drafts) if name in ("ordered", "strict") else ():
            others = drafts[index + 1 :] + (drafts[:index][-1:] if name == "strict" else [])
            draft.keep += [negate(other.goal) for other in others if other.goal != draft.goal]

    def _repeat(self, argument: Alternatives, count: int) -> None:
        """Separate visits need the condition to be false in between."""
        for turn in range(count):
            drafts = self._drafts(argument)
            if turn and not drafts[0].step:
                self.drafts.append(SubgoalDraft(negate(drafts[0].goal), "undo that"))
            self.drafts += drafts

    def _establish(self, argument: Alternatives) -> None:
        if not self._world.holds(self._fact(argument)):
            self.drafts[:0] = self._drafts(argument)

    def _index(self, argument: Alternatives) -> int | None:
        goals = [draft.goal for draft in self.drafts]
        condition = self._condition(argument)
        return goals.index(condition) if condition in goals else None

    def _prohibitions(self, argument: Alternatives) -> list[Expr]:
        """A step that changes nothing is never planned unasked, so it needs no guard."""
        lasting = tuple(number for number in argument if not self._tasks[number].step)
        goal = self._condition(lasting)
        return [negate(part) for part in (goal[1:] if goal[0] in ("and", "or") else [goal])]

    def _restrict(self, pattern: Pattern) -> None:
        name, first, last = pattern.name, pattern.arguments[0], pattern.arguments[-1]
        if name == "avoid":
            self._always += [c for each in pattern.arguments for c in self._prohibitions(each)]
            self.promises += [f"not {self._words(each)}" for each in pattern.arguments]
        elif name == "keep":
            for argument in pattern.arguments:
                self._establish(argument)
                self._always += conjuncts(self._fact(argument))
                self.promises.append(f"not undo '{self._words(argument)}'")
        elif name in ("while", "avoid_while"):
            wanted = self._fact(last) if name == "while" else negate(self._fact(last))
            if name == "while" and self._world.holds(self._fact(first)):
                self._establish(last)
            self._always.append(disjoin([negate(self._fact(first)), wanted]))
            self.promises.append(f"keep to the rule about '{self._words(last)}'")
        elif name == "avoid_until":
            self._avoid_until(first, last)
        elif name in ("avoid_after", "exactly"):
            self._avoid_after(first, last, name == "exactly")

    def _avoid_until(self, avoided: Alternatives, awaited: Alternatives) -> None:
        """What is awaited is not ordered. Unless a task brings it about, the ban never ends."""
        index, early = self._index(awaited), self._index(avoided)
        if index is None:
            if self._world.holds(self._fact(awaited)):
                return
            if early is not None:
                cause = f"I cannot wait for someone to {self._words(awaited)}."
                raise Refusal(Status.UNSUPPORTED, cause)
            self._always += self._prohibitions(avoided)
            self.promises.append(f"not {self._words(avoided)}")
            return
        if early is not None and early < index:
            self.drafts.insert(early, self.drafts.pop(index))
            index = early
        for draft in self.drafts[: index + 1]:
            draft.keep += self._prohibitions(avoided)
        self.constraints.append(
            ("sometime-before", self._condition(avoided), self._condition(awaited))
        )

    def _avoid_after(self, trigger: Alternatives, avoided: Alternatives, counted: bool) -> None:
        """Where the trigger is no draft, it may happen at any time, so the ban holds throughout."""
        condition, index = self._condition(trigger), self._index(trigger)
        after = self.drafts if counted or index is None else self.drafts[index + 1 :]
        for draft in after:
            if not (counted and draft.goal == condition):
                draft.keep += self._prohibitions(avoided)
        if not counted:
            self.promises.append(f"not {self._words(avoided)} after that")
