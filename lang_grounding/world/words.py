"""Turning commands and engineers' names into comparable words."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

_PIECE = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+(?:'[a-z]+)?|\d+|[^\W\d_]+")


@lru_cache(maxsize=100_000)
def words(text: str) -> tuple[str, ...]:
    """`CoffeeMug02`, `coffee_mug_2` and "Coffee mug 2!" all give coffee, mug, 2."""
    plain = unicodedata.normalize("NFKD", text.replace("\u2019", "'"))
    plain = "".join(char for char in plain if not unicodedata.combining(char))
    return tuple(str(int(p)) if p.isdecimal() else p.lower() for p in _PIECE.findall(plain))


def spoken(name: str) -> str:
    return " ".join(words(name))


@lru_cache(maxsize=10_000)
def sort_of(name: str) -> str:
    """What `mug_1` and `Mug2` have in common."""
    return " ".join(word for word in words(name) if not word.isdecimal()) or name


def is_negation(word: str) -> bool:
    return word in ("not", "never", "cannot") or word.endswith("n't")


class Conjunction(Enum):
    OR = ("or",)
    AND = ("and", "&", "plus")
    COMMA = (",",)


def conjunction_in(said: Sequence[str]) -> Conjunction | None:
    return next((each for each in Conjunction if set(each.value).intersection(said)), None)
