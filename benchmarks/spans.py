"""Span extraction alone, on frames that the tagger was not trained on."""

from pathlib import Path

from benchmarks.huric import multi_frame_accuracy
from benchmarks.sampling import sampled
from lang_grounding import Options
from lang_grounding.base.arrays import Array
from lang_grounding.learning.training.tagger_training import train_tagger, untrained_tagger
from lang_grounding.spans.clauses import ClauseSplitter
from lang_grounding.spans.markup import Instruction, read_instructions
from lang_grounding.spans.metrics import score_spans
from lang_grounding.spans.models import shipped_tagger
from tools.shipped.corpus import TRAINING, read_labelled, world_folders

PUBLISHED = {"command_accuracy": 0.9195, "ap_accuracy": 0.9462}
CAVEATS = {
    "withheld_*": "component: spans; a shorter training",
    "t5_*": "component: spans; option changed",
    "clauses_*": "component: spans; option changed",
    "*": "component: spans",
}
DOMAINS = ("gardening", "cooking", "cleaning", "navigation", "manipulation")
# Five trainings have to fit in 20 minutes, so each is shorter than the shipped model's.
DOMAIN_EPOCHS = 3
T5_EXAMPLES = 1_300  # as many as the thesis had


def _instructions() -> list[Instruction]:
    rows = (row for folder in world_folders() for row in read_labelled(folder))
    general = read_instructions(sorted(TRAINING.glob("instructions/*.jsonl")))
    return general + [row.instruction for row in rows if row.act.is_order]


def measure_product(data: Path, sample: int | None = None) -> dict[str, float]:
    """The shipped tagger."""
    tagger, test = shipped_tagger(Options.encoder), [i for i in _instructions() if i.withheld]
    figures = {"instructions": len(test), **score_spans(tagger, sampled(test, sample))}
    return figures | {"huric_multi_frame": multi_frame_accuracy(tagger, data)}


def measure(data: Path, full: bool) -> dict[str, float]:
    instructions, tagger = _instructions(), shipped_tagger(Options.encoder)
    seeds = [each for each in instructions if not each.withheld]
    test = [each for each in instructions if each.withheld]
    figures, encoded = measure_product(data), dict[str, Array]()
    figures["clauses_command_accuracy"] = score_spans(ClauseSplitter(), test)["command_accuracy"]
    for domain in DOMAINS:
        own = [each for each in instructions if each.domain == domain]
        others = [each for each in instructions if each.domain not in (domain, "")]
        # The shipped adapter has seen every domain, so these are heads over the plain encoder.
        start = untrained_tagger(Options.encoder, others)
        trained = train_tagger(others, DOMAIN_EPOCHS, start, encoded)
        scores = score_spans(trained, own[:: 1 + len(own) // 800])
        figures[f"withheld_{domain}"] = scores["command_accuracy"]
    figures["withheld_domain_min"] = min(figures[f"withheld_{domain}"] for domain in DOMAINS)
    if full:
        from lang_grounding.spans.t5 import BASE, T5Spans

        t5 = T5Spans(BASE, tagger)
        t5.train(seeds[:: len(seeds) // T5_EXAMPLES], 1)
        figures |= {f"t5_{name}": value for name, value in score_spans(t5, test[::4]).items()}
        figures["t5_huric_multi_frame"] = multi_frame_accuracy(t5, data)
    return figures
