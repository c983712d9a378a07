"""The thesis's four measures of span extraction, and how often the logic is right."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from statistics import fmean

from tqdm import tqdm

from lang_grounding.spans.logic import read_logic
from lang_grounding.spans.markup import Instruction
from lang_grounding.spans.spans import Span, SpanModel, Spans
from lang_grounding.world.words import words

CLOSE = 0.8
CHUNK = 32


def _normalised(spans: Sequence[Span]) -> list[str]:
    """Spans are compared without case, punctuation or "you", as in the thesis."""
    return [" ".join(word for word in words(span.text) if word != "you") for span in spans]


def _logic(text: str) -> set[str]:
    """One `then` is a `visit`, and the order of a `visit` means nothing."""
    found = set()
    for pattern in read_logic(text):
        name = "visit" if pattern.name == "then" and len(pattern.arguments) == 1 else pattern.name
        unordered = name in ("visit", "avoid", "keep", "patrol")
        found |= {f"{name}{each}" for each in pattern.arguments} if unordered else {str(pattern)}
    return found


def score_spans(model: SpanModel, instructions: Sequence[Instruction]) -> dict[str, float]:
    instructions = sorted(instructions, key=lambda each: len(each.text))
    starts = tqdm(range(0, len(instructions), CHUNK), "scoring", leave=False, disable=None)
    chunks = ([each.text for each in instructions[start : start + CHUNK]] for start in starts)
    return compare(instructions, [spans for chunk in chunks for spans in model.extract_all(chunk)])


def compare(instructions: Sequence[Instruction], found: Sequence[Spans]) -> dict[str, float]:
    commands, propositions, likeness, logic = [], [], [], []
    for instruction, spans in zip(instructions, found, strict=True):
        wanted, given = _normalised(instruction.spans), _normalised(spans.spans)
        commands.append(wanted == given)
        logic.append(_logic(instruction.logic) == _logic(spans.logic))
        propositions += [text in given for text in wanted]
        likeness += [
            max((SequenceMatcher(None, text, other).ratio() for other in given), default=0.0)
            for text in wanted
            if text not in given
        ]
    return {
        "command_accuracy": fmean(commands),
        "ap_accuracy": fmean(propositions or [1.0]),
        "wrong_ap_similarity": fmean(likeness or [1.0]),
        "wrong_ap_close_share": fmean([ratio > CLOSE for ratio in likeness] or [1.0]),
        "logic_accuracy": fmean(logic),
    }
