"""PDDL expressions as nested tuples: `(not (on lamp))` is `("not", ("on", "lamp"))`.

A quantifier holds its variables as pairs: `("exists", (("?x", ("mug",)),), body)`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from lang_grounding.base.status import InputError

Expr = tuple[Any, ...]
Types = tuple[str, ...]  # more than one for `either`
Parameters = tuple[tuple[str, Types], ...]
Binding = Mapping[str, str]

TRUE: Expr = ("and",)
FALSE: Expr = ("or",)
CONNECTIVES = {"and", "or", "not", "imply", "when"}
QUANTIFIERS = {"exists", "forall"}
COMPARISONS = {"=", "<", "<=", ">", ">="}
ARITHMETIC = {"+", "-", "*", "/"}
ASSIGNMENTS = {"assign", "increase", "decrease", "scale-up", "scale-down"}
OPERATOR_OF = {"increase": "+", "decrease": "-", "scale-up": "*", "scale-down": "/"}
KEYWORDS = CONNECTIVES | QUANTIFIERS | COMPARISONS | ARITHMETIC | ASSIGNMENTS
MAX_NESTING = 100

_TOKEN = re.compile(r";[^\n]*|[()]|\??[^\s();?]+|\?")


class Node(list[Any]):
    """A parenthesised list as it was written, with its place in the text."""

    line = 0
    start = 0
    end = 0


class SyntaxProblem(InputError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def read_nodes(text: str) -> Node:
    stack = [Node()]
    line, counted = 1, 0
    for token in _TOKEN.finditer(text):
        if token[0] in "()":
            line += text.count("\n", counted, token.start())
            counted = token.start()
        if token[0] == "(":
            if len(stack) > MAX_NESTING:
                raise SyntaxProblem(line, f"nested deeper than the limit of {MAX_NESTING}")
            node = Node()
            node.line, node.start = line, token.start()
            stack[-1].append(node)
            stack.append(node)
        elif token[0] == ")":
            if len(stack) == 1:
                raise SyntaxProblem(line, "this ')' closes nothing")
            stack.pop().end = token.end()
        elif token[0][0] != ";":
            stack[-1].append(token[0])
    if len(stack) > 1:
        raise SyntaxProblem(stack[-1].line, "a '(' opened here is never closed")
    return stack[0]


def read_node(text: str) -> Node:
    nodes = read_nodes(text)
    if len(nodes) != 1 or not isinstance(nodes[0], Node):
        raise InputError(f"expected one expression in parentheses, found {text!r}")
    return nodes[0]


def typed_list(items: Iterable[Any]) -> Parameters:
    """Read `a b - t c` as `a` and `b` of type `t`, and `c` of type `object`."""
    typed: list[tuple[str, Types]] = []
    waiting: list[str] = []
    stream = iter(items)
    for item in stream:
        if item == "-":
            kind = next(stream, "object")
            types = (kind,) if isinstance(kind, str) else tuple(kind[1:])
            typed += [(name, types) for name in waiting]
            waiting = []
        else:
            waiting.append(item)
    return (*typed, *((name, ("object",)) for name in waiting))


def parse(text: str) -> Expr:
    """Undo `show`. For text that a user wrote, use a `Vocabulary`, which checks it."""

    def freeze(node: Any) -> Any:
        if isinstance(node, str):
            return node
        if node and node[0] in QUANTIFIERS:
            return (node[0], typed_list(node[1]), freeze(node[2]))
        return tuple(map(freeze, node))

    return tuple(freeze(read_node(text)))


def show_parameters(parameters: Parameters) -> str:
    return " ".join(
        f"{name} - {types[0] if len(types) == 1 else show(('either', *types))}"
        for name, types in parameters
    )


def show(expr: Expr | str) -> str:
    if isinstance(expr, str):
        return expr
    if expr and expr[0] in QUANTIFIERS:
        return f"({expr[0]} ({show_parameters(expr[1])}) {show(expr[2])})"
    return f"({' '.join(map(show, expr))})"


def show_number(value: float) -> str:
    return f"{value:.9f}".rstrip("0").rstrip(".")


def substitute(expr: Expr, binding: Binding) -> Expr:
    if expr and expr[0] in QUANTIFIERS:
        shadowed = dict(expr[1])
        free = {name: value for name, value in binding.items() if name not in shadowed}
        return (expr[0], expr[1], substitute(expr[2], free))
    return tuple(binding.get(e, e) if isinstance(e, str) else substitute(e, binding) for e in expr)


def is_atom(expr: Expr) -> bool:
    return expr[0] not in KEYWORDS


def atoms(expr: Expr, positive: bool = True) -> Iterator[tuple[Expr, bool]]:
    """Yield every atom and fluent in an expression, and whether it stands un-negated."""
    if is_atom(expr):
        yield expr, positive
    elif expr[0] in QUANTIFIERS:
        yield from atoms(expr[2], positive)
    else:
        for index, part in enumerate(expr[1:]):
            if not isinstance(part, str):
                flips = expr[0] == "not" or (expr[0] == "imply" and index == 0)
                yield from atoms(part, positive != flips)


def conjuncts(expr: Expr) -> list[Expr]:
    return [leaf for part in expr[1:] for leaf in conjuncts(part)] if expr[0] == "and" else [expr]


def conjoin(parts: Iterable[Expr]) -> Expr:
    flat = list(dict.fromkeys(leaf for part in parts for leaf in conjuncts(part)))
    if FALSE in flat:
        return FALSE
    return flat[0] if len(flat) == 1 else ("and", *flat)


def disjoin(parts: Iterable[Expr]) -> Expr:
    kept = list(dict.fromkeys(part for part in parts if part != FALSE))
    if TRUE in kept:
        return TRUE
    return kept[0] if len(kept) == 1 else ("or", *kept)


def negate(expr: Expr) -> Expr:
    if expr[0] == "not":
        return tuple(expr[1])
    if expr[0] in ("and", "or"):
        return (disjoin if expr[0] == "and" else conjoin)(map(negate, expr[1:]))
    return ("not", expr)
