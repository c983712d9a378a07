"""Finding pretrained models: in a folder, in the local cache, or else on the Hugging Face hub."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lang_grounding.status import InputError


def model_folder(name: str, files: Sequence[str]) -> Path:
    """The network is touched only if a file is not on this machine yet."""
    folder = Path(name).expanduser()
    if folder.is_dir():
        for file in files:
            if not (folder / file).exists():
                raise InputError(f"{folder}: the model folder has no {file}")
        return folder
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        for file in files:
            cached = try_to_load_from_cache(name, file)
            path = cached if isinstance(cached, str) else hf_hub_download(name, file)
    except Exception as error:  # the client raises its own errors and those of its HTTP library
        raise InputError(
            f"The model '{name}' is not on this machine and cannot be downloaded "
            f"({type(error).__name__}). Run `lang-grounding fetch` where there is a network."
        ) from error
    return Path(path).parent


def pretrained(kind: Any, name: str | Path) -> Any:
    """Load a transformers class. Left to itself it asks the hub even about what it has."""
    name = Path(name).expanduser().as_posix()
    try:
        return kind.from_pretrained(name, local_files_only=True)
    except OSError:
        return kind.from_pretrained(name)
