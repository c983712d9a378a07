"""Tell a robot what to do in plain English.

The public Python API is the names in `__all__`, and those of `lang_grounding.ros`. Everything
else is internal and may change.
"""

from importlib import import_module
from pkgutil import extend_path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lang_grounding.pipeline import (
        Goal,
        Options,
        Pipeline,
        Refusal,
        Run,
        Status,
        World,
        load_world,
    )

# Run from a checkout, this folder would hide the generated `msg`, `srv` and `action`.
__path__ = extend_path(__path__, __name__)
__all__ = ["Goal", "Options", "Pipeline", "Refusal", "Run", "Status", "World", "load_world"]


def __getattr__(name: str) -> Any:
    """Import on first use, so that a client which wants only the messages needs nothing else."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("lang_grounding.pipeline"), name)
