"""Reading the files that users write."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from lang_grounding.status import InputError

MAX_FILE_BYTES = 64_000_000
Row = TypeVar("Row", bound=BaseModel)


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{path}: the file is over the limit of {MAX_FILE_BYTES:,} bytes")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: this is not UTF-8 text; save it as UTF-8") from error


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put the place in front of any complaint about input raised inside."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise InputError(": ".join(filter(None, [str(place), field, first["msg"]]))) from error
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def read_rows(path: Path, row_type: type[Row]) -> Iterator[tuple[str, Row]]:
    """Yield each row of a JSON Lines file with its place, as `file:line`."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            place = f"{path}:{number}"
            with located(place):
                row = row_type.model_validate_json(line)
            yield place, row
