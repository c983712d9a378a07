"""Training the tagger's head on labelled instructions."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import numpy as np
from tqdm import tqdm

from lang_grounding.base.arrays import Array
from lang_grounding.base.extras import needs_extra
from lang_grounding.learning.training.optimising import (
    DEVICE,
    IGNORED,
    Tensor,
    marginal_loss,
    optimise,
    padded,
    set_weights,
    weights_of,
)
from lang_grounding.learning.training.tagger_network import TaggerNetwork
from lang_grounding.spans import inputs
from lang_grounding.spans.coreference import is_pronoun
from lang_grounding.spans.frames import labels
from lang_grounding.spans.logic import COUNTS, read_logic
from lang_grounding.spans.markup import Instruction
from lang_grounding.spans.tagger import Tagger
from lang_grounding.spans.tokens import Tokens, allowed_moves

with needs_extra("train"):
    import torch

BATCH, RATE, WORD_DROPOUT = 32, 1.5e-3, 0.1
MIN_WORD_COUNT = 4
FRAME_INPUTS = ("words", "shown", "span_tags", "role_tags", "firsts", "lasts")
Example = dict[str, Array]
Item = TypeVar("Item")


def untrained_tagger(encoder: str, instructions: Sequence[Instruction]) -> Tagger:
    """A new head over the plain encoder. Words are counted once for each frame, so that augmented
    copies do not make one frequent."""
    by_frame = {each.frame: Tokens.of(each.text).words for each in reversed(instructions)}
    counts = Counter(word for words in by_frame.values() for word in set(words))
    frequent = sorted(word for word, count in counts.items() if count >= MIN_WORD_COUNT)
    words = [inputs.NUMBER, *(word for word in frequent if not word.isdecimal())]
    weights = weights_of(TaggerNetwork(len(words) + 1)) | {"allowed": allowed_moves([])}
    return Tagger(encoder, weights, words)


def train_tagger(
    instructions: Sequence[Instruction],
    epochs: int,
    start: Tagger,
    encoded: dict[str, Array] | None = None,
) -> Tagger:
    """Go on from another tagger. Its encoder, with any adapter, and its words stay as they are.
    Trainings that share an encoder can share `encoded`, the states of each text."""
    torch.manual_seed(0)
    rng, examples, encoded = random.Random(0), [], {} if encoded is None else encoded
    for each in tqdm(instructions, "encoding", leave=False):
        if tokens := Tokens.of(each.text).words:
            if each.text not in encoded:
                encoded[each.text] = start.encoder.word_states([tokens])[0].astype(np.float16)
            examples.append(example_of(each, start.vocabulary) | {"states": encoded[each.text]})
    network = TaggerNetwork(len(start.words) + 1).to(DEVICE)
    set_weights(network, start.weights)

    def loss(batch: Sequence[Example]) -> Tensor:
        return tagger_loss(network, padded([each["states"] for each in batch]).float(), batch)

    batches = [
        batch
        for _ in range(epochs)
        for batch in batches_of(examples, lambda each: len(each["words"]), rng)
    ]
    optimise(loss, batches, [(network.parameters(), RATE)], "training the tagger")
    allowed = moves_in(examples) | start.weights["allowed"]
    return start.with_weights(weights_of(network) | {"allowed": allowed})


def moves_in(examples: Sequence[Example]) -> Array:
    return allowed_moves([(each["span_targets"], each["role_tags"]) for each in examples])


def example_of(instruction: Instruction, vocabulary: Mapping[str, int]) -> Example:
    tokens, spans, mentions = Tokens.of(instruction.text), instruction.spans, instruction.mentions
    example = inputs.frame_inputs(tokens, inputs.word_numbers(tokens, vocabulary), spans, mentions)
    acts = np.full(len(tokens.ranges), IGNORED)
    for span in spans:
        acts[tokens.within(span)] = np.argmax(span.acts)
    possible = inputs.possible_referents(mentions)
    meant = np.zeros_like(possible)
    for index, mention in enumerate(mentions):
        if mention.antecedents or is_pronoun(mention):
            names = [each for each in mention.antecedents if possible[index, each]]
            meant[index, names or [index]] = True
    patterns = read_logic(instruction.logic)
    unknown = np.full(len(spans), IGNORED), np.full((len(spans),) * 2, IGNORED)
    parts, relations = labels(spans, patterns) or unknown
    counts = inputs.possible_counts(tokens, example["shown"])
    return example | {
        "span_targets": tokens.tags(spans, mentions)[0],
        "act_targets": acts,
        "members": inputs.token_shares(tokens, mentions),
        "roles": inputs.role_numbers(mentions),
        "referents": possible,
        "meant": meant,
        "part_targets": parts,
        "relation_targets": relations,
        "counts": counts >= 0,
        "right_counts": np.isin(counts, [p.count for p in patterns if p.name in COUNTS]),
    }


def batches_of(
    examples: Sequence[Item], length: Callable[[Item], int], rng: random.Random
) -> list[list[Item]]:
    """Texts of one length go together, so that no token is padding."""
    by_length = defaultdict(list)
    for example in rng.sample(examples, len(examples)):
        by_length[length(example)].append(example)
    batches = [
        same[i : i + BATCH] for same in by_length.values() for i in range(0, len(same), BATCH)
    ]
    return rng.sample(batches, len(batches))


def _entropy(scores: Tensor, targets: Tensor) -> Tensor:
    return torch.nn.functional.cross_entropy(
        scores.flatten(0, -2), targets.flatten(), reduction="sum", label_smoothing=0.01
    )


def tagger_loss(network: TaggerNetwork, states: Tensor, examples: Sequence[Example]) -> Tensor:
    batch = {
        name: padded([each[name] for each in examples], IGNORED if "_targets" in name else 0)
        for name in examples[0].keys() - {"states"}
    }
    batch["words"] = batch["words"] * (torch.rand_like(batch["shown"]) > WORD_DROPOUT)
    tokens, spans, roles, acts = network.tags(states, batch["words"])
    parts, relations, counts = network.logic(tokens, *(batch[name] for name in FRAME_INPUTS))
    referents = network.referents(tokens, batch["members"], batch["roles"])
    total = _entropy(spans, batch["span_targets"]) + _entropy(roles, batch["role_tags"])
    total += 0.3 * _entropy(acts, batch["act_targets"])
    total += 2 * _entropy(parts, batch["part_targets"])
    total += 2 * _entropy(relations, batch["relation_targets"])
    total += marginal_loss(referents, batch["referents"], batch["meant"]).sum()
    possible, right = batch["counts"].flatten(1), batch["right_counts"].flatten(1)
    total += marginal_loss(counts.flatten(1), possible, right).sum()
    return total / (3 * BATCH)
