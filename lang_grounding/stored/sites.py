"""Recognising a world's folder after it has been moved or edited.

The folder may be read-only, so nothing is written into it. It is known by its files instead.
"""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from pydantic import BaseModel

from lang_grounding.base.files import read_text
from lang_grounding.base.status import InputError
from lang_grounding.world.folder import DOMAIN, PROBLEM, SETTINGS

# The share of its contents that a site keeps through an edit, or through a move to another disk.
KEPT_IN_PLACE, KEPT_ELSEWHERE = 0.5, 0.85
MAX_GROWTH = 1.5
LEVELS, MAX_FOLDERS = 2, 5_000  # of the search around a folder


class Site(BaseModel):
    """A world's folder, as it was last seen."""

    format: int = 1
    path: str  # quoted as in a URL, since it need not be valid Unicode
    title: str  # the problem's name
    contents: frozenset[str]  # objects, initial facts and lines of settings
    marks: frozenset[str]

    @classmethod
    def at(cls, folder: Path) -> "Site | None":
        """None where there is no world."""
        try:
            problem = re.sub(";.*", "", read_text(folder / PROBLEM)).lower()
            settings = read_text(folder / SETTINGS) if (folder / SETTINGS).exists() else ""
        except (InputError, OSError):
            return None
        title, contents = "", {line.strip() for line in settings.splitlines()} - {""}
        for group in re.findall(r"\(([^()]*)\)", problem):
            head, *rest = group.split() or [""]
            if head == "problem":
                title = " ".join(rest)
            elif head == ":objects":
                contents.update(re.sub(r"(?<!\S)- \S+", "", " ".join(rest)).split())
            elif head not in ("", "and"):
                contents.add(" ".join([head, *rest]))
        path = quote(os.fsencode(folder))
        return cls(path=path, title=title, contents=frozenset(contents), marks=marks_of(folder))

    @property
    def folder(self) -> Path:
        return Path(os.fsdecode(unquote_to_bytes(self.path)))

    def is_same_folder(self, other: "Site") -> bool:
        return bool(self.marks & other.marks)

    def is_edit_of(self, earlier: "Site") -> bool:
        """At the same path, with files that were all written anew, as by a deployment."""
        smaller = min(len(self.contents), len(earlier.contents))
        share = KEPT_IN_PLACE if self.title == earlier.title else KEPT_ELSEWHERE
        return self.path == earlier.path and self.overlap(earlier) >= share * smaller

    def is_like(self, earlier: "Site") -> bool:
        return (
            self.title == earlier.title
            and self.overlap(earlier) >= KEPT_ELSEWHERE * len(earlier.contents)
            and len(self.contents) <= MAX_GROWTH * len(earlier.contents)
        )

    def overlap(self, other: "Site") -> int:
        return len(self.contents & other.contents)

    def is_gone(self) -> bool:
        """Tell whether its path no longer holds it."""
        now = Site.at(self.folder)
        return now is None or not (now.is_same_folder(self) or now.is_edit_of(self))

    def is_renamed(self) -> bool:
        """Tell whether the very folder is near to where it was."""
        return any(self.marks & marks_of(folder) for folder in folders_around(self.folder))


def marks_of(folder: Path) -> frozenset[str]:
    """One for each file. A rename keeps them all, an edit the others', and a copy none."""
    marks = set()
    for name in (DOMAIN, PROBLEM, SETTINGS):
        with suppress(OSError):
            file = (folder / name).lstat()
            marks.add(f"{folder.stat().st_ino}:{file.st_ino}:{file.st_mtime_ns}")
    return frozenset(marks)


def name_by_path(folder: Path) -> str:
    return f"{folder.name}-{hashlib.sha256(os.fsencode(folder)).hexdigest()[:10]}"


def folders_around(folder: Path) -> list[Path]:
    """Its ancestors and the home folder, and what is just below those; the nearest first."""
    tops = [*folder.parents, Path("~").expanduser()]
    below = (each for top in tops if top != top.parent for each in _below(top, LEVELS))
    return list(dict.fromkeys([*tops, *islice(below, MAX_FOLDERS)]))


def _below(folder: Path, levels: int) -> Iterator[Path]:
    try:
        with os.scandir(folder) as entries:
            inner = [Path(each.path) for each in entries if each.is_dir(follow_symlinks=False)]
    except OSError:
        return
    yield from inner
    if levels > 1:
        for each in inner:
            yield from _below(each, levels - 1)
