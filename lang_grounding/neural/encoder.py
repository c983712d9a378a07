"""The pretrained sentence encoder, a small BERT, by itself or under a low-rank adapter."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from lang_grounding.base.arrays import Array, unit
from lang_grounding.base.status import InputError
from lang_grounding.neural.graph import input_shapes, run_graph
from lang_grounding.neural.hub import model_folder

FILES = ("tokenizer.json", "model.safetensors")
WORD_VECTORS = "embeddings.word_embeddings.weight"
LAYERS = (3, 6, 12)  # whose states the graph gives
WIDTH = 384
MAX_PIECES = 512
BATCH_PIECES = 1_024


class Pieces(NamedTuple):
    """Some words, cut into the encoder's vocabulary."""

    numbers: list[int]
    owners: list[int]  # the word of each piece; -1 for the marks at either end


class Encoder:
    """An adapter adds `NAME.down @ NAME.up` to each matrix `NAME.weight`, and may have `hints`."""

    def __init__(self, name: str, adapter: Mapping[str, Array] | None = None) -> None:
        self._folder, self._adapter = model_folder(name, FILES), adapter or {}
        self._tokenizer = _tokenizer(name)

    @cached_property
    def _weights(self) -> dict[str, Array]:
        try:
            weights = load_file(self._folder / "model.safetensors")
        except SafetensorError as error:
            raise InputError(f"{self._folder}: the encoder is damaged: {error}") from error
        for name, shape in input_shapes("encoder").items():
            if name != "vectors" and list(np.shape(weights.get(name, ()))) != shape:
                raise InputError(f"{self._folder}: this is not the shipped models' encoder")
        for name in self._adapter:
            if name.endswith(".down"):
                layer = name.removesuffix(".down")
                change = self._adapter[name] @ self._adapter[f"{layer}.up"]
                weights[f"{layer}.weight"] += change.T
        return weights

    def pieces(self, text: Sequence[str]) -> Pieces:
        encoding = self._tokenizer.encode(list(text), is_pretokenized=True)
        if len(encoding) > MAX_PIECES:
            raise InputError(f"The command is over the limit of {MAX_PIECES} word pieces.")
        return Pieces(encoding.ids, [-1 if word is None else word for word in encoding.word_ids])

    def is_common(self, word: str) -> bool:
        """Tell whether a word is frequent enough in English to be one piece."""
        return self._tokenizer.token_to_id(word) is not None

    def word_states(
        self, texts: Sequence[Sequence[str]], hints: Sequence[int] | None = None
    ) -> list[Array]:
        """For each list of words, [word, layer, width]: the mean of each word's pieces.

        A text's hint picks the row of the adapter's `hints` that is added to its pieces.
        """
        cut = [self.pieces(text) for text in texts]
        vectors = [self._weights[WORD_VECTORS][each.numbers] for each in cut]
        if hints is not None:
            for own, hint in zip(vectors, hints, strict=True):
                own += self._adapter["hints"][hint]
        pooled = []
        for text, pieces, states in zip(texts, cut, self._states(vectors), strict=True):
            share = (np.arange(len(text))[:, None] == np.array(pieces.owners)).astype(np.float32)
            share /= np.maximum(share.sum(axis=1, keepdims=True), 1)
            pooled.append(np.tensordot(share, states, 1))
        return pooled

    def embed(self, phrases: Sequence[str]) -> Array:
        """A unit vector for each phrase."""
        vectors = [self._weights[WORD_VECTORS][self.pieces([each]).numbers] for each in phrases]
        return unit(np.array([states[:, -1].mean(axis=0) for states in self._states(vectors)]))

    def _states(self, sequences: list[Array]) -> list[Array]:
        """Sequences of one length go together, so that nothing is padded."""
        by_length = defaultdict(list)
        for index, sequence in enumerate(sequences):
            by_length[len(sequence)].append(index)
        found: dict[int, Array] = {}
        for length, indexes in by_length.items():
            size = BATCH_PIECES // length
            for start in range(0, len(indexes), size):
                batch = indexes[start : start + size]
                vectors = np.stack([sequences[index] for index in batch])
                (states,) = run_graph("encoder", self._weights, vectors=vectors)
                found.update(zip(batch, states, strict=True))
        return [found[index] for index in range(len(sequences))]


@cache
def _tokenizer(name: str) -> Tokenizer:
    path = model_folder(name, FILES) / "tokenizer.json"
    try:
        tokenizer = Tokenizer.from_file(str(path))
    except Exception as error:  # the library raises nothing narrower
        raise InputError(f"{path}: the tokenizer is damaged: {error}") from error
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


@cache
def load_encoder(name: str) -> Encoder:
    """The encoder with no adapter."""
    return Encoder(name)
