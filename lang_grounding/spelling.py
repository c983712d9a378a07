"""How alike two words are by their letters: inflections, typos and engineers' abbreviations."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

from lang_grounding.storage import Array
from lang_grounding.world.structure import Structure
from lang_grounding.world.words import words

TYPO, PART, SKELETON, SLIP = 0.9, 0.75, 0.7, 0.5
MATCHED = SKELETON  # from here up, a word counts as found


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    word = re.sub(r"(?<=\w{2})ie[sd]$", "y", re.sub(r"(?<=\w{2}l)ves$", "f", word))
    word = re.sub(r"(?<=\w{3})(ing|ed|es|(?<!s)s)$", "", word)
    word = re.sub(r"(?<=\w{3})e$", "", re.sub(r"(?<=\w{2})iz", "is", word))
    return re.sub(r"(?<=\w{2})(\w)\1$", r"\1", word)


def is_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))


@lru_cache(maxsize=4)
def own_words(structure: Structure) -> frozenset[str]:
    """The stems of the words that a world's files use."""
    domain, aliases = structure.layout.domain, structure.settings.names
    names = [*structure.layout.objects, *domain.parents, *domain.predicates, *domain.actions]
    names += [text for texts in aliases.values() for text in texts]
    return frozenset(stem(word) for name in names for word in words(name))


class Speller:
    """Compares a word with a fixed list. A common word hardly counts as a typo of another."""

    def __init__(self, known: Sequence[str], is_common: Callable[[str], bool]) -> None:
        self._known, self._is_common = list(known), is_common
        self._stems = np.array(list(map(stem, known)), dtype=str)
        self.likeness = lru_cache(maxsize=5_000)(self._likeness)

    def _likeness(self, word: str) -> Array:
        scores = (self._stems == stem(word)).astype(np.float32)
        if scores.any() or not self._known:
            return np.asarray(np.maximum(scores, PART * self._parts(word)))
        if len(word) > 3:
            edits = process.cdist([word], self._known, scorer=OSA.distance)[0]
            scores = (SLIP if self._is_common(word) else TYPO) * (
                edits <= min(edits.min(), 1 + (len(word) > 6))
            )
        letters = [
            2 < len(other) < len(word)
            and other[0] == word[0]
            and not self._is_common(other)
            and LCSseq.similarity(word, other) == len(other)
            for other in self._known
        ]
        shortened = np.maximum(PART * self._parts(word), SKELETON * np.array(letters))
        return np.asarray(np.maximum(scores, shortened))

    def _parts(self, word: str) -> Array:
        """`lab` for laboratory, and `room` in storeroom."""
        root = stem(word)
        pairs = (sorted((root, other), key=len) for other in self._stems.tolist())
        return np.array(
            [
                (len(short) > 2 and long.startswith(short))
                or (len(short) > 3 and long.endswith(short))
                for short, long in pairs
            ],
            dtype=np.float32,
        )
