"""Checking written expressions against a world's names, in any letter case."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from lang_grounding.world.domain import Domain
from lang_grounding.world.expressions import (
    ARITHMETIC,
    ASSIGNMENTS,
    COMPARISONS,
    CONNECTIVES,
    QUANTIFIERS,
    TRUE,
    Expr,
    Node,
    Parameters,
    SyntaxProblem,
    Types,
    read_node,
    typed_list,
)

_ARITY = {"not": 1, "imply": 2, "when": 2} | dict.fromkeys(
    QUANTIFIERS | COMPARISONS | ASSIGNMENTS, 2
)


class Names:
    """One name space, which finds the declared spelling of a name."""

    def __init__(self, what: str, names: Iterable[str]) -> None:
        self._what = what
        self._spelling = {name.lower(): name for name in reversed(list(names))}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._spelling

    def find(self, name: Any, line: int = 0) -> str:
        if not isinstance(name, str) or name not in self:
            raise SyntaxProblem(line, f"there is no {self._what} {name!r}")
        return self._spelling[name.lower()]

    def parameters(self, node: Iterable[Any], line: int = 0) -> Parameters:
        """Read typed variables, whose types are in this name space."""
        return tuple(
            (str(name).lower(), tuple(self.find(kind, line) for kind in types))
            for name, types in typed_list(node)
        )


def is_number(term: Any) -> bool:
    try:
        return math.isfinite(float(term))
    except (TypeError, ValueError):
        return False


class Vocabulary:
    def __init__(self, domain: Domain, objects: Mapping[str, Types]) -> None:
        self._domain = domain
        self._types_of = objects
        self.types = Names("type", [*domain.parents, "object"])
        self.objects = Names("object", objects)
        self.predicates = Names("predicate", domain.predicates)
        self.functions = Names("function", domain.functions)
        self.actions = Names("action", domain.actions)

    def step(self, text: str) -> Expr:
        node = read_node(text)
        return self._call(node, self.actions, lambda name: self._domain.actions[name].parameters)

    def fact(self, node: Node, variables: frozenset[str] = frozenset()) -> Expr:
        return self._call(node, self.predicates, self._domain.predicates.get, variables)

    def fluent(self, node: Node, variables: frozenset[str] = frozenset()) -> Expr:
        return self._call(node, self.functions, self._domain.functions.get, variables)

    def formula(self, node: Any, variables: frozenset[str] = frozenset()) -> Expr:
        """Read a condition or an effect."""
        if not isinstance(node, Node):
            raise SyntaxProblem(0, f"expected an expression in parentheses, found {node!r}")
        if not node:
            return TRUE
        head, parts = str(node[0]).lower(), node[1:]
        if len(parts) != _ARITY.get(head, len(parts)):
            raise SyntaxProblem(node.line, f"'{head}' takes {_ARITY[head]} parts")
        if head in CONNECTIVES:
            return (head, *(self.formula(part, variables) for part in parts))
        if head in QUANTIFIERS:
            bound = self.types.parameters(parts[0], node.line)
            return (head, bound, self.formula(parts[1], variables | set(dict(bound))))
        if head in COMPARISONS | ASSIGNMENTS:
            return (head, *(self._term(part, variables, node.line) for part in parts))
        if head == "preference":
            raise SyntaxProblem(node.line, "preferences are not supported")
        return self.fact(node, variables)

    def _term(self, node: Any, variables: frozenset[str], line: int) -> Any:
        if isinstance(node, Node):
            if node and str(node[0]) in ARITHMETIC:
                return (node[0], *(self._term(part, variables, line) for part in node[1:]))
            return self.fluent(node, variables)
        if is_number(node):
            return node
        if node.lower() in variables:
            return node.lower()
        if node.lower() in ("#t", "?duration"):
            raise SyntaxProblem(line, f"effects that depend on time ({node}) are not supported")
        if node in self.functions and node not in self.objects:
            return (self.functions.find(node),)
        return self.objects.find(node, line)

    def _call(
        self, node: Node, names: Names, signature: Any, variables: frozenset[str] = frozenset()
    ) -> Expr:
        name = names.find(node[0] if node else "", node.line)
        parameters = signature(name)
        if len(node) - 1 != len(parameters):
            cause = f"'{name}' takes {len(parameters)} arguments, not {len(node) - 1}"
            raise SyntaxProblem(node.line, cause)
        arguments = []
        for written, (_, types) in zip(node[1:], parameters, strict=True):
            if str(written).lower() in variables:
                arguments.append(written.lower())
                continue
            argument = self.objects.find(written, node.line)
            if not set(types) & set(self._domain.lineage(self._types_of[argument])):
                cause = f"'{name}' needs a {' or '.join(types)} where it is given '{argument}'"
                raise SyntaxProblem(node.line, cause)
            arguments.append(argument)
        return (name, *arguments)
