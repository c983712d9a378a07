"""What the words of a lesson refer to, and which of them are new."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import OSA

from lang_grounding.base.arrays import Array
from lang_grounding.inference.reader.linker import shipped_linker
from lang_grounding.inference.reader.scene import scene_of
from lang_grounding.learning.lessons.glossary import WORD
from lang_grounding.learning.lessons.nicknames import could_be_name
from lang_grounding.learning.lessons.reserved import GRAMMAR, PREPOSITIONS, reserved_in
from lang_grounding.neural.encoder import load_encoder
from lang_grounding.spans.models import familiar_words
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.spelling import own_words, stem
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import words
from lang_grounding.world.world import World

ALIKE, MEANT = 0.5, 0.3  # a share of the best fit; a probability


class Referents:
    def __init__(self, encoder: str, world: World) -> None:
        self._encoder, self._linker = load_encoder(encoder), shipped_linker(encoder)
        self._world, self._scene = world, scene_of(world)

    def _fit(self, text: str) -> Array:
        return self._linker.phrase_fit(self._scene, text)

    def is_own(self, word: str) -> bool:
        """Tell whether the world's files use a word."""
        return stem(word) in own_words(structure_of(self._world))

    def _is_action(self, word: str) -> bool:
        verbs = {stem(words(action)[0]) for action in self._world.domain.actions}
        return stem(word) in verbs and not any(
            stem(word) in map(stem, words(name)) for name in self._world.layout.objects
        )

    def is_new(self, word: str) -> bool:
        counting = with_digits([word])[0].isdecimal()
        return not (self.is_own(word) or word in GRAMMAR or counting or len(word) < 2)

    def is_strange(self, text: str) -> bool:
        """Tell whether a phrase is unlike every object's name. An invented word fits by chance."""
        is_invented = any(not self.is_typo(word) for word in self.invented(text))
        return is_invented or bool(self._fit(text).max(initial=0) < MEANT)

    def is_typo(self, word: str) -> bool:
        """Tell whether a word is one slip away from one of the world's."""
        own = own_words(structure_of(self._world))
        return any(OSA.distance(stem(word), each) <= 1 for each in own if len(each) > 3)

    def is_familiar(self, text: str) -> bool:
        """Tell whether the reader has often met these words."""
        return familiar_words().issuperset(words(text))

    def could_be_name(self, text: str) -> bool:
        return could_be_name(self._encoder, text)

    def invented(self, text: str) -> list[str]:
        """The words that are not even common English."""
        said = dict.fromkeys(word.lower() for word in WORD.findall(text))
        rare = (w for w in said if w not in familiar_words() and all(map(self.is_new, words(w))))
        return [word for word in rare if not self._encoder.is_common(word)]

    def new_phrases(self, text: str) -> list[str]:
        """The stretches of a command that may be what is being taught, the strangest first."""

        def strangeness(word: str) -> int:
            return (word not in familiar_words()) + (not self._encoder.is_common(word))

        said = [word.lower() for word in WORD.findall(text)]
        scores = [strangeness(w) if all(map(self.is_new, words(w))) else -1 for w in said]
        found = {
            " ".join(said[start : start + length]): (min(own), length if min(own) else -length)
            for length in (1, 2)
            for start in range(len(said) - length + 1)
            if min(own := scores[start : start + length]) >= 0
        }
        ranked = sorted(
            (each for each in found if not reserved_in(each)), key=found.__getitem__, reverse=True
        )
        return [each for each in ranked if found[each][0] == found[ranked[0]][0]]

    def objects(self, text: str) -> list[str]:
        """The objects that a bare noun phrase fits best. None, if it is more than such a phrase."""
        said = words(text)
        cut = next((i for i, word in enumerate(said) if word in PREPOSITIONS), len(said))
        head, rest = " ".join(said[:cut]), " ".join(said[cut + 1 :])
        if len(said) == 1 and self._is_action(said[0]):  # "washing" is not the towel
            return []
        if (
            GRAMMAR.issuperset(said[:cut])
            or GRAMMAR.intersection(said[1:cut])
            or cut == len(said) - 1
        ):
            return []
        fit = self._fit(head)
        if cut < len(said):
            fit = fit * np.maximum(self._fit(rest), self._scene.within(self._fit(rest)))
        chosen = np.flatnonzero(fit >= max(ALIKE * fit.max(initial=0), MEANT))
        is_vague = len(chosen) > max(2, self._scene.size / 2)  # as "it" and "something" are
        return [] if is_vague else [self._scene.catalogue.objects[index] for index in chosen]

    def is_named(self, text: str) -> bool:
        """Tell whether a phrase fits an object by a word of its name or type, not just by sense."""
        said, world = {word.removesuffix("s") for word in words(text)}, self._world
        for name in self.objects(text):
            own = (name, *world.layout.objects[name], *world.settings.names.get(name, ()))
            if any(word.removesuffix("s") in said for each in own for word in words(each)):
                return True
        return False

    def likeness(self, text: str, names: Sequence[str]) -> int:
        """How many types the object that a mention links to shares with one of some others."""
        own = self._scene.catalogue.objects[int(self._fit(text).argmax())]
        return self.kinship(own, names)

    def kinship(self, own: str, names: Sequence[str]) -> int:
        domain, objects = self._world.domain, self._world.layout.objects
        kinds = set(domain.lineage(objects[own]))
        return max(len(kinds & set(domain.lineage(objects[name]))) for name in names)
