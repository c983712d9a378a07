"""How a command can end, and the one exception that carries such an ending."""

from enum import Enum

STOPPED = "I stopped."
NOT_STOPPED = "I told the robot to stop, but it has not confirmed that."
NOTHING_TO_DO = "I did not hear anything to do in that."


class Status(str, Enum):
    """The values are the same in Python, in JSON and in `msg/Status.msg`."""

    OK = "ok"
    ALREADY_SATISFIED = "already_satisfied"
    AMBIGUOUS = "ambiguous"
    UNKNOWN_OBJECT = "unknown_object"
    UNSUPPORTED = "unsupported"
    NOT_A_COMMAND = "not_a_command"
    UNREACHABLE = "unreachable"
    TIMED_OUT = "timed_out"
    CANCELLED = "cancelled"
    FAILED = "failed"
    INVALID_INPUT = "invalid_input"
    BUSY = "busy"
    NEEDS_CONFIRMATION = "needs_confirmation"
    LEARNED = "learned"
    ANSWERED = "answered"
    SCHEDULED = "scheduled"

    @property
    def is_success(self) -> bool:
        return self in (Status.OK, Status.ALREADY_SATISFIED, Status.LEARNED)


class Refusal(Exception):
    """Something cannot be done; the message is a sentence for the user."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(message)
        self.status = status


class InputError(Refusal):
    """A file, a message or an option is at fault; the message names the place and the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(Status.INVALID_INPUT, message)
