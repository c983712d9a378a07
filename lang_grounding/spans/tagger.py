"""The default span model: one pass of the adapted encoder, and small trained heads."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from lang_grounding.base.arrays import Array, softmax
from lang_grounding.neural.encoder import Encoder
from lang_grounding.neural.graph import run_graph
from lang_grounding.spans import inputs
from lang_grounding.spans.command import Command
from lang_grounding.spans.coreference import is_pronoun, with_referents
from lang_grounding.spans.frames import decode, overlooks_prohibition, repeats
from lang_grounding.spans.listener import WHOLE, listen
from lang_grounding.spans.logic import show_logic
from lang_grounding.spans.markup import ROLES
from lang_grounding.spans.spans import Mention, Span, Spans, check_span_count, lift
from lang_grounding.spans.tokens import SPAN_TAGS, Range, Tokens, best_path
from lang_grounding.stored.model_files import load_model, save_model

KIND = "tagger"
MAX_ANTECEDENTS = 3


class Tagger:
    """Its weights are the head's and, but for a tagger from version 0.1.0, those of the encoder's
    adapter and of the listener."""

    def __init__(self, encoder: str, weights: Mapping[str, Array], words: Sequence[str]) -> None:
        self._encoder_name, self.weights, self.words = encoder, weights, list(words)
        self._floats = {name: weight.astype(np.float32) for name, weight in weights.items()}
        self.encoder = Encoder(encoder, self._floats)
        self.vocabulary = {word: number for number, word in enumerate(words, 1)}
        self.listens = f"head.{WHOLE}" in weights

    @classmethod
    def load(cls, path: Path, encoder: str) -> "Tagger":
        weights, details = load_model(path, KIND)
        return cls(encoder, weights, details["words"])

    def save(self, path: Path) -> None:
        save_model(path, KIND, self.weights, {"words": self.words})

    def with_weights(self, changed: Mapping[str, Array]) -> "Tagger":
        return Tagger(self._encoder_name, {**self.weights, **changed}, self.words)

    def extract(self, command: Command, ranges: Sequence[Range] | None = None) -> Spans:
        """Given the ranges of the spans, it finds only their roles and logic."""
        tokens = Tokens.of(command.text)
        if not tokens.ranges:
            return Spans(command)
        (states,) = self.encoder.word_states([tokens.words])
        spans = self._read(command, tokens, states, ranges)
        if not self.listens:
            return spans
        act, marks = listen(self._floats, tokens, states[:, -1])
        return replace(spans, act=act, marks=marks)

    def extract_all(self, texts: Sequence[str]) -> list[Spans]:
        return [self.extract(Command(text)) for text in texts]

    def _run(self, graph: str, **given: Array) -> list[Array]:
        batch = {name: array[None] for name, array in given.items()}
        return [output[0] for output in run_graph(f"tagger_{graph}", self._floats, **batch)]

    def _read(
        self, command: Command, tokens: Tokens, states: Array, ranges: Sequence[Range] | None
    ) -> Spans:
        text, words = command.text, inputs.word_numbers(tokens, self.vocabulary)
        hidden, span_scores, role_scores, act_scores = self._run("tags", states=states, words=words)
        if ranges is not None:
            given, _ = tokens.tags([Span(start, end, "", 0) for start, end in ranges], [])
            span_scores = 1e6 * np.eye(SPAN_TAGS)[given]
        span_tags, role_tags = best_path(span_scores, role_scores, self.weights["allowed"])
        spans = [Span(start, end, text[start:end], 0) for _, start, end in tokens.runs(span_tags)]
        check_span_count(spans)
        acts = softmax(inputs.token_shares(tokens, spans) @ act_scores).tolist() if spans else []
        spans = [replace(span, acts=tuple(each)) for span, each in zip(spans, acts, strict=True)]
        mentions = [Mention(ROLES[role], a, b, text[a:b]) for role, a, b in tokens.runs(role_tags)]
        if any(map(is_pronoun, mentions)):
            mentions = self._with_antecedents(tokens, hidden, mentions)
        if not spans:
            return Spans(command, (), tuple(mentions), text)
        frame = inputs.frame_inputs(tokens, words, spans, mentions)
        parts, relations, count_scores = self._run("logic", tokens=hidden, **frame)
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
        members, roles = inputs.token_shares(tokens, mentions), inputs.role_numbers(mentions)
        (scores,) = self._run("referents", tokens=hidden, members=members, roles=roles)
        possible = inputs.possible_referents(mentions)
        ranked = np.argsort(-np.where(possible, scores, -np.inf), axis=1, kind="stable")
        return [
            replace(mention, antecedents=tuple(order[: min(MAX_ANTECEDENTS, row.sum())].tolist()))
            if is_pronoun(mention)
            else mention
            for mention, order, row in zip(mentions, ranked, possible, strict=True)
        ]
