"""A command with what should come of it, as one row of a JSON Lines file."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from rapidfuzz.distance import OSA

from lang_grounding.base.files import read_rows
from lang_grounding.base.status import InputError, Status

_CLOCK = r"^([01]\d|2[0-3]):[0-5]\d$"
# What `log_file` writes beside the fields of a case, and the usual names for a remark.
_NOTES = frozenset({"time", "id", "tasks", "message", "note", "notes", "comment"})
_STATUSES = frozenset(status.value for status in Status)
_PDDL = re.compile(r"\s*\(.*\)\s*", re.DOTALL)


def _as_texts(answer: Any) -> Any:
    parts = answer if isinstance(answer, list | tuple) else [answer]
    return [str(part) if type(part) in (int, float) else part for part in parts]


Answer = Annotated[tuple[str, ...], BeforeValidator(_as_texts)]


class Case(BaseModel):
    """Any other key is a note, unless it seems meant to be scored: then it is an error."""

    model_config = ConfigDict(extra="allow", frozen=True)

    text: str
    kind: str = ""  # results are also given for each kind
    statuses: tuple[Status, ...] = Field(
        default=(Status.OK, Status.ALREADY_SATISFIED), min_length=1
    )
    goal: str = ""  # a PDDL condition that must hold at the end
    constraints: str = ""  # PDDL3, on the way
    actions: tuple[str, ...] = ()  # steps that must be among those taken
    answer: Answer | None = None  # object names, or one of "yes", "no" and a number
    starts_in: float | None = None  # seconds
    starts_at: Annotated[str, Field(pattern=_CLOCK)] | None = None
    starts_when: str = ""  # a PDDL condition

    @property
    def notes(self) -> list[str]:
        """The keys that are not scored, apart from the usual ones."""
        return [key for key in self.model_extra or () if not _is_plain_note(key)]

    @property
    def is_for_later(self) -> bool:
        return self.starts_in is not None or bool(self.starts_at or self.starts_when)

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, row: Any) -> Any:
        if not isinstance(row, dict):
            return row
        for key, value in row.items():
            if key not in cls.model_fields and not _is_plain_note(key):
                _check_note(key, value)
        if row.get("answer") is not None:
            return {"statuses": [Status.ANSWERED]} | row
        if any(row.get(key) not in (None, "") for key in ("starts_in", "starts_at", "starts_when")):
            return {"statuses": [Status.SCHEDULED]} | row
        return row

    @model_validator(mode="after")
    def _check_expectation(self) -> "Case":
        if Status.OK in self.statuses and not (self.goal or self.actions):
            raise InputError("a command that should be carried out needs a goal or actions")
        if Status.SCHEDULED in self.statuses and not (self.goal and self.is_for_later):
            raise InputError(
                "a command for later needs a goal, and starts_in, starts_at or starts_when"
            )
        if self.is_for_later and Status.OK in self.statuses:
            raise InputError("a command with a start is for later: its status is scheduled, not ok")
        return self


def _is_plain_note(key: str) -> bool:
    return key in _NOTES or key.startswith("_")


def _resembles(key: str, field: str) -> bool:
    """By a slip or two, or as one word of a longer key, such as `expected_goal`."""
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key).lower())
    slips = 1 if len(field) < 6 else 2
    if OSA.distance("_".join(words), field) <= slips:
        return True
    stems = (field, field.removesuffix("s"), field.removesuffix("es"))
    return field not in ("text", "kind") and any(word in stems for word in words)


def _is_expectation(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_is_expectation, value.values()))
    if isinstance(value, list):
        return any(map(_is_expectation, value))
    return isinstance(value, str) and (value in _STATUSES or bool(_PDDL.fullmatch(value)))


def _check_note(key: str, value: Any) -> None:
    """A mistyped expectation would go unchecked, and the score would be too good."""
    advice = f"If it is a note, call it '_{key}'."
    similar = [field for field in Case.model_fields if _resembles(key, field)]
    if similar:
        meant = min(similar, key=lambda field: OSA.distance(key.lower(), field))
        raise InputError(f"there is no field '{key}'; did you mean '{meant}'? {advice}")
    if _is_expectation(value):
        fields = ", ".join(Case.model_fields)
        raise InputError(
            f"there is no field '{key}', and it holds PDDL or a status that would not be checked. "
            f"The fields are {fields}. {advice}"
        )


def read_cases(path: Path) -> list[tuple[str, Case]]:
    """Each case with its place, as `file:line`."""
    cases = list(read_rows(path, Case))
    if not cases:
        raise InputError(f"{path}: there are no commands")
    return cases
