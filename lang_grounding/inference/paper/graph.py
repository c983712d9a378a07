"""The states that a set of steps can reach, as arrays, and the optimal values of tasks on them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from lang_grounding.base.arrays import Array
from lang_grounding.world.expressions import Expr, is_atom
from lang_grounding.world.layout import Layout
from lang_grounding.world.operators import Operator, operator_for
from lang_grounding.world.state import State

DISCOUNT = 0.99


class StateGraph:
    """Breadth-first from the seeds. States past the limit are left without successors."""

    def __init__(
        self, layout: Layout, steps: Iterable[Expr], seeds: Iterable[State], limit: int
    ) -> None:
        self.states = list(dict.fromkeys(seeds))
        self.index = {state: number for number, state in enumerate(self.states)}
        triggered = _by_trigger([operator_for(layout, step) for step in steps])
        targets, offsets = [], [0]
        for state in self.states:
            triggers = (None, *state.facts) if len(offsets) <= limit else ()
            for trigger in triggers:
                for operator in triggered.get(trigger, ()):
                    if operator.applies(state):
                        successor = operator.apply(state)
                        targets.append(self.index.setdefault(successor, len(self.states)))
                        if targets[-1] == len(self.states):
                            self.states.append(successor)
            offsets.append(len(targets))
        self._targets, self._offsets = np.array(targets, dtype=np.int32), np.array(offsets)
        edges = (np.ones(len(targets)), self._targets, self._offsets)
        self._backward = csr_matrix(edges, shape=(len(self.states),) * 2).T.tocsr()
        self._layout = layout
        self._values: dict[Expr, Array] = {}

    def successors(self, state: int) -> Array:
        """One entry for each action that is possible in a state."""
        return self._targets[self._offsets[state] : self._offsets[state + 1]]

    def values(self, condition: Expr) -> Array:
        """V*(s) = DISCOUNT ** distance, as steps are deterministic and only the goal rewards."""
        if condition not in self._values:
            goals = np.flatnonzero(self._satisfying(condition))
            distances = dijkstra(self._backward, indices=goals, unweighted=True, min_only=True)
            self._values[condition] = DISCOUNT**distances
        return self._values[condition]

    def _satisfying(self, condition: Expr) -> Array:
        if is_atom(condition) and condition[0] not in self._layout.domain.derived:
            return np.array([condition in state.facts for state in self.states])
        if condition[0] == "and" and condition[1:]:
            return np.asarray(np.all([self._satisfying(part) for part in condition[1:]], axis=0))
        return np.array([self._layout.holds(condition, state) for state in self.states])


def _by_trigger(operators: Sequence[Operator]) -> dict[Expr | None, list[Operator]]:
    """File each operator under the one fact it needs that the fewest others need."""
    demand = Counter(fact for operator in operators for fact in operator.needs)
    filed = defaultdict(list)
    for operator in operators:
        filed[min(sorted(operator.needs), key=demand.__getitem__, default=None)].append(operator)
    return filed
