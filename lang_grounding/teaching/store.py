"""A world's lessons, in SQLite. A lesson is on the disk before it is acknowledged."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime, timezone
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from lang_grounding.command import checked_text, new_id
from lang_grounding.files import located
from lang_grounding.options import Options
from lang_grounding.status import InputError
from lang_grounding.storage import world_folder
from lang_grounding.world.world import World

FORMAT = 1
LOCK_SECONDS = 5.0
Text = Annotated[str, AfterValidator(checked_text)]


def _now() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="seconds")


class Lesson(BaseModel):
    """`phrase` stands for one object or, if `object` is empty, for the words in `meaning`."""

    model_config = ConfigDict(extra="forbid", frozen=True)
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


class Store:
    """Opens the file for each use, so that several processes can share it."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def of(cls, world: World, options: Options) -> "Store":
        return cls(world_folder(world, options) / "lessons.sqlite")

    @contextmanager
    def _open(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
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
        except (sqlite3.Error, OSError) as error:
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
        with located(self.path):
            return {number: Lesson.model_validate_json(text) for number, text in rows}

    def add(self, lessons: Iterable[Lesson]) -> int:
        """All or none. Those that are there already are skipped; returns how many were new."""
        rows = [(lesson.id, lesson.model_dump_json()) for lesson in lessons]
        with self._open(writing=True) as base:
            insert = "INSERT OR IGNORE INTO lessons (id, lesson) VALUES (?, ?)"
            return max(0, base.executemany(insert, rows).rowcount)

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
        return Lesson.model_validate_json(row[1])
