"""How a word that was said is spelt, beside a word of the world. The linker learns what each kind
of likeness is worth."""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from itertools import pairwise

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq, Postfix, Prefix

from lang_grounding.base.arrays import Array
from lang_grounding.inference.reader.wordings import Wording
from lang_grounding.world.spelling import stem

MAX_JOINED = 4


class Likeness(IntEnum):
    """Where several apply, the last counts."""

    NONE = 0
    OTHER_NUMBER = auto()
    NEAR_WORD = auto()  # one letter off, but a common word itself
    INITIALS = auto()  # "air conditioner" and `ac`
    SKELETON = auto()  # "waypoint" and `wp`
    ENDING = auto()  # "room" and `storeroom`
    BEGINNING = auto()  # "laboratory" and `lab`
    TYPO = auto()
    JOINED = auto()  # "hair dryer" and `hairdryer`
    SAME = auto()  # but for an ending


class Speller:
    """Compares words with each token of some wordings, laid end to end."""

    def __init__(self, wordings: Sequence[Wording], is_common: Callable[[str], bool]) -> None:
        tokens = [word for wording in wordings for word in wording.words]
        known, self._word_of = np.unique(tokens, return_inverse=True)
        self._known, self._is_common = known.tolist(), is_common
        self._stems = np.array(list(map(stem, self._known)))
        self._lengths = np.char.str_len(known)
        self._is_number = np.char.isdecimal(known)
        # The tokens that a word may stand for together.
        self._compounds: dict[tuple[str, Likeness], list[int]] = {}
        first = 0
        for _, own in wordings:
            for index, pair in enumerate(pairwise(own), first):
                self._add(stem("".join(pair)), Likeness.JOINED, range(index, index + 2))
            if len(own) > 1:
                initials = "".join(word[0] for word in own)
                self._add(initials, Likeness.INITIALS, range(first, first + len(own)))
            first += len(own)
        self._alone = lru_cache(maxsize=2_000)(self._compare)

    def _add(self, word: str, likeness: Likeness, tokens: range) -> None:
        self._compounds.setdefault((word, likeness), []).extend(tokens)

    def likeness(self, said: Sequence[str]) -> Array:
        """[word said, token]"""
        by_word = np.array([self._alone(word) for word in said])
        for first in range(len(said)):
            for after in range(first + 2, min(first + MAX_JOINED, len(said)) + 1):
                run, rows = said[first:after], by_word[first:after]
                initials = "".join(word[0] for word in run)
                if initials.isalpha():
                    np.maximum(rows, Likeness.INITIALS * (self._stems == initials), out=rows)
                joined = "".join(word for word in run if word not in "./")
                if joined not in run:
                    np.maximum(rows, Likeness.JOINED * (self._stems == stem(joined)), out=rows)
        by_token = by_word[:, self._word_of]
        for row, word in zip(by_token, said, strict=True):
            for likeness in (Likeness.INITIALS, Likeness.JOINED):
                tokens = self._compounds.get((stem(word), likeness), []) if word.isalpha() else []
                row[tokens] = np.maximum(row[tokens], likeness)
        return np.asarray(by_token)

    def _compare(self, word: str) -> Array:
        same = self._stems == stem(word)
        if word[0].isdecimal():
            same = np.array(self._known) == word
            return np.select([same, self._is_number], [Likeness.SAME, Likeness.OTHER_NUMBER])

        def measured(scorer: Callable[..., int]) -> Array:
            return np.asarray(process.cdist([word], self._known, scorer=scorer)[0])

        shorter, shared = np.minimum(self._lengths, len(word)), measured(Prefix.similarity)
        near = (measured(OSA.distance) <= 1 + (len(word) > 7)) & (shorter > 2)
        cases = {
            Likeness.SAME: same,
            Likeness.TYPO: near & (not self._is_common(word)),
            Likeness.BEGINNING: (shared > 2) & ((shared == shorter) | (shared > 4)),
            Likeness.ENDING: (measured(Postfix.similarity) == shorter) & (shorter > 2),
            Likeness.SKELETON: (measured(LCSseq.similarity) == shorter) & (shared > 0),
            Likeness.NEAR_WORD: near,
        }
        return np.select(list(cases.values()), list(cases))
