"""Saying why the robot stays still."""

from collections.abc import Sequence

from lang_grounding.base.status import NOTHING_TO_DO, Refusal, Status
from lang_grounding.inference.tasks import Meaning
from lang_grounding.spans.logic import Use, read_logic, uses
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.speech_acts import STARTS, Mark, Part, SpeechAct
from lang_grounding.spans.stopping import alarm_in

_RULE = "That gives me nothing to do now, and I keep rules for one command only."
_BY_ACT = {
    SpeechAct.STOP: (Status.CANCELLED, "That asks me to stop."),
    SpeechAct.RULE: (Status.UNSUPPORTED, _RULE),
    SpeechAct.FORBID: (Status.UNSUPPORTED, f"{_RULE} Say it together with a task."),
    SpeechAct.QUESTION: (Status.NOT_A_COMMAND, "I take that for a question, and cannot answer it."),
    SpeechAct.WITHDRAWN: (Status.NOT_A_COMMAND, "You took that back, so I will leave it."),
    SpeechAct.ELSEWHERE: (Status.NOT_A_COMMAND, "That seems to be meant for someone else."),
}
# In the order in which they are worth telling.
_BY_PART = {
    Part.WHO: (Status.NOT_A_COMMAND, "That seems to be meant for '{}', which is not my name."),
    Part.TIME: (Status.UNSUPPORTED, "I can only start at once, so I cannot honour '{}'."),
    Part.WHEN: (Status.UNSUPPORTED, "I cannot wait for things, so I cannot honour '{}'."),
    Part.FOR: (Status.UNSUPPORTED, "I cannot keep time, so I cannot honour '{}'."),
    Part.IF: (Status.UNSUPPORTED, "I cannot check '{}' there, so I will do none of it."),
    Part.BAN: (Status.UNSUPPORTED, "I cannot be sure to keep to '{}', so I will do none of it."),
    Part.NOT: (Status.UNSUPPORTED, "I cannot place the '{}' in that. Please say what you do want."),
    Part.ASK: (Status.UNSUPPORTED, "I cannot answer '{}', so I will do none of it."),
    Part.VOID: (Status.AMBIGUOUS, "Did you take back '{}'? Please say just what you want."),
    Part.ASIDE: (Status.AMBIGUOUS, "Is '{}' part of the task? Please say just what you want."),
    Part.AMOUNT: (Status.UNSUPPORTED, "I cannot honour '{}' in that, so I will do none of it."),
    Part.LEVEL: (Status.UNSUPPORTED, "I cannot honour '{}' in that, so I will do none of it."),
    Part.CHANGE: (Status.UNSUPPORTED, "I cannot honour '{}' in that, so I will do none of it."),
    Part.BACK: (Status.AMBIGUOUS, "I do not know where '{}' is. Please name the place."),
    Part.REPEAT: (Status.UNSUPPORTED, "I cannot repeat that as '{}' asks."),
    Part.RANGE: (Status.UNSUPPORTED, "I cannot work through '{}'. Please name each of them."),
    Part.COMPARE: (Status.UNSUPPORTED, "I cannot tell which is '{}'. Please name it."),
    Part.MANNER: (Status.UNSUPPORTED, "I have no way to do that '{}'."),
    Part.THING: (Status.UNKNOWN_OBJECT, "I do not know '{}' here."),
    Part.SKILL: (Status.UNSUPPORTED, "I have no skill for '{}'."),
    Part.DO: (Status.UNSUPPORTED, "I did not understand '{}', so I will do none of it."),
}


def refusal_of(meaning: Meaning) -> Refusal | None:
    """A rule or a prohibition is read for its formula, and orders nothing."""
    spans = meaning.spans
    if not (spans.may_hold_tasks or meaning.tasks):
        # Without a halting word, only a robot that is moving takes it for a stop.
        is_talk = spans.act is SpeechAct.STOP and not alarm_in(spans.command.text)
        return for_act(SpeechAct.TALK if is_talk else spans.act)
    if others := [mark for mark in meaning.unread if mark.kind is Part.WHO]:
        return _for_unread(others)
    if spans.act in (SpeechAct.RULE, SpeechAct.FORBID):
        return _for_rule(spans)
    if meaning.status is not Status.OK:
        starts = spans.marked(*STARTS)
        return _for_unread(starts) if starts else Refusal(meaning.status, meaning.message)
    return _for_unread(meaning.unread) if meaning.unread else None


def for_act(act: SpeechAct) -> Refusal:
    """For an utterance that is no order."""
    return Refusal(*_BY_ACT.get(act, (Status.NOT_A_COMMAND, NOTHING_TO_DO)))


def _for_rule(spans: Spans) -> Refusal:
    """For a standing rule, or a prohibition with no task."""
    awaited = [mark for mark in spans.marks if mark.kind in (Part.WHEN, Part.TIME)]
    used = uses(read_logic(spans.logic))
    for span in spans.spans:
        if Use.AWAITED in used.get(span.proposition, ()):
            start, end = spans.surroundings(span.start, span.end)
            awaited.append(Mark(Part.WHEN, start, end, spans.command.text[start:end]))
    if awaited and spans.act is SpeechAct.RULE:
        return _for_unread(awaited)
    bans = [mark for mark in spans.marks if mark.kind is Part.BAN]
    has_task = any(mark.kind is Part.DO for mark in spans.marks)
    return _for_unread(bans) if bans and has_task else for_act(spans.act)


def _for_unread(unread: Sequence[Mark]) -> Refusal:
    mark = min(unread, key=lambda each: list(_BY_PART).index(each.kind))
    status, wording = _BY_PART[mark.kind]
    return Refusal(status, wording.format(mark.text.strip(" ,;:.!?")))
