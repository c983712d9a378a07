"""Numbers said as words, both as amounts ("twenty one") and as labels ("one oh two")."""

from collections.abc import Sequence
from itertools import groupby

_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"),
    *("tenth", "eleventh", "twelfth"),
)
_VALUES = {word: value for value, word in enumerate(_UNITS)}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS, 2)} | {"oh": 0, "o": 0}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000}
CARDINALS = (*_UNITS, *_TENS, *_SCALES)
_ALONE = {word: value for value, word in enumerate(ORDINALS, 1)}
_ALONE |= {"once": 1, "twice": 2, "thrice": 3, "couple": 2, "pair": 2, "single": 1}


def _number(said: list[str]) -> str:
    """Add what can be added, and put the rest side by side: "two fifteen" is 215."""
    groups: list[int] = []
    for word in said:
        if word in _SCALES:
            last = groups.pop() if groups else 1
            groups.append(last // 1000 * 1000 + last % 1000 * _SCALES[word])
        elif groups and groups[-1] and _VALUES[word] and groups[-1] % _room(_VALUES[word]) == 0:
            groups[-1] += _VALUES[word]
        else:
            groups.append(_VALUES[word])
    return str(int("".join(map(str, groups))))


def _room(value: int) -> int:
    return 10 if value < 10 else 100


def with_digits(said: Sequence[str]) -> list[str]:
    joined = [
        word
        for before, word, after in zip(["", *said], said, [*said[1:], ""], strict=False)
        if not (word == "and" and before in _SCALES and after in _VALUES)
    ]
    result = []
    for numeric, group in groupby(joined, key=lambda word: word in _VALUES or word in _SCALES):
        run = list(group)
        if numeric and not set(run) <= {"oh", "o"}:
            result.append(_number(run))
        else:
            result += [str(_ALONE.get(word, word)) for word in run]
    return result
