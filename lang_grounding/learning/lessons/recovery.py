"""Getting the lessons out of a damaged file, which is kept."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from lang_grounding.base.durable import flush, unused_name, write_durably
from lang_grounding.base.status import InputError
from lang_grounding.learning.lessons.store import Damaged, Lesson, Store


@dataclass(frozen=True)
class Recovery:
    kept: Path  # the damaged file
    restored: int
    doubtful: Path | None  # lessons that were found in its bytes, and may have been deleted ones


def recover(store: Store) -> Recovery:
    with suppress(Damaged):
        store.version()
        store.lessons()
        raise InputError(f"{store.path}: the lessons are not damaged")
    kept, content = unused_name(store.path, "damaged"), store.path.read_bytes()
    write_durably(kept, content)
    listed, found = _whole(_rows(store.path)), _whole(_scraps(content))
    others = sorted((found[each] for each in found.keys() - listed), key=lambda each: each.time)
    doubtful = kept.with_name(f"{kept.name}.jsonl") if others else None
    if doubtful:
        write_durably(doubtful, "".join(f"{each.model_dump_json()}\n" for each in others).encode())
    fresh = Store(store.path.with_name(f"{store.path.name}.new"))
    fresh.path.unlink(missing_ok=True)
    fresh.add(listed.values())
    fresh.path.replace(store.path)
    flush(store.path.parent)
    return Recovery(kept, len(listed), doubtful)


def _rows(path: Path) -> Iterator[bytes]:
    with suppress(sqlite3.Error, UnicodeError), closing(sqlite3.connect(path)) as base:
        for (text,) in base.execute("SELECT CAST(lesson AS BLOB) FROM lessons ORDER BY number"):
            yield text


def _scraps(content: bytes) -> Iterator[bytes]:
    text, decoder = content.decode(errors="replace"), json.JSONDecoder()
    for start in re.finditer(r'\{"format":', text):
        with suppress(ValueError):
            yield text[start.start() : decoder.raw_decode(text, start.start())[1]].encode()


def _whole(texts: Iterable[bytes]) -> dict[str, Lesson]:
    lessons = {}
    for text in texts:
        with suppress(ValueError, InputError):
            lesson = Lesson.model_validate_json(text)
            lessons[lesson.id] = lesson
    return lessons
