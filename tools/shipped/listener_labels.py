"""The listener's labels, from each kind of training data. Most kinds give only some of them."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from lang_grounding.base.arrays import Array
from lang_grounding.base.files import read_rows
from lang_grounding.spans.listener import ACTS, HEADS, WHOLE
from lang_grounding.spans.logic import COUNTS, Use, read_logic, uses
from lang_grounding.spans.markup import Instruction, read_brackets
from lang_grounding.spans.speech_acts import Mark, Part, SpeechAct
from lang_grounding.spans.tokens import Tokens
from tools.shipped.corpus import Labelled

_CLAUSES_BY_USE = {
    Use.WANTED: {Part.DO},
    Use.BANNED: {Part.BAN},
    Use.TESTED: {Part.IF},
    Use.AWAITED: {Part.WHEN, Part.IF, Part.DO, Part.BAN},
}
_ORDERS = {SpeechAct.TASK, SpeechAct.INSTEAD}
_TIMELESS = {None, *HEADS["phrase"]} - {Part.TIME, Part.FOR}
_JOINTS = (" and", " then", ", then", " and then", ".", ",")
_MOVABLE = re.compile(r"<(?:time|for) [^>]*>|\[(?:when|if|aside|ban) [^\]]*\]")
_SHORT_ORDER = re.compile(r"\[do [\w ]{8,24}\]")
RETURN_EVERY = 8
_PUNCTUATION = re.compile(r"[,;:.!?](?=[\s\]>]|$)")


class Utterance(BaseModel):
    act: SpeechAct
    marked: str


@dataclass
class Labels:
    """For each head, every label that may be right. All are, until they are narrowed."""

    tokens: Tokens
    acts: set[SpeechAct]

    def __post_init__(self) -> None:
        words = len(self.tokens.ranges)
        self.allowed: dict[str, Array] = {
            head: np.ones((words, 1 + len(parts)), bool) for head, parts in HEADS.items()
        }

    def narrow(self, head: str, words: Sequence[int] | slice, parts: set[Part | None]) -> None:
        """None among the parts stands for "no mark"."""
        self.allowed[head][words] = [part in parts for part in (None, *HEADS[head])]

    @property
    def by_head(self) -> dict[str, Array]:
        return {WHOLE: np.array([[act in self.acts for act in ACTS]]), **self.allowed}


def read_utterances(paths: Iterable[Path]) -> list[Utterance]:
    return [row for path in paths for _, row in read_rows(path, Utterance)]


def varied(utterances: Sequence[Utterance], rng: random.Random) -> list[Utterance]:
    return [*utterances, *_unpunctuated(utterances), *_recombined(utterances, rng)]


def _unpunctuated(utterances: Sequence[Utterance]) -> Iterator[Utterance]:
    """As a speech recogniser writes. A short question may be one only by its question mark."""
    for each in utterances:
        plain = _PUNCTUATION.sub("", each.marked)
        if plain != each.marked and (each.act is not SpeechAct.QUESTION or plain.count(" ") > 4):
            yield Utterance(act=each.act, marked=plain)


def _recombined(utterances: Sequence[Utterance], rng: random.Random) -> Iterator[Utterance]:
    """Give each plain order a time, condition, ban or aside of another, or join two orders."""
    orders = [each.marked for each in utterances if each.act is SpeechAct.TASK]
    pieces = [piece for order in orders for piece in _MOVABLE.findall(order)]
    for order in orders:
        if _MOVABLE.search(order):
            continue
        order, piece = order.rstrip(" .!?"), rng.choice(pieces)
        joined = rng.choice(
            [
                f"{order} {piece}",
                f"{order}, {piece}",
                f"{piece}, {order}",
                f"{order}{rng.choice(_JOINTS)} {rng.choice(orders)}",
            ]
        )
        yield Utterance(act=SpeechAct.TASK, marked=joined)
    short = [clause for order in orders for clause in _SHORT_ORDER.findall(order)]
    for clause in short[::RETURN_EVERY]:  # the first order is given again, after another
        first, second = rng.choices(_JOINTS, k=2)
        marked = f"{clause}{first} {rng.choice(short)}{second} {clause}"
        yield Utterance(act=SpeechAct.TASK, marked=marked)


def of_utterance(utterance: Utterance) -> Labels:
    """Talk that asks nothing has no marks in the data, so nothing is learned of its words."""
    text, brackets = read_brackets(utterance.marked)
    labels = Labels(Tokens.of(text), {utterance.act})
    if brackets:
        labels.narrow("clause", slice(None), {None})
        labels.narrow("phrase", slice(None), {None, Part.BACK})
    for outer, name, _, start, end in brackets:
        words = labels.tokens.within(Mark(Part(name), start, end, ""))
        if name == Part.AMOUNT:
            labels.narrow("phrase", words, {Part.AMOUNT, Part.LEVEL, Part.CHANGE})
        elif name != Part.NOT:
            labels.narrow("clause" if outer else "phrase", words, {Part(name)})
    return labels


def of_instruction(instruction: Instruction) -> Labels:
    """Its logic gives the act and the clauses. Its phrases were not labelled."""
    patterns = read_logic(instruction.logic)
    used = uses(patterns)
    all_uses = set().union(*used.values())
    if not patterns:
        acts = set(SpeechAct) - _ORDERS
    elif Use.WANTED not in all_uses:
        acts = {SpeechAct.FORBID, SpeechAct.RULE}
    elif Use.AWAITED in all_uses or any(pattern.name == "keep" for pattern in patterns):
        acts = {*_ORDERS, SpeechAct.RULE, SpeechAct.FORBID}
    else:
        acts = _ORDERS
    labels = Labels(Tokens.of(instruction.text), acts)
    numbers = [span.proposition for span in instruction.spans]
    in_logic = [number for pattern in patterns for number in pattern.propositions]
    for index, span in enumerate(instruction.spans):
        number, words = span.proposition, labels.tokens.within(span)
        if numbers[: index + 1].count(number) > in_logic.count(number):  # a mere echo
            labels.narrow("clause", words, {Part.ASIDE, Part.WHEN})
        else:
            parts = {part for use in used[number] for part in _CLAUSES_BY_USE[use]}
            labels.narrow("clause", words, {*parts})
    if instruction.tasks or any(pattern.name == "patrol" for pattern in patterns):
        labels.narrow("phrase", slice(None), _TIMELESS)
    if instruction.tasks and not any("(>=" in task or "(<=" in task for task in instruction.tasks):
        _mark_plain(labels, instruction)
    return labels


def _mark_plain(labels: Labels, instruction: Instruction) -> None:
    """An order that a training world can carry out has no phrase in its frame."""
    plain = set(range(len(labels.tokens.ranges)))
    plain -= {word for span in instruction.spans for word in labels.tokens.within(span)}
    counted = any(pattern.name in (*COUNTS, "patrol") for pattern in read_logic(instruction.logic))
    if not counted and "unsupported" not in instruction.tasks:
        labels.narrow("phrase", sorted(plain), {None, Part.BACK})


def of_route(route: str) -> Labels:
    """What a route awaits, such as a corner, is on the robot's own way."""
    labels = Labels(Tokens.of(route), _ORDERS)
    labels.narrow("clause", slice(None), {None, Part.DO, Part.ASIDE})
    labels.narrow("phrase", slice(None), _TIMELESS)
    return labels


