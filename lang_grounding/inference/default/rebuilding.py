"""The ranker's training examples, from a folder of labelled worlds."""

import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from lang_grounding.command import Command
from lang_grounding.inference.default.ranker_training import Example, examples
from lang_grounding.inference.default.reading import texts_to_embed
from lang_grounding.spans.coreference import is_name, is_pronoun
from lang_grounding.spans.markup import Instruction, read_instructions
from lang_grounding.spans.spans import ACTS, Spans
from lang_grounding.spans.tagger import Tagger
from lang_grounding.world.world import load_world

UNSURE_ACTS, WRONG_ROLES = 0.3, 0.06


def world_examples(tagger: Tagger, folder: Path) -> Iterator[Example]:
    world, rng = load_world(folder), random.Random(folder.name)
    instructions = read_instructions([folder / "commands.jsonl"])
    tagged = [as_tagged(instruction, rng) for instruction in instructions]
    tagger.encoder.embed([text for spans in tagged for text in texts_to_embed(spans)])
    for instruction, spans in zip(instructions, tagged, strict=True):
        yield from examples(tagger, world, spans, instruction.tasks)


def as_tagged(instruction: Instruction, rng: random.Random) -> Spans:
    """The labels, blurred as the tagger's output is on words that it has not seen."""
    spans = []
    for span in instruction.spans:
        doubt = rng.random() if rng.random() < UNSURE_ACTS else 0.1 * rng.random()
        other = np.eye(len(ACTS))[rng.choice([-1, ACTS.index("put"), rng.randrange(len(ACTS))])]
        spans.append(replace(span, acts=tuple((1 - doubt) * np.array(span.acts) + doubt * other)))
    mentions = [
        replace(each, role=rng.choice("tdm"))
        if each.role in "tdsm" and rng.random() < WRONG_ROLES
        else each
        for each in instruction.mentions
    ]
    linked = []
    for index, mention in enumerate(mentions):
        meant = [i for i in mention.antecedents if is_name(mentions[i])] or [index]
        rivals = [i for i in reversed(range(index)) if is_name(mentions[i]) and i not in meant]
        order = [meant[0], *rivals[:2]]
        if rng.random() < UNSURE_ACTS / 2:
            rng.shuffle(order)
        linked.append(replace(mention, antecedents=tuple(order) if is_pronoun(mention) else ()))
    return Spans(Command(instruction.text), tuple(spans), tuple(linked), "", instruction.logic)
