"""Recognising a request to stop, without any learned model.

An utterance that holds nothing else is a stop. One that only holds a halting word halts the robot
while it is read, since "stop at the door" is a task.
"""

import re
from enum import IntEnum

from lang_grounding.world.words import words

_STOPS = (
    r"stop|halt|freeze|cancel|abort|whoa|woah|wait|pause|enough|quit|cut it out|knock it off"
    r"|hold (?:on|it|up|still)|hang on|(?:stay|stand|keep) (?:still|put)|stand down"
    r"|stay (?:right )?where you are|(?:don'?t|do not) (?:move|do that|do it)"
)
_OBJECTS = (
    r"it|that|this|there|here|moving|driving|everything|all|the (?:robot|task|command|job)"
    r"|what you(?:'?re| are) doing|a (?:second|sec|moment|minute)|for (?:now|me)"
)
_FILLERS = (
    r"please|now|right|just|robot|hey|no|oh|ok|okay|um|uh|immediately|at once|emergency|full"
    r"|i said|that'?s|(?:can|could|would|will) you|i (?:need|want) you to|you (?:can|must)|thanks"
)
_STOP = re.compile(rf"(?:(?:{_FILLERS}) )*(?:{_STOPS}) (?:(?:{_STOPS}|{_OBJECTS}|{_FILLERS}) )*")
MAX_STOP_WORDS = 40

_HALTING = re.compile(
    rf"\b(?:{_STOPS}|e?s+t+o+p+|wh?o+a+h?|cease|desist|brakes?|emergency|(?:watch|look) out)\b"
)
_OBJECTING = re.compile(
    r"\b(?:no+|nope|not|never\w*|cannot|\w+n't|(?:do|ca|must|should)nt|hold|stay|keep|back"
    r"|careful|wrong|forget|avoid)\b"
)
OPENING_WORDS = 2
MAX_SEARCHED = 4_000  # characters; more than a command may have


class Alarm(IntEnum):
    NONE = 0
    FAINT = 1  # a word that may object, somewhere
    LOUD = 2  # a halting word anywhere, or one that may object at the start


def _plain(text: str) -> tuple[str, ...]:
    return words(text[:MAX_SEARCHED].lower())


def is_stop(text: str) -> bool:
    said = _plain(text)
    return len(said) <= MAX_STOP_WORDS and bool(_STOP.fullmatch(" ".join(said) + " "))


def is_carry_on(text: str) -> bool:
    """The words by which a person says that a robot which never confirmed a stop is still."""
    said = [word for word in _plain(text) if word not in ("please", "ok", "okay", "now")]
    return said == ["carry", "on"] and "?" not in text


def has_halting_word(text: str) -> bool:
    return bool(_HALTING.search(" ".join(_plain(text))))


def alarm_in(text: str) -> Alarm:
    said = _plain(text)
    if has_halting_word(text) or _OBJECTING.search(" ".join(said[:OPENING_WORDS])):
        return Alarm.LOUD
    return Alarm.FAINT if _OBJECTING.search(" ".join(said)) else Alarm.NONE
