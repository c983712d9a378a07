"""The part of a world that actions never change, and the truth of conditions in it."""

import math
import operator
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import product
from typing import Any

from lang_grounding.world.domain import Domain
from lang_grounding.world.expressions import (
    COMPARISONS,
    FALSE,
    QUANTIFIERS,
    TRUE,
    Binding,
    Expr,
    Parameters,
    Types,
    atoms,
    conjoin,
    conjuncts,
    disjoin,
    is_atom,
    negate,
    substitute,
)
from lang_grounding.world.state import State
from lang_grounding.world.vocabulary import Vocabulary, is_number

OPERATORS: dict[str, Callable[[float, float], Any]] = {
    "=": lambda a, b: math.isclose(a, b, rel_tol=0, abs_tol=1e-9),
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if b else math.nan,
}


@dataclass(frozen=True, eq=False)
class Layout:
    domain: Domain
    objects: Mapping[str, Types]
    fixed: State

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.domain, self.objects)

    @cached_property
    def _members(self) -> dict[Types, dict[str, None]]:
        members: dict[Types, dict[str, None]] = defaultdict(dict)
        for name, types in self.objects.items():
            for kind in self.domain.lineage(types):
                members[kind,][name] = None
        return dict(members)

    def members(self, types: Types) -> Mapping[str, None]:
        """The objects of any of these types, as an ordered set."""
        if types not in self._members:
            found = (name for kind in types for name in self._members.get((kind,), ()))
            self._members[types] = dict.fromkeys(found)
        return self._members[types]

    def assignments(self, parameters: Parameters) -> Iterator[dict[str, str]]:
        for values in product(*(self.members(types) for _, types in parameters)):
            yield {name: value for (name, _), value in zip(parameters, values, strict=True)}

    def holds(self, condition: Expr, state: State) -> bool:
        return self._holds(condition, self.with_derived(state))

    def solutions(self, parameters: Parameters, condition: Expr, state: State) -> Iterator[Binding]:
        """Yield each assignment of objects to the parameters that makes the condition true."""
        return self._join(dict(parameters), conjuncts(condition), self.with_derived(state), {})

    def value(self, term: Any, state: State) -> float:
        """The value of a numeric expression: NaN, which fails every test, if it is undefined."""
        if isinstance(term, str):
            return float(term)
        if term[0] not in OPERATORS:
            return self._holder(term, state).value_of.get(term, math.nan)
        operands = [self.value(part, state) for part in term[1:]]
        return reduce(OPERATORS[term[0]], [0.0, *operands] if len(operands) == 1 else operands)

    def with_derived(self, state: State) -> State:
        return self._derive(state) if self.domain.rules else state

    def simplify(self, condition: Expr) -> Expr:
        """Replace the parts of a ground condition that no action changes by their truth."""
        head = condition[0]
        if head in ("and", "or"):
            return (conjoin if head == "and" else disjoin)(map(self.simplify, condition[1:]))
        if head == "not":
            return negate(self.simplify(condition[1]))
        if any(atom[0] in self.domain.changing for atom, _ in atoms(condition)):
            return condition
        return TRUE if self._holds(condition, State()) else FALSE

    @cached_property
    def _derive(self) -> Callable[[State], State]:
        @lru_cache(maxsize=64)
        def derive(state: State) -> State:
            for rules in self.domain.strata:
                while True:
                    found = {
                        (rule.predicate, *(binding[name] for name, _ in rule.parameters))
                        for rule in rules
                        for binding in self._join(
                            dict(rule.parameters), conjuncts(rule.condition), state, {}
                        )
                    }
                    if found <= state.facts:
                        break
                    state = State(state.facts | found, state.values)
            return state

        return derive

    def _holder(self, atom: Expr, state: State) -> State:
        return state if atom[0] in self.domain.changing else self.fixed

    def _holds(self, condition: Expr, state: State) -> bool:
        head, parts = condition[0], condition[1:]
        if is_atom(condition):
            return condition in self._holder(condition, state).facts
        if head in ("and", "or"):
            return (all if head == "and" else any)(self._holds(part, state) for part in parts)
        if head == "not":
            return not self._holds(parts[0], state)
        if head == "imply":
            return not self._holds(parts[0], state) or self._holds(parts[1], state)
        if head in QUANTIFIERS:
            body = parts[1] if head == "exists" else negate(parts[1])
            found = next(self._join(dict(parts[0]), conjuncts(body), state, {}), None) is not None
            return found if head == "exists" else not found
        assert head in COMPARISONS
        if isinstance(parts[0], str) and not is_number(parts[0]):
            return bool(parts[0] == parts[1])
        return bool(OPERATORS[head](self.value(parts[0], state), self.value(parts[1], state)))

    def _join(
        self, free: dict[str, Types], parts: list[Expr], state: State, binding: Binding
    ) -> Iterator[Binding]:
        """Bind the free variables from the atom with the fewest matching facts, and recurse."""
        if not free:
            if all(self._holds(part, state) for part in parts):
                yield binding
            return
        options = [(self._holder(p, state).candidates(p), p) for p in parts if is_atom(p)]
        if options:
            facts, pattern = min(options, key=lambda option: len(option[0]))
            parts = [part for part in parts if part is not pattern]
            matches = (self._match(pattern, fact, free) for fact in facts)
        else:
            name = next(iter(free))
            matches = ({name: value} for value in self.members(free[name]))
        for match in matches:
            if match is not None:
                rest = {name: types for name, types in free.items() if name not in match}
                bound = [substitute(part, match) for part in parts]
                yield from self._join(rest, bound, state, {**binding, **match})

    def _match(self, pattern: Expr, fact: Expr, free: dict[str, Types]) -> dict[str, str] | None:
        match: dict[str, str] = {}
        for term, value in zip(pattern, fact, strict=True):
            if term not in free:
                if term != value:
                    return None
            elif match.setdefault(term, value) != value or value not in self.members(free[term]):
                return None
        return match
