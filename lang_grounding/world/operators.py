"""Applying actions. A step such as `("move", "r1", "hall", "lab")` is compiled to an operator."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from lang_grounding.world.domain import COST
from lang_grounding.world.expressions import (
    ASSIGNMENTS,
    FALSE,
    OPERATOR_OF,
    TRUE,
    Expr,
    atoms,
    conjoin,
    conjuncts,
    is_atom,
    substitute,
)
from lang_grounding.world.layout import OPERATORS, Layout
from lang_grounding.world.state import State


@dataclass(frozen=True, eq=False)
class Operator:
    """Plain literals are kept as sets, which makes the common case a few set operations."""

    layout: Layout
    step: Expr
    needs: frozenset[Expr]
    forbids: frozenset[Expr]
    other_conditions: Expr
    adds: frozenset[Expr]
    deletes: frozenset[Expr]
    other_effects: tuple[tuple[Expr, Expr], ...]  # (condition, change)

    def applies(self, state: State) -> bool:
        return (
            self.needs <= state.facts
            and self.forbids.isdisjoint(state.facts)
            and (self.other_conditions == TRUE or self.layout.holds(self.other_conditions, state))
        )

    def apply(self, state: State) -> State:
        if not self.other_effects:
            return State(state.facts - self.deletes | self.adds, state.values)
        adds, deletes, values = set(self.adds), set(self.deletes), dict(state.value_of)
        for condition, change in self.other_effects:
            if not self.layout.holds(condition, state):
                continue
            if change[0] == "not":
                deletes.add(change[1])
            elif change[0] == "assign":
                values[change[1]] = self.layout.value(change[2], state)
            elif change[0] in ASSIGNMENTS:
                combine = OPERATORS[OPERATOR_OF[change[0]]]
                amount = self.layout.value(change[2], state)
                values[change[1]] = combine(values.get(change[1], 0.0), amount)
            else:
                adds.add(change)
        return State(state.facts - deletes | adds, frozenset(values.items()))


@lru_cache(maxsize=20_000)
def operator_for(layout: Layout, step: Expr) -> Operator:
    action = layout.domain.actions[step[0]]
    binding = action.bind(step)
    needs, forbids, others = set[Expr](), set[Expr](), []
    for part in conjuncts(layout.simplify(substitute(action.precondition, binding))):
        atom = part[1] if part[0] == "not" else part
        if is_atom(atom) and atom[0] not in layout.domain.derived:
            (needs if atom is part else forbids).add(atom)
        else:
            others.append(part)
    adds, deletes, effects = set(), set(), []
    for condition, change in _ground_effects(layout, substitute(action.effect, binding), TRUE):
        if condition != TRUE or change[0] in ASSIGNMENTS:
            effects.append((condition, change))
        elif change[0] == "not":
            deletes.add(change[1])
        else:
            adds.add(change)
    conditions = frozenset(needs), frozenset(forbids), conjoin(others)
    return Operator(layout, step, *conditions, frozenset(adds), frozenset(deletes), tuple(effects))


def _ground_effects(layout: Layout, effect: Expr, condition: Expr) -> Iterator[tuple[Expr, Expr]]:
    for part in conjuncts(effect):
        if part[0] == "forall":
            for binding in layout.assignments(part[1]):
                yield from _ground_effects(layout, substitute(part[2], binding), condition)
        elif part[0] == "when":
            both = conjoin([condition, layout.simplify(part[1])])
            if both != FALSE:
                yield from _ground_effects(layout, part[2], both)
        elif not (part[0] in ASSIGNMENTS and part[1][0].lower() == COST):
            yield condition, part


def possible_steps(layout: Layout) -> Iterator[Expr]:
    """Yield every step that the layout's fixed facts allow."""
    for action in layout.domain.actions.values():
        fixed = [
            part
            for part in conjuncts(action.precondition)
            if not any(atom[0] in layout.domain.changing for atom, _ in atoms(part))
        ]
        for binding in layout.solutions(action.parameters, conjoin(fixed), State()):
            yield (action.name, *(binding[name] for name, _ in action.parameters))
