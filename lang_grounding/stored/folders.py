"""Where learned things are kept."""

import shutil
from pathlib import Path

from platformdirs import user_data_path

from lang_grounding.base.durable import folder_draft, unused_name, write_durably
from lang_grounding.base.options import Options
from lang_grounding.stored.site_index import stored_for
from lang_grounding.stored.sites import name_by_path
from lang_grounding.world.world import BUNDLED, World


def data_folder(options: Options) -> Path:
    return Path(options.data_dir or user_data_path("lang_grounding")).expanduser()


def world_folder(world: World, options: Options) -> Path:
    """Where a world's lessons and models are. They follow it through moves and edits."""
    shelf, folder = data_folder(options) / "worlds", world.folder or Path(world.domain.name)
    if folder.parent == BUNDLED.resolve():
        return shelf / folder.name
    return stored_for(world, shelf) if world.folder else shelf / name_by_path(folder)


def inputs_path(model: Path) -> Path:
    """Where `train` keeps the rows that it was given for a model."""
    return model.with_name(f"{model.stem}.inputs.jsonl")


def earlier_path(model: Path) -> Path:
    return model.with_name(f"{model.stem}.earlier{model.suffix}")


def is_earlier(model: Path) -> bool:
    """Version 0.1.0 did not keep a model's inputs, so such a model cannot be made again."""
    return model.exists() and not inputs_path(model).exists()


def keep_inputs(model: Path, rows: bytes, afresh: bool, uses_earlier: bool) -> None:
    """Before a model is replaced. What the new one does without is put aside, never deleted."""
    if is_earlier(model):
        _put_aside(earlier_path(model))
        if model.is_dir():
            with folder_draft(earlier_path(model)) as draft:
                shutil.copytree(model, draft, dirs_exist_ok=True)
        else:
            write_durably(earlier_path(model), model.read_bytes())
    if not uses_earlier:
        _put_aside(earlier_path(model))
    if afresh:
        _put_aside(inputs_path(model))
    write_durably(inputs_path(model), rows)


def _put_aside(path: Path) -> None:
    if path.exists():
        path.rename(unused_name(path, "unused"))
