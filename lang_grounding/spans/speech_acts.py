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
    MANNER = "manner"
    WHO = "who"
    LEVEL = "level"
    CHANGE = "change"
    BACK = "back"
    # Quantities. A mention with none of them means one particular thing.
    ALL = "all"
    ANY = "any"
    OTHER = "other"
    REFERENCE = "ref"
    # What only the check can show: a negation, a thing or a skill that the tasks do not have
    NOT = "not"
    THING = "thing"
    SKILL = "skill"


CLAUSES = (Part.DO, Part.BAN, Part.IF, Part.WHEN, Part.VOID, Part.ASIDE, Part.ASK)
PHRASES = (
    *(Part.TIME, Part.FOR, Part.AMOUNT, Part.REPEAT, Part.COMPARE),
    *(Part.RANGE, Part.MANNER, Part.WHO, Part.LEVEL, Part.CHANGE, Part.BACK),
)
STARTS = (Part.TIME, Part.FOR, Part.WHEN)  # these say when to act
QUANTITIES = (Part.ALL, Part.ANY, Part.OTHER, Part.REFERENCE)


@dataclass(frozen=True)
class Mark:
    """Words that play one part. Offsets count characters, and the end is not included."""

    kind: Part
    start: int
    end: int
    text: str
