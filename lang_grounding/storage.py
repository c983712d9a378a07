"""Where learned things are kept, and the one format of model files.

A model file is safetensors. Its metadata holds `kind`, `format`, a checksum, and JSON `details`.
"""

import hashlib
import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_data_path
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from lang_grounding.durable import folder_draft, unused_name, write_durably
from lang_grounding.options import Options
from lang_grounding.site_index import stored_for
from lang_grounding.sites import name_by_path
from lang_grounding.status import InputError
from lang_grounding.world.world import BUNDLED, World

Array = NDArray[Any]
FORMAT = 1
SHIPPED = Path(__file__).parent / "weights"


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


def _checksum(arrays: Mapping[str, Array], details: str) -> str:
    digest = hashlib.sha256(details.encode())
    for name in sorted(arrays):
        digest.update(name.encode() + arrays[name].tobytes())
    return digest.hexdigest()


def save_model(path: Path, kind: str, arrays: Mapping[str, Array], details: Any) -> None:
    arrays = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
    text = json.dumps(details)
    metadata = {"kind": kind, "format": str(FORMAT), "details": text}
    content = save(dict(arrays), metadata | {"checksum": _checksum(arrays, text)})
    write_durably(path, content)


def load_model(path: Path, kind: str) -> tuple[dict[str, Array], Any]:
    advice = "delete it or train again"
    try:
        with safe_open(path, "numpy") as file:
            metadata = file.metadata() or {}
            arrays = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (OSError, SafetensorError) as error:
        raise InputError(f"{path}: the model cannot be read ({error}); {advice}") from error
    if metadata.get("kind") != kind:
        raise InputError(f"{path}: this is not a {kind} model; {advice}")
    if metadata.get("format") != str(FORMAT):
        found = metadata.get("format")
        raise InputError(
            f"{path}: format {found} needs a newer lang_grounding; this reads {FORMAT}"
        )
    if metadata.get("checksum") != _checksum(arrays, metadata.get("details", "")):
        raise InputError(f"{path}: the model is damaged (its checksum is wrong); {advice}")
    return arrays, json.loads(metadata["details"])
