"""Training the shipped tagger: its head, the listener's heads and the adapter, all together."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch

from lang_grounding.base.options import Options
from lang_grounding.inference.demonstrations import read_demonstrations
from lang_grounding.learning.training import tagger_training
from lang_grounding.learning.training.optimising import (
    DEVICE,
    Tensor,
    marginal_loss,
    optimise,
    padded,
    set_weights,
    weights_of,
)
from lang_grounding.learning.training.tagger_network import TaggerNetwork
from lang_grounding.neural.encoder import WIDTH, load_encoder
from lang_grounding.spans.augment import expand_frames
from lang_grounding.spans.listener import ACTS, HEADS, WHOLE
from lang_grounding.spans.markup import Instruction, read_instructions
from lang_grounding.spans.speech_acts import SpeechAct
from lang_grounding.spans.tagger import Tagger
from lang_grounding.world.folder import ROUTES
from lang_grounding.world.world import BUNDLED, load_world
from tools.shipped import listener_labels
from tools.shipped.adapter import adaptable, trainable, word_states
from tools.shipped.corpus import TRAINING, is_held_out, read_labelled, world_folders
from tools.shipped.listener_labels import Labels

RANK, ADAPTER_RATE = 24, 6e-4
# The share of each kind of data, beside the worlds' commands, that one epoch reads.
UTTERANCES, INSTRUCTIONS, ROUTE_ROWS = 0.25, 0.4, 0.2


@dataclass(frozen=True)
class _Example:
    labels: Labels
    instruction: Instruction | None = None


class _Listener(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        sizes = {WHOLE: len(ACTS)} | {head: 1 + len(parts) for head, parts in HEADS.items()}
        self.head = torch.nn.ParameterDict(
            {name: 0.02 * torch.randn(WIDTH, size) for name, size in sizes.items()}
        )
        self.bias = torch.nn.ParameterDict({name: torch.zeros(n) for name, n in sizes.items()})

    def loss(self, states: Tensor, batch: Sequence[Labels]) -> Tensor:
        total = 0.0
        for name in self.head:
            vectors = states.mean(1, keepdim=True) if name == WHOLE else states
            scores = vectors @ self.head[name] + self.bias[name]
            right = padded([each.by_head[name] for each in batch])
            losses = marginal_loss(scores, torch.ones_like(right), right)
            total += losses.sum() * (1.5 if name == WHOLE else 0.3)
        return total / tagger_training.BATCH


def _world_examples() -> list[_Example]:
    """Questions and told facts have spans in the data, but the tagger marks only orders."""
    folders = [folder for folder in world_folders() if not is_held_out(folder)]
    rows = [row for folder in folders for row in read_labelled(folder)]
    return [
        _Example(
            listener_labels.of_labelled(row),
            row.instruction if row.act.is_order or row.act is SpeechAct.TALK else None,
        )
        for row in rows
        if not row.instruction.withheld
    ]


def _other_examples(
    own: Sequence[_Example], rng: random.Random
) -> list[tuple[list[_Example], float]]:
    utterances = listener_labels.read_utterances(sorted(TRAINING.glob("utterances/*.jsonl")))
    instructions = read_instructions(sorted(TRAINING.glob("instructions/*.jsonl")))
    instructions = [each for each in instructions if not each.withheld]
    instructions += list(expand_frames(instructions, rng))[::4]
    orders = [each.instruction for each in own if each.instruction]
    instructions += list(expand_frames(orders, rng))[::8]
    routes = read_demonstrations(BUNDLED / "corridors" / ROUTES, load_world("corridors"), True)
    varied = listener_labels.varied(utterances, rng)
    return [
        ([_Example(listener_labels.of_utterance(each)) for each in varied], UTTERANCES),
        ([_Example(listener_labels.of_instruction(i), i) for i in instructions], INSTRUCTIONS),
        ([_Example(listener_labels.of_route(each.text)) for each in routes], ROUTE_ROWS),
    ]


def _batches(examples: Sequence[_Example], rng: random.Random) -> list[list[_Example]]:
    """Examples with spans and without go into different batches."""

    def length(example: _Example) -> int:
        return len(example.labels.tokens.ranges) * (1 if example.instruction else -1)

    return tagger_training.batches_of([each for each in examples if length(each)], length, rng)


def train_shipped_tagger(epochs: int, start: Path | None, seed: int = 0) -> Tagger:
    torch.manual_seed(seed)
    rng, encoder = random.Random(seed), load_encoder(Options.encoder)
    own = _world_examples()
    others = _other_examples(own, rng)
    everything = own + [each for examples, _ in others for each in examples]
    instructions = [each.instruction for each in everything if each.instruction]
    first = Tagger.load(start, Options.encoder) if start else None
    words = (first or tagger_training.untrained_tagger(Options.encoder, instructions)).words
    vocabulary = {word: number for number, word in enumerate(words, 1)}
    targets = {each: tagger_training.example_of(each, vocabulary) for each in instructions}

    adapter = adaptable(Options.encoder, RANK)
    network, listener = TaggerNetwork(len(words) + 1).to(DEVICE), _Listener().to(DEVICE)
    for part in (adapter, network, listener) if first else ():
        set_weights(part, first.weights)  # type: ignore[union-attr]

    def loss(batch: Sequence[_Example]) -> Tensor:
        labels = [each.labels for each in batch]
        states = word_states(adapter, [encoder.pieces(each.tokens.words) for each in labels])
        total = listener.loss(states[:, :, -1], labels)
        if marked := [targets[each.instruction] for each in batch if each.instruction]:
            total = total + tagger_training.tagger_loss(network, states, marked)
        return total

    batches = []
    for _ in range(epochs):
        samples = (rng.sample(examples, int(share * len(examples))) for examples, share in others)
        batches += _batches(own + [each for sample in samples for each in sample], rng)
    heads = [*network.parameters(), *listener.parameters()]
    rates = [(trainable(adapter), ADAPTER_RATE), (heads, tagger_training.RATE)]
    optimise(loss, batches, rates, "training the tagger")
    weights = weights_of(adapter) | weights_of(network) | weights_of(listener)
    allowed = tagger_training.moves_in([each for each in targets.values() if len(each["words"])])
    return Tagger(Options.encoder, weights | {"allowed": allowed}, words)
