"""Optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager

from lang_grounding.base.status import InputError


@contextmanager
def needs_extra(name: str) -> Iterator[None]:
    """Around imports: turn a missing package into a message that says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"in the lang_grounding checkout, run: pip install '.[{name}]'"
        raise InputError(f"This needs the package '{error.name}'; {advice}") from error
