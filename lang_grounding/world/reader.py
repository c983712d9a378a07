"""Reading a user's domain and problem.

Kairos parses and checks both files and words the errors, but shows nothing of what it parsed.
The Python parsers that do (unified-planning, pddl, plado) each refuse common files. So this
module walks the lists of files that Kairos has already accepted.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import kairos

from lang_grounding.base.files import read_text
from lang_grounding.base.status import InputError
from lang_grounding.world.domain import Action, Domain, Rule
from lang_grounding.world.durative import Folding
from lang_grounding.world.expressions import (
    Expr,
    Node,
    SyntaxProblem,
    Types,
    conjoin,
    conjuncts,
    read_nodes,
    show,
    typed_list,
)
from lang_grounding.world.vocabulary import Names, Vocabulary, is_number

_UNSUPPORTED = {
    ":process": "PDDL+ processes",
    ":event": "PDDL+ events",
    ":constraints": "constraints in the world's files",
}
Problem = tuple[Domain, dict[str, Types], set[Expr], dict[Expr, float]]


def read_pddl(domain_path: Path, problem_path: Path) -> Problem:
    """Return the domain, and the problem's objects, facts and values."""
    # `(aircraft?a)` is common, and Kairos needs the space.
    domain_text = re.sub(r"(?<=\w)\?", " ?", read_text(domain_path))
    problem_text = read_text(problem_path)
    with _errors_in(domain_path):
        domain_sections = _sections(domain_text, "domain")
        _raise_first(kairos.check_domain(domain_text, str(domain_path)))
        domain = _declarations(domain_sections)
    with _errors_in(problem_path):
        problem_sections = _sections(problem_text, "problem")
        for goal in _named(problem_sections, ":goal"):
            blank = "\n" * problem_text.count("\n", goal.start, goal.end)
            problem_text = problem_text[: goal.start] + blank + problem_text[goal.end :]
        paths = str(problem_path), str(domain_path)
        _raise_first(kairos.check_problem(problem_text, domain_text, *paths))
        objects = _objects(domain, problem_sections, set(_symbols(domain_sections)))
        vocabulary = Vocabulary(domain, objects)
        facts, values = _initial_state(problem_sections, vocabulary)
    with _errors_in(domain_path):
        return _with_bodies(domain, domain_sections, vocabulary), objects, facts, values


@contextmanager
def _errors_in(path: Path) -> Iterator[None]:
    try:
        yield
    except SyntaxProblem as error:
        raise InputError(f"{path}:{error.line}: {error}") from error


def _raise_first(report: kairos.CheckReport) -> None:
    for found in report.diagnostics:
        if found.severity == kairos.Severity.ERROR:
            place = found.location
            raise InputError(
                f"{place.file}:{place.line}: {found.message}" if place else found.message
            )


def _head(node: Any) -> str:
    return str(node[0]).lower() if isinstance(node, Node) and node else ""


def _sections(text: str, kind: str) -> list[Node]:
    define, *others = [node for node in read_nodes(text) if _head(node) == "define"] or [Node()]
    if len(define) < 2 or _head(define[1]) != kind:
        raise SyntaxProblem(define.line or 1, f"expected (define ({kind} NAME) ...)")
    for other in others:
        if len(other) > 1 and _head(other[1]) == kind:
            raise SyntaxProblem(other.line, f"a second {kind} would be ignored; keep one")
    for section in define[1:]:
        if _head(section) in _UNSUPPORTED:
            raise SyntaxProblem(section.line, f"{_UNSUPPORTED[_head(section)]} are not supported")
    return list(define[1:])


def _named(sections: list[Node], *heads: str) -> list[Node]:
    return [section for section in sections if _head(section) in heads]


def _typed(sections: list[Node], head: str) -> list[tuple[str, Types]]:
    return [pair for section in _named(sections, head) for pair in typed_list(section[1:])]


def _check_once(what: str, declared: Iterable[tuple[str, int]]) -> None:
    """Each name comes with its line."""
    seen = set()
    for name, line in declared:
        if name.lower() in seen:
            raise SyntaxProblem(line, f"the {what} '{name}' is declared twice")
        seen.add(name.lower())


def _names(sections: list[Node], head: str) -> Iterator[tuple[str, int]]:
    """A declaration that is repeated to the letter loses nothing, and published files have some."""
    lines = {pair: s.line for s in _named(sections, head) for pair in typed_list(s[1:])}
    return ((name, line) for (name, _), line in lines.items())


def _symbols(sections: list[Node]) -> Iterator[str]:
    """The arguments of the atoms in actions."""
    nodes = _named(sections, ":action", ":durative-action")
    for node in nodes:
        nodes += [part for part in node if isinstance(part, Node)]
        if "-" not in node and not _head(node).startswith(":"):
            yield from (part for part in node[1:] if isinstance(part, str))


def _objects(domain: Domain, sections: list[Node], used: set[str]) -> dict[str, Types]:
    """A problem may list a constant again, with its type. Only an object that is `used` by name in
    the domain may have several types, since the domain may need it as each."""
    _check_once("object", (each for each in _names(sections, ":objects") if each[0] not in used))
    declared = [*domain.constants.items(), *_typed(sections, ":objects")]
    objects = _merged(declared, Names("type", [*domain.parents, "object"]))
    for name, kinds in domain.constants.items():
        if not set(objects[name]) <= set(domain.lineage(kinds)):
            cause = f"the object '{name}' is declared twice: the domain has it, with another type"
            raise SyntaxProblem(_named(sections, ":objects")[0].line, cause)
    return objects


