"""Training the shipped linker: its network and its adapter together.

A batch is some commands of one world, with all that world's wordings; or a page of the lexicon.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from lang_grounding.base.arrays import Array, membership
from lang_grounding.base.options import Options
from lang_grounding.inference.reader.catalogue import table
from lang_grounding.inference.reader.linker import KIND, TokenTable
from lang_grounding.inference.reader.scene import Scene
from lang_grounding.inference.reader.wordings import Hint
from lang_grounding.learning.training.optimising import (
    DEVICE,
    IMPOSSIBLE,
    Tensor,
    optimise,
    set_weights,
    weights_of,
)
from lang_grounding.neural.encoder import load_encoder
from lang_grounding.stored.model_files import load_model
from lang_grounding.world.structure import structure_of
from lang_grounding.world.world import World, load_world
from tools.shipped.adapter import adaptable, ragged_states, trainable
from tools.shipped.corpus import Labelled, is_held_out, read_labelled, world_folders
from tools.shipped.lexicon import lexicon_batches
from tools.shipped.linker_examples import Batch, Choice, Fit, examples_of
from tools.shipped.linker_network import LinkerNetwork
from tools.shipped.slips import with_slip

RANK, ADAPTER_RATE, WIDE_RATE, SMALL_RATE = 32, 8e-4, 2e-3, 1e-2
BATCH = 42  # commands
# The weight of also reading each span as if the world lacked the right skill.
WITHOUT_THE_SKILL = 0.25
# The share of a world's objects that a batch lacks. Without this the linker learns to take the
# best object that there is, such as the kitchen's fan for the bedroom's.
LEFT_OUT = 0.2


@dataclass
class Trainer:
    encoder: str
    scores: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def __post_init__(self) -> None:
        self.adapter = adaptable(self.encoder, RANK, len(Hint))
        self.network = LinkerNetwork(self.adapter.config.hidden_size).to(DEVICE)
        self.pieces = load_encoder(self.encoder).pieces

    def set_weights(self, weights: Mapping[str, Array]) -> None:
        for part in (self.adapter, self.network):
            set_weights(part, weights)

    def _encoded(self, texts: Sequence[Sequence[str]], hints: Sequence[int]) -> Tensor:
        states = ragged_states(self.adapter, list(map(self.pieces, texts)), hints)
        return torch.cat(states)[:, -1]

    def inputs(self, batch: Batch) -> dict[str, Tensor]:
        examples, token_table = batch.examples, batch.token_table
        texts = [[word.text for word in each.words] for each in examples]
        hints, wordings = zip(*token_table.encoded, strict=True)
        by_word = [token_table.word_inputs(each.words) for each in examples]
        inputs = _tensors(token_table.tables)
        inputs |= _tensors({k: np.concatenate([each[k] for each in by_word]) for k in by_word[0]})
        inputs["said"] = self._encoded(texts, [Hint.COMMAND] * len(texts))
        inputs["vectors"] = self._encoded(wordings, hints)
        return inputs

    def loss(self, batch: Batch) -> Tensor:
        inputs = self.inputs(batch)
        total = self._fit_loss(batch, inputs)
        inputs.pop("is_number")
        return (total + self._meaning_loss(batch, inputs)) / BATCH

    def _meaning_loss(self, batch: Batch, inputs: dict[str, Tensor]) -> Tensor:
        choices, stretches = _gathered(batch, "choices")
        narrowings, joints = _gathered(batch, "narrowings")
        if not choices:
            return 0.0
        members = _tensor(membership(stretches + joints, len(inputs["said"])))
        by_stretch = self.network.meanings(**inputs, stretches=members).unbind()
        total = sum(map(self._choice_loss, choices, by_stretch))
        for narrowing, scores in zip(narrowings, by_stretch[len(choices) :], strict=True):
            shares = functional.pad(_options(scores, batch.relations), (0, 1)).softmax(0)[:-1]
            chances = (shares @ _tensor(narrowing.holds).float()).clamp(1e-6, 1 - 1e-6)
            right, weights = _tensor(narrowing.right).float(), _tensor(narrowing.weights).float()
            weights = weights / (1 + right * (right.sum() - 1))
            loss = functional.binary_cross_entropy(chances, right, weights, reduction="sum")
            self.scores["relation"].append(float(loss < 0.7))
            total = total + loss
        return total

    def _choice_loss(self, choice: Choice, by_wording: Tensor) -> Tensor:
        """The last option is "none of these", whose score is zero."""
        scores = _options(by_wording, choice.options) + _tensor(
            np.array(choice.handicaps, np.float32)
        )
        scores = functional.pad(scores, (0, 1))
        right = _tensor(np.array([*choice.right, not any(choice.right)]))
        kind = choice.kind if any(choice.right) else f"no {choice.kind}"
        self.scores[kind].append(float(right[scores.argmax()]))
        loss = scores.logsumexp(0) - scores[right].logsumexp(0)
        if choice.stand_ins and any(choice.right):
            wrong = ~right & ~_tensor(np.array([*choice.stand_ins, False]))
            loss = loss + WITHOUT_THE_SKILL * scores[wrong].logsumexp(0)
        return loss

    def fits(self, batch: Batch, inputs: dict[str, Tensor]) -> Tensor:
        fits, stretches = _gathered(batch, "fits")
        asked = sorted({word for stretch in stretches for word in stretch})
        own = {
            "asked": np.array(asked),
            "stretches": membership(stretches, len(inputs["said"]))[:, asked],
            "skills": membership([fit.question.skills for fit in fits], batch.token_table.size),
        }
        return self.network.fits(**inputs, **_tensors({**own, **batch.tables}))

    def _fit_loss(self, batch: Batch, inputs: dict[str, Tensor]) -> Tensor:
        fits = [fit for example in batch.examples for fit in example.fits]
        if not fits:
            return 0.0
        logs = self.fits(batch, inputs).clamp(max=-1e-5)
        right = _tensor(np.array([fit.right for fit in fits]))
        known = _tensor(np.array([fit.known for fit in fits]))
        agreed = (((logs.exp() > 0.5) == right) | ~known).all(1)
        for is_right, is_there in zip(agreed.tolist(), right.any(1).tolist(), strict=True):
            self.scores["fit" if is_there else "no fit"].append(float(is_right))
        found = logs / right.sum(1, keepdim=True).clamp(min=1).sqrt()
        return -(torch.where(right, found, (-logs.expm1()).log()) * known).sum()


def _tensor(array: Array) -> Tensor:
    return torch.as_tensor(array, device=DEVICE)


def _tensors(arrays: Mapping[str, Array]) -> dict[str, Tensor]:
    return {name: _tensor(array) for name, array in arrays.items()}


def _options(by_wording: Tensor, options: Sequence[Sequence[int]]) -> Tensor:
    wordings = _tensor(table(options, -1))
    return by_wording[wordings].masked_fill(wordings < 0, IMPOSSIBLE).amax(1)


def _gathered(batch: Batch, sort: str) -> tuple[list[Any], list[list[int]]]:
    """The questions of one sort, and their words' places among all the words of the batch."""
    questions, stretches, offset = [], [], 0
    for example in batch.examples:
        for question in getattr(example, sort):
            own = question.question.words if isinstance(question, Fit) else question.words
            questions.append(question)
            stretches.append([offset + word for word in own])
        offset += len(example.words)
    return questions, stretches


