"""A durative action as the one step that it runs as.

Whatever is checked or done after the start sees the start's effects. So those conditions and
effects are regressed: rewritten to say the same of the state before the start.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from lang_grounding.base.status import InputError
from lang_grounding.world.domain import Domain
from lang_grounding.world.expressions import (
    ARITHMETIC,
    ASSIGNMENTS,
    COMPARISONS,
    FALSE,
    OPERATOR_OF,
    QUANTIFIERS,
    TRUE,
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

Cases = list[tuple[Expr, Any]]  # a numeric term, under each of some exclusive conditions
_ADDITIVE = {"increase", "decrease"}


@dataclass(frozen=True)
class _Change:
    """A literal or an assignment, with the `forall`s and `when`s that it stands in."""

    effect: Expr
    condition: Expr = TRUE
    variables: Parameters = ()

    @property
    def target(self) -> Expr:
        return self.effect if is_atom(self.effect) else tuple(self.effect[1])

    def written(self) -> Expr:
        body = self.effect if self.condition == TRUE else ("when", self.condition, self.effect)
        return ("forall", self.variables, body) if self.variables else body


class Folding:
    def __init__(self, domain: Domain, parameters: Parameters, at_start: Expr) -> None:
        self._domain = domain
        self._types: dict[str, Types] = {**domain.constants, **dict(parameters)}
        self._numbers = count()
        self._start = list(self._changes(at_start))

    def before(self, condition: Expr, within: tuple[str, ...] = ()) -> Expr:
        """What must hold before the start, for the condition to hold just after it."""
        head, parts = condition[0], condition[1:]
        if not self._is_affected(condition):
            return condition
        if head in self._domain.derived:
            return self._derived_before(condition, within)
        if is_atom(condition):
            kept = conjoin([condition, negate(self._happens(self._start, ("not", condition)))])
            return disjoin([self._happens(self._start, condition), kept])
        if head in QUANTIFIERS:
            variables, body = self._renamed(parts[0], parts[1])
            return (head, variables, self.before(body, within))
        if head in COMPARISONS:
            cases = self._combined(head, parts)
            return disjoin(conjoin([when, comparison]) for when, comparison in cases)
        regressed = [self.before(part, within) for part in parts]
        if head == "not":
            return negate(regressed[0])
        if head == "imply":
            return disjoin([negate(regressed[0]), regressed[1]])
        return conjoin(regressed) if head == "and" else disjoin(regressed)

    def effect(self, at_end: Expr) -> Expr:
        """The effects of the start and of the end, as one."""
        end = [each for change in self._changes(at_end) for each in self._regressed(change)]
        start = []
        for change in self._start:
            if change.effect[0] in ASSIGNMENTS:
                change = self._merged(change, end)
            undone = self._undone(change, end)
            condition = conjoin([change.condition, negate(undone)])
            if condition != FALSE:
                start.append(_Change(change.effect, condition, change.variables))
        return ("and", *(change.written() for change in [*start, *end]))

    def _merged(self, change: _Change, end: list[_Change]) -> _Change:
        """Two plain increases or decreases of one number become one, taken out of `end`."""
        for later in end:
            plain = change == _Change(change.effect) and later == _Change(later.effect)
            kinds = {change.effect[0], later.effect[0]}
            if plain and later.target == change.target and kinds <= _ADDITIVE:
                end.remove(later)
                amount = ("+" if len(kinds) == 1 else "-", change.effect[2], later.effect[2])
                return _Change((change.effect[0], change.target, amount))
        return change

    def _undone(self, change: _Change, end: Sequence[_Change]) -> Expr:
        """When the end overrides a change of the start."""
        if change.effect[0] == "not":
            return TRUE if _Change(change.target) in end else FALSE  # an addition wins anyway
        if is_atom(change.effect):
            return self._happens(end, ("not", change.effect))
        return self._happens(end, ("assign", change.target))

    def _regressed(self, change: _Change) -> Iterator[_Change]:
        condition, effect = self.before(change.condition), change.effect
        cases: Cases = [(TRUE, effect)]
        if effect[0] in ASSIGNMENTS:
            kind, fluent, amount = effect
            earlier = {each.effect[0] for each in self._start if each.target[0] == fluent[0]}
            if earlier and kind != "assign" and not {kind, *earlier} <= _ADDITIVE:
                kind, amount = "assign", (OPERATOR_OF[kind], fluent, amount)
            cases = [(when, (kind, fluent, value)) for when, value in self._values(amount)]
        for when, each in cases:
            if (both := conjoin([condition, when])) != FALSE:
                yield _Change(each, both, change.variables)

    def _changes(
        self, effect: Expr, condition: Expr = TRUE, variables: Parameters = ()
    ) -> Iterator[_Change]:
        for part in conjuncts(effect):
            if part[0] == "forall":
                own, body = self._renamed(part[1], part[2])
                yield from self._changes(body, condition, variables + own)
            elif part[0] == "when":
                yield from self._changes(part[2], conjoin([condition, part[1]]), variables)
            else:
                yield _Change(part, condition, variables)

    def _renamed(self, variables: Parameters, body: Expr) -> tuple[Parameters, Expr]:
        """Give variables names of their own, so that none captures another."""
        names = {name: f"{name}-{next(self._numbers)}" for name, _ in variables}
        renamed = tuple((names[name], types) for name, types in variables)
        self._types |= dict(renamed)
        return renamed, substitute(body, names)

    def _is_affected(self, condition: Expr) -> bool:
        read = {atom[0] for atom, _ in atoms(condition)}
        for _ in self._domain.derived:
            rules = [rule for rule in self._domain.rules if rule.predicate in read]
            read |= {atom[0] for rule in rules for atom, _ in atoms(rule.condition)}
        return any(change.target[0] in read for change in self._start)

    def _derived_before(self, atom: Expr, within: tuple[str, ...]) -> Expr:
        if atom[0] in within:
            raise InputError(
                f"the recursive '{atom[0]}' is read after a start that changes it, "
                "which is not supported"
            )
        bodies = []
        for rule in self._domain.rules:
            if rule.predicate == atom[0]:
                variables, body = self._renamed(rule.parameters, rule.condition)
                body = self.before(body, (*within, atom[0]))
                bodies.append(substitute(body, dict(zip(dict(variables), atom[1:], strict=True))))
        return disjoin(bodies)

    def _happens(self, changes: Sequence[_Change], effect: Expr) -> Expr:
        """When one of the changes is this literal, or this kind of assignment."""
        alike = (change for change in changes if change.effect[0] == effect[0])
        return disjoin(self._hits(change, _Change(effect).target)[0] for change in alike)

    def _hits(self, change: _Change, target: Expr) -> tuple[Expr, Expr]:
        """When a change is one of this atom or number, and its effect then."""
        if change.target[0] != target[0]:
            return FALSE, change.effect
        free, binding, conditions = dict(change.variables), {}, [change.condition]
        for own, given in zip(change.target[1:], target[1:], strict=True):
            if own in free and self._is_within(given, free[own]):
                del free[own]
                binding[own] = given
            elif own != given:
                conditions.append(("=", own, given) if self._may_equal(own, given) else FALSE)
        condition = substitute(conjoin(conditions), binding)
        if free and condition != FALSE:
            condition = ("exists", tuple(free.items()), condition)
        return condition, substitute(change.effect, binding)

    def _is_within(self, term: str, types: Types) -> bool:
        own = self._types.get(term, ("object",))
        return all(not set(types).isdisjoint(self._domain.lineage((kind,))) for kind in own)

    def _may_equal(self, one: str, other: str) -> bool:
        if one[0] != "?" and other[0] != "?":
            return False
        first, second = (self._types.get(term, ("object",)) for term in (one, other))
        lineage = self._domain.lineage
        return bool({*first} & {*lineage(second)} or {*second} & {*lineage(first)})

    def _values(self, term: Any) -> Cases:
        """A numeric term's value just after the start."""
        if isinstance(term, str):
            return [(TRUE, term)]
        if term[0] in ARITHMETIC:
            return self._combined(term[0], term[1:])
        cases: Cases = [(TRUE, term)]
        for change in self._start:
            hit, effect = self._hits(change, term)
            if hit == FALSE:
                continue
            if hit[0] == "exists":
                raise InputError(f"reading '{term[0]}' after a 'forall' on it is not supported")
            kind, _, amount = effect
            changed = [
                (
                    conjoin([when, hit]),
                    amount if kind == "assign" else (OPERATOR_OF[kind], old, amount),
                )
                for when, old in cases
            ]
            spared = [(conjoin([when, negate(hit)]), old) for when, old in cases]
            cases = [case for case in changed + spared if case[0] != FALSE]
        return cases

    def _combined(self, operator: str, terms: Sequence[Any]) -> Cases:
        cases: Cases = [(TRUE, (operator,))]
        for term in terms:
            values = self._values(term)
            cases = [
                (conjoin([when, own]), (*so_far, value))
                for when, so_far in cases
                for own, value in values
            ]
        return cases
