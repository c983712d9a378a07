"""How one step ended."""

from dataclasses import dataclass
from enum import Enum, auto


class Ending(Enum):
    SUCCEEDED = auto()
    FAILED = auto()
    INTERRUPTED = auto()  # by a pause, perhaps before it was sent


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    cause: str = ""  # of a failure, in the robot's own words


SUCCESS = Outcome(Ending.SUCCEEDED)
INTERRUPTION = Outcome(Ending.INTERRUPTED)


def failure(cause: str) -> Outcome:
    return Outcome(Ending.FAILED, cause)
