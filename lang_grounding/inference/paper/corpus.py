"""Commands paired with weighted machine sentences, as arrays for EM."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.inference.paper.constraints import Sentence

Words = tuple[str, ...]
Example = tuple[Words, Mapping[Sentence, float]]  # a command, and Pr(m | s, b) of equation 10


class Index:
    """Numbers the known items from 1. Any other item is 0."""

    def __init__(self, items: Iterable[str]) -> None:
        self.items = sorted(set(items))
        self._numbers = {item: number for number, item in enumerate(self.items, 1)}

    def __len__(self) -> int:
        return len(self.items) + 1

    def __call__(self, items: Iterable[str]) -> list[int]:
        return list(map(self._numbers.get, items, repeat(0)))


@dataclass(frozen=True)
class Corpus:
    """One pair is a command with one of its sentences; one token is a word of a pair."""

    words: Index
    symbols: Index
    sentences: list[Sentence]
    pair_command: Array
    pair_sentence: Array
    pair_weight: Array
    pair_length: Array
    token_pair: Array
    token_position: Array
    token_word: Array


def build_corpus(examples: Sequence[Example]) -> Corpus:
    numbers: dict[Sentence, int] = {}
    pair_sentence = [numbers.setdefault(m, len(numbers)) for _, each in examples for m in each]
    pair_command = np.repeat(np.arange(len(examples)), [len(each) for _, each in examples])
    said = list(chain.from_iterable(command for command, _ in examples))
    words = Index(said)
    lengths = np.array([len(command) for command, _ in examples])
    pair_length = lengths[pair_command]
    token_pair = np.repeat(np.arange(len(pair_command)), pair_length)
    position = np.arange(len(token_pair)) - (pair_length.cumsum() - pair_length)[token_pair]
    text = np.array(words(said), dtype=int)
    return Corpus(
        words,
        Index(chain.from_iterable(numbers)),
        list(numbers),
        pair_command,
        np.array(pair_sentence),
        np.array([weight for _, each in examples for weight in each.values()]),
        pair_length,
        token_pair,
        position,
        text[(lengths.cumsum() - lengths)[pair_command][token_pair] + position],
    )


def normalised(counts: Array, smoothing: float) -> Array:
    """Rows as distributions. Smoothing leaves a share for column 0, the unseen word."""
    smoothed = counts + smoothing
    return np.asarray(smoothed / smoothed.sum(axis=-1, keepdims=True))
