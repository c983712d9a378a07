"""The linker's answers about one command in one scene."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import TypeVar

import numpy as np

from lang_grounding.base.arrays import Array, softmax
from lang_grounding.inference.lifted import is_stock
from lang_grounding.inference.reader.catalogue import SPEAKER, WAY, Measure, Relation
from lang_grounding.inference.reader.descriptions import Description, Utterance
from lang_grounding.inference.reader.linker import Linker, Question
from lang_grounding.inference.reader.scene import scene_of
from lang_grounding.inference.reader.skills import Skill
from lang_grounding.inference.reader.wordings import Hint
from lang_grounding.spans.coreference import ARTICLES
from lang_grounding.spans.logic import Use, read_logic, uses
from lang_grounding.spans.spans import Span, Spans, Stretch, overlap
from lang_grounding.spans.speech_acts import Part
from lang_grounding.world.spelling import stem
from lang_grounding.world.world import World

SURE = 8.0  # in nats
OUTRIGHT = 0.95  # the least fit of an object whose very name is said
Option = TypeVar("Option")
Words = tuple[int, ...]


class Links:
    def __init__(self, linker: Linker, world: World, spans: Spans) -> None:
        self._linker, self.scene, self.utterance = linker, scene_of(world), Utterance(spans)
        self.catalogue = self.scene.catalogue
        stretches = [
            *map(self.words_of, spans.spans),
            *map(self.words_of, spans.marked(Part.COMPARE)),
        ]
        stretches += [part.joint for head in self.utterance.heads for part in head.parts]
        self._meanings: dict[Words, Array] = {}
        self._fits: dict[Question, Array] = {}
        self._ask_meanings(stretches)
        self.spelt_before = cache(self._spelt_before)
        for description in self.utterance.described.values():
            self._check_count(description)

    def _check_count(self, description: Description) -> None:
        """ "The 10 mm bolts" are not ten bolts, if some bolts are called so."""
        if description.count_word is not None and len(description.words) > 1:
            said = tuple(sorted([description.count_word, *description.words]))
            pair = [self.utterance.words[i].key for i in said if i >= description.count_word][:2]
            if any((pair[0], pair[-1]) in pairwise(own) for _, own in self.catalogue.wordings):
                description.words, description.count = said, None
                description.marks = [m for m in description.marks if m.kind is not Part.AMOUNT]

    def words_of(self, stretch: Stretch) -> Words:
        return self.utterance.words_in(stretch.start, stretch.end)

    def _ask_meanings(self, stretches: Sequence[Words]) -> None:
        if new := [each for each in dict.fromkeys(stretches) if each not in self._meanings]:
            answers = self._linker.meanings(self.scene, self.utterance.words, new)
            self._meanings.update(zip(new, answers, strict=True))

    def _odds(self, words: Words, options: Mapping[Option, Sequence[int]]) -> dict[Option, float]:
        self._ask_meanings([words])
        scores = self._meanings[words].tolist()
        return {option: max(scores[n] for n in numbers) for option, numbers in options.items()}

    def _chances(
        self, words: Words, options: Mapping[Option, Sequence[int]]
    ) -> dict[Option, float]:
        """What they leave to 1 is the chance of "none of these"."""
        odds = self._odds(words, options)
        return dict(zip(odds, softmax(np.array([*odds.values(), 0.0])).tolist(), strict=False))

    def skill_odds(self, span: Span) -> dict[Skill, float]:
        """As logs, each against the robot's having no skill for the span."""
        odds = self._odds(self.words_of(span), self.catalogue.skills)
        is_banned = uses(read_logic(self.utterance.spans.logic))[span.proposition] == {Use.BANNED}
        if is_banned and span.act in ("go", "pass") and self.utterance.is_only_names(span):
            # Its verb is in the frame, as in "bypass the hall", and is the tagger's to read.
            return {skill: SURE if skill.hint is Hint.GO else -SURE for skill in odds}
        if span.act == "make" and self.utterance.numbers_in(span):  # "make 2 planks"
            raising = (each for each in odds if each.hint is Hint.RAISE)
            stocks = [each for each in raising if is_stock(each.task, self.scene.structure)]
            if best := max(stocks, key=odds.__getitem__, default=None):
                odds[best] = max(odds[best], SURE / 2)
        return odds

    def best_skill(self, words: Words) -> Skill | None:
        odds = self._odds(words, self.catalogue.skills)
        return max(odds, key=odds.__getitem__, default=None)

    def affirmed_skill(self, span: Span) -> Skill | None:
        """If a span has a negation, the skill that it would mean without."""
        words, own, affirmed = (
            self.utterance.words,
            self.words_of(span),
            self.utterance.affirmed(span),
        )
        if not affirmed or affirmed == [words[index] for index in own]:
            return None
        said = [*words[: own[0]], *affirmed, *words[own[-1] + 1 :]]
        (scores,) = self._linker.meanings(self.scene, said, [range(own[0], own[0] + len(affirmed))])
        skills = self.catalogue.skills
        return max(skills, key=lambda skill: scores[skills[skill]].max(), default=None)

    def way_odds(self, span: Span) -> float:
        return self._odds(self.words_of(span), {WAY: [self.catalogue.numbers[WAY]]})[WAY]

    def unsaid_chances(self, span: Span, objects: Sequence[int]) -> Array:
        """For each of some objects, the chance that a span is about it without naming it."""
        options = {each: [n for n, _ in self.catalogue.names[each]] for each in objects}
        return np.array(list(self._chances(self.words_of(span), options).values()))

    def relation_chances(self, qualifier: Description) -> dict[Relation, float]:
        return self._chances(qualifier.joint, self.catalogue.relations)

    def measure_chances(self, comparison: Stretch) -> dict[Measure, float]:
        return self._chances(self.words_of(comparison), self.catalogue.measures)

    def is_spelt(self, words: Words) -> bool:
        """Tell whether one of some words is in the name of an object or a kind."""
        return any(stem(self.utterance.words[each].key) in self.catalogue.nouns for each in words)

    def is_in_skills(self, words: Words, skills: Sequence[Skill]) -> bool:
        """Tell whether some words name no object, and are all in the name of one of some skills."""
        said = {stem(self.utterance.words[each].key) for each in words} - ARTICLES
        own = {stem(word) for skill in skills for each in skill.wordings for word in each.words}
        return said <= own and not self.is_spelt(words)

    def _spelt_before(self, end: int) -> list[int]:
        """The objects whose whole names stand in the text, in no span, before some place."""
        spans = self.utterance.spans
        marks = (spans.mark(Part.THING, word.start, word.end) for word in self.utterance.words)
        keys = [
            "" if mark.end > end or any(overlap(mark, span) for span in spans.spans) else word.key
            for word, mark in zip(self.utterance.words, marks, strict=True)
        ]
        runs = (keys[first : first + size] for first in range(len(keys)) for size in range(1, 5))
        return sorted({each for run in runs for each in self.catalogue.called.get(tuple(run), ())})

    def is_me(self, words: Words) -> bool:
        return tuple(self.utterance.words[each].key for each in words) == SPEAKER.words

    def question(self, words: Words, skills: Sequence[Skill]) -> Question:
        is_mine = len(words) > 1 and self.utterance.words[words[0]].key == "my"
        if is_mine and not self.scene.knows_belongings:  # then it tells nothing apart
            words = words[1:]
        return Question(words, tuple(n for skill in skills for n in self.catalogue.skills[skill]))

    def ask_fits(self, questions: Sequence[Question]) -> None:
        """Questions that are asked together share most of the work."""
        new = [each for each in dict.fromkeys(questions) if each.words and each not in self._fits]
        if new:
            answers = self._linker.fits(self.scene, self.utterance.words, new)
            for question, fits in zip(new, answers.astype(float), strict=True):
                called = self.called(question.words)
                fits[called] = np.maximum(fits[called], OUTRIGHT)
                self._fits[question] = fits * (bool(called) or not self._are_names(question.words))

    def _are_names(self, words: Words) -> bool:
        """Two places of one type, as in "go to B C", must not be taken for either."""
        named = [self.catalogue.called.get((self.utterance.words[each].key,)) for each in words]
        if len(words) < 2 or not all(named):
            return False
        names = {self.catalogue.objects[own[0]] for own in named if own}
        types = {self.scene.world.layout.objects[name] for name in names}
        return len(names) > 1 and len(types) == 1 and names <= set(self.scene.structure.places)

    def called(self, words: Words) -> list[int]:
        """The objects that have just these words for a name."""
        keys = tuple(self.utterance.words[each].key for each in words)
        return self.catalogue.called.get(keys[1:] if ARTICLES.intersection(keys[:1]) else keys, [])

    def fit(self, words: Words, skills: Sequence[Skill] = ()) -> tuple[Array, float]:
        """For each object, the chance that some words fit it; and the chance that they name only a
        part of the skills, as "a photo" does."""
        if not words:
            return np.ones(self.scene.size), 0.0
        question = self.question(words, skills)
        self.ask_fits([question])
        return self._fits[question][:-1], float(self._fits[question][-1])


# The reader and the check ask about the same command.
links_of = lru_cache(maxsize=32)(Links)
