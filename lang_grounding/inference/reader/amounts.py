"""The level that a number is to reach."""

from typing import NamedTuple

from lang_grounding.inference.reader.descriptions import Utterance
from lang_grounding.inference.reader.wordings import Hint
from lang_grounding.spans.spans import Span
from lang_grounding.spans.speech_acts import Mark, Part
from lang_grounding.world.numbers import is_again, is_proportion
from lang_grounding.world.words import words

MEASURES = (Part.LEVEL, Part.CHANGE, Part.AMOUNT, Part.REPEAT)


class Amount(NamedTuple):
    """What a span says about how much. With no number it asks for any change: "turn it up"."""

    number: float | None = None
    kind: Part | None = None
    used: tuple[Mark, ...] = ()

    def target(self, direction: Hint, now: float, is_stock: bool) -> tuple[str, float] | None:
        """A comparison and a value. There may be more of a stock than was asked for."""
        if self.number is None:
            if direction is Hint.SET:
                return None
            if not is_stock:
                return (">" if direction is Hint.RAISE else "<"), now
            return (">=", now + 1) if direction is Hint.RAISE else ("<=", now - 1)
        if self.kind is Part.LEVEL or (direction is Hint.SET and self.kind is Part.AMOUNT):
            level = self.number
        elif direction is Hint.SET or self.number <= 0:
            return None
        else:
            level = round(now + (self.number if direction is Hint.RAISE else -self.number), 9)
        if not is_stock:
            return "=", level
        is_down = direction is Hint.LOWER or (direction is Hint.SET and level < now)
        return "<=" if is_down else ">=", level


def amount_in(utterance: Utterance, span: Span, counts: bool) -> Amount | None:
    """None if the span has several numbers, or a measure that is no plain number. `counts` says
    whether a count of things is the amount, as in "make four planks"."""
    marks = [m for m in utterance.spans.marked(*MEASURES) if utterance.span_at(m) == span]
    counted = [m for head in utterance.heads_of(span) for m in head.marks if m.kind is Part.AMOUNT]
    marks += counted if counts else []
    said = {
        index: mark
        for mark in reversed(marks)
        for index in utterance.words_in(mark.start, mark.end)
    }
    numbers = [index for index in said if utterance.words[index].number is not None]
    vague = [mark for mark in marks if not utterance.numbers_in(mark)]
    if len(numbers) > 1 or any(mark.kind in (Part.LEVEL, Part.AMOUNT) for mark in vague):
        return None
    if any(is_proportion(words(mark.text)) for mark in marks if mark.kind is not Part.REPEAT):
        return None
    if not numbers:
        return Amount(
            used=tuple(
                mark for mark in marks if mark.kind is Part.CHANGE or is_again(words(mark.text))
            )
        )
    mark = said[numbers[0]]
    if utterance.words[numbers[0]].is_ordinal and mark.kind is not Part.LEVEL:  # "by a third"
        return None
    return Amount(utterance.numbers_in(mark)[0], mark.kind, tuple(marks))
