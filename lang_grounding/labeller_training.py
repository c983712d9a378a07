"""Training a labeller's low-rank adapter (Hu et al., LoRA) and its heads, with torch."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from lang_grounding.extras import needs_extra

with needs_extra("train"):
    import torch

RANK, HINTS = 24, 4
BATCH, RATE, WARM_UP = 128, 1.1e-3, 0.06
IMPOSSIBLE = -1e4


@dataclass(frozen=True)
class Example:
    """Labels may be partial: each head has [word, label], or [1, label] for the whole text,
    which is true for every label that may be right."""

    pieces: Sequence[int]
    owners: Sequence[int]  # each piece's word, or -1
    hints: Sequence[int]  # of each piece; empty if there are none
    allowed: Mapping[str, NDArray[Any]]
    # By head: the words of which at least one has a label other than the first.
    somewhere: Mapping[str, NDArray[Any]] = field(default_factory=dict)


class _Network:
    def __init__(self, bert: Any, heads: Mapping[str, int], device: str) -> None:
        self._bert = bert.requires_grad_(False).to(device).train()
        width = bert.config.hidden_size
        weights = {"hints": torch.zeros(HINTS, width)}
        for name, size in heads.items():
            weights[f"head.{name}"] = 0.02 * torch.randn(width, size)
            weights[f"bias.{name}"] = torch.zeros(size)
        for name, layer in bert.encoder.named_modules(prefix="encoder"):
            if isinstance(layer, torch.nn.Linear):
                inputs = layer.in_features
                weights[f"{name}.down"] = torch.randn(inputs, RANK) * inputs**-0.5
                weights[f"{name}.up"] = torch.zeros(RANK, layer.out_features)
                layer.register_forward_hook(self._adapter(name))
        self.weights = {name: each.to(device).requires_grad_() for name, each in weights.items()}

    def _adapter(self, name: str) -> Any:
        def adapt(_: Any, inputs: Any, output: Any) -> Any:
            return output + inputs[0] @ self.weights[f"{name}.down"] @ self.weights[f"{name}.up"]

        return adapt

    def states(self, pieces: Any, owners: Any, hints: Any, words: int) -> tuple[Any, Any]:
        """[example, word, width], and which of those words are no padding."""
        vectors = self._bert.embeddings.word_embeddings(pieces.clamp(min=0))
        vectors = vectors + self.weights["hints"][hints] * (hints >= 0)[..., None]
        states = self._bert(inputs_embeds=vectors, attention_mask=pieces >= 0).last_hidden_state
        share = (owners[:, None] == torch.arange(words, device=owners.device)[:, None]).float()
        return share / share.sum(-1, keepdim=True).clamp(min=1) @ states, share.any(-1)

    def scores(self, head: str, states: Any) -> Any:
        return (states @ self.weights[f"head.{head}"] + self.weights[f"bias.{head}"]).log_softmax(
            -1
        )


def train_labeller(
    bert: Any, examples: Sequence[Example], whole: str, epochs: int, seed: int = 0
) -> dict[str, NDArray[Any]]:
    """Give the weights. The head named `whole`, if there is one, labels the text as a whole."""
    torch.manual_seed(seed)
    rng, device = random.Random(seed), "cuda" if torch.cuda.is_available() else "cpu"
    heads = {name: allowed.shape[1] for name, allowed in examples[0].allowed.items()}
    network = _Network(bert, heads, device)
    schedule = [batch for _ in range(epochs) for batch in _batches(examples, rng)]
    optimiser = torch.optim.AdamW(network.weights.values(), weight_decay=0.05, fused=True)
    for step, batch in enumerate(tqdm(schedule, "fine-tuning", leave=False, disable=None)):
        ramp = min((step + 1) / (WARM_UP * len(schedule)), 1 - step / len(schedule))
        optimiser.param_groups[0]["lr"] = RATE * ramp
        optimiser.zero_grad()
        _loss(network, batch, whole, device).backward()
        torch.nn.utils.clip_grad_norm_(network.weights.values(), 1.0, foreach=True)
        optimiser.step()
    return {name: weight.detach().cpu().numpy() for name, weight in network.weights.items()}


def _batches(examples: Sequence[Example], rng: random.Random) -> list[list[Example]]:
    """Texts of about one length go together, so that little is padding."""
    ordered = sorted(examples, key=lambda each: len(each.pieces) * rng.uniform(0.8, 1.2))
    batches = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
    return rng.sample(batches, len(batches))


def _loss(network: _Network, batch: Sequence[Example], whole: str, device: str) -> Any:
    def padded(rows: Sequence[Any], length: int, filler: int | bool) -> Any:
        table = np.full((len(rows), length, *np.shape(rows[0])[1:]), filler)
        for line, row in zip(table, rows, strict=True):
            line[: len(row)] = row
        return torch.from_numpy(table).to(device)

    length = max(len(each.pieces) for each in batch)
    words = 1 + max(max(each.owners) for each in batch)
    pieces = padded([each.pieces for each in batch], length, -1)
    owners = padded([each.owners for each in batch], length, -1)
    hints = padded([each.hints for each in batch], length, -1)
    states, real = network.states(pieces, owners, hints, words)
    means = states.sum(1, keepdim=True) / real.sum(1)[:, None, None]
    total = 0.0
    for head in batch[0].allowed:
        scores = network.scores(head, means if head == whole else states)
        allowed = padded([each.allowed[head] for each in batch], scores.shape[1], True)
        losses = -scores.masked_fill(~allowed, IMPOSSIBLE).logsumexp(-1)
        total += losses.sum() * (1.0 if head == whole else 0.3)
        suspects = padded([each.somewhere.get(head, ()) for each in batch], scores.shape[1], False)
        likeliest = scores[..., 1:].logsumexp(-1).masked_fill(~suspects, IMPOSSIBLE).amax(1)
        total -= 0.3 * (likeliest * suspects.any(1)).sum()
    return total / len(batch)
