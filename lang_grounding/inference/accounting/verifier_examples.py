"""The verifier's training examples: orders, each with a good or a bad reading."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from lang_grounding.encoder import Encoder
from lang_grounding.files import read_rows
from lang_grounding.inference.accounting.descriptions import reading, things
from lang_grounding.inference.accounting.verifier import HEAD, paired
from lang_grounding.inference.default.model import DefaultModel
from lang_grounding.inference.default.rebuilding import as_tagged
from lang_grounding.inference.tasks import Task
from lang_grounding.labeller_training import Example
from lang_grounding.spans.coreference import ARTICLES, is_pronoun
from lang_grounding.spans.markup import Instruction, read_brackets, read_instructions
from lang_grounding.spans.spans import Span, Spans
from lang_grounding.spans.tokens import Range, Tokens
from lang_grounding.world.expressions import parse, read_node
from lang_grounding.world.words import words
from lang_grounding.world.world import World, load_world

_REFUSALS = ("unknown_object", "unsupported")
_TEMPLATES = {
    ("go", "d"): "go to the {d}",
    ("pass", "d"): "go to the {d}",
    ("get", "t"): "pick up the {t}",
    ("put", "dt"): "take the {t} to the {d}",
}
SWAPPED_SHARE = 0.25


@dataclass(frozen=True)
class Pair:
    order: str
    reading: str
    unread: tuple[Range, ...] = ()
    somewhere: bool = False  # it is a bad reading, and the unread words are not known

    def example(self, encoder: Encoder) -> Example:
        tokens = Tokens.of_whole_words(self.order)
        both, hints = paired(tokens.words, self.reading)
        pieces, owners = encoder.pieces(both)
        allowed, said = np.ones((len(both), 2), bool), np.arange(len(both)) < len(tokens.ranges)
        for number, (start, _) in enumerate(tokens.ranges):
            unread = any(first <= start < last for first, last in self.unread)
            allowed[number] = (not unread, unread or self.somewhere)
        piece_hints = [hints[owner] if owner >= 0 else -1 for owner in owners]
        return Example(pieces, owners, piece_hints, {HEAD: allowed}, {HEAD: said & self.somewhere})


class _Row(BaseModel):
    marked: str
    reading: str


def read_pairs(paths: Iterable[Path]) -> Iterator[Pair]:
    for path in paths:
        for _, row in read_rows(path, _Row):
            text, brackets = read_brackets(row.marked)
            yield Pair(text, row.reading, tuple((each.start, each.end) for each in brackets))


def world_pairs(model: DefaultModel, folder: Path) -> Iterator[Pair]:
    """The default model's own readings of a training world: the right one, and its best wrong."""
    world, rng = load_world(folder), random.Random(folder.name)
    for instruction in read_instructions([folder / "commands.jsonl"]):
        spans = as_tagged(instruction, rng)
        for number, label in enumerate(instruction.tasks, 1):
            meanings = model.read(world, spans, [number]).meanings[:3]
            tasks = [meaning.task(world, [number], chance) for meaning, chance in meanings]
            start, end = spans.surroundings(*spans.stretch([number]))
            order = instruction.text[start:end]
            if label in _REFUSALS:
                right, wrong = [], tasks
            elif label == "ambiguous":
                right, wrong = tasks, []
            else:
                right = [task for task in tasks if _is_labelled(world, task, label)]
                wrong = [t for t in tasks if right and _plainly_differ(world, t, right[0])]
                if any(is_pronoun(m) for m in spans.mentions if start <= m.start < end):
                    wrong = []
            yield from (Pair(order, reading(world, task)) for task in right[:1])
            yield from (Pair(order, reading(world, task), somewhere=True) for task in wrong[:1])


def _is_labelled(world: World, task: Task, label: str) -> bool:
    vocabulary = world.layout.vocabulary
    if label.startswith("do "):
        step = vocabulary.step(label.removeprefix("do "))
        return task.step.startswith(f"({step[0]}") and set(task.objects) <= set(step)
    goal, wanted = parse(task.goal), vocabulary.formula(read_node(label))
    if goal[0] == wanted[0] and goal[0] in ("and", "or"):
        return set(goal) == set(wanted)
    return goal == wanted


def _plainly_differ(world: World, task: Task, other: Task) -> bool:
    """Some of a set, where all or any would do, need not leave a word unread."""
    own, others = set(things(world, task)), set(things(world, other))
    return task.description != other.description and not (own < others or own > others)


def instruction_pairs(instructions: Sequence[Instruction]) -> Iterator[Pair]:
    """Plain readings of orders to go, fetch and carry; some with a name swapped for another."""
    rng = random.Random(0)
    bank = [m.text for each in instructions for m in each.mentions if m.role in ("t", "d")]
    for instruction in instructions:
        spans = as_tagged(instruction, rng)
        for span in rng.sample(instruction.spans, min(1, len(instruction.spans))):
            yield from _templated(instruction, spans, span, _bare(rng.choice(bank)), rng)


def _templated(
    instruction: Instruction, spans: Spans, span: Span, stranger: str, rng: random.Random
) -> Iterator[Pair]:
    own = [m for m in instruction.mentions if span.start <= m.start < span.end and m.role != "v"]
    heads = [mention for mention in own if mention.role not in ("m", "s")]
    roles = "".join(sorted(mention.role for mention in heads))
    template = _TEMPLATES.get((span.act, roles))
    start, end = spans.surroundings(span.start, span.end)
    around = [m for m in instruction.mentions if start <= m.start < end and m.role != "v"]
    if not template or around != own or any(map(is_pronoun, own)):
        return
    names = {mention.role: _bare(mention.text) for mention in heads}
    narrowing = ("m", "s") if "t" in names else ("m",)  # where the robot sets out is no trait
    traits = ", ".join(_bare(mention.text) for mention in own if mention.role in narrowing)
    unread: tuple[Range, ...] = ()
    swapped = rng.choice(heads)
    is_new = set(stranger.split()).isdisjoint(words(instruction.text))
    if rng.random() < SWAPPED_SHARE and is_new and not traits:
        first, *rest = swapped.text.split()
        article = len(first) + 1 if rest and first.lower() in ARTICLES else 0
        unread = ((swapped.start + article - start, swapped.end - start),)
        names[swapped.role] = stranger
    described = " ; ".join(f"{name}: {traits or 'thing'}" for name in names.values())
    yield Pair(instruction.text[start:end], f"{template.format(**names)} ; {described}", unread)


def _bare(text: str) -> str:
    said = words(text)
    return " ".join(said[1:] if len(said) > 1 and said[0] in ARTICLES else said)