def of_labelled(row: Labelled) -> Labels:
    labels = of_instruction(row.instruction)
    if not row.is_linked:
        return labels
    labels.acts = {row.act}
    if row.act in (SpeechAct.QUESTION, SpeechAct.FACT) or not row.instruction.spans:
        return Labels(labels.tokens, labels.acts)
    spans = row.instruction.spans
    inside = {word for span in spans for word in labels.tokens.within(span)}
    outside = sorted(set(range(len(labels.tokens.ranges))) - inside)
    used = set().union(*uses(read_logic(row.instruction.logic)).values())
    clauses = {part for use in used for part in _CLAUSES_BY_USE[use]}
    labels.narrow("clause", outside, {None, Part.DO, Part.ASIDE, Part.VOID, *clauses})
    labels.narrow("phrase", slice(None), {None})
    labels.narrow("quantity", slice(None), {None})
    for mention in row.instruction.mentions:
        if mention.role == "z":
            labels.narrow("clause", labels.tokens.within(mention), {None, Part.DO, Part.VOID})
        elif mention.role == "q":  # "three" may count things or a stock
            labels.narrow("phrase", labels.tokens.within(mention), {None, Part.CHANGE})
    for mark in row.marks:
        head = next(head for head, parts in HEADS.items() if mark.kind in parts)
        labels.narrow(head, labels.tokens.within(mark), {mark.kind})
    return labels
