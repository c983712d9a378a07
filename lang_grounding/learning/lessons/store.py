"""A world's lessons, in SQLite. A lesson is on the disk before it is acknowledged."""

import re
import shlex
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime, timezone
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from lang_grounding.base.durable import make_folder
from lang_grounding.base.options import Options
from lang_grounding.base.status import InputError
from lang_grounding.spans.command import checked_text, new_id
from lang_grounding.stored.folders import world_folder
from lang_grounding.stored.site_index import LESSONS
from lang_grounding.world.world import World

FORMAT = 1
LOCK_SECONDS = 5.0
# SQLite's words for what is no fault of the file; Python 3.10 does not pass on its codes.
_PASSING = re.compile(r"is locked|is full|I/O error|unable to open|readonly")
Text = Annotated[str, AfterValidator(checked_text)]


def _now() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="seconds")


class Lesson(BaseModel):
    """`phrase` stands for one object or, if `object` is empty, for the words in `meaning`."""

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)
    format: Literal[1] = 1
    id: str = Field(default_factory=new_id, min_length=1)
    time: str = Field(default_factory=_now)
    kind: Literal["name", "definition", "correction", "demonstration"]
    phrase: Text
    meaning: Text
    object: str = ""
    mentions: tuple[str, ...] = ()  # the objects that `meaning` speaks of
    command: str = ""  # that was corrected or shown
    goals: tuple[str, ...] = ()  # what that command came to
    actions: tuple[str, ...] = ()  # that were shown


class Damaged(InputError):
    """The file of lessons cannot be read, and will not be until it is recovered."""


class Store:
    """Opens the file for each use, so that several processes can share it."""

    def __init__(self, path: Path, flags: str = "") -> None:
        """`flags` lead the command line to this store."""
        self.path, self._flags = path, flags

    @classmethod
    def of(cls, world: World, options: Options) -> "Store":
        flags = ["--world", str(world.folder)]
        if options.data_dir:
            flags += ["--data-dir", options.data_dir]
        return cls(world_folder(world, options) / LESSONS, shlex.join(flags))

    def _damaged(self, cause: object) -> Damaged:
        """Commands fail meanwhile, since without the lessons their words may mean other things."""
        return Damaged(
            f"{self.path}: the lessons are damaged ({cause}). The file is as it was. To recover, "
            f"put back a backup, or run: lang-grounding lessons --recover {self._flags}"
        )

    @contextmanager
    def _open(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            make_folder(self.path.parent)
            with closing(sqlite3.connect(self.path, LOCK_SECONDS, isolation_level=None)) as base:
                base.execute("PRAGMA synchronous = EXTRA")
                base.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                found = base.execute("PRAGMA user_version").fetchone()[0]
                if found > FORMAT:
                    cause = f"format {found} needs a newer lang_grounding; this reads {FORMAT}"
                    raise InputError(f"{self.path}: {cause}")
                if not found:
                    base.execute(
                        f"CREATE {'' if writing else 'TEMP'} TABLE lessons (number INTEGER PRIMARY "
                        "KEY AUTOINCREMENT, id TEXT UNIQUE NOT NULL, lesson TEXT NOT NULL)"
                    )
                if writing:
                    base.execute(f"PRAGMA user_version = {FORMAT}")
                yield base
                base.execute("COMMIT")
        except (sqlite3.Error, OSError, UnicodeError) as error:
            if not isinstance(error, OSError) and not _PASSING.search(str(error)):
                raise self._damaged(error) from error
            doing = "changed, and are as they were" if writing else "read"
            raise InputError(f"{self.path}: the lessons cannot be {doing}: {error}") from error

    def version(self) -> tuple[object, ...]:
        """Changes whenever the lessons do, since a number is never used twice."""
        if not self.path.exists():
            return ()
        with self._open() as base:
            return tuple(
                base.execute("SELECT count(*), max(number), max(id) FROM lessons").fetchone()
            )

    def lessons(self) -> dict[int, Lesson]:
        """By number, oldest first."""
        if not self.path.exists():
            return {}
        with self._open() as base:
            rows = base.execute("SELECT number, lesson FROM lessons ORDER BY number").fetchall()
        return {number: self._lesson(number, text) for number, text in rows}

    def _lesson(self, number: int, text: str) -> Lesson:
        try:
            return Lesson.model_validate_json(text)
        except (ValidationError, InputError) as error:
            raise self._damaged(f"lesson {number} cannot be read") from error

    def add(self, lessons: Iterable[Lesson]) -> int:
        """All or none. Those that are there already are skipped; returns how many were new."""
        added = 0
        with self._open(writing=True) as base:
            for lesson in lessons:
                select = "SELECT number, lesson FROM lessons WHERE id = ?"
                if row := base.execute(select, (lesson.id,)).fetchone():
                    _check_same(self._lesson(*row), lesson)
                else:
                    insert = "INSERT INTO lessons (id, lesson) VALUES (?, ?)"
                    base.execute(insert, (lesson.id, lesson.model_dump_json()))
                    added += 1
        return added

    def delete(self, number: int | None = None) -> Lesson:
        """With no number, the latest."""
        with self._open(writing=True) as base:
            row = base.execute(
                "SELECT number, lesson FROM lessons WHERE number = coalesce(?, number) "
                "ORDER BY number DESC",
                (number,),
            ).fetchone()
            if row is None:
                raise InputError(f"There is no lesson {'to undo' if number is None else number}.")
            base.execute("DELETE FROM lessons WHERE number = ?", row[:1])
            return self._lesson(*row)


def _check_same(first: Lesson, second: Lesson) -> None:
    if first.model_dump(exclude={"time"}) != second.model_dump(exclude={"time"}):
        both = " and ".join(f"'{each.phrase}' means '{each.meaning}'" for each in (first, second))
        raise InputError(f"two lessons have the id {first.id!r}: {both}. Nothing was added.")
