"""The arrays that the tagger's head reads, built the same way to train it and to use it."""

from collections.abc import Mapping, Sequence

import numpy as np

from lang_grounding.base.arrays import Array, membership
from lang_grounding.spans.coreference import ARGUMENT_ROLES, is_name
from lang_grounding.spans.frames import repeats
from lang_grounding.spans.markup import ROLES
from lang_grounding.spans.spans import Mention, Span
from lang_grounding.spans.tokens import SPAN_TAGS, Tokens
from lang_grounding.world.numbers import with_digits

NUMBER = "<number>"
COUNT_OFFSETS = (-1, 0, 1)  # "fewer than three" is at most two


def word_numbers(tokens: Tokens, vocabulary: Mapping[str, int]) -> Array:
    return np.array(
        [vocabulary.get(NUMBER if word.isdecimal() else word, 0) for word in tokens.words]
    )


def token_shares(tokens: Tokens, parts: Sequence[Span | Mention]) -> Array:
    """[part, token], with each row summing to 1."""
    members = membership([tokens.within(part) for part in parts], len(tokens.ranges))
    return np.asarray(members / np.maximum(members.sum(axis=1, keepdims=True), 1))


def role_numbers(mentions: Sequence[Mention]) -> Array:
    return np.array([ROLES.index(mention.role) for mention in mentions], dtype=int)


def possible_referents(mentions: Sequence[Mention]) -> Array:
    return np.asarray(
        np.eye(len(mentions), dtype=bool) | np.array(list(map(is_name, mentions)), bool)
    )


def frame_inputs(
    tokens: Tokens, words: Array, spans: Sequence[Span], mentions: Sequence[Mention]
) -> dict[str, Array]:
    span_tags, role_tags = tokens.tags(spans, mentions)
    firsts, lasts = np.zeros((2, len(spans), len(words)), dtype=np.float32)
    for index, (span, (kind, _)) in enumerate(zip(spans, repeats(spans, mentions), strict=True)):
        inside = tokens.within(span)
        span_tags[inside] += SPAN_TAGS * kind
        firsts[index, inside[:1]] = lasts[index, inside[-1:]] = 1
    named = token_shares(tokens, [m for m in mentions if m.role in ARGUMENT_ROLES]).any(axis=0)
    tags = {"span_tags": span_tags, "role_tags": role_tags}
    return {
        "words": words,
        "shown": np.asarray(~named, np.float32),
        "firsts": firsts,
        "lasts": lasts,
        **tags,
    }


def possible_counts(tokens: Tokens, shown: Array) -> Array:
    """[token, offset]: the count that each would mean, or -1. The first token can stand for 1."""
    said = [with_digits([word])[0] for word in tokens.words]
    values = np.array([int(word) if word.isdecimal() and len(word) < 7 else -9 for word in said])
    values = np.where(shown > 0, values, -9)
    values[0] = values[0] if values[0] >= 0 else 1
    return np.asarray((values[:, None] + COUNT_OFFSETS).clip(-1))
