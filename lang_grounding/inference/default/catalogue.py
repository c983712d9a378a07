"""A world's objects by the words that describe them, and how well a wording fits each.

Every measure is an array over all objects, so the cost grows in line with their number.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
from PIL.ImageColor import colormap

from lang_grounding.encoder import Encoder
from lang_grounding.inference.default.phrases import Wording
from lang_grounding.spelling import MATCHED, SKELETON, Speller
from lang_grounding.storage import Array
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.phrases import is_label, qualities, quality
from lang_grounding.world.structure import Structure, place_of, structure_of
from lang_grounding.world.words import words
from lang_grounding.world.world import World

NAMED = 0.8  # a fit from which a wording is taken to name an object


class Groups:
    """Lists of numbers, for taking the greatest or the mean of some values over each list."""

    def __init__(self, lists: Sequence[Sequence[int]]) -> None:
        self._sizes = np.array([len(each) + 1 for each in lists], dtype=int)
        self._members = np.array([number for each in lists for number in (-1, *each)], dtype=int)
        self._starts = self._sizes.cumsum() - self._sizes

    def _gathered(self, values: Array) -> Array:
        zero = np.zeros((*values.shape[:-1], 1), dtype=values.dtype)
        return np.concatenate([values, zero], axis=-1)[..., self._members]

    def best(self, values: Array) -> Array:
        return np.maximum.reduceat(self._gathered(values), self._starts, axis=-1)

    def mean(self, values: Array) -> Array:
        sums = np.add.reduceat(self._gathered(values), self._starts, axis=-1)
        return np.asarray(sums / np.maximum(self._sizes - 1, 1))


class Texts:
    """A list of texts for each of some owners, as words and as embedded phrases."""

    def __init__(self, encoder: Encoder, texts: Sequence[Sequence[str]]) -> None:
        self._encoder = encoder
        names = [[Wording.of(text).words or words(text)[:1] for text in each] for each in texts]
        names = [[name for name in each if name and not name[0].isdecimal()] for each in names]
        distinct = {name: None for each in names for name in each}
        numbers = {name: number for number, name in enumerate(distinct)}
        self.words = sorted({word for name in numbers for word in name})
        extra = {name: _compounds(name) for name in numbers}
        spelt = self.words + sorted({w for each in extra.values() for w in each} - set(self.words))
        column = {word: number for number, word in enumerate(spelt)}
        self._owned = Groups([[numbers[name] for name in each] for each in names])
        self._plain = Groups([[column[word] for word in name] for name in numbers])
        self._extra = Groups([[column[word] for word in extra[name]] for name in numbers])
        self._speller = Speller(spelt, encoder.is_common)
        self._word_vectors = encoder.embed(self.words)
        self._vectors = encoder.embed([" ".join(name) for name in numbers])
        self._empty = not numbers
        self._count = len(texts)

    def has(self, word: str) -> bool:
        return bool(self._speller.likeness(word)[: len(self.words)].max(initial=0) == 1)

    def compare(self, said: Sequence[str]) -> "Likeness":
        if self._empty or not said:
            nothing = np.zeros((len(said), self._count), dtype=np.float32)
            return Likeness(nothing, nothing, np.zeros(self._count), np.zeros(self._count))
        spelt = np.array([self._speller.likeness(word) for word in said])
        for index, pair in enumerate(pairwise(said)):  # "hair dryer" for `hairdryer`
            joined = self._speller.likeness("".join(pair)) == 1
            spelt[index : index + 2] = np.maximum(spelt[index : index + 2], joined)
        if len(said) > 1:
            initials = self._speller.likeness("".join(word[0] for word in said)) == 1
            spelt = np.maximum(spelt, SKELETON * initials)
        *vectors, whole = self._encoder.embed([*said, " ".join(said)])
        alike = np.maximum(spelt[:, : len(self.words)], np.array(vectors) @ self._word_vectors.T)
        compound = self._extra.best(spelt * (spelt > 0.8))
        return Likeness(
            self._owned.best(np.maximum(self._plain.best(spelt), compound)),
            self._owned.best(np.maximum(self._plain.best(alike), compound)),
            self._owned.best(self._vectors @ whole),
            self._owned.best(np.maximum(self._plain.mean(alike.max(axis=0)), compound.max(axis=0))),
        )


def _compounds(name: tuple[str, ...]) -> list[str]:
    initials = ["".join(word[0] for word in name)] * (len(name) > 1)
    return ["".join(pair) for pair in pairwise(name)] + initials


@dataclass(frozen=True)
class Likeness:
    spelling: Array  # [word said, owner]
    either: Array  # the same by spelling or meaning, whichever is closer
    phrase: Array  # [owner]: all the words said against a whole text, by meaning
    recall: Array  # [owner]: how much of a text was said


class Catalogue:
    """The part that lasts as long as the layout does."""

    def __init__(self, encoder: Encoder, structure: Structure) -> None:
        layout, aliases = structure.layout, structure.settings.names
        world = World(layout, layout.fixed, structure.settings)
        self.objects = list(layout.objects)
        self.index = {name: number for number, name in enumerate(self.objects)}
        names = [[name, *aliases.get(name, ())] for name in self.objects]
        lineages = [layout.domain.lineage(layout.objects[name])[:-1] for name in self.objects]
        traits = [qualities(world, name) for name in self.objects]
        self.names = Texts(encoder, names)
        self.kinds = Texts(encoder, [_with_aliases(each, structure) for each in lineages])
        marks = [[f[0] for f in layout.fixed.about(name) if len(f) == 2] for name in self.objects]
        others = [[a for mark in each for a in aliases.get(mark, ())] for each in marks]
        self.traits = Texts(encoder, [own + more for own, more in zip(traits, others, strict=True)])
        described = ([name, *own] for name, own in zip(self.objects, traits, strict=True))
        self.coloured = np.array(
            [any(w in colormap for t in d for w in words(t)) for d in described]
        )
        self.states = [
            p
            for p in sorted(layout.domain.changing)
            if len(layout.domain.predicates.get(p, ())) == 1
        ]
        self.state_words = Texts(encoder, [[quality(p), *aliases.get(p, ())] for p in self.states])
        self.labelled: dict[str, list[int]] = {}
        for number, (own, more) in enumerate(zip(names, traits, strict=True)):
            for label in {
                w for text in own + more for w in with_digits(words(text)) if is_label(w)
            }:
                self.labelled.setdefault(label, []).append(number)
        self.is_place = self.mask(structure.places)
        self.is_robot = self.mask([structure.robot])
        self.compare = lru_cache(maxsize=64)(self._compare)

    def mask(self, names: Iterable[str]) -> Array:
        found = np.zeros(len(self.objects), dtype=bool)
        found[[self.index[name] for name in names if name in self.index]] = True
        return found

    def _compare(self, said: tuple[str, ...]) -> tuple[Likeness, ...]:
        return tuple(
            each.compare(said) for each in (self.names, self.kinds, self.traits, self.state_words)
        )


def _with_aliases(symbols: Sequence[str], structure: Structure) -> list[str]:
    return [text for name in symbols for text in (name, *structure.settings.names.get(name, ()))]


catalogue = lru_cache(maxsize=4)(Catalogue)


class Scene:
    """The catalogue with the current state: what is open or dirty, and what is where."""

    def __init__(self, encoder: Encoder, world: World) -> None:
        self.world, self.catalogue = world, catalogue(encoder, structure_of(world))
        structure, index = structure_of(world), self.catalogue.index
        states: list[list[int]] = [[] for _ in index]
        near: list[set[int]] = [set() for _ in index]
        hidden = world.settings.tasks.hide
        for fact in world.layout.with_derived(world.state).facts | world.layout.fixed.facts:
            if (
                len(fact) == 2
                and fact[0] in self.catalogue.states
                and not structure.is_position(fact)
            ):
                states[index[fact[1]]].append(self.catalogue.states.index(fact[0]))
            elif len(fact) > 2 and fact[0] not in hidden and structure.robot not in fact[1:]:
                for other in fact[2:]:
                    if not structure.places.issuperset((fact[1], other)):
                        near[index[fact[1]]].add(index[other])
                        near[index[other]].add(index[fact[1]])
        for name, number in index.items():
            indirect = near[number] and not self.catalogue.is_place[[number, *near[number]]].any()
            if indirect and (place := place_of(world, name)):
                near[number].add(index[place])
                near[index[place]].add(number)
        self.states, self.near = Groups(states), Groups(list(map(sorted, near)))
        self.link = lru_cache(maxsize=256)(lambda wording: Link(self, wording))


scene = lru_cache(maxsize=4)(Scene)


class Link:
    """How well a wording fits each object: `own` by itself, `near` through what it is with."""

    def __init__(self, scene: Scene, wording: Wording) -> None:
        self._scene, self.wording = scene, wording
        known = scene.catalogue
        self.names, self.kinds, self.traits, states = known.compare(wording.words)
        parts = (self.names, self.kinds, self.traits)
        self.spelling = np.maximum.reduce(
            [p.spelling for p in parts] + [scene.states.best(states.spelling)]
        )
        self.either = np.maximum.reduce(
            [p.either for p in parts] + [scene.states.best(states.either)]
        )
        self.near_spelling = scene.near.best(self.names.spelling)
        labels = np.zeros((len(wording.labels), len(known.objects)), dtype=np.float32)
        for row, label in zip(labels, wording.labels, strict=True):
            row[known.labelled.get(label, [])] = 1
        self.labelled: Array = np.asarray(labels.all(axis=0))
        self.label_fits = np.asarray(np.maximum(labels, scene.near.best(labels)).all(axis=0))
        self.exact = known.mask(self._outright())
        self.owned = scene.near.best(known.mask([scene.world.settings.speaker] * wording.speaker))
        self.own = self._fit()
        self.near = scene.near.best(np.where(self.labelled, self.own, 0))

    def _outright(self) -> Sequence[str]:
        wording, world = self.wording, self._scene.world
        speaker = world.settings.speaker
        if wording.here:
            return [place_of(world, speaker or structure_of(world).robot)]
        return [speaker] if wording.speaker and not wording.words else wording.objects

    @property
    def is_outright(self) -> bool:
        wording = self.wording
        return bool(wording.objects or wording.here or (wording.speaker and not wording.words))

    def _fit(self) -> Array:
        if self.is_outright:
            return self.exact.astype(np.float32)
        fit = 0.5 + 0.05 * self.wording.robot * self._scene.catalogue.is_robot
        if self.wording.words:
            covered = np.maximum(
                self.either, 0.9 * self.near_spelling * (self.spelling >= MATCHED).any(axis=0)
            )
            meaning = np.maximum.reduce(
                [self.names.phrase, 0.9 * self.kinds.phrase, 0.9 * self.traits.phrase]
            )
            fit = 0.5 * covered.mean(axis=0) + 0.3 * meaning + 0.2 * self.names.recall
        if self.wording.labels:
            fit = np.where(self.label_fits, 0.7 * fit + 0.15 * (1 + self.labelled), 0)
        return np.asarray(fit + 0.1 * self.owned)

    @cached_property
    def describes(self) -> Array:
        """How well the wording serves to narrow down each object."""
        if not self.wording.words:
            return np.maximum(self.own, self.near)
        return np.maximum(np.where(self.labelled, self.either.mean(axis=0), 0), self.near)

    @cached_property
    def colours(self) -> Array:
        """[word said]: whether it is a colour."""
        return np.array([word in colormap for word in self.wording.words], dtype=bool)
