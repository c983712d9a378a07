"""Lifted tasks, and their groundings in objects (MacGlashan et al., section 3).

A task's reward is 1 on reaching a state where its condition holds, which also ends it
(equation 1). Lifted tasks come from what actions change, from actions that change nothing, and
from `world.yaml`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from lang_grounding.base.status import Refusal, Status
from lang_grounding.world.domain import Action
from lang_grounding.world.expressions import (
    ASSIGNMENTS,
    Expr,
    Parameters,
    atoms,
    negate,
    read_node,
    show_number,
    substitute,
)
from lang_grounding.world.structure import Members, Structure, structure_of
from lang_grounding.world.world import World


class Kind(Enum):
    POSITION = "the robot is at a place"
    HOLDING = "the robot carries a thing"
    PLACING = "a thing is at a place"
    FACT = "any other fact"
    AMOUNT = "a number reaches a value"
    ACTION = "a step that leaves no lasting fact"


@dataclass(frozen=True, eq=False)
class LiftedTask:
    name: str
    kind: Kind
    parameters: Parameters
    members: tuple[Members, ...]  # the objects that each parameter can take
    condition: Expr  # for an amount, the fluent
    step: Expr = ()  # of an action task; variables that are not parameters may be anything
    actions: tuple[str, ...] = ()  # the actions whose purpose it is
    # Each effect that brings it about, as the action's name and the effect's terms. Tasks with
    # the same causes, such as `closed` and `not open`, are one to the robot.
    causes: frozenset[Expr] = frozenset()

    @property
    def negative(self) -> bool:
        return bool(self.condition[0] == "not")

    @property
    def symbol(self) -> str:
        return self.name.removeprefix("not ")


class Grounding(NamedTuple):
    """A grounded task. An amount's `target` is a comparison and a value."""

    lifted: LiftedTask
    arguments: tuple[str, ...]
    target: tuple[str, float] | None = None

    def _bound(self, expr: Expr) -> Expr:
        variables = (name for name, _ in self.lifted.parameters)
        return substitute(expr, dict(zip(variables, self.arguments, strict=True)))

    @property
    def step(self) -> Expr:
        return self._bound(self.lifted.step)

    def condition(self, world: World) -> Expr:
        bound = self._bound(self.lifted.condition)
        if self.lifted.kind is not Kind.AMOUNT:
            return bound
        comparison, value = self.target or (">=", world.values.get(bound, 0.0) + 1)
        return (comparison, bound, show_number(value))

    def satisfied(self, world: World) -> bool:
        return not self.lifted.step and world.holds(self.condition(world))


def lifted_tasks(world: World) -> tuple[LiftedTask, ...]:
    """The tasks that can be asked for."""
    return offered_tasks(structure_of(world))


@lru_cache(maxsize=8)
def testable_tasks(structure: Structure) -> tuple[LiftedTask, ...]:
    """What a condition can be about: also the qualities that no action changes."""
    tasks = [task for task in offered_tasks(structure) if not task.step]
    covered = {*(task.name for task in tasks), *structure.settings.tasks.hide}
    predicates = structure.layout.domain.predicates
    stated = (
        stated_task(structure, n) for n in predicates if n not in covered and len(predicates[n]) < 2
    )
    return (*tasks, *(task for task in stated if all(task.members)))


@lru_cache(maxsize=256)
def opposite(lifted: LiftedTask) -> LiftedTask:
    if lifted.kind is Kind.AMOUNT:
        raise Refusal(Status.UNSUPPORTED, "I cannot check that an amount is not reached.")
    name = lifted.symbol if lifted.negative else f"not {lifted.name}"
    return replace(
        lifted, name=name, condition=negate(lifted.condition), actions=(), causes=frozenset()
    )


def groundings(lifted: LiftedTask) -> Iterator[Grounding]:
    """Each free variable takes an object of its own."""
    for arguments in product(*lifted.members):
        if len(set(arguments)) == len(arguments):
            yield Grounding(lifted, arguments)


@lru_cache(maxsize=8)
def offered_tasks(structure: Structure) -> tuple[LiftedTask, ...]:
    return _tasks(structure, structure.settings.tasks.hide)


def hidden_tasks(structure: Structure) -> list[LiftedTask]:
    offered = {(task.name, task.kind) for task in offered_tasks(structure)}
    return [task for task in _tasks(structure, ()) if (task.name, task.kind) not in offered]


def _tasks(structure: Structure, hidden: tuple[str, ...]) -> tuple[LiftedTask, ...]:
    found: dict[tuple[str, Kind], LiftedTask] = {}
    for action in structure.layout.domain.actions.values():
        for task in _tasks_of(action, structure) if action.name not in hidden else ():
            if known := found.get((task.name, task.kind)):
                pairs = zip(known.members, task.members, strict=True)
                members = tuple(tuple(dict.fromkeys(old + new)) for old, new in pairs)
                actions, causes = known.actions + task.actions, known.causes | task.causes
                task = replace(known, members=members, actions=actions, causes=causes)
            found[task.name, task.kind] = task
    derived = [stated_task(structure, name) for name in sorted(structure.layout.domain.derived)]
    tasks = [*found.values(), *derived, *_added_tasks(structure)]
    return tuple(t for t in tasks if all(t.members) and not {t.name, t.symbol} & set(hidden))


def stated_task(structure: Structure, predicate: str) -> LiftedTask:
    """A predicate over all objects of its types, whether or not an action changes it."""
    parameters = _numbered(structure.layout.domain.predicates[predicate])
    members = tuple(tuple(structure.layout.members(types)) for _, types in parameters)
    return LiftedTask(predicate, Kind.FACT, parameters, members, (predicate, *dict(parameters)))


