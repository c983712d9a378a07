"""The one format of model files: safetensors, with `kind`, `format`, a checksum and JSON `details`
as metadata."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from lang_grounding.base.arrays import Array
from lang_grounding.base.durable import write_durably
from lang_grounding.base.status import InputError

FORMAT = 1
SHIPPED = Path(__file__).parent.parent / "weights"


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
