"""IBM Model 2 as a language model (MacGlashan et al., equations 9 to 12).

`theta[v, w]` is their r(w | v). Departures: the sum over alignments is exact, as it factorises
over words; and q and eta are smoothed, so that unseen lengths are not fatal. q leans on how
words align at the same relative position in commands of any length.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.inference.paper.constraints import Sentence
from lang_grounding.inference.paper.corpus import (
    Corpus,
    Example,
    Index,
    Words,
    build_corpus,
    normalised,
)

ITERATIONS = 10
SMOOTHING = 0.01
BANDS = 4  # relative positions
BACKOFF = 5.0  # the weight of each smoother distribution, in observations
LONGEST = 1_024  # more words than any command has


def _row(machine_length: Array | int, length: Array | int, position: Array) -> Array:
    """One number for each context (j, n_m, n_e) of q."""
    return (machine_length * LONGEST + length) * LONGEST + position


def _band(rows: Array) -> Array:
    """The context (relative position, n_m) that a row of q leans on."""
    position, length = rows % LONGEST, rows // LONGEST % LONGEST
    return np.asarray(rows // LONGEST**2 * BANDS + (2 * position + 1) * BANDS // (2 * length))


@dataclass(frozen=True)
class Ibm2:
    words: Index
    symbols: Index
    theta: Array
    rows: Array  # the contexts seen in training, sorted
    q: Array  # [row, aligned position]
    banded_q: Array  # [band, aligned position]
    lengths: Array  # [n_m, n_e], weighted counts

    @classmethod
    def train(cls, examples: Sequence[Example], iterations: int = ITERATIONS) -> "Ibm2":
        corpus = build_corpus(examples)
        sizes = np.array([len(sentence) for sentence in corpus.sentences])
        width, pair_size = int(sizes.max()), sizes[corpus.pair_sentence]
        size, length = pair_size[corpus.token_pair], corpus.pair_length[corpus.token_pair]
        rows, row = np.unique(_row(size, length, corpus.token_position), return_inverse=True)
        token, q_cell, theta_cell = _links(corpus, size, row, width)
        weight = corpus.pair_weight[corpus.token_pair]
        theta = normalised(np.zeros((len(corpus.symbols), len(corpus.words))), 1.0)
        band_size = np.arange((width + 1) * BANDS)[:, None] // BANDS
        uniform = (np.arange(width) < band_size) / np.maximum(band_size, 1)
        banded_q, band = uniform, _band(rows)
        q = uniform[band]
        for _ in range(iterations):
            delta = q.take(q_cell)
            delta *= theta.take(theta_cell)
            delta *= (weight / np.bincount(token, delta)).take(token)  # equation 11
            counts = np.bincount(theta_cell, delta, theta.size)
            theta = normalised(counts.reshape(theta.shape), SMOOTHING)
            aligned = np.bincount(q_cell, delta, q.size).reshape(q.shape)
            pooled = BACKOFF * uniform
            np.add.at(pooled, band, aligned)
            banded_q = pooled / np.maximum(pooled.sum(axis=1, keepdims=True), BACKOFF)
            q = normalised(aligned + BACKOFF * banded_q[band], 0.0)
        lengths = np.zeros((width + 1, corpus.pair_length.max() + 1))
        np.add.at(lengths, (pair_size, corpus.pair_length), corpus.pair_weight)
        return cls(corpus.words, corpus.symbols, theta, rows, q, banded_q, lengths)

    def eta(self, length: int, machine_length: int) -> float:
        """Equation 12, leaning on all commands' lengths, and those on a geometric distribution."""
        estimate = 0.1 * 0.9 ** (length - 1)
        own = self.lengths[machine_length : machine_length + 1]
        for counts, backoff in ((self.lengths, BACKOFF), (own, self.lengths.sum())):
            seen = counts[:, length : length + 1].sum()
            estimate = (seen + backoff * estimate) / (counts.sum() + backoff)
        return float(estimate)

    def alignment(self, length: int, machine_length: int) -> Array:
        """q as [word position, aligned position]."""
        if machine_length > self.q.shape[1]:
            return np.full((length, machine_length), 1 / machine_length)
        rows = _row(machine_length, length, np.arange(length))
        found = np.minimum(np.searchsorted(self.rows, rows), len(self.rows) - 1)
        seen = (self.rows[found] == rows)[:, None]
        return np.where(seen, self.q[found], self.banded_q[_band(rows)])[:, :machine_length]

    def log_likelihoods(self, command: Words, sentences: Sequence[Sentence]) -> Array:
        """Equation 9, for each sentence."""
        by_size = defaultdict(list)
        for number, sentence in enumerate(sentences):
            by_size[len(sentence)].append(number)
        emitted = self.theta[:, self.words(command)]
        scores = np.empty(len(sentences))
        for size, numbers in by_size.items():
            machine = np.array([self.symbols(sentences[number]) for number in numbers])
            per_word = np.einsum("suj,ju->sj", emitted[machine], self.alignment(len(command), size))
            scores[numbers] = np.log(per_word).sum(axis=1) + np.log(self.eta(len(command), size))
        return scores


def _links(corpus: Corpus, size: Array, row: Array, width: int) -> tuple[Array, Array, Array]:
    """For each way to align a token to a symbol: the token, and its cells in q and theta."""
    symbols = np.array(corpus.symbols(chain.from_iterable(corpus.sentences))) * len(corpus.words)
    starts = np.cumsum([0, *map(len, corpus.sentences)])[corpus.pair_sentence[corpus.token_pair]]
    link, first = np.arange(size.sum()), size.cumsum() - size  # each token's first link
    return (
        np.repeat(np.arange(len(size)), size),
        link + np.repeat(row * width - first, size),
        symbols[link + np.repeat(starts - first, size)] + np.repeat(corpus.token_word, size),
    )
