"""A manual as sentences, with the phrases in them that name the world's products."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from lang_grounding.base.status import InputError
from lang_grounding.planner.subgoals.products import products_of
from lang_grounding.spans.command import printable
from lang_grounding.world.expressions import Expr
from lang_grounding.world.phrases import is_label
from lang_grounding.world.spelling import stem
from lang_grounding.world.words import words
from lang_grounding.world.world import World

MAX_CHARACTERS = 1_000_000
MAX_SENTENCE = 1_000  # characters; the rest of a longer one is not read
LONGEST_NAME = 5
# A line break ends a sentence only before a blank line or a bullet, since lines may be wrapped.
_BREAK = re.compile(r"(?<=[.!?])\s+|\n\s*\n|\n\s*(?:[-*\u2022]|\d+[.)])\s")


@dataclass(frozen=True)
class Naming:
    start: int
    end: int  # in tokens, not included
    products: tuple[Expr, ...]


@dataclass(frozen=True)
class Sentence:
    text: str
    tokens: tuple[str, ...]
    namings: tuple[Naming, ...]

    def pairs(self) -> Iterator[tuple[Naming, Naming]]:
        """The candidate relations: the first may be a precondition of the second."""
        return ((a, b) for a, b in permutations(self.namings, 2) if a.products != b.products)


def tokens_of(text: str) -> tuple[str, ...]:
    pieces = re.findall(r"[,;:()]|[^,;:()]+", text)
    return tuple(token for p in pieces for token in ((p,) if p in ",;:()" else words(p)))


def read_manual(text: str, world: World) -> list[Sentence]:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the manual is over the limit of {MAX_CHARACTERS:,} characters")
    names, sentences = _names(world), []
    for piece in _BREAK.split(text):
        plain = " ".join(printable(piece).split())[:MAX_SENTENCE]
        tokens = tokens_of(plain)
        sentences.append(Sentence(plain, tokens, tuple(_namings(tokens, names))))
    return [sentence for sentence in sentences if sentence.tokens]


def _key(said: tuple[str, ...]) -> str:
    """Blind to spaces and endings, so that "hair dryers" finds `hairdryer`."""
    return stem("".join(said))


def _names(world: World) -> dict[str, tuple[Expr, ...]]:
    """A whole name wins over the last word of others, by which things go too."""
    whole, heads = (defaultdict[str, dict[Expr, None]](dict) for _ in range(2))
    for product, thing in products_of(world).thing_of.items():
        for name in (thing, *world.settings.names.get(thing, ())):
            whole[_key(words(name))][product] = None
            plain = tuple(word for word in words(name) if not is_label(word))
            heads[_key(plain[-1:])][product] = None
    return {key: tuple(products) for key, products in (heads | whole).items() if key}


def _namings(tokens: tuple[str, ...], names: dict[str, tuple[Expr, ...]]) -> Iterator[Naming]:
    start = 0
    while start < len(tokens):
        ends = range(min(start + LONGEST_NAME, len(tokens)), start, -1)
        end = next((end for end in ends if _key(tokens[start:end]) in names), None)
        if end:
            yield Naming(start, end, names[_key(tokens[start:end])])
        start = end or start + 1
