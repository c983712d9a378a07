"""Span extraction, learned afresh from the project's instructions and tested on other frames."""

from pathlib import Path

from benchmarks.huric import multi_frame_accuracy
from lang_grounding import Options
from lang_grounding.encoder import load_encoder
from lang_grounding.spans.augment import augmented
from lang_grounding.spans.clauses import ClauseSplitter
from lang_grounding.spans.markup import read_instructions
from lang_grounding.spans.metrics import score_spans
from lang_grounding.spans.tagger_training import EncodedTexts, train_tagger

PUBLISHED = {"command_accuracy": 0.9195, "ap_accuracy": 0.9462}
TRAINING = Path(__file__).parent.parent / "training"
DOMAINS = ("gardening", "cooking", "cleaning", "navigation", "manipulation")
# Six trainings have to fit in 20 minutes, so each is shorter than the shipped model's.
EPOCHS, DOMAIN_EPOCHS = 4, 3
T5_EXAMPLES = 1_300  # as many as the thesis had


def measure(data: Path, full: bool) -> dict[str, float]:
    instructions = read_instructions(sorted(TRAINING.rglob("*.jsonl")))
    seeds = [each for each in instructions if not each.withheld]
    test = [each for each in instructions if each.withheld]
    texts = EncodedTexts(load_encoder(Options.encoder))
    tagger = train_tagger(augmented(seeds), texts, EPOCHS)
    figures = score_spans(tagger, test)
    figures["huric_multi_frame"] = multi_frame_accuracy(tagger, data)
    figures["clauses_command_accuracy"] = score_spans(ClauseSplitter(), test)["command_accuracy"]
    for domain in DOMAINS:
        own = [each for each in instructions if each.domain == domain]
        others = [each for each in instructions if each.domain != domain]
        scores = score_spans(
            train_tagger(others, texts, DOMAIN_EPOCHS), own[:: 1 + len(own) // 800]
        )
        figures[f"withheld_{domain}"] = scores["command_accuracy"]
    figures["withheld_domain_min"] = min(figures[f"withheld_{domain}"] for domain in DOMAINS)
    if full:
        from lang_grounding.spans.t5 import BASE, T5Spans

        t5 = T5Spans(BASE, tagger)
        t5.train(seeds[:: len(seeds) // T5_EXAMPLES], 1)
        figures |= {f"t5_{name}": value for name, value in score_spans(t5, test[::4]).items()}
        figures["t5_huric_multi_frame"] = multi_frame_accuracy(t5, data)
    return figures
