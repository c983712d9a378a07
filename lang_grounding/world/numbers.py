"""Numbers said as words, both as amounts ("twenty one") and as labels ("one oh two")."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from text_to_num import Token, find_numbers

from lang_grounding.world.words import conjunction_in

# Words for a number that text2num does not read.
_OTHERS = {"once": 1, "twice": 2, "thrice": 3, "single": 1, "couple": 2, "pair": 2, "dozen": 12}
_ZEROS = ("oh", "o")
_PROPORTIONS = {"half", "halve", "quarter", "quarters", "thirds", "double", "triple", "twice"}
_BELOW_ZERO = re.compile(r"(?:(?<!\S)[-\u2212]|\b(?:minus|negative) )$", re.IGNORECASE)


class Numeral(NamedTuple):
    first: int  # the index of its first word
    after: int
    digits: str
    is_ordinal: bool = False


class _Word(Token):
    def __init__(self, word: str) -> None:
        self._word = word

    def text(self) -> str:
        return "zero" if self._word in _ZEROS else self._word


def numerals(said: Sequence[str]) -> list[Numeral]:
    """The numbers that are spelt out among some lower-case words. Those that cannot be added
    stand side by side: "two fifteen" is 215."""
    found: list[Numeral] = []
    for each in find_numbers(list(map(_Word, said)), "en", threshold=0):
        digits = re.sub(r"[^\d.]", "", each.text)
        numeral = Numeral(each.start, each.end, digits, each.is_ordinal)
        if (
            found
            and found[-1].after == each.start
            and not (found[-1].is_ordinal or each.is_ordinal)
        ):
            numeral = Numeral(found[-1].first, each.end, found.pop().digits + digits)
        found.append(numeral)
    found = [each for each in found if not set(said[each.first : each.after]) <= set(_ZEROS)]
    for index, word in enumerate(said):
        if word in _OTHERS:
            numeral = Numeral(index, index + 1, str(_OTHERS[word]))
            counts = [each for each in found if each.after == index and word == "dozen"]
            for count in counts:
                found.remove(count)
                numeral = Numeral(
                    count.first, index + 1, f"{float(count.digits) * _OTHERS[word]:g}"
                )
            found.append(numeral)
    return sorted(each._replace(digits=re.sub(r"^0+(?=\d)", "", each.digits)) for each in found)


def is_proportion(said: Sequence[str]) -> bool:
    return not _PROPORTIONS.isdisjoint(said)


def is_again(said: Sequence[str]) -> bool:
    """Tell whether words with no number mean once more, as "several times" does not."""
    return "times" not in said and ("again" in said or "another" in said)


def is_below_zero(text_before: str) -> bool:
    return _BELOW_ZERO.search(text_before) is not None


def is_range(said: Sequence[str]) -> bool:
    """Tell whether words with two numbers also mean the numbers between them."""
    return "between" in said or conjunction_in(said) is None


def with_digits(said: Sequence[str]) -> list[str]:
    return list(_with_digits(tuple(said)))


@lru_cache(maxsize=10_000)
def _with_digits(said: tuple[str, ...]) -> tuple[str, ...]:
    result = list(said)
    for numeral in reversed(numerals(said)):
        result[numeral.first : numeral.after] = [numeral.digits]
    return tuple(result)
