"""The tagger's trained head. The same code runs on NumPy arrays and, to train, on torch tensors.

A first BiLSTM gives each token its span tag, role and act. A second reads the frame, with the
names of things blanked, for the logic. All inputs have a leading batch axis.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from lang_grounding.spans.frames import PARTS
from lang_grounding.spans.markup import ROLES
from lang_grounding.spans.spans import ACTS
from lang_grounding.spans.tokens import ROLE_TAGS, SPAN_TAGS
from lang_grounding.storage import Array

LAYERS = (3, 6, 12)  # of the encoder
WIDTH, HIDDEN, PAIR = 192, 96, 64
REACH = 4  # distances between mentions are told apart up to this
COUNT_OFFSETS = (-1, 0, 1)  # "fewer than three" is at most two
Tensor = Any


def shapes(encoder_width: int, words: int) -> dict[str, tuple[int, ...]]:
    """Every weight but the LSTMs', which have torch's names and shapes."""
    dense: dict[str, tuple[int, ...]] = {
        "project": (encoder_width, WIDTH),
        "merge": (2 * HIDDEN, WIDTH),
        "span": (WIDTH, SPAN_TAGS),
        "role": (WIDTH, ROLE_TAGS),
        "act": (WIDTH, len(ACTS)),
        "pronoun": (WIDTH, PAIR),
        "antecedent": (WIDTH, PAIR),
        "refers": (PAIR, 1),
        "first": (2 * HIDDEN, WIDTH),
        "last": (2 * HIDDEN, WIDTH),
        "whole": (2 * HIDDEN, WIDTH),
        "part": (WIDTH, len(PARTS)),
        "left": (WIDTH, PAIR),
        "right": (WIDTH, PAIR),
        "relation": (PAIR, 4),
        "count": (2 * HIDDEN, len(COUNT_OFFSETS)),
    }
    tables: dict[str, tuple[int, ...]] = {
        "mix": (len(LAYERS), encoder_width),
        "word": (words, 32),
        "word_up": (32, WIDTH),
        "frame_word": (32, WIDTH),
        "span_tag": (SPAN_TAGS * 3, WIDTH),
        "role_tag": (ROLE_TAGS, WIDTH),
        "mention_role": (len(ROLES), PAIR),
        "mention_distance": (2 * REACH + 1, PAIR),
        "span_distance": (2 * REACH + 1, PAIR),
    }
    return dense | {f"{name}_bias": size[1:] for name, size in dense.items()} | tables


def _distances(count: int) -> Array:
    return np.asarray((np.arange(count) - np.arange(count)[:, None]).clip(-REACH, REACH) + REACH)


class Network:
    def __init__(self, weights: Mapping[str, Tensor]) -> None:
        self.w = weights

    def tokens(self, states: Tensor, words: Tensor) -> Tensor:
        x = self.dense(self.dropout((states * self.w["mix"]).sum(-2)), "project")
        x = self.dropout(x + self.w["word"][words] @ self.w["word_up"])
        x = x + self.dense(self.dropout(self.lstm(x, "lower")), "merge")
        return self.dropout(x + self.lstm(x, "upper"))

    def tags(self, tokens: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        return self.dense(tokens, "span"), self.dense(tokens, "role"), self.dense(tokens, "act")

    def referents(self, tokens: Tensor, members: Tensor, roles: Tensor) -> Tensor:
        """[pronoun, antecedent]. A mention's own column stands for "none of these"."""
        mentions = members @ tokens
        antecedents = self.dense(mentions, "antecedent") + self.w["mention_role"][roles]
        pairs = self.dense(mentions, "pronoun")[:, :, None] + antecedents[:, None]
        pairs = pairs + self.w["mention_distance"][_distances(pairs.shape[1])]
        return self.dense(pairs.clip(min=0), "refers")[..., 0]

    def logic(self, tokens: Tensor, frame: Mapping[str, Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        """Scores for each span's part, each pair's relation, and each token as the count."""
        x = (tokens + self.w["word"][frame["words"]] @ self.w["frame_word"]) * frame["shown"][
            ..., None
        ]
        x = x + self.w["span_tag"][frame["span_tags"]] + self.w["role_tag"][frame["role_tags"]]
        read = self.dropout(self.lstm(x, "frame"))
        spans = self.dense(frame["firsts"] @ read, "first") + self.dense(
            frame["lasts"] @ read, "last"
        )
        spans = (spans + self.peak(self.dense(read, "whole"))[:, None]).clip(min=0)
        pairs = self.dense(spans, "left")[:, :, None] + self.dense(spans, "right")[:, None]
        pairs = (pairs + self.w["span_distance"][_distances(pairs.shape[1])]).clip(min=0)
        return (
            self.dense(self.dropout(spans), "part"),
            self.dense(pairs, "relation"),
            self.dense(read, "count"),
        )

    def dense(self, x: Tensor, name: str) -> Tensor:
        return x @ self.w[name] + self.w[f"{name}_bias"]

    def dropout(self, x: Tensor) -> Tensor:
        return x

    def peak(self, x: Tensor) -> Tensor:
        return x.max(axis=1)

    def lstm(self, x: Tensor, name: str) -> Tensor:
        backward = self._sweep(x[:, ::-1], name, "_l0_reverse")[:, ::-1]
        return np.concatenate([self._sweep(x, name, "_l0"), backward], axis=-1)

    def _sweep(self, x: Array, name: str, suffix: str) -> Array:
        def weight(part: str) -> Tensor:
            return self.w[f"{name}.{part}{suffix}"]

        inputs = x @ weight("weight_ih").T + weight("bias_ih") + weight("bias_hh")
        recurrent = weight("weight_hh").T
        hidden = cell = np.zeros((len(x), HIDDEN), dtype=np.float32)
        outputs = []
        for step in range(x.shape[1]):
            gates = (inputs[:, step] + hidden @ recurrent).reshape(len(x), 4, HIDDEN)
            sigmoid = 0.5 + 0.5 * np.tanh(0.5 * gates)
            cell = sigmoid[:, 1] * cell + sigmoid[:, 0] * np.tanh(gates[:, 2])
            hidden = sigmoid[:, 3] * np.tanh(cell)
            outputs.append(hidden)
        return np.stack(outputs, axis=1)
