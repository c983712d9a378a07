"""Loading the span model that the options name."""

from functools import cache
from pathlib import Path

from lang_grounding.encoder import load_encoder
from lang_grounding.options import Options
from lang_grounding.spans.clauses import ClauseSplitter
from lang_grounding.spans.spans import SpanModel
from lang_grounding.spans.tagger import Tagger
from lang_grounding.storage import SHIPPED, data_folder

SHIPPED_TAGGER = SHIPPED / "tagger.safetensors"


def trained_path(options: Options) -> Path:
    """Where `train --spans` puts the model."""
    name = "t5" if options.span_model == "t5" else "tagger.safetensors"
    return data_folder(options) / "spans" / name


@cache
def shipped_tagger(encoder: str) -> Tagger:
    return Tagger.load(SHIPPED_TAGGER, load_encoder(encoder))


def load_span_model(options: Options) -> SpanModel:
    if options.span_model == "clauses":
        return ClauseSplitter()
    if options.span_model == "t5":
        from lang_grounding.spans.t5 import T5Spans

        return T5Spans.load(trained_path(options), shipped_tagger(options.encoder))
    if trained_path(options).exists():
        return Tagger.load(trained_path(options), load_encoder(options.encoder))
    return shipped_tagger(options.encoder)
