"""The encoder under a low-rank adapter (Hu et al., LoRA), in torch."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from transformers import AutoModel

from lang_grounding.learning.training.optimising import DEVICE, Tensor, padded
from lang_grounding.neural.encoder import LAYERS, Pieces
from lang_grounding.neural.hub import pretrained

GROUP = 24  # texts of about one length that are encoded together


def _add_adapter(layer: Any, inputs: Any, output: Tensor) -> Tensor:
    return output + inputs[0] @ layer.down @ layer.up


def adaptable(name: str, rank: int, hints: int = 0) -> Any:
    """A transformers model of which only the adapter, and any hints, can be trained."""
    model = pretrained(AutoModel, name, add_pooling_layer=False).requires_grad_(False)
    for layer in model.encoder.modules():
        if isinstance(layer, torch.nn.Linear):
            inputs = layer.in_features
            layer.down = torch.nn.Parameter(torch.randn(inputs, rank) * inputs**-0.5)
            layer.up = torch.nn.Parameter(torch.zeros(rank, layer.out_features))
            layer.register_forward_hook(_add_adapter)
    if hints:
        model.hints = torch.nn.Parameter(torch.zeros(hints, model.config.hidden_size))
    return model.to(DEVICE).eval()  # dropout would double the time on a CPU


def trainable(model: Any) -> list[Tensor]:
    return [each for each in model.parameters() if each.requires_grad]


def word_states(model: Any, texts: Sequence[Pieces], hints: Sequence[int] = ()) -> Tensor:
    """[text, word, layer, width], as `Encoder.word_states` gives them. Padding is zero."""
    numbers = padded([np.array(each.numbers) for each in texts], -1)
    owners = padded([np.array(each.owners) for each in texts], -1)
    vectors = model.embeddings.word_embeddings(numbers.clamp(min=0))
    if hints:
        vectors = vectors + model.hints[list(hints)][:, None]
    outputs = model(inputs_embeds=vectors, attention_mask=numbers >= 0, output_hidden_states=True)
    depth = len(outputs.hidden_states) - 1
    states = torch.stack([outputs.hidden_states[each * depth // LAYERS[-1]] for each in LAYERS], 2)
    words = torch.arange(int(owners.max()) + 1, device=DEVICE)
    share = (owners[:, None] == words[:, None]).float()
    return torch.einsum("twp,tpld->twld", share / share.sum(-1, keepdim=True).clamp(min=1), states)


def ragged_states(model: Any, texts: Sequence[Pieces], hints: Sequence[int]) -> list[Tensor]:
    """For each text, [word, layer, width]."""
    order = sorted(range(len(texts)), key=lambda index: len(texts[index].numbers))
    found = {}
    for group in np.array_split(order, 1 + len(order) // GROUP):
        states = word_states(model, [texts[i] for i in group], [hints[i] for i in group])
        for index, own in zip(group, states.unbind(), strict=True):
            found[index] = own[: max(texts[index].owners) + 1]
    return [found[index] for index in range(len(texts))]
