"""The default span model: one pass of the frozen encoder, and a small trained head."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from lang_grounding.command import Command
from lang_grounding.encoder import Encoder, softmax
from lang_grounding.spans import inputs
from lang_grounding.spans.coreference import is_pronoun, with_referents
from lang_grounding.spans.frames import decode, overlooks_prohibition, repeats
from lang_grounding.spans.logic import show_logic
from lang_grounding.spans.markup import ROLES
from lang_grounding.spans.network import Network
from lang_grounding.spans.spans import Mention, Span, Spans, check_span_count, lift
from lang_grounding.spans.tokens import SPAN_TAGS, Range, Tokens, best_path
from lang_grounding.storage import Array, load_model, save_model

KIND = "tagger"
MAX_ANTECEDENTS = 3


class Tagger:
    def __init__(
        self, encoder: Encoder, weights: Mapping[str, Array], words: Sequence[str]
    ) -> None:
        self.encoder, self.weights, self.words = encoder, weights, list(words)
        self._network = Network({name: w.astype(np.float32) for name, w in weights.items()})
        self.familiar = frozenset(words)
        self._vocabulary = {word: number for number, word in enumerate(words, 1)}

    @classmethod
    def load(cls, path: Path, encoder: Encoder) -> "Tagger":
        weights, details = load_model(path, KIND)
        return cls(encoder, weights, details["words"])

    def save(self, path: Path) -> None:
        save_model(path, KIND, self.weights, {"words": self.words})

    def extract(self, command: Command, ranges: Sequence[Range] | None = None) -> Spans:
        """Given the ranges of the spans, it finds only their roles and logic."""
        tokens = Tokens.of(command.text)
        return self._read(command, tokens, inputs.encoded(self.encoder, [tokens])[0], ranges)

    def extract_all(self, texts: Sequence[str]) -> list[Spans]:
        tokens = list(map(Tokens.of, texts))
        encoded = zip(tokens, inputs.encoded(self.encoder, tokens), strict=True)
        return [self._read(Command(each.text), each, states) for each, states in encoded]

    def _read(
        self, command: Command, tokens: Tokens, states: Array, ranges: Sequence[Range] | None = None
    ) -> Spans:
        text = command.text
        if not tokens.ranges:
            return Spans(command)
        words = inputs.word_numbers(tokens, self._vocabulary)
        hidden = self._network.tokens(states[None], words[None])
        span_scores, role_scores, act_scores = (scores[0] for scores in self._network.tags(hidden))
        if ranges is not None:
            given, _ = tokens.tags([Span(start, end, "", 0) for start, end in ranges], [])
            span_scores = 1e6 * np.eye(SPAN_TAGS)[given]
        span_tags, role_tags = best_path(span_scores, role_scores, self.weights["allowed"])
        spans = [Span(start, end, text[start:end], 0) for _, start, end in tokens.runs(span_tags)]
        check_span_count(spans)
        acts = softmax(inputs.membership(tokens, spans) @ act_scores).tolist() if spans else []
        spans = [replace(span, acts=tuple(each)) for span, each in zip(spans, acts, strict=True)]
        mentions = [Mention(ROLES[role], a, b, text[a:b]) for role, a, b in tokens.runs(role_tags)]
        if any(map(is_pronoun, mentions)):
            mentions = self._with_antecedents(tokens, hidden, mentions)
        if not spans:
            return Spans(command, (), tuple(mentions), text)
        frame = inputs.frame_inputs(tokens, words, spans, mentions)
        scores = self._network.logic(hidden, {name: array[None] for name, array in frame.items()})
        parts, relations, count_scores = (each[0] for each in scores)
        counts = inputs.possible_counts(tokens, frame["shown"])
        count = int(counts.flat[np.where(counts >= 0, count_scores, -np.inf).argmax()])
        numbers, patterns, confidence = decode(
            softmax(parts), softmax(relations), repeats(spans, mentions), count
        )
        spans = [replace(span, proposition=n) for span, n in zip(spans, numbers, strict=True)]
        spans = with_referents(text, spans, mentions)
        logic = show_logic(patterns)
        if overlooks_prohibition(lift(text, spans), patterns):
            confidence = 0.0
        return Spans(command, tuple(spans), tuple(mentions), lift(text, spans), logic, confidence)

    def _with_antecedents(
        self, tokens: Tokens, hidden: Array, mentions: list[Mention]
    ) -> list[Mention]:
        """A pronoun's own index among its antecedents stands for the previous command."""
        members, roles = inputs.membership(tokens, mentions), inputs.role_numbers(mentions)
        scores = self._network.referents(hidden, members[None], roles[None])[0]
        possible = inputs.possible_referents(mentions)
        ranked = np.argsort(-np.where(possible, scores, -np.inf), axis=1, kind="stable")
        return [
            replace(mention, antecedents=tuple(order[: min(MAX_ANTECEDENTS, row.sum())].tolist()))
            if is_pronoun(mention)
            else mention
            for mention, order, row in zip(mentions, ranked, possible, strict=True)
        ]
