"""What a world's actions make, and so what a subgoal can be about."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product as combinations
from typing import NamedTuple

from lang_grounding.world.domain import Action
from lang_grounding.world.expressions import Expr, atoms, conjuncts, show_number, substitute
from lang_grounding.world.phrases import statement
from lang_grounding.world.structure import Structure, structure_of
from lang_grounding.world.words import spoken
from lang_grounding.world.world import World


class Need(NamedTuple):
    """At least this much of a product. A fact counts as one."""

    product: Expr
    amount: float = 1


class Making(NamedTuple):
    """A product that a plan made, and what the steps since the last product asked for."""

    product: Expr
    inputs: dict[Expr, float]  # how much was used up; 0 for a tool


class Products:
    """Stocks such as `(stock plank)`, and facts about one thing such as `(sanded board)`."""

    def __init__(self, structure: Structure) -> None:
        self._structure, self._domain = structure, structure.layout.domain
        actions = self._domain.actions.values()
        self._reset = {c[1][0] for a in actions for c in a.changes if c[0] == "assign"}
        self.thing_of = dict(sorted(pair for action in actions for pair in self._made_by(action)))

    def _made_by(self, action: Action) -> Iterator[tuple[Expr, str]]:
        """An action that adds to a stock is for that; its facts only tidy up."""
        structure = self._structure
        gains = [c[1] for c in action.changes if c[0] == "increase" and c[1][0] not in self._reset]
        for atom in gains or action.adds:
            free = [i for i in range(1, len(atom)) if not structure.is_robot(action, atom, i)]
            if atom[0] in structure.positions or len(free) > 1 or not (free or gains):
                continue
            slots = [
                structure.fillers(action, atom, i) if i in free else (structure.robot,)
                for i in range(1, len(atom))
            ]
            for names in combinations(*slots):
                yield (atom[0], *names), names[free[0] - 1] if free else atom[0]

    def is_stock(self, product: Expr) -> bool:
        return product[0] in self._domain.functions

    def amount(self, world: World, product: Expr) -> float:
        return world.state.value_of.get(product, float(product in world.state.facts))

    def condition(self, need: Need) -> Expr:
        stock = self.is_stock(need.product)
        return (">=", need.product, show_number(need.amount)) if stock else need.product

    def need_in(self, world: World, condition: Expr) -> Need | None:
        if condition in self.thing_of:
            return Need(condition)
        if condition[0] in (">", ">=", "=") and condition[1] in self.thing_of:
            level = world.layout.value(condition[2], world.state)
            if math.isfinite(level):
                return Need(condition[1], math.floor(level) + 1 if condition[0] == ">" else level)
        return None

    def wanted_by(self, world: World, goal: Expr) -> list[Need]:
        """What a goal asks for outright, or else the products of the things that it names."""
        unmet = [part for part in conjuncts(goal) if not world.holds(part)]
        named = {name for part in unmet for atom, _ in atoms(part) for name in atom[1:]}
        return [need for part in unmet if (need := self.need_in(world, part))] or [
            Need(product) for product, thing in self.thing_of.items() if thing in named
        ]

    def makings(self, world: World, steps: Sequence[Expr]) -> Iterator[Making]:
        inputs: Counter[Expr] = Counter()
        for step in steps:
            action, before, world = self._domain.actions[step[0]], world, world.after(step)
            read = atoms(substitute(action.precondition, action.bind(step)))
            for atom in {atom for atom, positive in read if positive and atom in self.thing_of}:
                spent = max(0.0, self.amount(before, atom) - self.amount(world, atom))
                inputs.update({atom: spent})  # type: ignore[arg-type]
            changed = world.state.facts - before.state.facts
            changed |= {fluent for fluent, _ in world.state.values - before.state.values}
            for product in sorted(changed & self.thing_of.keys()):
                if self.amount(world, product) > self.amount(before, product):
                    yield Making(product, {k: v for k, v in inputs.items() if k != product})
                    inputs = Counter()

    def describe(self, world: World, need: Need) -> str:
        if not self.is_stock(need.product):
            return statement(world, (need.product[0], self.thing_of[need.product]))
        return f"{spoken(self.thing_of[need.product])} ({show_number(need.amount)})"


_products = lru_cache(maxsize=8)(Products)


def products_of(world: World) -> Products:
    return _products(structure_of(world))
