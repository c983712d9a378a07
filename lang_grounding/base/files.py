"""Reading the files that users write."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from lang_grounding.base.status import InputError

MAX_FILE_BYTES = 64_000_000
Row = TypeVar("Row", bound=BaseModel)


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{path}: the file is over the limit of {MAX_FILE_BYTES:,} bytes")
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: this is not UTF-8 text; save it as UTF-8") from error
    if "\0" in text:  # as in UTF-16 with no byte-order mark
        raise InputError(f"{path}: this is not UTF-8 text; save it as UTF-8")
    return text


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put the place in front of any complaint about input raised inside."""
    try:
        yield
    except ValidationError as error:
        # A mistyped key is also a missing one, and the key as typed is the cause.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        field = ".".join(map(str, first["loc"]))
        raise InputError(": ".join(filter(None, [str(place), field, first["msg"]]))) from error
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def _check_keys(pairs: list[tuple[str, Any]]) -> None:
    """Parsers keep the last of two equal keys, and say nothing."""
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise InputError(f"{key!r} is given twice; join the two")


def read_rows(path: Path, row_type: type[Row]) -> Iterator[tuple[str, Row]]:
    """Yield each row of a JSON Lines file with its place, as `file:line`."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            place = f"{path}:{number}"
            with located(place):
                if not line.lstrip().startswith("{") or line.strip() == "{":
                    raise InputError("expected JSON Lines: one whole {...} object on each line")
                row = row_type.model_validate_json(line)
                json.loads(line, object_pairs_hook=_check_keys)
            yield place, row


def rows_text(rows: Iterable[BaseModel]) -> bytes:
    """What `read_rows` reads."""
    return "".join(f"{row.model_dump_json(exclude_defaults=True)}\n" for row in rows).encode()
