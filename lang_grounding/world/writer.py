"""Writing a world as plain PDDL that any planner reads."""

from collections.abc import Iterable, Iterator

from lang_grounding.world.domain import COST, Domain
from lang_grounding.world.expressions import (
    TRUE,
    Expr,
    Parameters,
    show,
    show_number,
    show_parameters,
)
from lang_grounding.world.world import World

_REQUIREMENTS = {
    "or": ":disjunctive-preconditions",
    "imply": ":disjunctive-preconditions",
    "exists": ":existential-preconditions",
    "forall": ":universal-preconditions",
    "when": ":conditional-effects",
    "=": ":equality",
    "not": ":negative-preconditions",
    "always": ":constraints",
    "at-most-once": ":constraints",
}


def write_problem(
    world: World, goal: Expr, constraints: Expr = TRUE, constants: Iterable[str] | None = None
) -> str:
    """A problem for the user's own domain file, or for one that declares these constants."""
    skipped = set(world.domain.constants if constants is None else constants)
    objects = [name for name in world.layout.objects if name not in skipped]
    costs = [name for name in world.domain.functions if name.lower() == COST]
    values = world.values | {(name,): 0.0 for name in costs}
    init = [*world.facts, *(("=", fluent, show_number(value)) for fluent, value in values.items())]
    return _define(
        "problem command",
        f"(:domain {world.domain.name})",
        _section(":objects", _declare(world, objects)),
        _section(":init", sorted(map(show, init))) or "(:init)",
        f"(:goal {show(goal)})",
        f"(:constraints {show(constraints)})" * (constraints != TRUE),
        *(f"(:metric minimize ({name}))" for name in costs),
    )


def write_pddl(world: World, goal: Expr, constraints: Expr = TRUE) -> tuple[str, str]:
    """A domain and a problem. Durative actions appear as the single steps that they run as."""
    domain = world.domain
    bodies = [part for a in domain.actions.values() for part in (a.precondition, a.effect)]
    used = {
        word for body in [*bodies, *(r.condition for r in domain.rules)] for word in _words(body)
    }
    constants = [name for name in world.layout.objects if name in used]
    requirements = _requirements(domain, used | set(_words((goal, constraints))))
    text = _define(
        f"domain {domain.name}",
        f"(:requirements {' '.join(requirements)})",
        _section(
            ":types", [f"{t} - {p}" for t, parents in domain.parents.items() for p in parents]
        ),
        _section(":constants", _declare(world, constants)),
        _section(":predicates", [_signature(*item) for item in domain.predicates.items()]),
        _section(":functions", [_signature(*item) for item in domain.functions.items()]),
        *(
            f"(:derived ({r.predicate} {show_parameters(r.parameters)}) {show(r.condition)})"
            for r in domain.rules
        ),
        *(
            f"(:action {action.name}\n    :parameters ({show_parameters(action.parameters)})"
            f"\n    :precondition {show(action.precondition)}\n    :effect {show(action.effect)})"
            for action in domain.actions.values()
        ),
    )
    return text, write_problem(world, goal, constraints, constants)


def _words(expr: Expr) -> Iterator[str]:
    for part in expr:
        yield from [part] if isinstance(part, str) else _words(part)


def _requirements(domain: Domain, words: set[str]) -> list[str]:
    found = {":strips", ":typing"} | {_REQUIREMENTS[word] for word in words & set(_REQUIREMENTS)}
    found |= {
        ":action-costs" if f.lower() == COST else ":numeric-fluents" for f in domain.functions
    }
    return sorted(found | ({":derived-predicates"} if domain.rules else set()))


def _declare(world: World, names: list[str]) -> list[str]:
    if not world.domain.parents:
        return names
    return [f"{name} - {kind}" for name in names for kind in world.layout.objects[name]]


def _signature(name: str, parameters: Parameters) -> str:
    distinct = tuple((f"?x{index}", types) for index, (_, types) in enumerate(parameters))
    return f"({name} {show_parameters(distinct)})"


def _section(head: str, lines: list[str]) -> str:
    return "\n    ".join([f"({head}", *lines]) + ")" if lines else ""


def _define(title: str, *sections: str) -> str:
    return "\n  ".join([f"(define ({title})", *filter(None, sections)]) + ")\n"
