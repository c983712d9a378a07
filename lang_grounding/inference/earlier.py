"""A model of version 0.1.0, whose further demonstrations were not kept, behind a newer one."""

from collections.abc import Sequence
from dataclasses import dataclass

from lang_grounding.inference.default_model import DefaultModel
from lang_grounding.inference.paper.generative import GenerativeModel
from lang_grounding.inference.tasks import Reading
from lang_grounding.spans.spans import Spans
from lang_grounding.world.words import words
from lang_grounding.world.world import World

Model = DefaultModel | GenerativeModel


@dataclass(frozen=True)
class WithEarlier:
    """The earlier model reads only what needs a word that it alone was shown."""

    current: Model
    earlier: Model
    familiar: frozenset[str]  # everyday words, which say nothing about whose command it is
    min_confidence: float

    def read(self, world: World, spans: Spans, propositions: Sequence[int]) -> Reading:
        start, end = spans.stretch(propositions)
        said = set(words(spans.command.text[start:end]))
        shown = set(filter(self.current.was_shown, said))
        only_earlier = set(filter(self.earlier.was_shown, said - shown))
        reading = self.current.read(world, spans, propositions)
        if only_earlier - self.familiar and not shown - self.familiar:
            return self.earlier.read(world, spans, propositions)
        is_sure = not reading.refusal and reading.rewards[0][1] >= self.min_confidence
        is_redone = bool(shown - self.familiar) and not reading.refusal
        if only_earlier and not is_sure and not is_redone:
            return self.earlier.read(world, spans, propositions)
        return reading

    def was_shown(self, word: str) -> bool:
        return self.current.was_shown(word) or self.earlier.was_shown(word)

    def lexicon(self) -> dict[str, list[str]]:
        return self.earlier.lexicon() | self.current.lexicon()
