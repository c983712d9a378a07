"""Training commands with a typo, or with an invented word in the place of a name."""

import random
import string
from dataclasses import replace

import numpy as np

from tools.shipped.linker_examples import Example, Fit

TYPOS, INVENTIONS = 0.07, 0.05  # as shares of the commands
_SYLLABLE = ("bcdfghjklmnprstvwz", "aeiou", "bdgklmnprstx")


def _mistyped(word: str, rng: random.Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    start, letter, end = word[:at], word[at], word[at + 1 :]
    wrong = rng.choice(string.ascii_lowercase)
    return start + rng.choice([end, 2 * letter + end, end[0] + letter + end[1:], wrong + end])


def _invented(rng: random.Random) -> str:
    return "".join(rng.choice(part) for _ in range(rng.randint(1, 2)) for part in _SYLLABLE)


def with_slip(example: Example, rng: random.Random) -> Example:
    """A typo changes no answer. A mention with an invented noun fits nothing."""
    named = [fit for fit in example.fits if 0 < fit.right[:-1].sum() < len(fit.right) / 2]
    chance = rng.random()
    if not named or chance > TYPOS + INVENTIONS:
        return example
    fit, words = rng.choice(named), list(example.words)
    noun = fit.question.words[-1]
    if len(words[noun].key) < 4 or not words[noun].key.isalpha():
        return example
    written = _mistyped(words[noun].key, rng) if chance < TYPOS else _invented(rng)
    words[noun] = words[noun]._replace(text=written, key=written)
    if chance < TYPOS:
        return replace(example, words=words)
    nothing = Fit(fit.question, np.zeros_like(fit.right), np.ones_like(fit.known))
    return Example(words, fits=[nothing])
