"""Training a span model on all the instructions that it has ever been given.

It serves every world, so it is also checked on general instructions that it has not seen.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from lang_grounding.base.files import rows_text
from lang_grounding.base.options import Options
from lang_grounding.base.status import InputError
from lang_grounding.learning.training.comparison import Comparison, Training, may_install, spread
from lang_grounding.spans.augment import augmented
from lang_grounding.spans.markup import Instruction, InstructionRow, read_instructions
from lang_grounding.spans.metrics import score_spans
from lang_grounding.spans.models import load_span_model, shipped_tagger, trained_path
from lang_grounding.spans.spans import SpanModel
from lang_grounding.spans.tagger import Tagger
from lang_grounding.stored.folders import earlier_path, inputs_path, is_earlier, keep_inputs

if TYPE_CHECKING:
    from lang_grounding.spans.t5 import T5Spans

GENERAL = Path(__file__).parent / "general_instructions.jsonl"
MAX_CHECKED, NOISE = 200, 0.04
SHARES = (1.0, 0.8, 0.6, 0.4)
MIN_REHEARSED, REHEARSED_PER_ROW = 120, 4


def train_span_model(
    given: Sequence[Instruction], options: Options, epochs: int, afresh: bool, force: bool
) -> Training:
    """A row takes the place of a kept one with its text, so that it can mend it."""
    if options.span_model == "clauses":
        raise InputError("the clause splitter has nothing to train")
    path, mended = trained_path(options), {each.text for each in given}
    kept = (
        [] if afresh or not inputs_path(path).exists() else read_instructions([inputs_path(path)])
    )
    own = [*(each for each in kept if each.text not in mended), *given]
    in_use: SpanModel | None = (
        None if options.span_model == "t5" else shipped_tagger(options.encoder)
    )
    start = path if is_earlier(path) else earlier_path(path)
    is_continued = False
    with suppress(InputError):  # there may be none, or a damaged one
        in_use = load_span_model(options)
        is_continued = not afresh and start.exists()
    general = read_instructions([GENERAL])
    checked = [each for each in general if each.withheld and each.text not in mended]
    rehearsed = [each for each in general if not each.withheld]
    first = start if is_continued else None
    candidates: Iterable[Tagger | T5Spans]
    if options.span_model == "t5":
        candidates = [_t5(own, first, epochs, options)]
    else:
        candidates = _taggers(own, rehearsed, first, epochs, options)
    sets = {"your instructions": spread(own, MAX_CHECKED), "general instructions": checked}
    before = _scores(in_use, sets) if in_use else {}
    for model in candidates:
        after = _scores(model, sets) if in_use else {}
        comparisons = [
            Comparison(what, total, old, after[what, total], round(NOISE * total))
            for (what, total), old in before.items()
        ]
        if may_install(comparisons, force):
            break
    if not may_install(comparisons, force):
        advice = "Try more rows or fewer --epochs."
        return Training(path, comparisons, installed=False, notes=[advice])
    rows = (InstructionRow(marked=each.marked, logic=each.logic) for each in own)
    keep_inputs(path, rows_text(rows), afresh=afresh, uses_earlier=is_continued)
    model.save(path)
    notes = [f"Learned from {len(own)} instructions, which are kept in {inputs_path(path)}"]
    return Training(path, comparisons, installed=True, notes=notes)


def _taggers(
    own: Sequence[Instruction],
    general: Sequence[Instruction],
    start: Path | None,
    epochs: int,
    options: Options,
) -> Iterator[Tagger]:
    """The trained one, then blends with the one that it started from, which forget less of other
    wordings. It also rehearses general instructions as it learns."""
    from lang_grounding.learning.training.tagger_training import train_tagger

    shipped = shipped_tagger(options.encoder)
    rows = augmented(own) + spread(general, max(MIN_REHEARSED, REHEARSED_PER_ROW * len(own)))
    first = Tagger.load(start, options.encoder) if start else shipped
    trained = train_tagger(rows, epochs, first)
    for share in SHARES:
        weights = {
            name: (share * new + (1 - share) * first.weights[name]).astype(new.dtype)
            for name, new in trained.weights.items()
            if new.dtype.kind == "f" and new is not first.weights[name]
        }
        yield trained.with_weights(weights)


def _t5(
    own: Sequence[Instruction],
    start: Path | None,
    epochs: int,
    options: Options,
) -> "T5Spans":
    from lang_grounding.spans.t5 import BASE, T5Spans

    model = T5Spans(start or BASE, shipped_tagger(options.encoder))
    model.train(own, epochs)
    return model


def _scores(model: SpanModel, sets: dict[str, list[Instruction]]) -> dict[tuple[str, int], int]:
    """How many are right, by what was counted and of how many."""
    counts = {}
    for what, rows in sets.items():
        scores, total = score_spans(model, rows), len(rows)
        counts[f"{what} with the right spans", total] = round(scores["command_accuracy"] * total)
        counts[f"{what} with the right logic", total] = round(scores["logic_accuracy"] * total)
    return counts
