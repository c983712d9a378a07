"""The bag-of-words language model (MacGlashan et al., equations 5 to 8).

Each word comes from one symbol v of the machine sentence m, by `theta[v, w]`.

Departures: `theta` is smoothed, so that a word never seen with a symbol stays possible.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.inference.paper.constraints import Sentence
from lang_grounding.inference.paper.corpus import Example, Index, Words, build_corpus, normalised

ITERATIONS = 10
SMOOTHING = 0.01


def _mixtures(symbols: Index, sentences: Sequence[Sentence]) -> Array:
    """Pr(v | m), one row for each sentence."""
    counts = [np.bincount(symbols(sentence), minlength=len(symbols)) for sentence in sentences]
    return normalised(np.array(counts), 0.0)


@dataclass(frozen=True)
class BagOfWords:
    words: Index
    symbols: Index
    theta: Array

    @classmethod
    def train(cls, examples: Sequence[Example], iterations: int = ITERATIONS) -> "BagOfWords":
        corpus = build_corpus(examples)
        mixtures = _mixtures(corpus.symbols, corpus.sentences)
        theta = normalised(np.zeros((len(corpus.symbols), len(corpus.words))), 1.0)
        cell = corpus.pair_sentence[corpus.token_pair] * len(corpus.words) + corpus.token_word
        for _ in range(iterations):
            emitted = mixtures @ theta
            fit = np.bincount(
                corpus.token_pair, np.log(emitted.ravel()[cell]), len(corpus.pair_weight)
            )
            fit += np.log(corpus.pair_weight)  # Pr(e | m) U(m, b | s), up to a factor per command
            totals = np.full(len(examples), -np.inf)
            np.logaddexp.at(totals, corpus.pair_command, fit)
            share = np.exp(fit - totals[corpus.pair_command])
            seen = np.bincount(cell, share[corpus.token_pair], emitted.size).reshape(emitted.shape)
            theta = normalised(theta * (mixtures.T @ (seen / emitted)), SMOOTHING)  # equations 6, 7
        return cls(corpus.words, corpus.symbols, theta)

    def log_likelihoods(self, command: Words, sentences: Sequence[Sentence]) -> Array:
        """Equation 5, for each sentence."""
        emitted = _mixtures(self.symbols, sentences) @ self.theta[:, self.words(command)]
        return np.asarray(np.log(emitted).sum(axis=1))
