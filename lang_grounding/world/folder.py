"""The files in a world's folder."""

from pathlib import Path

from rapidfuzz.distance import OSA

from lang_grounding.base.status import InputError

DOMAIN, PROBLEM, SETTINGS = "domain.pddl", "problem.pddl", "world.yaml"
DEMONSTRATIONS, MANUAL, ROUTES = "demonstrations.jsonl", "manual.txt", "routes.jsonl"
FILE_NAMES = (DOMAIN, PROBLEM, SETTINGS, DEMONSTRATIONS, MANUAL, ROUTES)
# What a file may be called instead, by a slip or by an editor.
_OTHER_ENDINGS = {
    ".pddl": ("", ".txt", ".pdl", ".pddl.txt"),
    ".yaml": ("", ".yml", ".json", ".toml", ".txt", ".yaml.txt", ".yml.txt"),
    ".jsonl": ("", ".json", ".ndjson", ".txt", ".jsonl.txt"),
    ".txt": ("", ".md", ".text", ".txt.txt"),
}


def _resembles(found: str, name: str) -> bool:
    wanted = Path(name)
    stem, dot, rest = found.lower().strip().partition(".")
    if stem == wanted.stem and dot + rest == wanted.suffix:
        return True
    if stem == wanted.stem and OSA.distance(dot + rest, wanted.suffix) == 1:
        return not rest.startswith(wanted.suffix[1:])  # `world.yaml~` is a backup
    slip = stem.isalpha() and OSA.distance(stem, wanted.stem) <= 1
    return slip and dot + rest in (wanted.suffix, *_OTHER_ENDINGS[wanted.suffix])


def check_file_names(folder: Path) -> None:
    """Refuse a file that was plainly meant to be read, and would not be."""
    try:
        found = sorted(path for path in folder.iterdir() if not path.is_dir())
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error
    for path in found:
        if path.name in FILE_NAMES:
            if not path.exists():
                raise InputError(f"{path}: this link leads to no file")
            continue
        for name in FILE_NAMES:
            # Other PDDL files and notes may lie beside the real ones, but settings do not merge.
            if _resembles(path.name, name) and (name == SETTINGS or not (folder / name).exists()):
                raise InputError(f"{path}: this would be ignored; only {name} is read. Rename it.")
