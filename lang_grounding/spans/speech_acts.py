"""What a speaker is doing, and the part that each word plays. docs/data.md describes the labels."""

from dataclasses import dataclass
from enum import Enum


class SpeechAct(str, Enum):
    TASK = "task"
    INSTEAD = "instead"
    RULE = "rule"
    FORBID = "forbid"
    WITHDRAWN = "withdrawn"
    ELSEWHERE = "elsewhere"
    QUESTION = "question"
    FACT = "fact"
    TALK = "talk"
    LESSON = "lesson"
    STOP = "stop"
    RESUME = "resume"
    AGAIN = "again"
    CORRECT = "correct"
    YES = "yes"
    NO = "no"
    CHOICE = "choice"

    @property
    def is_order(self) -> bool:
        return self in (SpeechAct.TASK, SpeechAct.INSTEAD)


class Part(str, Enum):
    # Clauses
    DO = "do"
    BAN = "ban"
    IF = "if"
    WHEN = "when"
    VOID = "void"
    ASIDE = "aside"
    ASK = "ask"
    # Phrases
    TIME = "time"
    FOR = "for"
    AMOUNT = "amount"
    REPEAT = "repeat"
    COMPARE = "compare"
    RANGE = "range"
    NOT = "not"
    MANNER = "manner"
    WHO = "who"
    # What only the world can show: words for a thing or a skill that the task does not have
    THING = "thing"
    SKILL = "skill"


CLAUSES = (Part.DO, Part.BAN, Part.IF, Part.WHEN, Part.VOID, Part.ASIDE, Part.ASK)
PHRASES = (
    *(Part.TIME, Part.FOR, Part.AMOUNT, Part.REPEAT, Part.COMPARE),
    *(Part.RANGE, Part.NOT, Part.MANNER, Part.WHO),
)


@dataclass(frozen=True)
class Mark:
    """Words that play one part. Offsets count characters, and the end is not included."""

    kind: Part
    start: int
    end: int
    text: str
