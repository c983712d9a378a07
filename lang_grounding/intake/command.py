"""A command as it enters the pipeline."""

import unicodedata
import uuid
from dataclasses import dataclass, field

from lang_grounding.status import InputError
from lang_grounding.world.observation import Observation

MAX_CHARACTERS = 2_000


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True)
class Command:
    text: str
    id: str = field(default_factory=new_id)
    source: str = "api"
    context: tuple[str, ...] = ()  # objects of the previous command, for "it" and "there"
    choices: tuple[str, ...] = ()  # tasks picked in answer to questions, by `Task.key`
    state: Observation = field(default_factory=Observation)  # laid over the world's own state


def printable(text: str) -> str:
    """Put a space for each control code and line break, so that offsets stay the same."""
    return "".join(" " if unicodedata.category(char)[0] in "CZ" else char for char in text)


def checked_text(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The command is over the limit of {MAX_CHARACTERS:,} characters.")
    plain = printable(text)
    if not plain.strip():
        raise InputError("The command is empty.")
    return plain
