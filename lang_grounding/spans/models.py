"""Loading the span model that the options name."""

from functools import cache
from pathlib import Path

from lang_grounding.base.options import Options
from lang_grounding.spans.clauses import ClauseSplitter
from lang_grounding.spans.spans import SpanModel
from lang_grounding.spans.tagger import KIND, Tagger
from lang_grounding.stored.folders import data_folder
from lang_grounding.stored.model_files import SHIPPED, load_model

SHIPPED_TAGGER = SHIPPED / "tagger.safetensors"


def trained_path(options: Options) -> Path:
    """Where `train --spans` puts the model."""
    name = "t5" if options.span_model == "t5" else "tagger.safetensors"
    return data_folder(options) / "spans" / name


@cache
def shipped_tagger(encoder: str) -> Tagger:
    return Tagger.load(SHIPPED_TAGGER, encoder)


@cache
def familiar_words() -> frozenset[str]:
    """The everyday words of the shipped tagger's training."""
    return frozenset(load_model(SHIPPED_TAGGER, KIND)[1]["words"])


def load_span_model(options: Options) -> SpanModel:
    if options.span_model == "clauses":
        return ClauseSplitter()
    if options.span_model == "t5":
        from lang_grounding.spans.t5 import T5Spans

        return T5Spans.load(trained_path(options), shipped_tagger(options.encoder))
    if trained_path(options).exists():
        return Tagger.load(trained_path(options), options.encoder)
    return shipped_tagger(options.encoder)
