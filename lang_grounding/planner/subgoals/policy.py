"""Part 2 of Branavan et al.: a Markov policy over sequences of subgoals.

p(x_t | x_t-1, s_0, s_f, C) is proportional to exp(theta_x . phi_x). The sequence is drawn
backwards from the goal, until the policy chooses to hand over to the low-level planner. Besides
the relations from text, the features hold the preconditions that the planner's plans have shown.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from lang_grounding.base.arrays import Array, softmax
from lang_grounding.planner.engines import Budget
from lang_grounding.planner.subgoals.products import Making, Need, products_of
from lang_grounding.planner.subgoals.relations import Pair
from lang_grounding.world.expressions import Expr
from lang_grounding.world.world import World

AMOUNTS = np.arange(1.0, 9.0)
MAX_LENGTH = 8
RATE = 0.15
# Each feature with its weight before any training, when the policy just believes what it is told.
FEATURES = {
    "text: precondition of the next": 5.0,
    "text: precondition of a precondition of the next": 2.0,
    "text: precondition of the goal": 1.0,
    "text: the amount said": 1.0,
    "seen: precondition of the next": 8.0,
    "seen: precondition of the goal": 2.0,
    "seen: the amount used": 3.0,
    "seen: the next was made without it": -4.0,
    "seen: share of products that it served": 1.0,
    "seen: has been made": 1.0,
    "amount: one": 2.0,
    "amount: size": -1.0,
    "amount: part of the next": 4.0,
    "stop": 7.0,
    "stop: the next was made, and its inputs are at hand": 11.0,
    "stop: the next was made from nothing": 9.0,
}
_STOPS = sum(name.startswith("stop") for name in FEATURES)


@dataclass
class Experience:
    """What the low-level planner's plans have shown."""

    inputs: dict[Expr, dict[Expr, float]] = field(default_factory=dict)  # of each product made
    easy: set[Expr] = field(default_factory=set)  # made in one call from the initial state

    @cached_property
    def tools(self) -> set[Expr]:
        """Inputs that were never used up, so that one of each is enough."""
        uses = [item for own in self.inputs.values() for item in own.items()]
        return {each for each, _ in uses} - {each for each, used in uses if used}

    def after(self, makings: Iterable[Making], easy: bool) -> "Experience":
        """An input that one plan did without is unnecessary, unless it went another way."""
        inputs, made = dict(self.inputs), set()
        for product, used in makings:
            old = inputs.get(product, used)
            shared = {each: max(old[each], used[each]) for each in old if each in used}
            inputs[product] = shared or min(old, used, key=len)
            made.add(product)
        return Experience(inputs, self.easy | made if easy else self.easy)


@dataclass
class Prediction:
    sequence: list[Need]
    gradient: Array  # the sum over t of phi_x - E phi_x


@dataclass
class Policy:
    relations: Mapping[Pair, float]
    counts: Mapping[Pair, Collection[int]]
    theta: Array = field(default_factory=lambda: np.array(list(FEATURES.values())))
    experience: Experience = field(default_factory=Experience)
    rng: np.random.Generator = field(default_factory=lambda: np.random.default_rng(0))

    @cached_property
    def _before(self) -> dict[Expr, dict[Expr, float]]:
        before: dict[Expr, dict[Expr, float]] = {}
        for (source, target), chance in self.relations.items():
            before.setdefault(target, {})[source] = chance
        return before

    def suggest(
        self, world: World, goal: Expr, barred: Collection[Need], budget: Budget
    ) -> list[Need]:
        return self.predict(world, goal, barred).sequence

    def predict(self, world: World, goal: Expr, barred: Collection[Need]) -> Prediction:
        """The first draw cannot be "stop", since the planner has just failed at the goal."""
        products, gradient = products_of(world), np.zeros(len(FEATURES))
        wanted = products.wanted_by(world, goal)
        if not wanted:
            return Prediction([], gradient)
        chain = [wanted[self.rng.integers(len(wanted))]]
        while len(chain) <= MAX_LENGTH:
            options = self._options(world, [*barred, *chain])
            phi = self._features(world, options, chain[-1], chain[0])
            phi = phi[:-1] if len(chain) == 1 and options else phi
            chances = softmax(phi @ self.theta)
            drawn = self.rng.choice(len(chances), p=chances)
            gradient += phi[drawn] - chances @ phi
            if drawn == len(options):
                break
            chain.append(options[drawn])
        whole = products.condition(chain[0]) == goal
        return Prediction(chain[whole:][::-1], gradient)

    def update(self, prediction: Prediction, reward: float) -> None:
        """Delta theta_x = alpha r sum_t (phi - E phi), once for the whole sequence."""
        self.theta = self.theta + RATE * reward * prediction.gradient

    def _options(self, world: World, barred: Collection[Need]) -> list[Need]:
        products, ceiling = products_of(world), dict[Expr, float]()
        for product, amount in barred:
            ceiling[product] = min(amount, ceiling.get(product, amount))
        stocks = set(filter(products.is_stock, products.thing_of)) - self.experience.tools
        return [
            Need(product, amount)
            for product in products.thing_of
            for amount in (AMOUNTS.tolist() if product in stocks else [1.0])
            if products.amount(world, product) < amount < ceiling.get(product, np.inf)
        ]

    def _features(self, world: World, options: list[Need], then: Need, goal: Need) -> Array:
        """A row for each option, and a last one for stopping."""
        products, made = products_of(world), self.experience.inputs
        stated, further = self._before.get(then.product, {}), dict[Expr, float]()
        for middle, first in stated.items():
            for source, second in self._before.get(middle, {}).items():
                further[source] = max(first * second, further.get(source, 0.0))
        inputs = made.get(then.product, {})
        missing = then.amount - products.amount(world, then.product)
        served = {p: sum(p in own for own in made.values()) for p in products.thing_of}
        rows = [
            [
                stated.get(product, 0.0),
                further.get(product, 0.0),
                self._before.get(goal.product, {}).get(product, 0.0),
                amount in self.counts.get((product, then.product), ()),
                product in inputs and (amount == 1 or inputs[product] > 0),
                product in made.get(goal.product, ()),
                product in inputs and amount == np.clip(inputs[product] * missing, 1, AMOUNTS[-1]),
                then.product in made and product not in (*inputs, then.product),
                served[product] / (len(made) + 1),
                product in made,
                amount == 1,
                amount / AMOUNTS[-1],
                product == then.product,
                *[0.0] * _STOPS,
            ]
            for product, amount in options
        ]
        ready = all(products.amount(world, p) >= max(1, used) for p, used in inputs.items())
        stop = [1.0, then.product in made and ready, then.product in self.experience.easy]
        return np.array([*rows, [0.0] * (len(FEATURES) - _STOPS) + stop], dtype=float)
