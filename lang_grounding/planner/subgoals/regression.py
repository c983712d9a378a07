"""Subgoals from the domain's own preconditions, with no text and no training.

Each condition gets the cost of its cheapest achiever in a relaxation where nothing is undone (the
additive heuristic; a numeric condition costs as many steps as it needs repeats). Following those
achievers back from a product gives its recipe, and the recipes give the order and the amounts.
Conditions that are neither facts nor bounds on one number are left to the low-level planner.
"""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from lang_grounding.planner.engines import Budget
from lang_grounding.planner.subgoals.products import Need, products_of
from lang_grounding.world.expressions import COMPARISONS, Expr, conjoin, conjuncts, is_atom
from lang_grounding.world.layout import OPERATORS, Layout
from lang_grounding.world.operators import Operator, operator_for
from lang_grounding.world.state import State
from lang_grounding.world.world import World

MAX_SUBGOALS = 300
_MIRRORED = {"<": ">", "<=": ">=", "=": "=", ">=": "<=", ">": "<"}


class Regression:
    def __init__(self) -> None:
        self._grounded: WeakKeyDictionary[Layout, tuple[frozenset[Expr], list[Expr]]]
        self._grounded = WeakKeyDictionary()

    def suggest(
        self, world: World, goal: Expr, barred: Collection[Need], budget: Budget
    ) -> list[Need]:
        facts, steps = self._grounded.get(world.layout, (None, []))
        if facts is None or not world.state.facts <= facts:
            _, steps = self._grounded[world.layout] = _reachable(world, budget)
        operators = (operator_for(world.layout, step) for step in steps)
        recipes = _Recipes(world, operators, goal, budget)
        return [need for need in recipes.sequence() if need not in barred]


def _reachable(world: World, budget: Budget) -> tuple[frozenset[Expr], list[Expr]]:
    """The facts and steps that could come about if no fact were ever deleted."""
    layout, steps = world.layout, dict[Expr, None]()
    facts, news = set(world.state.facts), None
    while news is None or news:
        state, fresh = State(frozenset(facts)), set[Expr]()
        for action in world.domain.actions.values():
            needs = [atom for atom in action.needs if atom[0] not in world.domain.derived]
            if news is not None and news.isdisjoint(atom[0] for atom in needs):
                continue
            for binding in layout.solutions(action.parameters, conjoin(needs), state):
                budget.check()
                step = (action.name, *(binding[name] for name, _ in action.parameters))
                if step not in steps:
                    steps[step] = None
                    fresh |= _adds(operator_for(layout, step)) - facts
        facts |= fresh
        news = {fact[0] for fact in fresh}
    return frozenset(facts), list(steps)


def _adds(operator: Operator) -> frozenset[Expr]:
    return operator.adds | {change for _, change in operator.other_effects if is_atom(change)}


@dataclass(eq=False)
class _Way:
    """An operator with its conditions as facts and bounds, and its effects on numbers."""

    conditions: list[Expr]
    adds: frozenset[Expr]
    shifts: dict[Expr, float]  # for facts too, so that what is used up can be counted
    assigns: dict[Expr, float]