def _merged(declared: list[tuple[str, Types]], types: Names) -> dict[str, Types]:
    """A type that is declared twice has both parents."""
    names = Names("name", [name for name, _ in declared])
    merged: dict[str, Types] = {}
    for written, kinds in declared:
        name = names.find(written)
        merged[name] = tuple(dict.fromkeys([*merged.get(name, ()), *map(types.find, kinds)]))
    return merged


def _declarations(sections: list[Node]) -> Domain:
    declared = [pair for pair in _typed(sections, ":types") if pair[0].lower() != "object"]
    implied = [kind for _, kinds in declared for kind in kinds]
    types = Names("type", ["object", *(name for name, _ in declared), *implied])
    parents = _merged(declared, types)
    for kind in map(types.find, implied):
        if kind != "object":
            parents.setdefault(kind, ("object",))
    for section in _named(sections, ":functions"):
        for function, kinds in typed_list(section[1:]):
            if kinds[0].lower() not in ("number", "object"):
                cause = f"functions whose value is an object ({function[0]}) are not supported"
                raise SyntaxProblem(section.line, cause)

    def signatures(head: str) -> dict[str, Any]:
        nodes = [n for section in _named(sections, head) for n in section if isinstance(n, Node)]
        _check_once(head[1:-1], ((node[0], node.line) for node in nodes))
        return {node[0]: types.parameters(node[1:], node.line) for node in nodes}

    _check_once("constant", _names(sections, ":constants"))
    constants = _merged(_typed(sections, ":constants"), types)
    predicates, functions = signatures(":predicates"), signatures(":functions")
    return Domain(sections[0][1], parents, constants, predicates, functions, {}, ())


def _with_bodies(domain: Domain, sections: list[Node], vocabulary: Vocabulary) -> Domain:
    rules = []
    for node in _named(sections, ":derived"):
        parameters = vocabulary.types.parameters(node[1][1:], node.line)
        condition = vocabulary.formula(node[2], frozenset(dict(parameters)))
        rules.append(Rule(vocabulary.predicates.find(node[1][0], node.line), parameters, condition))
    domain = replace(domain, rules=tuple(rules))
    nodes = _named(sections, ":action", ":durative-action")
    _check_once("action", ((node[1], node.line) for node in nodes))
    return replace(domain, actions={node[1]: _action(node, domain, vocabulary) for node in nodes})


def _action(node: Node, domain: Domain, vocabulary: Vocabulary) -> Action:
    _check_once("part", ((key, node.line) for key in node[2::2]))
    fields = dict(zip((key.lower() for key in node[2::2]), node[3::2], strict=True))
    parameters = vocabulary.types.parameters(fields.get(":parameters", []), node.line)

    def read(parts: Iterable[Node]) -> list[Expr]:
        variables = frozenset(dict(parameters))
        return conjuncts(conjoin(vocabulary.formula(part, variables) for part in parts))

    effect = fields.get(":effect", Node())
    if _head(node) == ":action":
        precondition = read([fields.get(":precondition", Node())])
        return Action(node[1], parameters, conjoin(precondition), conjoin(read([effect])))
    # Durative actions run one after another, so each acts as a single step.
    condition = fields.get(":condition", Node())
    at_start, at_end = read(_timed(effect, "start")), read(_timed(effect, "end"))
    later = read([*_timed(condition, "all"), *_timed(condition, "end")])
    folding = Folding(domain, parameters, conjoin(at_start))
    try:
        precondition = read(_timed(condition, "start")) + list(map(folding.before, later))
        return Action(node[1], parameters, conjoin(precondition), folding.effect(conjoin(at_end)))
    except InputError as error:
        raise SyntaxProblem(getattr(error, "line", node.line), str(error)) from error


def _timed(node: Node, moment: str) -> Iterator[Node]:
    """Yield the parts of a durative condition or effect at "start", at "end" or over "all"."""
    if _head(node) == "and":
        for part in node[1:]:
            yield from _timed(part, moment)
    elif _head(node) in ("at", "over") and isinstance(node[-1], Node):
        if node[1].lower() == moment:
            yield node[2]
    elif _head(node) == "forall":
        for part in _timed(node[2], moment):
            yield Node(["forall", node[1], part])
    elif node:
        cause = f"continuous or conditional effects over time ('{node[0]}') are not supported"
        raise SyntaxProblem(node.line, cause)


def _initial_state(
    sections: list[Node], vocabulary: Vocabulary
) -> tuple[set[Expr], dict[Expr, float]]:
    facts, values = set[Expr](), dict[Expr, float]()
    for node in (node for section in _named(sections, ":init") for node in section[1:]):
        if _head(node) == "=":
            fluent = node[1] if isinstance(node[1], Node) else Node([node[1]])
            if values.setdefault(key := vocabulary.fluent(fluent), float(node[2])) != float(
                node[2]
            ):
                raise SyntaxProblem(node.line, f"{show(key)} is given two values")
        elif _head(node) == "at" and is_number(node[1]):
            raise SyntaxProblem(node.line, "timed initial literals are not supported")
        elif _head(node) != "not":
            facts.add(vocabulary.fact(node))
    return facts, values
