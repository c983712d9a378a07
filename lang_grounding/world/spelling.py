"""Words without their endings. Stored models are keyed on these stems, so they must not change."""

import re
from functools import lru_cache

from lang_grounding.world.structure import Structure
from lang_grounding.world.words import words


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
