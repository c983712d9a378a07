"""The features by which the ranker judges the parts of a candidate.

A candidate's score is the sum of its factors: one for the task, one for each slot, and one for
each phrase that fills no slot.
"""

from dataclasses import dataclass

import numpy as np

from lang_grounding.inference.default.catalogue import NAMED, Link, Scene
from lang_grounding.inference.default.phrases import Phrase, Wording
from lang_grounding.inference.default.skills import Skills, kind_features
from lang_grounding.inference.lifted import Kind, LiftedTask
from lang_grounding.spelling import MATCHED
from lang_grounding.storage import Array
from lang_grounding.world.geometry import carried
from lang_grounding.world.structure import place_of, structure_of

ELSEWHERE = 0.6  # an object that a named place describes less well than this is not there
FACTORS = ("task", "filler", "default", "spare")


@dataclass(frozen=True)
class Source:
    """A phrase that may fill a slot, and how it comes to."""

    phrase: Phrase
    own: int | None  # which of the clause's phrases it uses up; None if it stands outside
    rank: int | None = None  # among a pronoun's antecedents
    distance: int = 0  # in phrases; negative for a later one

    @property
    def features(self) -> list[float]:
        pronoun = self.rank is not None
        roles = [self.phrase.role == role for role in "tdswm"]
        place = [
            self.own is None,
            pronoun,
            min(self.rank or 0, 2) / 2,
            min(abs(self.distance), 4) / 4,
        ]
        return [*roles, *place, self.distance < 0, bool(self.phrase.quantity)]


