"""A command as the tagger's tokens, and spans and mentions as a tag on each token.

A tag joins a span part (outside, first, inside) and a role part (none, or first or inside of
one role).
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.spans.markup import ROLES
from lang_grounding.spans.spans import Mention, Span
from lang_grounding.spans.speech_acts import Mark

SPAN_TAGS, ROLE_TAGS = 3, 1 + 2 * len(ROLES)
Range = tuple[int, int]


@dataclass(frozen=True)
class Tokens:
    text: str
    ranges: tuple[Range, ...]

    @classmethod
    def of(cls, text: str) -> "Tokens":
        return cls(text, tuple(token.span() for token in re.finditer(r"\w+|[^\w\s]", text)))

    @classmethod
    def of_whole_words(cls, text: str) -> "Tokens":
        """Here "isn't" is one token."""
        found = re.finditer(r"\w+(?:['\u2019]\w+)*|[^\w\s]", text)
        return cls(text, tuple(token.span() for token in found))

    @property
    def words(self) -> list[str]:
        return [self.text[start:end].lower().replace("\u2019", "'") for start, end in self.ranges]

    def within(self, part: Span | Mention | Mark) -> list[int]:
        return [
            i for i, (start, end) in enumerate(self.ranges) if start < part.end and end > part.start
        ]

    def tags(self, spans: Sequence[Span], mentions: Sequence[Mention]) -> tuple[Array, Array]:
        span_tags, role_tags = np.zeros((2, len(self.ranges)), dtype=int)
        parts = [(span_tags, span, 1) for span in spans]
        for tags, part, first in parts + [
            (role_tags, m, 1 + 2 * ROLES.index(m.role)) for m in mentions
        ]:
            inside = self.within(part)
            tags[inside] = first + 1
            tags[inside[:1]] = first
        return span_tags, role_tags

    def runs(self, tags: Array) -> Iterator[tuple[int, int, int]]:
        """Yield the kind, start and end of each run. Odd tags begin one, and even ones go on."""
        for first in np.flatnonzero(tags % 2):
            last = first
            while last + 1 < len(tags) and tags[last + 1] == tags[first] + 1:
                last += 1
            yield tags[first] // 2, self.ranges[first][0], self.ranges[last][1]


def best_path(span_scores: Array, role_scores: Array, allowed: Array) -> tuple[Array, Array]:
    """Viterbi over joined tags. `allowed[a, b]` says that b may follow a; the text's ends are 0."""
    scores = (span_scores[:, :, None] + role_scores[:, None, :]).reshape(len(span_scores), -1)
    moves = np.where(allowed, 0.0, -1e4)
    best, trail = moves[0] + scores[0], []
    for row in scores[1:]:
        options = best[:, None] + moves
        trail.append(options.argmax(axis=0))
        best = options.max(axis=0) + row
    path = [int((best + moves[:, 0]).argmax())]
    for previous in reversed(trail):
        path.append(previous[path[-1]])
    return np.divmod(np.array(path[::-1]), ROLE_TAGS)


def allowed_moves(tagged: Sequence[tuple[Array, Array]]) -> Array:
    """Permit the moves seen in training, for any role in the place of the one that was seen."""

    def shape(tag: Array) -> Array:
        span, role = np.divmod(tag, ROLE_TAGS)
        return np.asarray(3 * span + np.where(role, 2 - role % 2, 0))

    seen = np.zeros((3 * SPAN_TAGS,) * 2, dtype=bool)
    for span_tags, role_tags in tagged:
        path = shape(np.pad(span_tags * ROLE_TAGS + role_tags, 1))
        seen[path[:-1], path[1:]] = True
    tags = np.arange(SPAN_TAGS * ROLE_TAGS)
    role = tags % ROLE_TAGS
    begins = (role == 0) | (role % 2 == 1)
    same_role = (role[:, None] + 1) // 2 == (role + 1) // 2
    return np.asarray(seen[shape(tags)[:, None], shape(tags)] & (begins | same_role))
