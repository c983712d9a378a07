"""A command beside the rewards that it was read as."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from lang_grounding.base.arrays import Array
from lang_grounding.inference.reader.links import Links
from lang_grounding.inference.reader.skills import Skill
from lang_grounding.inference.tasks import LanguageModel, Reward
from lang_grounding.spans.logic import Pattern, Use, read_logic, uses
from lang_grounding.spans.spans import Role, Span, Spans, Stretch, lies_in, overlap
from lang_grounding.spans.speech_acts import Part
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.spelling import stem
from lang_grounding.world.words import words


def roots(text: str) -> set[str]:
    """Stems, and numbers in digits."""
    return {word if word.isdecimal() else stem(word) for word in with_digits(words(text))}


FUNCTION_ROOTS = roots("to at on in for by the a an of")


@dataclass(frozen=True)
class Account:
    links: Links
    rewards: Mapping[tuple[int, ...], Reward]  # by the propositions that were read as each
    model: LanguageModel

    @property
    def spans(self) -> Spans:
        return self.links.utterance.spans

    @cached_property
    def patterns(self) -> list[Pattern]:
        return read_logic(self.spans.logic)

    @cached_property
    def uses(self) -> dict[int, set[Use]]:
        return uses(self.patterns)

    def spans_at(self, said: Stretch) -> list[Span]:
        return [span for span in self.spans.spans if overlap(span, said)]

    def uses_at(self, said: Stretch) -> set[Use]:
        return {use for span in self.spans_at(said) for use in self.uses[span.proposition]}

    def roles_at(self, said: Stretch) -> set[str]:
        return {mention.role for mention in self.spans.mentions if overlap(mention, said)}

    def reward_at(self, said: Stretch) -> Reward:
        """Of the span that some words are in, or else of the nearest."""
        span = self.links.utterance.span_at(said)
        return next(own for key, own in self.rewards.items() if span and span.proposition in key)

    def is_set_aside(self, said: Stretch) -> bool:
        """Tell whether the words ask for nothing: they were taken back, or are a mere remark."""
        kinds = [Part.VOID] if self.spans_at(said) else [Part.VOID, Part.ASIDE]
        is_marked = any(lies_in(said, mark) for mark in self.spans.marked(*kinds))
        return is_marked or Role.WITHDRAWN in self.roles_at(said)

    def is_ordered(self, said: Stretch) -> bool:
        in_a_clause = any(lies_in(said, mark) for mark in self.spans.marked(Part.DO))
        return bool(in_a_clause or self.spans_at(said)) and not self.is_set_aside(said)

    def skills(self, reward: Reward) -> list[Skill]:
        tasks = {each.lifted for each in reward.groundings}
        causes, names = {t.causes for t in tasks if t.causes}, {t.name for t in tasks}
        skills = self.links.catalogue.skills
        return [each for each in skills if each.task.name in names or each.task.causes in causes]

    def objects(self, reward: Reward) -> Array:
        return self.links.catalogue.mask(n for task in reward.groundings for n in task.arguments)

    def roots_of(self, objects: Array, skills: list[Skill]) -> set[str]:
        """Of all that is true of some objects, and of the names of some skills."""
        catalogue, tables = self.links.catalogue, self.links.scene.tables
        around = tables["neighbours"][objects][tables["neighbours_ties"][objects] > 0]
        owners = [*objects.nonzero()[0], *around]
        numbers = set(tables["traits"][owners][tables["traits_ties"][owners] > 0].tolist())
        numbers.update(number for skill in skills for number in catalogue.skills[skill])
        return {
            root for n in numbers for word in catalogue.wordings[n].words for root in roots(word)
        }

    def roots_at(self, said: Stretch) -> set[str]:
        reward = self.reward_at(said)
        return self.roots_of(self.objects(reward), self.skills(reward))
