"""The frozen sentence encoder, a small BERT, computed with NumPy.

torch would take ten seconds and 400 MB to start in each node, and the ONNX exports of such
models give only the last layer, where the tagger needs the middle ones.
"""

import copy
import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby

import numpy as np
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from lang_grounding.hub import model_folder
from lang_grounding.status import InputError
from lang_grounding.storage import Array

FILES = ("config.json", "tokenizer.json", "model.safetensors")
WORD_VECTORS = "embeddings.word_embeddings.weight"
MAX_PIECES = 512
BATCH_PIECES = 512
FEW_PIECES, BLOCK = 28, 16
MAX_REMEMBERED = 4_000


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))


def standardised(x: Array) -> Array:
    x = x - x.mean(axis=-1, keepdims=True)
    return np.asarray(x / np.sqrt((x * x).mean(axis=-1, keepdims=True) + np.float32(1e-12)))


def softmax(x: Array) -> Array:
    weights = np.exp(x - x.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


def _gelu(x: Array) -> Array:
    inner = x * x
    inner *= np.float32(0.0356774)
    inner += np.float32(0.7978846)
    inner *= x
    np.tanh(inner, out=inner)
    inner += 1
    inner *= x
    inner *= 0.5
    return np.asarray(inner)


class Encoder:
    def __init__(self, name: str) -> None:
        folder = model_folder(name, FILES)
        try:
            config = json.loads((folder / "config.json").read_text())
            self._heads, self.depth = config["num_attention_heads"], config["num_hidden_layers"]
            with safe_open(folder / "model.safetensors", "numpy") as file:
                self._weights = {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118
            self.width = int(self._weights[WORD_VECTORS].shape[1])
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except (KeyError, ValueError, SafetensorError) as error:
            raise InputError(
                f"{folder}: this is no BERT encoder, or it is damaged: {error}"
            ) from error
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._remembered: dict[str, Array] = {}

    def adapted(self, adapter: Mapping[str, Array]) -> "Encoder":
        """An encoder that shares these weights, and adds `NAME.down @ NAME.up` to each matrix."""
        other = copy.copy(self)
        other._weights, other._remembered = {**self._weights, **adapter}, {}
        return other

    def pieces(self, text: Sequence[str]) -> tuple[list[int], list[int]]:
        """The numbers of some words' pieces, and each piece's word, or -1."""
        encoding = self._tokenizer.encode(list(text), is_pretokenized=True)
        if len(encoding) > MAX_PIECES:
            raise InputError(f"The command is over the limit of {MAX_PIECES} word pieces.")
        return encoding.ids, [-1 if word is None else word for word in encoding.word_ids]

    def is_common(self, word: str) -> bool:
        """Tell whether a word is frequent enough in English to be one piece."""
        return self._tokenizer.token_to_id(word) is not None

    def word_states(
        self,
        texts: Sequence[Sequence[str]],
        layers: Sequence[int],
        hints: Sequence[Sequence[int]] | None = None,
    ) -> list[Array]:
        """For each list of words, [word, layer, width]: the mean of each word's pieces.

        A word's hint picks a row of an adapter's `hints`, which is added to its pieces.
        """
        cut = [self.pieces(text) for text in texts]
        vectors = [self._weights[WORD_VECTORS][pieces] for pieces, _ in cut]
        for own, (_, owners), given in zip(vectors, cut, hints or (), strict=False):
            own[1:-1] += self._weights["hints"][np.array(given)[owners[1:-1]]]
        pooled = []
        for text, (_, owners), state in zip(texts, cut, self._states(vectors, layers), strict=True):
            share = (np.arange(len(text))[:, None] == np.array(owners)).astype(np.float32)
            share /= np.maximum(share.sum(axis=1, keepdims=True), 1)
            pooled.append(np.tensordot(share, state, 1))
        return pooled

    def embed(self, phrases: Sequence[str]) -> Array:
        """A unit vector for each phrase. Phrases seen before cost nothing."""
        if len(self._remembered) > MAX_REMEMBERED:
            self._remembered = {}
        known = self._remembered
        new = [phrase for phrase in dict.fromkeys(phrases) if phrase not in known]
        pieces = [encoding.ids[:MAX_PIECES] for encoding in self._tokenizer.encode_batch(new)]
        vectors = [self._weights[WORD_VECTORS][each] for each in pieces]
        for phrase, state in zip(new, self._states(vectors, [self.depth]), strict=True):
            known[phrase] = unit(state[:, 0].mean(axis=0))
        return np.array([known[phrase] for phrase in phrases], np.float32).reshape(-1, self.width)

    def _states(self, sequences: list[Array], layers: Sequence[int]) -> list[Array]:
        order = sorted(range(len(sequences)), key=lambda index: len(sequences[index]))
        ends = np.cumsum([len(sequences[index]) for index in order])
        states: dict[int, Array] = {}
        for _, group in groupby(
            zip(order, ends, strict=True), lambda pair: pair[1] // BATCH_PIECES
        ):
            batch = [index for index, _ in group]
            lengths = [len(sequences[index]) for index in batch]
            packed = self._forward([sequences[index] for index in batch], layers)
            states |= zip(batch, np.split(packed, np.cumsum(lengths)[:-1]), strict=True)
        return [states[index] for index in range(len(sequences))]

    def _forward(self, sequences: list[Array], layers: Sequence[int]) -> Array:
        """The sequences lie end to end, without padding. Only attention tells them apart."""
        lengths = list(map(len, sequences))
        x = np.concatenate(sequences)
        positions = np.concatenate([np.arange(length) for length in lengths])
        x = x + self._weights["embeddings.position_embeddings.weight"][positions]
        x = self._norm(
            x + self._weights["embeddings.token_type_embeddings.weight"][0], "embeddings"
        )
        kept = []
        for number in range(max(layers)):
            layer = f"encoder.layer.{number}"
            attended = self._attend(x, f"{layer}.attention.self", lengths)
            attended = self._dense(attended, f"{layer}.attention.output.dense")
            x = self._norm(x + attended, f"{layer}.attention.output")
            inner = _gelu(self._dense(x, f"{layer}.intermediate.dense"))
            x = self._norm(x + self._dense(inner, f"{layer}.output.dense"), f"{layer}.output")
            kept += [x] * (number + 1 in layers)
        return np.stack(kept, axis=1)

    def _attend(self, x: Array, name: str, lengths: list[int]) -> Array:
        projected = [self._dense(x, f"{name}.{part}") for part in ("query", "key", "value")]
        size = self.width // self._heads
        outputs, start = [], 0
        for length, same in groupby(lengths):
            end = start + length * len(list(same))
            query, key, value = (
                part[start:end].reshape(-1, length, self._heads, size).swapaxes(1, 2)
                for part in projected
            )
            weights = softmax(query @ key.swapaxes(2, 3) * np.float32(size**-0.5))
            outputs.append((weights @ value).swapaxes(1, 2).reshape(-1, self.width))
            start = end
        return np.concatenate(outputs)

    def _dense(self, x: Array, name: str) -> Array:
        weight = self._weights[f"{name}.weight"]
        if len(x) <= FEW_PIECES and len(weight) % BLOCK == 0:  # BLAS copies a large matrix first
            weight = weight.reshape(-1, BLOCK, x.shape[1])
        product = (weight @ x.T).reshape(-1, len(x))  # for few rows, quicker than x @ W.T
        result = product.T + self._weights[f"{name}.bias"]
        if f"{name}.down" in self._weights:
            result += x @ self._weights[f"{name}.down"] @ self._weights[f"{name}.up"]
        return np.asarray(result)

    def _norm(self, x: Array, name: str) -> Array:
        scale, shift = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return np.asarray(standardised(x) * scale + shift)


@cache
def load_encoder(name: str) -> Encoder:
    return Encoder(name)
