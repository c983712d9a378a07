"""The encoder, fine-tuned by a low-rank adapter to label a text and each of its words."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from lang_grounding.encoder import Encoder, softmax
from lang_grounding.storage import Array, load_model, save_model

KIND = "labeller"
WHOLE = "whole"  # the head that labels the text as a whole, from the mean of its words


class Labeller:
    """Its weights are the adapter's, and a matrix `head.NAME` with a bias for each head."""

    def __init__(self, encoder: Encoder, weights: Mapping[str, Array]) -> None:
        self._weights = {name: weight.astype(np.float32) for name, weight in weights.items()}
        self._encoder = encoder.adapted(self._weights)

    @classmethod
    def load(cls, path: Path, encoder: Encoder) -> "Labeller":
        return cls(encoder, load_model(path, KIND)[0])

    def save(self, path: Path) -> None:
        halves = {name: weight.astype(np.float16) for name, weight in self._weights.items()}
        save_model(path, KIND, halves, {})

    def states(self, text: Sequence[str], hints: Sequence[int] = ()) -> Array:
        """[word, width]. A word's hint picks a learned vector to add to it."""
        given = [hints] if hints else None
        return self._encoder.word_states([text], [self._encoder.depth], given)[0][:, 0]

    def chances(self, head: str, states: Array) -> Array:
        """[word, label], or [label] from the head for the whole text."""
        if head == WHOLE:
            states = states.mean(axis=0)
        return softmax(states @ self._weights[f"head.{head}"] + self._weights[f"bias.{head}"])
