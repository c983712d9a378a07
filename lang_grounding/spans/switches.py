"""Lists without verbs, such as "lamp off, fan on", where the tagger may take an item for talk."""

import re

from lang_grounding.spans.coreference import with_referents
from lang_grounding.spans.logic import Pattern, read_logic, show_logic
from lang_grounding.spans.spans import ACTS, Mention, Span, Spans, lift

_WORD = r"(?!(?:and|is|are|was|with|if|when|not|it|on|off)\b)\w+"
_ITEM = rf"\b({_WORD}(?: {_WORD}){{0,2}}) (on|off)\b"
_LIST = re.compile(rf"{_ITEM}(?:(?:,? and |, ){_ITEM}){{1,7}}(?:,? please)?\W*", re.IGNORECASE)


def with_switches(spans: Spans) -> Spans:
    text = spans.command.text
    verbs = {mention.text.lower() for mention in spans.mentions if mention.role == "v"}
    plain = [pattern.name for pattern in read_logic(spans.logic)] == ["visit"]
    if not (plain and verbs <= {"on", "off"} and _LIST.fullmatch(text)):
        return spans
    own, mentions = [], []
    for number, item in enumerate(re.finditer(_ITEM, text, re.IGNORECASE), 1):
        acts = tuple(float(act == item[2].lower()) for act in ACTS)
        own.append(Span(*item.span(), item[0], number, acts))
        mentions += [Mention("t", *item.span(1), item[1]), Mention("v", *item.span(2), item[2])]
    own = with_referents(text, own, mentions)
    logic = show_logic([Pattern("visit", tuple((span.proposition,) for span in own))])
    return Spans(spans.command, tuple(own), tuple(mentions), lift(text, own), logic)
