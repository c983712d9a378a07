"""Writing so that neither a crash nor a power cut leaves half a file."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from lang_grounding.base.status import InputError


def flush(path: Path) -> None:
    """Wait until a file's content, or a folder's list of names, is on the disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def make_folder(folder: Path) -> None:
    """With its parents, and durably."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        flush(folder.parent)


def write_durably(path: Path, content: bytes) -> None:
    """After a crash or a power cut, the file holds all of its old content or all of the new."""
    try:
        make_folder(path.parent)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as scratch:
            draft = Path(scratch, path.name)
            draft.write_bytes(content)
            flush(draft)
            draft.replace(path)
        flush(path.parent)
    except OSError as error:
        raise InputError(f"{path}: it cannot be saved: {error.strerror}") from error


def unused_name(path: Path, label: str) -> Path:
    """For a file that is put aside, such as `lessons.sqlite.damaged-1`."""
    names = (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def folder_draft(folder: Path) -> Iterator[Path]:
    """Give an empty folder to fill, which then takes another's place as a whole."""
    try:
        make_folder(folder.parent)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
            draft = Path(scratch, folder.name)
            draft.mkdir()
            yield draft
            for path in (*draft.rglob("*"), draft):
                flush(path)
            old = folder.with_name(f".{folder.name}.old")
            if folder.exists():
                shutil.rmtree(old, ignore_errors=True)
                folder.rename(old)
            draft.rename(folder)
            flush(folder.parent)
            shutil.rmtree(old, ignore_errors=True)
    except OSError as error:
        raise InputError(f"{folder}: it cannot be saved: {error.strerror or error}") from error


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One process at a time."""
    make_folder(folder)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
