"""A symbol of the world, or a command, as the words that the linker reads."""

import re
from enum import IntEnum, auto
from typing import NamedTuple

from lang_grounding.world.numbers import numerals
from lang_grounding.world.words import words

MAX_WORDS = 10
_TOKEN = re.compile(
    r"\d{1,3}(?:,\d{3})+\b|(?<![\w.])\.\d+|\d+\.\d+|[\w\u0300-\u036f]+(?:['\u2019]\w+)*|[^\w\s-]"
)


class Hint(IntEnum):
    """What a text stands for. The encoder is told, by a learned vector."""

    COMMAND = 0
    NAME = auto()
    KIND = auto()
    QUALITY = auto()
    LACK = auto()  # of a quality
    RELATION = auto()
    INVERSE = auto()  # of a relation
    MORE = auto()  # of a number, in a comparison
    LESS = auto()
    # Skills
    GO = auto()
    LEAVE = auto()
    HOLD = auto()
    RELEASE = auto()
    PLACE = auto()
    REMOVE = auto()
    MAKE_TRUE = auto()
    MAKE_FALSE = auto()
    STEP = auto()
    SET = auto()
    RAISE = auto()
    LOWER = auto()
    WAY = auto()


class Wording(NamedTuple):
    hint: Hint
    words: tuple[str, ...]

    @classmethod
    def of(cls, hint: Hint, text: str) -> "Wording":
        said = tuple(word.key for word in words_of(text) if word.key[0].isalnum())
        return cls(hint, said[:MAX_WORDS] or ("?",))

    @property
    def encoded(self) -> "Wording":
        """Long numbers match only by spelling, so a thousand crates share one encoding."""
        short = ("10" if word.isdecimal() and len(word) > 1 else word for word in self.words)
        return self._replace(words=tuple(short))


class Word(NamedTuple):
    """`text` is for the encoder, and `key` is compared by spelling: "twenty one", and "21"."""

    text: str
    key: str
    start: int
    end: int
    is_ordinal: bool = False

    @property
    def number(self) -> float | None:
        return float(self.key) if re.fullmatch(r"\d{1,12}(\.\d+)?|\.\d+", self.key) else None


def words_of(text: str) -> list[Word]:
    found = []
    for token in _TOKEN.finditer(text):
        if re.fullmatch(r"\d*[.,][\d,]*\d", token[0]):
            found.append(Word(token[0], token[0].replace(",", ""), *token.span()))
            continue
        for word in words(re.sub(r"(?<=\d)(?:st|nd|rd|th|['\u2019]s)$", "", token[0])) or token[0]:
            found.append(Word(word, word.removesuffix("'s"), *token.span()))
    for first, after, digits, is_ordinal in reversed(numerals([word.key for word in found])):
        spelt = " ".join(word.text for word in found[first:after])
        start, end = found[first].start, found[after - 1].end
        found[first:after] = [Word(spelt, digits, start, end, is_ordinal)]
    return found
