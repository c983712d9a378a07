"""What span extraction hands on. Offsets count characters, and an end is not included."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Protocol

from lang_grounding.base.status import InputError
from lang_grounding.spans.command import Command
from lang_grounding.spans.speech_acts import Mark, Part, SpeechAct

MAX_SPANS = 30
ACTS = (
    *("go", "pass", "leave", "step", "put", "get", "drop", "open", "close", "lock", "unlock"),
    *("on", "off", "fill", "empty", "clean", "charge", "heat", "cool", "cut", "inspect", "make"),
    *("touch", "other"),
)


class Role(str, Enum):
    """The part that a mention plays. The values are the letters of the markup, in stored order."""

    VERB = "v"
    THING = "t"
    GOAL = "d"  # a destination or a recipient
    SOURCE = "s"
    QUALIFIER = "m"
    NEGATION = "n"
    QUANTITY = "q"
    EXCEPTION = "x"
    MEANS = "w"
    WITHDRAWN = "z"


@dataclass(frozen=True)
class Mention:
    """Words that play one role in a span, or in the talk around the spans."""

    role: str
    start: int
    end: int
    text: str
    antecedents: tuple[int, ...] = ()  # of a pronoun: indexes of other mentions, likeliest first


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    text: str
    proposition: int  # from 1; a span that says an earlier one again has that one's number
    acts: tuple[float, ...] = ()  # a probability for each of `ACTS`
    annotated: str = ""  # with each referent's number: "fill it[1]"
    resolved: str = ""  # with each pronoun replaced: "fill the can"

    @property
    def act(self) -> str:
        """The likeliest; empty if the span model gives none."""
        return ACTS[self.acts.index(max(self.acts))] if self.acts else ""


@dataclass(frozen=True)
class Spans:
    command: Command
    spans: tuple[Span, ...] = ()
    mentions: tuple[Mention, ...] = ()
    frame: str = ""  # "first {1}, and never {2}"
    logic: str = ""  # "visit(1) & avoid(2)"
    confidence: float = 1.0  # in the logic
    act: SpeechAct = SpeechAct.TASK
    marks: tuple[Mark, ...] = ()

    @property
    def may_hold_tasks(self) -> bool:
        """A rule is read for its formula, and the name that an order calls may be this robot's."""
        if self.act is SpeechAct.ELSEWHERE:
            return bool(self.marked(Part.WHO))
        return self.act.is_order or self.act in (SpeechAct.RULE, SpeechAct.FORBID)

    def span(self, proposition: int) -> Span:
        return next(span for span in self.spans if span.proposition == proposition)

    def mark(self, kind: Part, start: int, end: int) -> Mark:
        return Mark(kind, start, end, self.command.text[start:end])

    def marked(self, *kinds: Part) -> list[Mark]:
        return [mark for mark in self.marks if mark.kind in kinds]

    def stretch(self, propositions: Sequence[int]) -> tuple[int, int]:
        """The range of text from the first of some propositions to the last."""
        spans = list(map(self.span, propositions))
        return min(span.start for span in spans), max(span.end for span in spans)

    def surroundings(self, start: int, end: int) -> tuple[int, int]:
        """A range of text, widened up to the spans on either side."""
        before = [span.end for span in self.spans if span.end <= start]
        after = [span.start for span in self.spans if span.start >= end]
        return max(before, default=0), min(after, default=len(self.command.text))


Stretch = Mark | Span | Mention


def overlap(one: Stretch, other: Stretch) -> int:
    """In characters."""
    return max(0, min(one.end, other.end) - max(one.start, other.start))


def lies_in(inner: Stretch, outer: Stretch) -> bool:
    """The tagger's heads may differ about a boundary, so most of it will do."""
    return 2 * overlap(inner, outer) > inner.end - inner.start


class SpanModel(Protocol):
    def extract(self, command: Command) -> Spans: ...

    def extract_all(self, texts: Sequence[str]) -> list[Spans]:
        """For scoring; quicker than one at a time."""


def check_span_count(spans: Sequence[Span]) -> None:
    if len(spans) > MAX_SPANS:
        raise InputError(f"The command is over the limit of {MAX_SPANS} clauses.")


def lift(text: str, spans: Sequence[Span]) -> str:
    """The frame: the text with each span replaced by its proposition's number."""
    pieces, position = [], 0
    for span in spans:
        pieces += [text[position : span.start], f"{{{span.proposition}}}"]
        position = span.end
    return "".join([*pieces, text[position:]])
