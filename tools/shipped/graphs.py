"""Exporting each network's arithmetic, without its weights, for ONNX Runtime."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any

import onnx
import torch
from transformers import BertModel

from lang_grounding.base.options import Options
from lang_grounding.learning.training.optimising import Tensor
from lang_grounding.learning.training.tagger_network import WIDTH as TAGGER_WIDTH
from lang_grounding.learning.training.tagger_network import TaggerNetwork
from lang_grounding.neural.encoder import LAYERS, WIDTH
from lang_grounding.neural.graph import GRAPHS
from tools.shipped.linker_network import LinkerNetwork

# The axes of each input. A number is fixed, and a name may take any size.
Axes = Mapping[str, Sequence[int | str]]
_ENCODER: Axes = {"vectors": ("batch", "piece", WIDTH)}
_TAGGER: Axes = {
    "states": (1, "word", len(LAYERS), WIDTH),
    "tokens": (1, "word", TAGGER_WIDTH),
    "members": (1, "mention", "word"),
    "roles": (1, "mention"),
    **dict.fromkeys(("words", "shown", "span_tags", "role_tags"), (1, "word")),
    **dict.fromkeys(("firsts", "lasts"), (1, "span", "word")),
}
_LINKER: Axes = {
    "said": ("word", WIDTH),
    "vectors": ("vector", WIDTH),
    "wording_tokens": ("wording", "length"),
    "spelling": ("word", "token"),
    "is_number": ("word",),
    "asked": ("asked",),
    "stretches": ("stretch", "asked"),
    "skills": ("stretch", "wording"),
    **dict.fromkeys(("token_vectors", "token_hints"), ("token",)),
    **dict.fromkeys(("traits", "traits_ties"), ("object", "trait")),
    **dict.fromkeys(("neighbours", "neighbours_ties"), ("object", "neighbour")),
}
_FLOATS = {"vectors", "states", "tokens", "members", "shown", "firsts", "lasts", "said"}
_FLOATS |= {"is_number", "stretches", "skills"}
_SAMPLE_SIZE = 3


class _Encoder(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        bert = BertModel.from_pretrained(Options.encoder, attn_implementation="eager")
        self.embeddings, self.encoder = bert.embeddings, bert.encoder

    def states(self, vectors: Tensor) -> Tensor:
        states = [self.embeddings(inputs_embeds=vectors)]
        for layer in self.encoder.layer:
            states.append(layer(states[-1]))
        return torch.stack([states[number] for number in LAYERS], 2)


def _export(name: str, network: Any, method: str, axes: Axes) -> None:
    network.forward = getattr(network, method)
    names = list(inspect.signature(network.forward).parameters)
    samples = tuple(
        torch.ones(
            [_SAMPLE_SIZE if isinstance(axis, str) else axis for axis in axes[each]],
            dtype=torch.float32 if each in _FLOATS else torch.int64,
        )
        for each in names
    )
    free = {
        each: {place: axis for place, axis in enumerate(axes[each]) if isinstance(axis, str)}
        for each in names
    }
    path = GRAPHS / f"{name}.onnx"
    torch.onnx.export(
        network.eval(),
        samples,
        path,
        input_names=names,
        dynamic_axes=free,
        export_params=False,
        do_constant_folding=False,
        opset_version=17,
        dynamo=False,
    )
    model = onnx.load(path)
    for each in model.graph.input:
        if each.name == "word":  # taggers differ in how many words they know
            each.type.tensor_type.shape.dim[0].dim_param = "known"
    onnx.save(model, path)


def export_graphs() -> None:
    _export("encoder", _Encoder(), "states", _ENCODER)
    for method in ("tags", "referents", "logic"):
        _export(f"tagger_{method}", TaggerNetwork(_SAMPLE_SIZE), method, _TAGGER)
    for method in ("meanings", "fits"):
        _export(f"linker_{method}", LinkerNetwork(WIDTH), method, _LINKER)
