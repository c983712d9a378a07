"""A set of facts and numeric values."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from lang_grounding.world.expressions import Expr


@dataclass(frozen=True)
class State:
    facts: frozenset[Expr] = frozenset()
    values: frozenset[tuple[Expr, float]] = frozenset()

    @cached_property
    def value_of(self) -> dict[Expr, float]:
        return dict(self.values)

    @cached_property
    def _index(self) -> dict[tuple[object, ...], list[Expr]]:
        index: dict[tuple[object, ...], list[Expr]] = defaultdict(list)
        for fact in sorted(self.facts):
            index[fact[0],].append(fact)
            for position, argument in enumerate(fact[1:], 1):
                index[fact[0], position, argument].append(fact)
                index[None, argument].append(fact)
        return index

    def candidates(self, pattern: Expr) -> list[Expr]:
        """A short list that includes every fact which fits an atom with variables."""
        keys = [(pattern[0], i, term) for i, term in enumerate(pattern) if i and term[0] != "?"]
        return min((self._index.get(key, []) for key in [*keys, pattern[:1]]), key=len)

    def about(self, name: str) -> list[Expr]:
        return self._index.get((None, name), [])