class Slot:
    """One parameter of a lifted task. With no position, it stands for any object."""

    def __init__(
        self, scene: Scene, skills: Skills, task: int | None, position: int | None
    ) -> None:
        self.scene, self._skills, self._task = scene, skills, task
        self.lifted = None if task is None else skills.tasks[task]
        known = scene.catalogue
        members, target = ~known.is_robot, False
        if self.lifted and position is not None:
            members = known.mask(self.lifted.members[position])
            target = self._is_target(self.lifted, position)
        self.members = np.flatnonzero(members)
        self.is_target = target and self.lifted is not None and self.lifted.kind is Kind.PLACING
        self._shape = [*kind_features(self.lifted), target]

    def _is_target(self, lifted: LiftedTask, position: int) -> bool:
        """Tell whether this is where something goes, or with what it is done."""
        structure = structure_of(self.scene.world)
        if lifted.kind is Kind.PLACING:
            return structure.placings[lifted.symbol] != position + 1
        return any(members != (structure.robot,) for members in lifted.members[:position])

    def is_outdone(self, link: Link) -> bool:
        """Where things can be put both on tables and in rooms, "on the table" is not the room."""
        if not self.is_target:
            return False
        best = int(link.own.argmax())
        name, placings = self.scene.catalogue.objects[best], structure_of(self.scene.world).placings
        return link.own[best] > max(NAMED, link.own[self.members].max() + 0.1) and any(
            name in members
            for task in self._skills.tasks
            if task.kind is Kind.PLACING and not task.negative
            for position, members in enumerate(task.members, 1)
            if position != placings[task.symbol]
        )

    def naming(self, wording: Wording | None) -> tuple[Array, Array]:
        """[word said], by spelling and by either: how far a word names the task."""
        if wording is None or self._task is None:
            return (np.zeros(len(wording.words) if wording else 0),) * 2
        spelling, either = self._skills.naming(wording)
        return spelling[:, self._task], either[:, self._task]

    def narrowing(self, phrase: Phrase) -> Array:
        """[modifier, object]: how well each modifier fits."""
        fits = [self.scene.link(wording).describes for wording, _ in phrase.modifiers]
        signed = [
            1 - fit if negated else fit
            for fit, (_, negated) in zip(fits, phrase.modifiers, strict=True)
        ]
        return np.array(signed).reshape(len(fits), len(self.scene.catalogue.objects))

    def promise(self, phrase: Phrase) -> Array:
        """A rough score for each member, by which the few worth ranking are picked."""
        link = self.scene.link(phrase.head)
        narrowing = self.narrowing(phrase)
        fit = np.maximum(link.own, 0.8 * link.near) + 0.5 * narrowing.sum(axis=0)
        # "The light in the kitchen" is not the one in the hall, even if only that one is on.
        named = [self.scene.link(wording).names.spelling for wording, _ in phrase.modifiers]
        places = [(each == 1).all(axis=0) & self.scene.catalogue.is_place for each in named]
        plain = [bool(len(each)) and found.any() for each, found in zip(named, places, strict=True)]
        possible = link.label_fits & (narrowing[np.array(plain, bool)] > ELSEWHERE).all(axis=0)
        if any(plain) and phrase.head.words and (self.naming(phrase.head)[0] == 1).all():
            possible &= ~self.scene.catalogue.is_place | np.any(np.array(places)[plain], axis=0)
        return np.asarray(np.where(possible, fit, -np.inf)[self.members])

    def filler(self, source: Source, chosen: Array) -> Array:
        """A row for each chosen object, and a last one for a thing that the world lacks."""
        phrase, known = source.phrase, self.scene.catalogue
        link = self.scene.link(phrase.head)
        best, fitting = link.own.max(initial=0), link.own[self.members].max(initial=0)
        own, near = link.own[chosen], link.near[chosen]
        narrowing = self.narrowing(phrase)
        peaks = narrowing.max(axis=1, keepdims=True, initial=0)
        dropped = self.scene.link(phrase.dropped) if phrase.dropped else None
        columns = [
            *(
                own,
                own - best,
                own - fitting,
                near,
                near - best,
                link.exact[chosen],
                link.owned[chosen],
            ),
            *(link.names.phrase[chosen], link.kinds.phrase[chosen], link.traits.phrase[chosen]),
            *(link.names.recall[chosen], link.labelled[chosen] * bool(phrase.head.labels)),
            known.is_place[chosen],
            *self._coverage(link, chosen),
            narrowing[:, chosen].min(axis=0, initial=1) - 1,
            (narrowing - peaks)[:, chosen].min(axis=0, initial=0),
            dropped.describes[chosen] if dropped else 0 * own,
        ]
        rows = np.vstack([np.array(columns, dtype=np.float32).T, np.zeros(len(columns))])
        twins = np.flatnonzero(self._twins(link, narrowing, chosen))
        rows[twins] = rows[twins].mean(axis=0) if len(twins) else 0
        named = [self.naming(wording)[1].max(initial=0) for wording, _ in phrase.modifiers]
        shared = [
            *(best, fitting, link.near[self.members].max(initial=0), link.is_outright),
            link.spelling.max(axis=1, initial=0).min(initial=1),
            *(min(len(phrase.head.words), 3) / 3, bool(phrase.head.labels), link.colours.any()),
            *(part.max(initial=0) for part in self.naming(phrase.head)),
            *(bool(phrase.modifiers), peaks.min(initial=1) - 1, max(named, default=0)),
            *(dropped is not None, dropped.own.max(initial=0) if dropped else 0),
            *(part.max(initial=0) for part in self.naming(phrase.dropped)),
            *source.features,
            *self._shape,
        ]
        missing = np.arange(len(rows))[:, None] == len(chosen)
        return np.hstack(
            [rows, missing, np.tile(np.array(shared, dtype=np.float32), (len(rows), 1))]
        )

    def _twins(self, link: Link, narrowing: Array, chosen: Array) -> Array:
        """The objects that fit every word equally. They must tie, so that the robot asks."""
        if not (len(chosen) and link.wording.words):
            return np.zeros(len(chosen), dtype=bool)
        fits = np.vstack([link.spelling, narrowing, link.labelled, link.owned])[:, chosen]
        whole = link.names.recall[chosen] > 0.99
        alike = (np.abs(fits - fits[:, :1]) < 0.1).all(axis=0) & (whole == whole[0])
        return np.asarray(alike & (link.spelling[:, chosen] >= MATCHED).all(axis=0))

    def _coverage(self, link: Link, chosen: Array) -> list[Array]:
        """How much of what was said each object explains, and what speaks against it."""
        if not link.wording.words:
            return [np.zeros(len(chosen))] * 13
        spelling, either = link.spelling[:, chosen], link.either[:, chosen]
        task_spelling, task_either = (part[:, None] for part in self.naming(link.wording))
        spelt = np.maximum(np.maximum(spelling, link.near_spelling[:, chosen]), task_spelling)
        explained = np.maximum(np.maximum(either, spelt), task_either)
        unspelt = spelt < MATCHED
        wrong_colour = (unspelt & link.colours[:, None]).any(axis=0)
        return [
            *(spelling.mean(axis=0), spelling.max(axis=0), spelling[-1]),
            *(either.mean(axis=0), either.min(axis=0), either[-1]),
            *(spelt.min(axis=0), explained.mean(axis=0), explained.min(axis=0)),
            (link.spelling.max(axis=1, keepdims=True) * unspelt).max(axis=0),  # another's word
            (link.traits.either[:, chosen] * unspelt).max(axis=0),  # like one of its qualities
            wrong_colour,
            wrong_colour & self.scene.catalogue.coloured[chosen],
        ]

    def salience(self, recent: tuple[str, ...]) -> Array:
        """[member, reason]: why an object may be meant though nothing names it."""
        world, known = self.scene.world, self.scene.catalogue
        speaker, robot = world.settings.speaker, structure_of(world).robot
        here = known.mask([place_of(world, robot)])
        reasons = [
            here,
            self.scene.near.best(here),
            known.mask(carried(world)),
            known.mask([speaker]),
        ]
        reasons += [known.mask([speaker and place_of(world, speaker)]), known.mask(recent)]
        reasons.append(self.scene.near.best(reasons[-1]))
        return np.array(reasons, dtype=np.float32).T[self.members]

    def default(self, salience: Array) -> Array:
        shared = [1 / len(self.members), len(self.members) == 1, *self._shape]
        return np.hstack([salience, np.tile(shared, (len(salience), 1))])

    def spare(self, source: Source, describes: float) -> list[float]:
        """For a phrase that fills no slot, but may name the task or narrow down its objects."""
        head = source.phrase.head
        link = self.scene.link(head)
        spelling, either = self.naming(head)
        return [
            *(describes, describes - link.describes.max(initial=0), link.own.max(initial=0)),
            *(spelling.max(initial=0), either.max(initial=0), either.sum() / max(len(either), 1)),
            *(link.is_outright, bool(head.words), bool(head.labels), bool(source.phrase.modifiers)),
            *source.features,
            *self._shape[:-1],
        ]
