"""The model that compares an order with a reading of it, and finds the words left unread."""

from collections.abc import Sequence
from functools import cache, lru_cache

from lang_grounding.encoder import load_encoder
from lang_grounding.inference.accounting.descriptions import is_among, roots
from lang_grounding.labeller import Labeller
from lang_grounding.spans.tokens import Tokens
from lang_grounding.storage import SHIPPED
from lang_grounding.world.words import spoken

SHIPPED_VERIFIER = SHIPPED / "verifier.safetensors"
HEAD = "unread"
MAX_READING_WORDS = 120
SEPARATOR = "[SEP]"
SAID, SAID_AND_READ, READ, READ_AND_SAID = range(4)


def paired(said: Sequence[str], reading: str) -> tuple[list[str], list[int]]:
    """The words of both, each with a hint of its side and of whether the other side has it."""
    read = Tokens.of_whole_words(reading).words[:MAX_READING_WORDS]
    in_order, in_reading = roots(said), roots(read)
    hints = [SAID_AND_READ if is_among(word, in_reading) else SAID for word in said]
    hints += [READ] + [READ_AND_SAID if is_among(word, in_order) else READ for word in read]
    spelt = [spoken(word) or word for word in said]  # "B07" as the reading has it: "b 7"
    return [*spelt, SEPARATOR, *read], hints


class Verifier:
    def __init__(self, labeller: Labeller) -> None:
        self._labeller = labeller
        self.doubts = lru_cache(maxsize=256)(self._doubts)

    def _doubts(self, said: tuple[str, ...], reading: str) -> list[float]:
        """For each word said, the chance that the reading leaves it unread."""
        both, hints = paired(said, reading)
        states = self._labeller.states(both, hints)[: len(said)]
        return [float(chance) for chance in self._labeller.chances(HEAD, states)[:, 1]]


@cache
def shipped_verifier(encoder: str) -> Verifier:
    return Verifier(Labeller.load(SHIPPED_VERIFIER, load_encoder(encoder)))
