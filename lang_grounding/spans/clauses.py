"""The span model that needs no training: it cuts at punctuation and conjunctions.

It knows order and prohibitions. A word of logic that it cannot follow is refused, not skipped.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from lang_grounding.base.status import Refusal, Status
from lang_grounding.spans.command import Command
from lang_grounding.spans.logic import Pattern, show_logic
from lang_grounding.spans.spans import Span, Spans, check_span_count, lift

_NEGATIONS = (
    r"never|(?:do|must|should) not|not to|don['\u2019]?t|avoid(?:ing)?|without|(?:stay|keep) out of"
)
_JOINTS = r"and|then|but|after that|afterwards|after|before|first|finally|please"
_CUT = re.compile(rf"(?:\s*(?:[,;.!?]|\b(?:{_NEGATIONS}|{_JOINTS})\b)\s*)+", re.IGNORECASE)
_BEYOND = re.compile(r"\b(?:if|unless|whenever|forever|either)\b", re.IGNORECASE)


class ClauseSplitter:
    def extract(self, command: Command) -> Spans:
        text = command.text
        if word := _BEYOND.search(text):
            cause = f"I cannot follow '{word[0]}' with the clause splitter; it needs the tagger."
            raise Refusal(Status.UNSUPPORTED, cause)
        cuts = [(0, 0), *(cut.span() for cut in _CUT.finditer(text)), (len(text), len(text))]
        spans: list[Span] = []
        joints = []
        joint_start = 0
        for (_, after), (before, _) in pairwise(cuts):
            if clause := re.search(r"\w(?:.*\w)?", text[after:before]):
                start, end = after + clause.start(), after + clause.end()
                spans.append(Span(start, end, clause[0], len(spans) + 1, (), clause[0], clause[0]))
                joints.append(text[joint_start:start].lower())
                joint_start = end
        check_span_count(spans)
        return Spans(command, tuple(spans), (), lift(text, spans), show_logic(_patterns(joints)))

    def extract_all(self, texts: Sequence[str]) -> list[Spans]:
        return [Spans(Command(t)) if _BEYOND.search(t) else self.extract(Command(t)) for t in texts]


def _patterns(joints: list[str]) -> list[Pattern]:
    """Read the logic from the words in front of each clause."""
    order: list[int] = []
    avoided: list[int] = []
    postponed: list[int] = []
    for number, joint in enumerate(joints, 1):
        follows_prohibition = number - 1 in avoided and joint.strip() == "and"
        if follows_prohibition or re.search(_NEGATIONS, joint):
            avoided.append(number)
        elif "before" in joint and (not order or re.search(r"[,;.]|and|but", joint)):
            postponed.append(number)
        elif order and re.fullmatch(r"\s*after\s*", joint):
            order.insert(-1, number)
        else:
            order.append(number)
    groups = {"then": order + postponed, "avoid": avoided}
    return [Pattern(name, tuple((n,) for n in group)) for name, group in groups.items() if group]
