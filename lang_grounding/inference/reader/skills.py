"""What a span can ask of a world's robot, and the words by which the world's files call it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from lang_grounding.inference.lifted import (
    Kind,
    LiftedTask,
    hidden_tasks,
    offered_tasks,
    opposite,
    testable_tasks,
)
from lang_grounding.inference.reader.wordings import Hint, Wording
from lang_grounding.world.expressions import ASSIGNMENTS, conjuncts, is_atom
from lang_grounding.world.phrases import quality
from lang_grounding.world.structure import Structure
from lang_grounding.world.words import spoken, words

MAX_ACTIONS = 4  # whose names speak for one skill
_HINTS = {  # for making it true, and false
    Kind.POSITION: (Hint.GO, Hint.LEAVE),
    Kind.HOLDING: (Hint.HOLD, Hint.RELEASE),
    Kind.PLACING: (Hint.PLACE, Hint.REMOVE),
    Kind.FACT: (Hint.MAKE_TRUE, Hint.MAKE_FALSE),
    Kind.ACTION: (Hint.STEP, Hint.STEP),
}
_CHANGES = {Hint.SET: ("assign",), Hint.RAISE: ("increase", "assign"), Hint.LOWER: ("decrease",)}


class Standing(Enum):
    OFFERED = "it can be asked for"
    HIDDEN = "world.yaml hides it; it competes, so that it is refused and not bent to another"
    TESTED = "it can only be a condition"


@dataclass(frozen=True, eq=False)
class Skill:
    """A lifted task. One about a number makes three skills: to set, to raise and to lower it."""

    task: LiftedTask
    hint: Hint
    standing: Standing
    wordings: tuple[Wording, ...]

    @property
    def is_testable(self) -> bool:
        return self.task.kind not in (Kind.ACTION, Kind.AMOUNT)


def skills_of(structure: Structure) -> list[Skill]:
    offered = offered_tasks(structure)
    tested = [task for task in testable_tasks(structure) if task.kind is not Kind.AMOUNT]
    names = {(task.name, task.kind) for task in offered}
    tested = [t for t in (*tested, *map(opposite, tested)) if (t.name, t.kind) not in names]
    groups: dict[Standing, Sequence[LiftedTask]] = {
        Standing.OFFERED: [task for task in offered if _is_distinct(task, offered, structure)],
        Standing.HIDDEN: [task for task in hidden_tasks(structure) if task.actions],
        Standing.TESTED: tested,
    }
    return [
        Skill(task, hint, standing, tuple(dict.fromkeys(_wordings(task, hint, structure))))
        for standing, tasks in groups.items()
        for task in tasks
        for hint in (
            _CHANGES if task.kind is Kind.AMOUNT else [_HINTS[task.kind][task.name != task.symbol]]
        )
    ]


def _is_distinct(task: LiftedTask, tasks: Sequence[LiftedTask], structure: Structure) -> bool:
    """`not open` adds nothing to `closed`, nor does a task with no name that only joins others."""
    if task.causes:
        twins = (other for other in tasks if other.actions and other.causes == task.causes)
        return bool(task.actions) or task.kind is not Kind.FACT or not any(twins)
    parts, symbols = conjuncts(task.condition), {other.name for other in tasks}
    joins = len(parts) > 1 and all(is_atom(part) and part[0] in symbols for part in parts)
    is_numbered = words(task.name)[-1].isdecimal()
    return bool(task.step) or not (joins and is_numbered) or task.name in structure.settings.names


def _wordings(task: LiftedTask, hint: Hint, structure: Structure) -> Iterator[Wording]:
    aliases, actions = structure.settings.names, task.actions
    if task.kind is Kind.AMOUNT:
        actions = tuple(
            name for name in actions if _assignment(task, name, structure) in _CHANGES[hint]
        )
    verbs = list(dict.fromkeys(map(spoken, actions)))
    if len(verbs) > MAX_ACTIONS:
        verbs = list(dict.fromkeys(verb.split()[0] for verb in verbs))[:MAX_ACTIONS]
    negation = "" if task.name == task.symbol else "not "
    state = "" if task.step else negation + quality(task.symbol)
    for verb in verbs or [""]:
        yield Wording.of(hint, f"{verb} {state}")
    for action in actions:
        yield from (Wording.of(hint, alias) for alias in aliases.get(action, ()))
    for alias in aliases.get(task.symbol, ()) if not task.step else ():
        yield Wording.of(hint, negation + alias)


def _assignment(amount: LiftedTask, action: str, structure: Structure) -> str:
    """Which kind of assignment an action makes to a number."""
    changes = structure.layout.domain.actions[action].changes
    made = [each[0] for each in changes if each[0] in ASSIGNMENTS and each[1][0] == amount.name]
    return str("increase" if "increase" in made else made[0])