def batch_of(world: World, rows: Sequence[Labelled]) -> Batch:
    scene = Scene(world)
    token_table = TokenTable(scene.catalogue.wordings, load_encoder(Options.encoder).is_common)
    examples = examples_of(scene, rows)
    return Batch(token_table, scene.tables, examples, list(scene.catalogue.relations.values()))


def _thinned(world: World, rows: Sequence[Labelled], rng: random.Random) -> Batch:
    """Places stay, since what is said of other things may depend on them."""
    structure, scene = structure_of(world), Scene(world)
    kept = {*structure.robots, *world.domain.constants, world.settings.speaker}
    kept |= {scene.catalogue.objects[each] for outer in scene.holders for each in outer}
    gone = {name for name in world.layout.objects if name not in kept and rng.random() < LEFT_OUT}
    objects = {name: types for name, types in world.layout.objects.items() if name not in gone}
    values = {fluent: value for fluent, value in world.values.items() if gone.isdisjoint(fluent)}
    facts = [fact for fact in world.facts if gone.isdisjoint(fact[1:])]
    batch = batch_of(world.restated(objects, facts, values), rows)
    return replace(batch, examples=[with_slip(each, rng) for each in batch.examples])


def _split(
    world: World, rows: Sequence[Labelled], rng: random.Random
) -> Iterator[Callable[[], Batch]]:
    rows, count = rng.sample(rows, len(rows)), max(1, round(len(rows) / BATCH))
    return (partial(_thinned, world, rows[first::count], rng) for first in range(count))


def train_shipped_linker(
    epochs: int,
    start: Path | None,
    encoder: str = Options.encoder,
    share: float = 1.0,
    seed: int = 0,
) -> dict[str, Array]:
    """`share` is how much of the data it learns from."""
    torch.manual_seed(seed)
    rng, trainer = random.Random(seed), Trainer(encoder)
    folders = [folder for folder in world_folders() if not is_held_out(folder)]
    folders = rng.sample(folders, round(share * len(folders)))
    worlds = [(load_world(folder), read_labelled(folder)) for folder in folders]
    if start:
        trainer.set_weights(load_model(start, KIND)[0])
    batches = []
    for _ in range(epochs):
        own = [batch for world, rows in worlds for batch in _split(world, rows, rng)]
        pages = lexicon_batches(rng)
        own += rng.sample(pages, round(share * len(pages)))
        batches += rng.sample(own, len(own))
    head = list(trainer.network.parameters())
    wide = [each for each in head if each.shape[-1] >= trainer.adapter.config.hidden_size]
    small = [each for each in head if each.shape[-1] < trainer.adapter.config.hidden_size]
    rates = [(trainable(trainer.adapter), ADAPTER_RATE), (wide, WIDE_RATE), (small, SMALL_RATE)]
    optimise(lambda make: trainer.loss(make()), batches, rates, "training the linker")
    return weights_of(trainer.adapter) | weights_of(trainer.network)


def held_out_scores(
    weights: Mapping[str, Array], encoder: str = Options.encoder
) -> dict[str, float]:
    """For each kind of question, the share that a linker gets right in worlds it has not seen."""
    trainer = Trainer(encoder)
    trainer.set_weights(weights)
    with torch.no_grad():
        for folder in filter(is_held_out, world_folders()):
            trainer.loss(batch_of(load_world(folder), read_labelled(folder)))
    return {kind: fmean(scores) for kind, scores in trainer.scores.items()}
