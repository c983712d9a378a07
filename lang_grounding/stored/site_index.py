"""Finding the stored folder that belongs to a user's world. Each has a record of its site.

What is surely the same world gets the same folder. What only looks like one that has gone gets a
copy, so that two sites never write to one folder, and a wrong guess takes nothing away.
"""

import json
import logging
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from lang_grounding.base.durable import folder_draft, locked, write_durably
from lang_grounding.base.status import InputError
from lang_grounding.stored.sites import Site, folders_around, name_by_path
from lang_grounding.world.folder import DOMAIN, PROBLEM
from lang_grounding.world.world import World, bundled_names

RECORD, LESSONS = "site.json", "lessons.sqlite"
HANDED_ON = "handed_on"  # an empty file: its world lives on with a copy of this folder
KNOWN_SHARE = 0.75  # of the objects in old lessons, which a world must have to be theirs
Records = dict[Path, Site | None]  # version 0.1.0 kept none


def stored_for(world: World, shelf: Path) -> Path:
    """`shelf` holds the stored folders of all worlds. It may be read-only."""
    assert world.folder
    site = Site.at(world.folder)
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(locked(shelf))
        usual = shelf / name_by_path(world.folder)
        if site and _record(usual) == site:
            return usual
        records = _records(shelf)
        if site is None:  # it has been moved since it was loaded
            here = (f for f, seen in records.items() if seen and seen.folder == world.folder)
            return next(here, usual)
        folder = _own(site, usual, records)
        if folder is None:
            names = (usual.with_name(f"{usual.name}-{number}") for number in count(2))
            folder = next(n for n in names if n not in records) if usual in records else usual
            if source := _moved(site, records) or _moved_unrecorded(world, records):
                try:
                    _hand_on(source, folder, site)
                except InputError as error:
                    logging.warning("%s; %s is used instead", error, source)
                    return source
        if records.get(folder) != site:
            with suppress(InputError, OSError):
                _note(folder, site)
                (folder / HANDED_ON).unlink(missing_ok=True)
        return folder


def unclaimed(shelf: Path) -> dict[Path, str]:
    """The folders that hold something for a world which may be gone, and where that was."""
    return {
        folder: str(seen.folder) if seen else f"a folder called {_old_name(folder)}"
        for folder, seen in _records(shelf).items()
        if _is_on_offer(folder) and (seen is None or seen.is_gone())
    }


def adopt(source: Path, world: World, folder: Path) -> None:
    """Copy all that another world has stored into this world's `folder`."""
    if not _learned(source):
        raise InputError(f"{source}: there are no lessons or models")
    if own := _learned(folder):
        raise InputError(f"{own[0]}: this world has its own already; move it away first")
    assert world.folder
    with locked(folder.parent):
        _hand_on(source, folder, Site.at(world.folder))


def _record(folder: Path) -> Site | None:
    try:
        return Site.model_validate_json((folder / RECORD).read_bytes())
    except (OSError, ValidationError):
        return None


def _note(folder: Path, site: Site) -> None:
    write_durably(folder / RECORD, site.model_dump_json().encode())


def _records(shelf: Path) -> Records:
    bundled = bundled_names()
    folders = (each for each in sorted(shelf.glob("*-*")) if each.name not in bundled)
    return {folder: _record(folder) for folder in folders if folder.is_dir()}


def _learned(folder: Path) -> list[Path]:
    return [*folder.glob(LESSONS), *sorted(folder.glob("*.safetensors"))]


def _is_on_offer(folder: Path) -> bool:
    return bool(_learned(folder)) and not (folder / HANDED_ON).exists()


def _own(site: Site, usual: Path, records: Records) -> Path | None:
    known = {folder: seen for folder, seen in records.items() if seen}
    for folder, seen in known.items():
        if site.is_same_folder(seen):
            return folder
    edited = [folder for folder, seen in known.items() if site.is_edit_of(seen)]
    for folder in sorted(edited, key=lambda each: -site.overlap(known[each])):
        if not _is_elsewhere(known[folder], site):
            return folder
    return usual if usual in records and usual not in known else None


def _is_elsewhere(seen: Site, site: Site) -> bool:
    """A folder that was moved aside for another site is still itself. One that was moved aside
    for its own next version is a backup."""
    return not site.is_like(seen) and seen.is_renamed()


def _moved(site: Site, records: Records) -> Path | None:
    """By a copy, with the original deleted. Of two that fit equally well, neither."""
    fits = {
        folder: (site.overlap(seen), seen.folder.name == site.folder.name)
        for folder, seen in records.items()
        if seen and _is_on_offer(folder) and site.is_like(seen)
        if seen.is_gone() and not seen.is_renamed()
    }
    best = [folder for folder in fits if fits[folder] == max(fits.values())]
    return best[0] if len(best) == 1 else None


def _moved_unrecorded(world: World, records: Records) -> Path | None:
    """Only a hash tells where such a folder's world was, so the places around are tried."""
    assert world.folder
    fitting = [f for f, seen in records.items() if not seen and _is_on_offer(f) and _fits(f, world)]
    places = folders_around(world.folder) if fitting else []
    found = []
    for folder in fitting:
        paths = (place / _old_name(folder) for place in places)
        before = next((path for path in paths if name_by_path(path) == folder.name), None)
        if before and Site.at(before) is None:
            found.append(folder)
    return found[0] if len(found) == 1 else None


def _old_name(folder: Path) -> str:
    return folder.name.rpartition("-")[0]


def _fits(folder: Path, world: World) -> bool:
    """The world was there when that was learned, was moved later, and has what it speaks of."""
    assert world.folder
    times = [file.stat() for file in _learned(folder)]
    written = min((world.folder / name).stat().st_mtime_ns for name in (DOMAIN, PROBLEM))
    if written > max(each.st_ctime_ns for each in times):
        return False
    if world.folder.stat().st_ctime_ns < max(each.st_mtime_ns for each in times):
        return False
    names = _objects_taught(folder / LESSONS)
    known = [name for name in names if name in world.layout.vocabulary.objects]
    return len(known) >= KNOWN_SHARE * len(names)


def _objects_taught(path: Path) -> set[str]:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as base:
            rows = [json.loads(text) for (text,) in base.execute("SELECT lesson FROM lessons")]
        return {name for row in rows for name in (row["object"], *row["mentions"]) if name}
    except (sqlite3.Error, ValueError, KeyError):
        return set()


def _hand_on(source: Path, folder: Path, site: Site | None) -> None:
    with folder_draft(folder) as draft:
        for each in (source, folder):
            if each.exists():
                shutil.copytree(each, draft, dirs_exist_ok=True)
        (draft / HANDED_ON).unlink(missing_ok=True)
        if site:
            _note(draft, site)
    write_durably(source / HANDED_ON, b"")
    logging.warning("This world has taken over a copy of the lessons and models in %s", source)
