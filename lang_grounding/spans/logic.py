"""The logic of a frame, such as `then(2,1) & avoid(3)`, and its LTL. See docs/data.md."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import pairwise

from lang_grounding.base.status import InputError

Alternatives = tuple[int, ...]  # propositions, numbered from 1, of which any will do
MAX_COUNT = 20

LISTS = ("visit", "then", "ordered", "strict", "patrol", "avoid", "keep")
CONDITIONS = ("if", "unless")
PAIRS = {
    "avoid_until": "!{0} U {1}",
    "avoid_after": "G({0} -> X G !{1})",
    "avoid_while": "G({0} -> !{1})",
    "while": "G({0} -> {1})",
    "until": "{0} U {1}",
    "whenever": "G({0} -> F {1})",
    "immediately": "G({0} -> X {1})",
    "only": "G({0} <-> X {1})",
}
COUNTS = ("at_least", "at_most", "exactly")
NAMES = (*LISTS, *CONDITIONS, *PAIRS, *COUNTS)
SEQUENCES = ("visit", "then")  # the patterns in which people narrate the way


@dataclass(frozen=True)
class Pattern:
    name: str
    arguments: tuple[Alternatives, ...]
    count: int = 0

    @property
    def propositions(self) -> list[int]:
        return [number for argument in self.arguments for number in argument]

    def __str__(self) -> str:
        parts = ["|".join(map(str, argument)) for argument in self.arguments]
        if self.name in COUNTS:
            parts.append(str(self.count))
        return f"{self.name}({','.join(parts)})"


class Use(Enum):
    """What the logic does with a proposition."""

    WANTED = "the robot is to bring it about"
    BANNED = "the robot must not bring it about"
    TESTED = "it is checked now"
    AWAITED = "something else depends on when it holds"


# Of a pattern's first argument, and of the others. Patterns that are not here want them all.
_USES = {
    "avoid": (Use.BANNED, Use.BANNED),
    "at_most": (Use.BANNED, Use.BANNED),
    **dict.fromkeys(CONDITIONS, (Use.TESTED, Use.WANTED)),
    **dict.fromkeys(("avoid_after", "avoid_while"), (Use.AWAITED, Use.BANNED)),
    **dict.fromkeys(("while", "whenever", "immediately", "only"), (Use.AWAITED, Use.WANTED)),
    "avoid_until": (Use.BANNED, Use.AWAITED),
    "until": (Use.WANTED, Use.AWAITED),
}


def uses(patterns: Iterable[Pattern]) -> dict[int, set[Use]]:
    found: dict[int, set[Use]] = {}
    for pattern in patterns:
        first, others = _USES.get(pattern.name, (Use.WANTED, Use.WANTED))
        for position, argument in enumerate(pattern.arguments):
            for number in argument:
                found.setdefault(number, set()).add(others if position else first)
    return found


def leads_on(patterns: Sequence[Pattern], proposition: int) -> bool:
    """Tell whether the next proposition in the text is also the next thing to do."""
    sequences = (each.arguments for each in patterns if each.name in SEQUENCES)
    return any(((proposition,), (proposition + 1,)) in pairwise(own) for own in sequences)


def first_wanted(patterns: Sequence[Pattern]) -> Alternatives:
    """The first thing to do, which is unlikely to hold already."""
    routes = [each for each in patterns if each.name in (*SEQUENCES, "ordered", "strict")]
    return routes[0].arguments[0] if routes else ()


def read_logic(text: str) -> list[Pattern]:
    patterns = []
    for part in filter(None, map(str.strip, text.split("&"))):
        match = re.fullmatch(r"(\w+)\((\d+(?:[,|]\d+)*)\)", part.replace(" ", ""))
        if not match or match[1] not in NAMES:
            raise InputError(f"expected a pattern such as then(1,2), found {part!r}")
        arguments = tuple(tuple(map(int, item.split("|"))) for item in match[2].split(","))
        if match[1] in (*PAIRS, *COUNTS) and len(arguments) != 2:
            raise InputError(f"{match[1]} takes two arguments, not {len(arguments)}")
        if match[1] in COUNTS:
            patterns.append(Pattern(match[1], arguments[:1], arguments[1][0]))
        else:
            patterns.append(Pattern(match[1], arguments))
    return patterns


def show_logic(patterns: Iterable[Pattern]) -> str:
    return " & ".join(map(str, patterns))


def without(patterns: Iterable[Pattern], dropped: set[int]) -> list[Pattern]:
    """The patterns with some propositions taken out."""
    kept = []
    for pattern in patterns:
        arguments = [tuple(n for n in each if n not in dropped) for each in pattern.arguments]
        if any(arguments):
            kept.append(replace(pattern, arguments=tuple(filter(None, arguments))))
    return kept


def _all(formulas: Iterable[str]) -> str:
    parts = list(formulas)
    return parts[0] if len(parts) == 1 else " & ".join(f"({part})" for part in parts)


def _then(atoms: Sequence[str]) -> str:
    return f"F {atoms[0]}" if len(atoms) == 1 else f"F({atoms[0]} & {_then(atoms[1:])})"


def _ordered(atoms: Sequence[str]) -> list[str]:
    return [*(f"!{b} U {a}" for a, b in pairwise(atoms)), f"F {atoms[-1]}"]


def _at_least(atom: str, count: int) -> str:
    if count <= 1:
        return f"F {atom}" if count else "1"
    return f"F({atom} & ({atom} U (!{atom} & {_at_least(atom, count - 1)})))"


_FORMULAS: dict[str, Callable[[Sequence[str], int], str]] = {
    "visit": lambda atoms, _: _all(f"F {a}" for a in atoms),
    "then": lambda atoms, _: _then(atoms),
    "ordered": lambda atoms, _: _all(_ordered(atoms)),
    "strict": lambda atoms, _: _all(
        _ordered(atoms) + [f"!{a} U ({a} U (!{a} U {b}))" for a, b in pairwise(atoms)]
    ),
    "patrol": lambda atoms, _: _all(f"G F {a}" for a in atoms),
    "avoid": lambda atoms, _: _all(f"G !{a}" for a in atoms),
    "keep": lambda atoms, _: _all(f"G {a}" for a in atoms),
    "if": lambda atoms, _: f"{atoms[0]} -> {_then(atoms[1:] or ['1'])}",
    "unless": lambda atoms, _: f"!{atoms[0]} -> {_then(atoms[1:] or ['1'])}",
    "at_least": lambda atoms, count: _at_least(atoms[0], count),
    "at_most": lambda atoms, count: f"!{_at_least(atoms[0], count + 1)}",
    "exactly": lambda atoms, count: _all(
        [_at_least(atoms[0], count), f"!{_at_least(atoms[0], count + 1)}"]
    ),
}


def to_ltl(patterns: Sequence[Pattern], names: Mapping[int, str]) -> str:
    """The formula in the syntax that Spot reads, with a name for each proposition."""

    def formula(pattern: Pattern) -> str:
        atoms = [
            names[each[0]] if len(each) == 1 else f"({' | '.join(names[n] for n in each)})"
            for each in pattern.arguments
        ]
        if pattern.name in PAIRS:
            return PAIRS[pattern.name].format(*atoms)
        return _FORMULAS[pattern.name](atoms, pattern.count)

    return _all(map(formula, patterns)) if patterns else "1"
