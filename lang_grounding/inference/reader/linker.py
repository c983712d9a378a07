"""The model that scores the words of a command against the world's own.

The adapted encoder reads the command once, and each of the world's wordings once. A small network
on top, `tools/shipped/linker_network.py`, answers two kinds of question about a stretch of words:
which wording it means, and which objects it fits.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lang_grounding.base.arrays import Array, membership
from lang_grounding.inference.reader.catalogue import Catalogue, table
from lang_grounding.inference.reader.scene import Scene
from lang_grounding.inference.reader.spelling import Speller
from lang_grounding.inference.reader.wordings import Hint, Word, Wording, words_of
from lang_grounding.neural.encoder import Encoder
from lang_grounding.neural.graph import run_graph
from lang_grounding.stored.model_files import SHIPPED, load_model

KIND = "linker"
SHIPPED_LINKER = SHIPPED / "linker.safetensors"
MAX_REMEMBERED = 20_000


class Question(NamedTuple):
    """Some words, by their indexes, and the wordings of the skills that may account for them."""

    words: tuple[int, ...]
    skills: tuple[int, ...] = ()


class TokenTable:
    """Some wordings as the network's inputs. Their tokens lie end to end."""

    def __init__(self, wordings: Sequence[Wording], is_common: Callable[[str], bool]) -> None:
        self._speller, self.size = Speller(wordings, is_common), len(wordings)
        self.encoded = list(dict.fromkeys(wording.encoded for wording in wordings))
        vectors = dict(zip(self.encoded, _ranges(self.encoded), strict=True))
        self.tables = {
            "token_vectors": np.array([n for each in wordings for n in vectors[each.encoded]]),
            "token_hints": np.array([hint for hint, own in wordings for _ in own], np.int64),
            "wording_tokens": table(_ranges(wordings), -1),
        }

    def word_inputs(self, said: Sequence[Word]) -> dict[str, Array]:
        return {
            "spelling": self._speller.likeness([word.key for word in said]),
            "is_number": np.array([word.number is not None for word in said], np.float32),
        }


def _ranges(wordings: Sequence[Wording]) -> list[range]:
    ends = np.cumsum([len(wording.words) for wording in wordings])
    return [range(end - len(each.words), end) for each, end in zip(wordings, ends, strict=True)]


class Linker:
    def __init__(self, encoder: str, weights: Mapping[str, Array]) -> None:
        self._weights = {name: weight.astype(np.float32) for name, weight in weights.items()}
        self._encoder = Encoder(encoder, self._weights)
        self._remembered: dict[Wording, Array] = {}
        self.prepared = lru_cache(maxsize=4)(self._prepare)
        self._said = lru_cache(maxsize=16)(self._encode_command)

    @classmethod
    def load(cls, path: Path, encoder: str) -> "Linker":
        return cls(encoder, load_model(path, KIND)[0])

    def _prepare(self, catalogue: Catalogue) -> tuple[TokenTable, Array]:
        """A world that gains an object has only that one's wordings to encode."""
        token_table = TokenTable(catalogue.wordings, self._encoder.is_common)
        known = self._remembered if len(self._remembered) < MAX_REMEMBERED else {}
        new = [wording for wording in token_table.encoded if wording not in known]
        states = self._encoder.word_states([e.words for e in new], [e.hint for e in new])
        known |= {each: own[:, -1].copy() for each, own in zip(new, states, strict=True)}
        self._remembered = known
        return token_table, np.concatenate([known[wording] for wording in token_table.encoded])

    def _encode_command(self, texts: tuple[str, ...]) -> Array:
        return np.ascontiguousarray(self._encoder.word_states([texts], [Hint.COMMAND])[0][:, -1])

    def _run(self, graph: str, scene: Scene, said: Sequence[Word], **inputs: Array) -> list[Array]:
        token_table, vectors = self.prepared(scene.catalogue)
        inputs |= token_table.tables | token_table.word_inputs(said)
        states = self._said(tuple(word.text for word in said))
        return run_graph(graph, self._weights, said=states, vectors=vectors, **inputs)

    def meanings(
        self, scene: Scene, said: Sequence[Word], stretches: Sequence[Sequence[int]]
    ) -> Array:
        """[stretch, wording]: the log odds of each against "none of these"."""
        members = membership(stretches, len(said))
        return self._run("linker_meanings", scene, said, stretches=members)[0]

    def fits(self, scene: Scene, said: Sequence[Word], questions: Sequence[Question]) -> Array:
        """[question, object]: the probability that the words fit. One more column has the
        probability that they name no object, but only a part of the skill."""
        asked = sorted({word for question in questions for word in question.words})
        stretches = membership([each.words for each in questions], len(said))[:, asked]
        skills = membership([each.skills for each in questions], len(scene.catalogue.wordings))
        inputs = {"asked": np.array(asked), "stretches": stretches, "skills": skills}
        return np.asarray(
            np.exp(self._run("linker_fits", scene, said, **inputs, **scene.tables)[0])
        )

    def phrase_fit(self, scene: Scene, phrase: str) -> Array:
        """For each object, the probability that a phrase by itself fits it."""
        said = words_of(phrase)
        if not (said and scene.size):
            return np.zeros(scene.size)
        return np.asarray(self.fits(scene, said, [Question(tuple(range(len(said))))])[0, :-1])


@cache
def shipped_linker(encoder: str) -> Linker:
    return Linker.load(SHIPPED_LINKER, encoder)
