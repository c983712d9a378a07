"""Orders that come back to an earlier one, as in "close it, open it, then close it"."""

from dataclasses import replace

from lang_grounding.spans.logic import SEQUENCES, Pattern, read_logic, show_logic
from lang_grounding.spans.spans import Span, Spans, lift
from lang_grounding.spans.speech_acts import Part


def with_returns(spans: Spans) -> Spans:
    """The tagger may take the return for a mere echo. The listener tells whether it is an order."""

    def is_ordered(span: Span) -> bool:
        middle = (span.start + span.end) / 2
        return any(m.kind is Part.DO and m.start < middle < m.end for m in spans.marks)

    patterns = read_logic(spans.logic)
    sequences = [pattern for pattern in patterns if pattern.name in SEQUENCES]
    if len(sequences) != 1 or any(len(argument) > 1 for argument in sequences[0].arguments):
        return spans
    order, own = sequences[0].propositions, list(spans.spans)
    for index, span in enumerate(spans.spans):
        before = [each.proposition for each in spans.spans[:index]]
        said = before.count(span.proposition) + 1
        echo = 0 < sequences[0].propositions.count(span.proposition) < said
        if echo and before[-1] != span.proposition and is_ordered(span):
            own[index] = replace(span, proposition=max(each.proposition for each in own) + 1)
            previous = own[index - 1].proposition
            place = order.index(previous) + 1 if previous in order else len(order)
            order.insert(place, own[index].proposition)
    if own == list(spans.spans):
        return spans
    patterns[patterns.index(sequences[0])] = Pattern("then", tuple((n,) for n in order))
    frame = lift(spans.command.text, own)
    return replace(spans, spans=tuple(own), frame=frame, logic=show_logic(patterns))
