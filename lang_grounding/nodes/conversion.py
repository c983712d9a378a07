"""Between the core's dataclasses and the messages that have the same fields."""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from lang_grounding import msg

Value = TypeVar("Value")
_RENAMED = {"Observation": "WorldState"}
_hints = cache(get_type_hints)


def to_msg(value: Any, message: Any = None) -> Any:
    """Make the message for a value, or fill the fields that a given one has."""
    if isinstance(value, tuple):
        return [item if type(item) is str else to_msg(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    if not is_dataclass(value):
        return value
    name = type(value).__name__
    filled = getattr(msg, _RENAMED.get(name, name))() if message is None else message
    for field in fields(value):
        if message is None or hasattr(message, field.name):
            setattr(filled, field.name, to_msg(getattr(value, field.name)))
    return filled


def from_msg(kind: type[Value], message: Any) -> Value:
    converted: Any
    if get_origin(kind) is tuple:
        item = get_args(kind)[0]
        converted = tuple(message if item is str else (from_msg(item, each) for each in message))
    elif is_dataclass(kind):
        parts = {
            name: from_msg(hint, getattr(message, name)) for name, hint in _hints(kind).items()
        }
        converted = kind(**parts)
    else:
        converted = kind(message)  # type: ignore[call-arg]
    return converted  # type: ignore[no-any-return]
