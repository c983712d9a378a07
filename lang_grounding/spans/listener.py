"""The tagger's heads that tell an order from other talk, and mark the words to be honoured."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

import numpy as np

from lang_grounding.base.arrays import Array, softmax
from lang_grounding.spans.speech_acts import CLAUSES, PHRASES, QUANTITIES, Mark, Part, SpeechAct
from lang_grounding.spans.tokens import Tokens

# These label each word, and the first label of each is "no mark".
HEADS = {"clause": CLAUSES, "phrase": PHRASES, "quantity": QUANTITIES}
WHOLE = "whole"  # the head that gives the act, from the mean of the words
CHANGE_COST = 0.7  # in nats
# To act on talk is far worse than to miss an order. Chosen on the development sets.
SURE_ORDER = 0.97
ACTS = list(SpeechAct)
_ORDERS = np.array([act.is_order for act in ACTS])
# To miss a stop is worse than to halt for a remark.
_STAKES = np.array([4.0 if act is SpeechAct.STOP else 1.0 for act in ACTS])


def listen(
    weights: Mapping[str, Array], tokens: Tokens, states: Array
) -> tuple[SpeechAct, tuple[Mark, ...]]:
    """`states` are those of the adapted encoder's last layer."""

    def chances(head: str, vectors: Array) -> Array:
        return softmax(vectors @ weights[f"head.{head}"] + weights[f"bias.{head}"])

    marks = [
        mark
        for head, parts in HEADS.items()
        for mark in _marks(tokens, parts, chances(head, states))
    ]
    marks.sort(key=lambda mark: mark.start)
    return _act(chances(WHOLE, states.mean(axis=0))), tuple(marks)


def _act(chances: Array) -> SpeechAct:
    is_order = chances[_ORDERS].sum() > SURE_ORDER
    return ACTS[int(np.argmax(np.where(is_order == _ORDERS, chances * _STAKES, 0)))]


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