class _Recipes:
    def __init__(
        self, world: World, operators: Iterable[Operator], goal: Expr, budget: Budget
    ) -> None:
        self._world, self._products, self._budget = world, products_of(world), budget
        ways = [way for way in map(self._way, operators) if ("or",) not in way.conditions]
        self._goal = _Way(self._conditions(goal), frozenset(), {}, {})
        self._cost: dict[Expr, float] = {}
        self._achiever: dict[Expr, tuple[_Way, float]] = {}  # with its repeats
        self._maker: dict[Expr, _Way] = {}
        self._propagate([*ways, self._goal])
        self._stock = {p: self._products.amount(world, p) for p in self._products.thing_of}
        self._sequence: list[Need] = []

    def _conditions(self, condition: Expr) -> list[Expr]:
        """A bound is `(comparison, fluent, number)`."""
        world, found = self._world, []
        for part in conjuncts(world.layout.simplify(condition)):
            if part[0] in COMPARISONS:
                for head, left, right in (part, (_MIRRORED[part[0]], part[2], part[1])):
                    if left in world.state.value_of:
                        found.append((head, left, world.layout.value(right, world.state)))
                        break
            elif part == ("or",) or (is_atom(part) and part[0] not in world.domain.derived):
                found.append(part)
        return found

    def _way(self, operator: Operator) -> _Way:
        self._budget.check()
        conditions = [*sorted(operator.needs), *self._conditions(operator.other_conditions)]
        adds, assigns = _adds(operator), dict[Expr, float]()
        shifts = dict.fromkeys(operator.deletes, -1.0) | dict.fromkeys(adds, 1.0)
        for _, (head, *parts) in operator.other_effects:
            if head in ("assign", "increase", "decrease"):
                value = self._world.layout.value(parts[1], self._world.state)
                (assigns if head == "assign" else shifts)[parts[0]] = (
                    -value if head == "decrease" else value
                )
        return _Way(list(dict.fromkeys(conditions)), adds, shifts, assigns)

    def _achieved(self, way: _Way, bounds: dict[Expr, list[Expr]]) -> Iterator[tuple[Expr, float]]:
        """Yield each condition that an operator can bring about, and the repeats that it takes."""
        yield from ((fact, 1.0) for fact in way.adds)
        for fluent, value in way.assigns.items():
            yield from ((b, 1.0) for b in bounds[fluent] if OPERATORS[b[0]](value, b[2]))
        for fluent, shift in way.shifts.items():
            for bound in bounds[fluent] if shift else ():
                repeats = (bound[2] - self._world.state.value_of[fluent]) / shift
                if repeats >= 0 and bound[0][0] != ("<" if shift > 0 else ">"):
                    yield bound, max(repeats, 1.0)

    def _propagate(self, ways: list[_Way]) -> None:
        users, bounds, state = defaultdict(list), defaultdict(list), self._world.state
        for way in ways:
            for condition in way.conditions or [("and",)]:
                users[condition].append(way)
        waiting = {way: len(way.conditions) or 1 for way in ways}
        best: dict[Expr, float] = {}
        for each in users:
            if each[0] in COMPARISONS:
                bounds[each[1]].append(each)
                holds = OPERATORS[each[0]](state.value_of[each[1]], each[2])
            else:
                holds = each == ("and",) or each in state.facts
            best[each] = 0.0 if holds else math.inf
        order = {condition: number for number, condition in enumerate(users)}
        queue = [(0.0, order[each], each) for each in users if not best[each]]
        cheapest: dict[Expr, float] = {}
        while queue:
            self._budget.check()
            cost, _, condition = heapq.heappop(queue)
            if self._cost.setdefault(condition, cost) < cost:
                continue
            for way in users[condition]:
                waiting[way] -= 1
                if waiting[way]:
                    continue
                total = sum(self._cost[each] for each in way.conditions)
                for product in way.shifts.keys() & self._stocked():
                    if way.shifts[product] > 0 and total < cheapest.get(product, math.inf):
                        cheapest[product], self._maker[product] = total, way
                for reached, repeats in self._achieved(way, bounds):
                    if total + repeats < best.get(reached, 0.0):
                        best[reached], self._achiever[reached] = total + repeats, (way, repeats)
                        heapq.heappush(queue, (total + repeats, order[reached], reached))
        self._effort = cheapest

    def _stocked(self) -> Collection[Expr]:
        return self._products.thing_of.keys()

    def _recipe(self, last: _Way) -> tuple[dict[Expr, float], Counter[Expr]]:
        """What must be at hand for an operator and the steps that prepare it, and what they use."""
        levels: dict[Expr, float] = {}
        spent: Counter[Expr] = Counter()
        ways = [last]
        for way in ways:
            spent.update({p: -s for p, s in way.shifts.items() if s < 0 and p in self._stock})  # type: ignore[arg-type]
            for condition in way.conditions:
                bound = condition[0] in COMPARISONS
                plain = (*condition[:2], str(condition[2])) if bound else condition
                if need := self._products.need_in(self._world, plain):
                    levels[need.product] = max(need.amount, levels.get(need.product, 0))
                elif condition in self._achiever and self._achiever[condition][0] not in ways:
                    ways.append(self._achiever[condition][0])
        return {product: max(level, spent[product]) for product, level in levels.items()}, spent

    def sequence(self) -> list[Need]:
        self._gather(self._recipe(self._goal)[0], ())
        return self._sequence

    def _gather(self, levels: dict[Expr, float], pending: tuple[Expr, ...]) -> bool:
        """The hardest comes first, since making it may use up the easier ones."""
        while short := [p for p, level in levels.items() if self._stock[p] < level]:
            product = max(short, key=lambda each: self._effort.get(each, math.inf))
            maker = self._maker.get(product)
            if not maker or product in pending or len(self._sequence) >= MAX_SUBGOALS:
                return False
            inputs, spent = self._recipe(maker)
            if not self._gather(inputs, (*pending, product)):
                return False
            for each in inputs:
                self._stock[each] -= spent[each]
            self._stock[product] += maker.shifts[product]
            self._sequence.append(Need(product, self._stock[product]))
        return True
