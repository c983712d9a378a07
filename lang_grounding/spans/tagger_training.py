"""Training the tagger's head, with torch."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from tqdm import tqdm

from lang_grounding.encoder import Encoder
from lang_grounding.extras import needs_extra
from lang_grounding.spans import inputs, network
from lang_grounding.spans.coreference import is_name, is_pronoun
from lang_grounding.spans.frames import IGNORED, labels
from lang_grounding.spans.logic import COUNTS, read_logic
from lang_grounding.spans.markup import Instruction
from lang_grounding.spans.tagger import Tagger
from lang_grounding.spans.tokens import Tokens, allowed_moves
from lang_grounding.storage import Array

with needs_extra("train"):
    import torch
    from torch.nn import functional

BATCH, RATE, DROPOUT, WORD_DROPOUT = 32, 4e-3, 0.2, 0.1
MIN_WORD_COUNT = 4
Example = dict[str, Array]


class _Trainable(network.Network):
    def __init__(self, encoder_width: int, words: int, device: str) -> None:
        sizes = network.shapes(encoder_width, words)
        weights = {name: torch.randn(size) * 0.6 * size[0] ** -0.5 for name, size in sizes.items()}
        weights["mix"] = torch.full(sizes["mix"], 0.5)
        weights["word"] = 0.3 * torch.randn(sizes["word"])
        self.lstms = {
            name: torch.nn.LSTM(
                network.WIDTH, network.HIDDEN, batch_first=True, bidirectional=True
            ).to(device)
            for name in ("lower", "upper", "frame")
        }
        own = {name: weight.to(device).requires_grad_() for name, weight in weights.items()}
        for name, lstm in self.lstms.items():
            own |= {f"{name}.{key}": weight for key, weight in lstm.named_parameters()}
        super().__init__(own)

    def dropout(self, x: Any) -> Any:
        return x * (torch.rand_like(x) > DROPOUT) / (1 - DROPOUT)

    def peak(self, x: Any) -> Any:
        return x.amax(1)

    def lstm(self, x: Any, name: str) -> Any:
        return self.lstms[name](x)[0]


class EncodedTexts:
    """The encoder's states, kept so that several trainings can share them."""

    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder
        self.states: dict[str, Array] = {}

    def add(self, texts: Sequence[str]) -> None:
        new = [text for text in dict.fromkeys(texts) if text not in self.states]
        for start in tqdm(range(0, len(new), 200), "encoding", leave=False, disable=not new):
            chunk = new[start : start + 200]
            states = inputs.encoded(self.encoder, list(map(Tokens.of, chunk)))
            self.states |= zip(chunk, (each.astype(np.float16) for each in states), strict=True)


def train_tagger(
    instructions: Sequence[Instruction],
    texts: EncodedTexts,
    epochs: int,
    start: Tagger | None = None,
    seed: int = 0,
) -> Tagger:
    """Learn from nothing, or go on from another tagger and keep its words."""
    torch.manual_seed(seed)
    rng, device = random.Random(seed), "cuda" if torch.cuda.is_available() else "cpu"
    instructions = [each for each in instructions if each.text.strip()]
    texts.add([each.text for each in instructions])
    words = start.words if start else _frequent_words(instructions)
    vocabulary = {word: number for number, word in enumerate(words, 1)}
    examples = [_example(each, texts.states[each.text], vocabulary) for each in instructions]
    model = _Trainable(texts.encoder.width, len(words) + 1, device)
    for name, weight in model.w.items() if start else ():
        weight.data.copy_(torch.from_numpy(start.weights[name].astype(np.float32)))  # type: ignore[union-attr]
    schedule = [batch for _ in range(epochs) for batch in _batches(examples, rng)]
    optimiser = torch.optim.AdamW(model.w.values(), weight_decay=0.05, fused=True)
    for step, batch in enumerate(tqdm(schedule, "training the tagger", leave=False)):
        ramp = min((step + 1) / (0.05 * len(schedule)), 1 - step / len(schedule))
        optimiser.param_groups[0]["lr"] = RATE * ramp * (0.5 if start else 1)
        optimiser.zero_grad()
        _loss(model, _stacked(batch, device)).backward()
        torch.nn.utils.clip_grad_norm_(model.w.values(), 2.0, foreach=True)
        optimiser.step()
    weights = {
        name: weight.detach().cpu().numpy().astype(np.float16) for name, weight in model.w.items()
    }
    allowed = allowed_moves([(each["span_targets"], each["role_tags"]) for each in examples])
    return Tagger(
        texts.encoder,
        weights | {"allowed": allowed | (start.weights["allowed"] if start else False)},
        words,
    )


