"""A command as it enters the pipeline."""

import unicodedata
import uuid
from dataclasses import dataclass, field

from lang_grounding.base.status import InputError, Refusal, Status
from lang_grounding.spans.stopping import is_stop
from lang_grounding.world.observation import Observation

MAX_CHARACTERS = 2_000


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True)
class Teaching:
    """What may make a command a lesson. At most one of the fields after `puzzle` is set."""

    open: bool = False  # whether it may teach at all; a mere inference never does
    puzzle: str = ""  # the command before, if that had an unknown word
    meaning: str = ""  # of the text
    correction: str = ""  # of the text
    actions: tuple[str, ...] = ()  # that carry the text out
    states: tuple[Observation, ...] = ()  # where those begin, or all that was seen
    undo: bool = False


@dataclass(frozen=True)
class Command:
    text: str
    id: str = field(default_factory=new_id)
    source: str = "api"
    context: tuple[str, ...] = ()  # objects of the previous command, for "it" and "there"
    choices: tuple[str, ...] = ()  # tasks picked in answer to questions, by `Task.key`
    state: Observation = field(default_factory=Observation)  # laid over the world's own state
    teaching: Teaching = Teaching()
    readers: tuple[str, ...] = ()  # the instances of the nodes that are to read it; empty for any


def check_not_stop(text: str) -> None:
    """For callers that have nothing to stop."""
    if is_stop(text):
        raise Refusal(Status.CANCELLED, "That asks me to stop.")


def printable(text: str) -> str:
    """Put a space for each control code and line break, so that offsets stay the same."""
    return "".join(" " if unicodedata.category(char)[0] in "CZ" else char for char in text)


def checked_text(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The command is over the limit of {MAX_CHARACTERS:,} characters.")
    plain = printable(unicodedata.normalize("NFC", text))
    if not plain.strip():
        raise InputError("The command is empty.")
    return plain
