"""The model that tells an order from other talk, and marks the words that it must honour."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

import numpy as np

from lang_grounding.encoder import load_encoder
from lang_grounding.labeller import WHOLE, Labeller
from lang_grounding.spans.speech_acts import CLAUSES, PHRASES, Mark, Part, SpeechAct
from lang_grounding.spans.tokens import Tokens
from lang_grounding.storage import SHIPPED, Array

SHIPPED_LISTENER = SHIPPED / "listener.safetensors"
HEADS = {"clause": CLAUSES, "phrase": PHRASES}  # a head's first label is "no mark"
CHANGE_COST = 0.7  # in nats
# To act on talk is far worse than to miss an order. Chosen on the development sets.
SURE_ORDER = 0.97
ACTS = list(SpeechAct)
_ORDERS = np.array([act.is_order for act in ACTS])


class Listener:
    def __init__(self, labeller: Labeller) -> None:
        self._labeller = labeller

    def hear(self, text: str) -> tuple[SpeechAct, tuple[Mark, ...]]:
        tokens = Tokens.of_whole_words(text)
        states = self._labeller.states(tokens.words)
        marks = [
            mark
            for head, parts in HEADS.items()
            for mark in _marks(tokens, parts, self._labeller.chances(head, states))
        ]
        marks.sort(key=lambda mark: mark.start)
        return _act(self._labeller.chances(WHOLE, states)), tuple(marks)


def _act(chances: Array) -> SpeechAct:
    is_order = chances[_ORDERS].sum() > SURE_ORDER
    return ACTS[int(np.argmax(np.where(is_order == _ORDERS, chances, 0)))]


def _marks(tokens: Tokens, parts: Sequence[Part], chances: Array) -> Iterator[Mark]:
    labels = _smoothed(np.log(chances + 1e-9))
    for label, run in groupby(zip(labels, tokens.ranges, strict=True), lambda pair: pair[0]):
        ranges = [each for _, each in run]
        start, end = ranges[0][0], ranges[-1][1]
        said = tokens.text[start:end]
        if label and any(char.isalnum() for char in said):
            yield Mark(parts[label - 1], start, end, said)


def _smoothed(scores: Array) -> list[int]:
    """The best label for each word, where each change of label has a cost (Viterbi)."""
    costs = CHANGE_COST * (1 - np.eye(scores.shape[1]))
    best, trail = scores[0], []
    for row in scores[1:]:
        options = best[:, None] - costs
        trail.append(options.argmax(axis=0))
        best = options.max(axis=0) + row
    labels = [int(best.argmax())]
    for previous in reversed(trail):
        labels.append(int(previous[labels[-1]]))
    return labels[::-1]


@cache
def shipped_listener(encoder: str) -> Listener:
    return Listener(Labeller.load(SHIPPED_LISTENER, load_encoder(encoder)))
