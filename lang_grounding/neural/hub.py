"""Finding pretrained models: in a folder, in the local cache, or else on the Hugging Face hub."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lang_grounding.base.status import InputError

# What is trained on top of a model fits only those very weights.
REVISIONS = {
    "sentence-transformers/all-MiniLM-L12-v2": "a50ef00143b4d5391434df20ae11632588ac25be",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "google-t5/t5-small": "df1b051c49625cf57a3d0d8d3863ed4d13564fe4",
}


def model_folder(name: str, files: Sequence[str]) -> Path:
    """The network is touched only if a file is not on this machine yet."""
    folder = Path(name).expanduser()
    if folder.is_dir():
        for file in files:
            if not (folder / file).exists():
                raise InputError(f"{folder}: the model folder has no {file}")
        return folder
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    revision = REVISIONS.get(name)
    try:
        for file in files:
            held = try_to_load_from_cache(name, file, revision=revision)
            path = held if isinstance(held, str) else hf_hub_download(name, file, revision=revision)
    except Exception as error:  # the client raises its own errors and those of its HTTP library
        raise InputError(
            f"The model '{name}' is not on this machine and cannot be downloaded "
            f"({type(error).__name__}). Run `lang-grounding fetch` where there is a network."
        ) from error
    return Path(path).parent


def pretrained(kind: Any, name: str | Path, **settings: Any) -> Any:
    """Load a transformers class. Left to itself it asks the hub even about what it has."""
    name = Path(name).expanduser().as_posix()
    settings["revision"] = REVISIONS.get(name, "main")
    try:
        return kind.from_pretrained(name, local_files_only=True, **settings)
    except OSError:
        return kind.from_pretrained(name, **settings)
