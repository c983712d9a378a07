"""The numbers that actions need and that have no value. In PDDL such an action is impossible."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from lang_grounding.world.domain import COST, Action
from lang_grounding.world.expressions import (
    QUANTIFIERS,
    Expr,
    Parameters,
    conjoin,
    show,
    substitute,
)
from lang_grounding.world.phrases import listing
from lang_grounding.world.state import State
from lang_grounding.world.world import World

MAX_TRIED, MAX_NAMED = 5_000, 5


def unset_numbers(world: World) -> list[Expr]:
    """A function that some action assigns may start without a value."""
    actions, values = world.domain.actions.values(), world.values
    assigned = {each[1][0] for action in actions for each in action.changes if each[0] == "assign"}
    found = (
        fluent
        for action in actions
        for part in (action.precondition, action.effect)
        for lifted, variables in _fluents(world, part, action.parameters)
        if lifted[0] not in assigned and lifted[0].lower() != COST
        for fluent in _needed(world, action, lifted, variables)
    )
    return sorted({fluent for fluent in found if fluent not in values})


def describe_unset(fluents: list[Expr]) -> str:
    named = list(map(show, fluents[:MAX_NAMED]))
    if len(fluents) > MAX_NAMED:
        named.append(f"{len(fluents) - MAX_NAMED} more")
    return f"{listing(named)} {'has' if len(fluents) == 1 else 'have'} no value"


def _fluents(world: World, part: Any, variables: Parameters) -> Iterator[tuple[Expr, Parameters]]:
    if isinstance(part, str):
        return
    if part[0] in world.domain.functions:
        yield part, variables
    elif part[0] in QUANTIFIERS:
        yield from _fluents(world, part[2], variables + part[1])
    elif part[0] != "when":  # it may well be there to pass over what has no value
        for inner in part[1:]:
            yield from _fluents(world, inner, variables)


def _needed(world: World, action: Action, lifted: Expr, variables: Parameters) -> Iterator[Expr]:
    """For the objects that the fixed facts allow."""
    terms = set(lifted[1:])
    fixed = [
        need
        for need in action.needs
        if need[0] not in world.domain.changing and terms & set(need[1:])
    ]
    is_table = len(terms) > 1 and any(fluent[0] == lifted[0] for fluent in world.values)
    if is_table and not any(terms <= set(need) for need in fixed):
        return  # the pairs that have a distance are the pairs that are joined
    used = terms.union(*fixed)
    own = tuple(each for each in variables if each[0] in used)
    for binding in islice(world.layout.solutions(own, conjoin(fixed), State()), MAX_TRIED):
        fluent = substitute(lifted, binding)
        if len(set(fluent[1:])) == len(terms):  # none from a place to itself
            yield fluent