def _frequent_words(instructions: Sequence[Instruction]) -> list[str]:
    """Words are counted once for each frame, so that augmented copies do not make one frequent."""
    by_frame = {each.frame: Tokens.of(each.text).words for each in reversed(instructions)}
    counts = Counter(word for words in by_frame.values() for word in set(words))
    frequent = (word for word, count in counts.items() if count >= MIN_WORD_COUNT)
    return [inputs.NUMBER, *sorted(word for word in frequent if not word.isdecimal())]


def _example(instruction: Instruction, states: Array, vocabulary: Mapping[str, int]) -> Example:
    tokens, spans, mentions = Tokens.of(instruction.text), instruction.spans, instruction.mentions
    example = inputs.frame_inputs(tokens, inputs.word_numbers(tokens, vocabulary), spans, mentions)
    acts = np.full(len(states), IGNORED)
    for span in spans:
        acts[tokens.within(span)] = np.argmax(span.acts)
    meant = np.zeros((len(mentions),) * 2, dtype=bool)
    for index, mention in enumerate(mentions):
        if is_pronoun(mention):
            meant[index, [i for i in mention.antecedents if is_name(mentions[i])] or [index]] = True
    patterns = read_logic(instruction.logic)
    unknown = np.full(len(spans), IGNORED), np.full((len(spans),) * 2, IGNORED)
    parts, relations = labels(spans, patterns) or unknown
    counts = inputs.possible_counts(tokens, example["shown"])
    return example | {
        "states": states,
        "span_targets": tokens.tags(spans, mentions)[0],
        "act_targets": acts,
        "members": inputs.membership(tokens, mentions),
        "roles": inputs.role_numbers(mentions),
        "referents": inputs.possible_referents(mentions),
        "meant": meant,
        "part_targets": parts,
        "relation_targets": relations,
        "counts": counts >= 0,
        "right_counts": np.isin(counts, [p.count for p in patterns if p.name in COUNTS]),
    }


def _batches(examples: Sequence[Example], rng: random.Random) -> list[list[Example]]:
    """Texts of one length go together, so that no token is padding."""
    by_length: dict[int, list[Example]] = {}
    for example in rng.sample(examples, len(examples)):
        by_length.setdefault(len(example["states"]), []).append(example)
    batches = [
        same[i : i + BATCH] for same in by_length.values() for i in range(0, len(same), BATCH)
    ]
    return rng.sample(batches, len(batches))


def _stacked(batch: Sequence[Example], device: str) -> dict[str, Any]:
    stacked = {}
    for name, first in batch[0].items():
        size = np.max([example[name].shape for example in batch], axis=0).clip(1)
        whole = np.full(
            (len(batch), *size), IGNORED if name.endswith("_targets") else 0, first.dtype
        )
        for row, example in zip(whole, batch, strict=True):
            row[tuple(map(slice, example[name].shape))] = example[name]
        stacked[name] = torch.from_numpy(whole).to(device)
    return stacked


def _loss(model: _Trainable, batch: dict[str, Any]) -> Any:
    def entropy(scores: Any, targets: Any) -> Any:
        flat = scores.flatten(0, -2), targets.flatten()
        return functional.cross_entropy(*flat, reduction="sum", label_smoothing=0.02)

    def marginal(scores: Any, possible: Any, right: Any) -> Any:
        totals = [scores.masked_fill(~mask, -1e4).logsumexp(-1) for mask in (possible, right)]
        return ((totals[0] - totals[1]) * right.any(-1)).sum()

    batch["words"] = batch["words"] * (torch.rand_like(batch["shown"]) > WORD_DROPOUT)
    tokens = model.tokens(batch["states"].float(), batch["words"])
    spans, roles, acts = model.tags(tokens)
    parts, relations, counts = model.logic(tokens, batch)
    referents = model.referents(tokens, batch["members"], batch["roles"])
    total = entropy(spans, batch["span_targets"]) + entropy(roles, batch["role_tags"])
    total += 0.3 * entropy(acts, batch["act_targets"])
    total += entropy(parts, batch["part_targets"]) + entropy(relations, batch["relation_targets"])
    total += marginal(referents, batch["referents"], batch["meant"])
    total += marginal(
        counts.flatten(1), batch["counts"].flatten(1), batch["right_counts"].flatten(1)
    )
    return total / (10 * BATCH)
