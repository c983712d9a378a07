"""Turning commands and engineers' names into comparable words."""

import re
import unicodedata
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
