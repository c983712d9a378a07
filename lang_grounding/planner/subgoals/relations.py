"""Part 1 of Branavan et al.: which precondition relations does each sentence state?

p(x_i -> x_j | sentence) is proportional to exp(theta_c . phi_c), against "no relation".
"""

from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.planner.subgoals.manual import Sentence
from lang_grounding.planner.subgoals.syntax import count_of, features
from lang_grounding.world.expressions import Expr

Pair = tuple[Expr, Expr]  # the precondition, and what it is a precondition of
RATE, DECAY = 0.1, 0.002


class RelationModel:
    def __init__(self, sentences: Sequence[Sentence], weights: Mapping[str, float] = {}) -> None:
        self.candidates = [(each, *pair) for each in sentences for pair in each.pairs()]
        self._columns: dict[str, int] = {}
        self.rows = [
            np.array([self._columns.setdefault(f, len(self._columns)) for f in features(*each)])
            for each in self.candidates
        ]
        self._theta = np.array([weights.get(name, 0.0) for name in self._columns])
        self.stating: dict[Pair, list[int]] = {}
        self.counts: dict[Pair, set[int]] = {}
        for number, (sentence, source, target) in enumerate(self.candidates):
            for pair in product(source.products, target.products):
                if pair[0] != pair[1]:
                    self.stating.setdefault(pair, []).append(number)
                    self.counts.setdefault(pair, set()).add(count_of(sentence, source))

    @property
    def weights(self) -> dict[str, float]:
        return dict(zip(self._columns, self._theta.tolist(), strict=True))

    def probabilities(self) -> Array:
        scores = np.array([self._theta[row].sum() for row in self.rows])
        return np.asarray(1 / (1 + np.exp(-scores)))

    def relations(self) -> dict[Pair, float]:
        """The set C, with the probability that the best sentence gives each relation."""
        chances = self.probabilities()
        return {pair: float(chances[numbers].max()) for pair, numbers in self.stating.items()}

    def sentence_for(self, pair: Pair) -> str:
        numbers = self.stating.get(pair, [])
        best = max(numbers, key=lambda n: self._theta[self.rows[n]].sum(), default=None)
        return "" if best is None else self.candidates[best][0].text

    def update(self, needed: Mapping[Pair, bool], rng: np.random.Generator) -> None:
        """Delta theta_c = alpha r (phi - E phi), once for each pair that the planner has judged.

        A relation is drawn from the model. The reward is 1 if it was drawn and needed, or neither,
        and -1 for an unnecessary precondition or a missed one.
        """
        verdicts: dict[int, bool] = {}
        for pair in needed.keys() & self.stating.keys():
            for number in self.stating[pair]:
                verdicts[number] = verdicts.get(number, False) or needed[pair]
        for number in rng.permutation(sorted(verdicts)):
            row = self.rows[number]
            chance = 1 / (1 + np.exp(-self._theta[row].sum()))
            drawn = rng.random() < chance
            reward = 1 if drawn == verdicts[number] else -1
            self._theta[row] += RATE * reward * (drawn - chance) - DECAY * self._theta[row]
