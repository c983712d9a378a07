"""What the words of a lesson refer to, and which of them are new."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import OSA

from lang_grounding.inference.default.catalogue import NAMED, scene
from lang_grounding.inference.default.phrases import Wording
from lang_grounding.spans.tagger import Tagger
from lang_grounding.spelling import own_words, stem
from lang_grounding.teaching.glossary import WORD
from lang_grounding.teaching.nicknames import could_be_name
from lang_grounding.teaching.reserved import DETERMINERS, GRAMMAR, PREPOSITIONS, reserved_in
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import words
from lang_grounding.world.world import World

ALIKE, MEANT = 0.05, 0.55


class Referents:
    def __init__(self, tagger: Tagger, world: World) -> None:
        self._tagger, self._world = tagger, world
        self._scene = scene(tagger.encoder, world)

    def is_own(self, word: str) -> bool:
        """Tell whether the world's files use a word."""
        return stem(word) in own_words(structure_of(self._world))

    def _is_action(self, word: str) -> bool:
        verbs = {stem(words(action)[0]) for action in self._world.domain.actions}
        return stem(word) in verbs and not self._scene.catalogue.names.has(word)

    def is_new(self, word: str) -> bool:
        counting = with_digits([word])[0].isdecimal()
        return not (self.is_own(word) or word in GRAMMAR or counting or len(word) < 2)

    def is_strange(self, text: str) -> bool:
        """Tell whether a phrase is unlike every object's name."""
        return bool(self._scene.link(Wording.of(text)).own.max(initial=0) < MEANT)

    def is_typo(self, word: str) -> bool:
        """Tell whether a word is one slip away from one of the world's."""
        own = own_words(structure_of(self._world))
        return any(OSA.distance(stem(word), each) <= 1 for each in own if len(each) > 3)

    def is_familiar(self, text: str) -> bool:
        """Tell whether the reader has often met these words."""
        return self._tagger.familiar.issuperset(words(text))

    def could_be_name(self, text: str) -> bool:
        return could_be_name(self._tagger.encoder, text)

    def invented(self, text: str) -> list[str]:
        """The words that are not even common English."""
        said = dict.fromkeys(word.lower() for word in WORD.findall(text))
        rare = (
            w for w in said if w not in self._tagger.familiar and all(map(self.is_new, words(w)))
        )
        return [word for word in rare if not self._tagger.encoder.is_common(word)]

    def new_phrases(self, text: str) -> list[str]:
        """The stretches of a command that may be what is being taught, the strangest first."""

        def strangeness(word: str) -> int:
            return (word not in self._tagger.familiar) + (not self._tagger.encoder.is_common(word))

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
        head, rest = (Wording.of(" ".join(part)) for part in (said[:cut], said[cut + 1 :]))
        if len(said) == 1 and self._is_action(said[0]):  # "washing" is not the towel
            return []
        if not (head.words or head.labels) or DETERMINERS.intersection(said[1:cut]):
            return []
        link = self._scene.link(head)
        fit = link.own * (link.either.min(axis=0, initial=1) >= MEANT)
        if cut < len(said):
            narrowing = self._scene.link(rest).describes
            fit = np.where(narrowing >= NAMED - ALIKE, fit, 0)
        chosen = np.flatnonzero(fit >= max(fit.max(initial=0) - ALIKE, MEANT))
        return [self._scene.catalogue.objects[index] for index in chosen]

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
        own = self._scene.catalogue.objects[int(self._scene.link(Wording.of(text)).own.argmax())]
        return self.kinship(own, names)

    def kinship(self, own: str, names: Sequence[str]) -> int:
        domain, objects = self._world.domain, self._world.layout.objects
        kinds = set(domain.lineage(objects[own]))
        return max(len(kinds & set(domain.lineage(objects[name]))) for name in names)