def _numbered(parameters: Parameters) -> Parameters:
    return tuple((f"?{index}", types) for index, (_, types) in enumerate(parameters))


def _tasks_of(action: Action, structure: Structure) -> Iterator[LiftedTask]:
    domain = structure.layout.domain
    gains = [change[1] for change in action.changes if change[0] in ("increase", "assign")]
    changes = [(a, True) for a in action.adds] + [(a, False) for a in action.deletes]
    changes += [(fluent, True) for fluent in gains]
    lowered = _lowered_on_purpose(action, structure)
    if not changes and not lowered:
        yield _action_task(action, structure)
    purposes = _purposes(action, structure, changes) + [(fluent, True) for fluent in lowered]
    for atom, positive in changes + [(fluent, True) for fluent in lowered]:
        parameters = _numbered({**domain.functions, **domain.predicates}[atom[0]])
        members = tuple(
            (structure.robot,)
            if structure.is_robot(action, atom, i)
            else _fillers(structure, action, atom, i)
            for i in range(1, len(atom))
        )
        lifted = (atom[0], *dict(parameters))
        yield LiftedTask(
            atom[0] if positive else f"not {atom[0]}",
            _kind(atom[0], members, structure),
            parameters,
            members,
            lifted if positive else ("not", lifted),
            actions=(action.name,) if (atom, positive) in purposes else (),
            causes=frozenset({(action.name, *atom[1:])}),
        )


def _fillers(structure: Structure, action: Action, atom: Expr, position: int) -> Members:
    """Where the PDDL allows any object, the robot is not meant, and places are not carried."""
    members = structure.fillers(action, atom, position)
    if len(members) < len(structure.layout.objects):
        return members
    is_carried = (structure.holdings | structure.placings).get(atom[0]) == position
    others = {structure.robot, *(structure.places if is_carried else ())}
    return tuple(name for name in members if name not in others) or members


def _lowered_on_purpose(action: Action, structure: Structure) -> list[Expr]:
    """The numbers that an action is there to lower, as against those that it uses up."""
    lowered = [change[1] for change in action.changes if change[0] == "decrease"]
    has_gains = action.adds or any(change[0] != "decrease" for change in action.changes)
    own = [f for f in lowered if all(structure.is_robot(action, f, i) for i in range(1, len(f)))]
    others = [fluent for fluent in lowered if fluent not in own]
    return [] if has_gains else others or own


def is_stock(lifted: LiftedTask, structure: Structure) -> bool:
    """Tell whether a task is about a number of which there may be more than was asked for. Any
    other number is set to a value, as a thermostat is."""
    if lifted.kind is not Kind.AMOUNT:
        return False

    def is_its_purpose(action: Action, change: Expr) -> bool:
        """A recipe raises the stock of one thing, and only uses up those of others."""
        if change[0] == "decrease":
            return change[1] in _lowered_on_purpose(action, structure)
        return action.name in lifted.actions

    ways = {
        (change[0], is_its_purpose(action, change))
        for action in structure.layout.domain.actions.values()
        for change in action.changes
        if change[0] in ASSIGNMENTS and change[1][0] == lifted.name
    }
    is_used_up = ("decrease", False) in ways
    return ("decrease", True) not in ways and (is_used_up or ("assign", True) not in ways)


def _purposes(
    action: Action, structure: Structure, changes: list[tuple[Expr, bool]]
) -> list[tuple[Expr, bool]]:
    """The changes that an action is for, as against freeing a hand or leaving the old place."""

    def weight(change: tuple[Expr, bool]) -> tuple[bool, bool]:
        atom, positive = change
        about_things = any(not structure.is_robot(action, atom, i) for i in range(1, len(atom)))
        return about_things, positive

    return [change for change in changes if weight(change) == max(map(weight, changes))]


def _kind(symbol: str, members: tuple[Members, ...], structure: Structure) -> Kind:
    if symbol not in structure.layout.domain.predicates:
        return Kind.AMOUNT
    atom = (symbol, *(each[0] if len(each) == 1 else "?" for each in members))
    if structure.is_position(atom):
        return Kind.POSITION
    if structure.is_holding(atom):
        return Kind.HOLDING
    return Kind.PLACING if symbol in structure.placings else Kind.FACT


def _action_task(action: Action, structure: Structure) -> LiftedTask:
    """A place that only says where the action's object is, is left for the planner to choose."""
    step = (action.name, *dict(action.parameters))
    slots = {
        variable: (structure.robot,)
        if structure.is_robot(action, step, i)
        else structure.fillers(action, step, i)
        for i, variable in enumerate(step[1:], 1)
    }
    things = {v for v, members in slots.items() if structure.places.isdisjoint(members)}
    things -= {v for v, members in slots.items() if members == (structure.robot,)}
    implied = {
        variable
        for atom, _ in atoms(action.precondition)
        if things & set(atom[1:])
        for variable in atom[1:]
        if variable in slots and not structure.places.isdisjoint(slots[variable])
    }
    free = tuple(item for item in action.parameters if item[0] in implied)
    parameters = tuple(item for item in action.parameters if item[0] not in implied)
    condition = action.precondition
    return LiftedTask(
        action.name,
        Kind.ACTION,
        parameters,
        tuple(slots[variable] for variable, _ in parameters),
        ("exists", free, condition) if free else condition,
        step,
        (action.name,),
    )


def _added_tasks(structure: Structure) -> Iterator[LiftedTask]:
    layout = structure.layout
    for name, task in structure.settings.tasks.add.items():
        parameters = layout.vocabulary.types.parameters(read_node(task.parameters))
        goal = layout.vocabulary.formula(read_node(task.goal), frozenset(dict(parameters)))
        members = tuple(tuple(layout.members(types)) for _, types in parameters)
        yield LiftedTask(name, Kind.FACT, parameters, members, goal)
