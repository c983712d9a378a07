"""What a PDDL domain declares. Every name keeps the spelling of its declaration."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from lang_grounding.world.expressions import (
    ASSIGNMENTS,
    Expr,
    Parameters,
    Types,
    atoms,
    conjuncts,
    is_atom,
)

COST = "total-cost"


@dataclass(frozen=True)
class Action:
    name: str
    parameters: Parameters
    precondition: Expr
    effect: Expr

    @cached_property
    def changes(self) -> tuple[Expr, ...]:
        """The literals and assignments in the effect, whatever conditions they are under."""
        return tuple(_changes(self.effect))

    @cached_property
    def adds(self) -> tuple[Expr, ...]:
        return tuple(change for change in self.changes if is_atom(change))

    @cached_property
    def deletes(self) -> tuple[Expr, ...]:
        return tuple(change[1] for change in self.changes if change[0] == "not")

    @cached_property
    def needs(self) -> tuple[Expr, ...]:
        """The atoms that the precondition always requires."""
        return tuple(part for part in conjuncts(self.precondition) if is_atom(part))

    def bind(self, step: Expr) -> dict[str, str]:
        return {name: value for (name, _), value in zip(self.parameters, step[1:], strict=True)}


def _changes(effect: Expr) -> Iterator[Expr]:
    for part in conjuncts(effect):
        if part[0] in ("forall", "when"):
            yield from _changes(part[2])
        elif not (part[0] in ASSIGNMENTS and part[1][0].lower() == COST):
            yield part


@dataclass(frozen=True)
class Rule:
    """One definition of a derived predicate."""

    predicate: str
    parameters: Parameters
    condition: Expr


@dataclass(frozen=True, eq=False)
class Domain:
    name: str
    parents: Mapping[str, Types]
    constants: Mapping[str, Types]
    predicates: Mapping[str, Parameters]
    functions: Mapping[str, Parameters]
    actions: Mapping[str, Action]
    rules: tuple[Rule, ...]

    def lineage(self, types: Types) -> list[str]:
        """The types and all their ancestors, nearest first."""
        found = list(types)
        for kind in found:
            found += [parent for parent in self.parents.get(kind, ()) if parent not in found]
        return list(dict.fromkeys([*found, "object"]))

    @cached_property
    def derived(self) -> frozenset[str]:
        return frozenset(rule.predicate for rule in self.rules)

    @cached_property
    def changing(self) -> frozenset[str]:
        """The predicates and functions that actions change, and the derived predicates."""
        return self.derived | {
            next(atoms(change))[0][0]
            for action in self.actions.values()
            for change in action.changes
        }

    @cached_property
    def strata(self) -> list[list[Rule]]:
        """Rules in groups, such that a group negates only the predicates of earlier ones."""
        level = dict.fromkeys(self.derived, 0)
        for _ in self.derived:
            for rule in self.rules:
                for atom, positive in atoms(rule.condition):
                    if atom[0] in level:
                        needed = level[atom[0]] + (not positive)
                        level[rule.predicate] = max(level[rule.predicate], needed)
        return [
            [rule for rule in self.rules if level[rule.predicate] == number]
            for number in sorted(set(level.values()))
        ]
