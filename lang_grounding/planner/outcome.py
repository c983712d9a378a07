"""How one step ended."""

from dataclasses import dataclass
from enum import Enum, auto


class Ending(Enum):
    SUCCEEDED = auto()
    FAILED = auto()
    CANCELLED = auto()  # by the robot's report, whoever asked for it
    UNSEEN = auto()  # reported as a success, which observations deny
    INTERRUPTED = auto()  # by a pause or a change of state, perhaps before it was sent


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    cause: str = ""  # in the robot's own words


SUCCESS = Outcome(Ending.SUCCEEDED)
INTERRUPTION = Outcome(Ending.INTERRUPTED)


def failure(cause: str) -> Outcome:
    return Outcome(Ending.FAILED, cause)
