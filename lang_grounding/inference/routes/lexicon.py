"""Lexicon learning and plan refinement (Chen and Mooney).

The meanings of a phrase w are the plans that occur with it, closed under pairwise intersection,
and ranked by Score(w, g) = p(g|w) - p(g|not w). Since a score is at most p(g|w), arguments that
are too rare beside w to reach `MIN_SCORE` are dropped before intersecting, which keeps the closure
small. Departures: a meaning spans at most `MAX_NODES` actions; and two checks of one sight in
different directions have that sight in common, in `ANY` direction.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from lang_grounding.inference.routes.plans import VERIFY, WALL, Argument, Plan, PlanNode

MAX_WORDS, MAX_NODES = 3, 2
MIN_COUNT, MIN_SCORE, KEPT = 3, 0.25, 20
SMOOTHING = 10  # imagined examples without the meaning, so that a rare phrase is never certain
ANY = "any"
Words = tuple[str, ...]


class Entry(NamedTuple):
    score: float
    meaning: Plan


Lexicon = dict[Words, list[Entry]]


def _phrases(said: Words) -> Iterator[tuple[int, Words]]:
    for length in range(1, MAX_WORDS + 1):
        yield from ((i, said[i : i + length]) for i in range(len(said) - length + 1))


def _generalised(plan: Plan) -> Plan:
    def more(node: PlanNode) -> set[Argument]:
        return {(ANY, v) for _, v in node.arguments if node.action == VERIFY and v != WALL}

    return tuple(PlanNode(node.action, node.arguments | more(node)) for node in plan)


def _pieces(plan: Plan, nodes: int) -> set[Plan]:
    return {plan[i : i + n] for n in range(1, nodes + 1) for i in range(len(plan) - n + 1)}


def _closure(pieces: set[Plan]) -> set[Plan]:
    """Pieces with the same actions intersect in the arguments that they share."""
    closed: dict[Words, set[Plan]] = defaultdict(set)
    for piece in pieces:
        own = closed[tuple(node.action for node in piece)]
        own |= {
            tuple(
                PlanNode(a.action, a.arguments & b.arguments)
                for a, b in zip(piece, other, strict=True)
            )
            for other in own
        }
        own.add(piece)
    return {plan for own in closed.values() for plan in own}


class _Occurrences:
    """Sets of examples as the bits of a number, with a block for each position in a plan."""

    def __init__(self, plans: Sequence[Plan]) -> None:
        self._block, self._bits = len(plans), defaultdict[object, int](int)
        for number, plan in enumerate(plans):
            for position, node in enumerate(plan):
                for part in (node.action, *node.arguments):
                    self._bits[part] |= 1 << (position * self._block + number)
        self.containing = cache(self._containing)

    def _containing(self, meaning: Plan) -> int:
        starts, examples = -1, 0
        for offset, node in enumerate(meaning):
            for part in (node.action, *node.arguments):
                starts &= self._bits[part] >> (offset * self._block)
        while starts:
            examples |= starts & ((1 << self._block) - 1)
            starts >>= self._block
        return examples


def learn_lexicon(examples: Sequence[tuple[Words, Plan]], links: bool = True) -> Lexicon:
    """Without temporal `links`, a meaning is a single action."""
    plans = [_generalised(plan) for _, plan in examples]
    occurrences, numbers = _Occurrences(plans), defaultdict(set)
    for number, (said, _) in enumerate(examples):
        for _, phrase in _phrases(said):
            numbers[phrase].add(number)
    lexicon = {}
    for phrase, own in numbers.items():
        if not MIN_COUNT <= len(own) < len(plans):
            continue
        counts = Counter(a for n in own for a in {a for node in plans[n] for a in node.arguments})
        common = {argument for argument, count in counts.items() if count >= MIN_SCORE * len(own)}
        trimmed = {tuple(PlanNode(x.action, x.arguments & common) for x in plans[n]) for n in own}
        pieces = {piece for plan in trimmed for piece in _pieces(plan, MAX_NODES if links else 1)}
        beside, entries = sum(1 << number for number in own), []
        for meaning in _closure(pieces):
            found = occurrences.containing(meaning)
            together = (found & beside).bit_count()
            apart = (found.bit_count() - together) / (len(plans) - len(own))
            entries.append(Entry(together / (len(own) + SMOOTHING) - apart, meaning))
        if kept := sorted((e for e in entries if e.score >= MIN_SCORE), key=_rank)[:KEPT]:
            lexicon[phrase] = kept
    return lexicon


def _rank(entry: Entry) -> tuple[object, ...]:
    return (
        -entry.score,
        len(entry.meaning),
        [(n.action, sorted(n.arguments)) for n in entry.meaning],
    )


def refine(lexicon: Lexicon, said: Words, plan: Plan, sights: Iterable[str]) -> Plan:
    """Keep what the best entries account for. Each word is used up by one entry.

    `sights` holds those that the instruction has a word for.
    """
    general, used = _generalised(plan), set[int]()
    kept: dict[int, set[Argument]] = {}
    options = [(e, start, p) for start, p in _phrases(said) for e in lexicon.get(p, ())]
    for entry, start, phrase in sorted(options, key=lambda option: _rank(option[0])):
        positions = range(start, start + len(phrase))
        offsets = [i for i in range(len(plan)) if _matches(entry.meaning, general[i:])]
        if offsets and used.isdisjoint(positions):
            used.update(positions)
            aim = (start + 0.5) / len(said) * len(plan)
            offset = min(offsets, key=lambda i: abs(i + len(entry.meaning) / 2 - aim))
            for position, node in enumerate(entry.meaning, offset):
                kept.setdefault(position, set()).update(node.arguments)
    named = {WALL, *sights}
    nodes = (_concrete(plan[position], kept[position], named) for position in sorted(kept))
    return tuple(node for node in nodes if node.arguments or node.action != VERIFY)


def _matches(meaning: Plan, plan: Plan) -> bool:
    pairs = zip(meaning, plan, strict=False)
    return len(meaning) <= len(plan) and all(
        a.action == b.action and a.arguments <= b.arguments for a, b in pairs
    )


def _concrete(node: PlanNode, kept: set[Argument], named: set[str]) -> PlanNode:
    """On a small map, a sight also comes with whatever stands near it; only named ones stay."""
    if node.action == VERIFY:
        kept = {argument for argument in kept if argument[1] in named}
    loose = {v for role, v in kept if role == ANY} - {v for role, v in kept if role != ANY}
    return PlanNode(node.action, frozenset(a for a in node.arguments if a in kept or a[1] in loose))
