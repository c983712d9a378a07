"""Recognising a request to stop, without any learned model.

An utterance is a stop only if it holds nothing else, so "stop at the door" is a task.
"""

import re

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


def is_stop(text: str) -> bool:
    said = words(text[: 20 * MAX_STOP_WORDS].lower())
    return len(said) <= MAX_STOP_WORDS and bool(_STOP.fullmatch(" ".join(said) + " "))
