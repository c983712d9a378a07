"""The commands that a correction, such as "the laptop" after "bring me the keys", may amount to."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lang_grounding.learning.lessons.glossary import Glossary, key_of
from lang_grounding.learning.lessons.referents import Referents
from lang_grounding.learning.lessons.reserved import DETERMINERS, PREPOSITIONS
from lang_grounding.spans.command import Command
from lang_grounding.spans.coreference import is_pronoun
from lang_grounding.spans.spans import Mention, Spans
from lang_grounding.world.phrases import name_of
from lang_grounding.world.words import words
from lang_grounding.world.world import World

VERB, SOURCE = "v", "s"
NOUNS = frozenset(["t", "d", SOURCE, "w", "m"])
_OPPOSITES = {"on": "off", "off": "on", "up": "down", "down": "up"}


class Rewording(NamedTuple):
    text: str
    replaced: str = ""  # the words of the command that have gone
    verb: str = ""  # that the correction gives


@dataclass(frozen=True)
class Mistaken:
    """A command that is being corrected."""

    text: str
    understood: bool  # the robot had a sure reading of it
    reteach: bool  # a taught word may be given another meaning
    world: World
    glossary: Glossary
    referents: Referents
    tag: Callable[[Command], Spans]

    @cached_property
    def unknown(self) -> list[str]:
        """The phrases that the robot did not know. Only these can be taught by a correction."""
        return list(filter(self._is_unknown, self.referents.new_phrases(self.text)))

    @cached_property
    def _plain(self) -> str:
        return self.glossary.rewrite(self.text)

    @cached_property
    def _mentions(self) -> tuple[Mention, ...]:
        return self.tag(Command(self._plain)).mentions

    def _is_unknown(self, new: str) -> bool:
        if not set(words(new)) <= set(words(self._plain)):
            return self.reteach and key_of(new) in self.glossary.meanings
        invented = bool(self.referents.invented(new))
        if self.understood and not (invented and not self.referents.is_typo(new)):
            return False
        if self._noun_around(new):
            return invented or self.referents.is_strange(new)
        return not self.referents.is_familiar(new)

    def could_mean(self, new: str, name: str) -> bool:
        """In "the shiny keys", the unknown word cannot stand for the laptop."""
        rest = " ".join(word for word in words(self._noun_around(new)) if word not in words(new))
        return not self.referents.is_named(rest) or name in self.referents.objects(rest)

    def _noun_around(self, new: str) -> str:
        for mention in self._mentions:
            if mention.role in NOUNS and set(words(new)) <= set(words(mention.text)):
                return mention.text
        articles = "|".join(sorted(DETERMINERS))
        found = re.search(rf"(?i)\b(?:{articles}) {re.escape(new)}\b", self.text)
        return found[0] if found else ""

    def defined(self, meaning: str, verb: str = "") -> Iterator[list[Rewording]]:
        """With a meaning for the unknown word."""
        for new in self.unknown[:1]:
            yield [
                Rewording(self.glossary.with_meaning(new, meaning).rewrite(self.text), new, verb)
            ]

    def with_thing(self, correction: str) -> Iterator[list[Rewording]]:
        """Groups of equally good rewordings, the best first. None, if no thing is named."""
        opening, _, rest = correction.partition(" ")
        preposition = opening.lower() if opening.lower() in PREPOSITIONS else ""
        bare = rest if preposition else correction
        nouns = [m for m in self._mentions if m.role in NOUNS and words(m.text)]
        heads = (re.sub(r"\bone\b", words(mention.text)[-1], bare) for mention in nouns)
        for wording in dict.fromkeys([bare, *heads]):
            if names := self.referents.objects(wording):
                if len(names) == 1 and all(self.could_mean(n, names[0]) for n in self.unknown[:1]):
                    yield from self.defined(name_of(self.world, names[0]))
                fits = {m: self._fit(m, wording, names, preposition) for m in nouns}
                best = [m for m in nouns if fits[m] == max(fits.values()) and any(fits[m])]
                if best:
                    yield [Rewording(self._replaced({m: wording}), m.text) for m in best]
                if len(names) == 1:
                    return

    def _fit(
        self, mention: Mention, wording: str, names: Sequence[str], preposition: str
    ) -> tuple[int, ...]:
        """How well a thing takes a mention's place; all zeros if it cannot."""
        follows = words(self._plain[: mention.start])[-1:] == (preposition,)
        objects, speaker = self.world.layout.objects, self.world.settings.speaker
        if words(mention.text) in (("me",), ("us",), ("here",)):
            is_alike = bool(speaker) and objects.get(speaker) == objects[names[0]]
            likeness = self.referents.kinship(speaker, names) if is_alike else 0
            return (follows, bool(preposition), likeness) if preposition or is_alike else ()
        if is_pronoun(mention):
            repeats = any(m.role == mention.role and m.end <= mention.start for m in self._mentions)
            return () if repeats else (follows, False, 1)
        shared = set(words(mention.text)) & set(words(wording)) - DETERMINERS
        is_placed = bool(preposition) and mention.role != "t"
        likeness = self.referents.likeness(mention.text, names)
        return follows, is_placed, likeness, mention.role != SOURCE, len(shared)

    def with_verb(self, verb: str) -> Iterator[list[Rewording]]:
        """For a verb with nothing to do it to, such as "close" or "switch off"."""
        yield from self.defined(verb, verb)
        verbs = [mention for mention in self._mentions if mention.role == VERB]
        if verbs and len(self.tag(Command(self._plain)).spans) == 1:
            yield [Rewording(self._replaced(dict.fromkeys(verbs, "") | {verbs[0]: verb}), "", verb)]

    def with_opposite(self, particle: str) -> Iterator[list[Rewording]]:
        """For "off", after a command with "on"."""
        if old := _OPPOSITES.get(particle.lower()):
            pattern = re.compile(rf"(?i)\b{old}\b")
            verbs = [m for m in self._mentions if m.role == VERB and pattern.search(m.text)]
            changed = {mention: pattern.sub(particle, mention.text) for mention in verbs}
            if changed:
                yield [Rewording(self._replaced({m: changed[m]}), m.text) for m in changed]

    def _replaced(self, wordings: dict[Mention, str]) -> str:
        text = self._plain
        for mention in sorted(wordings, key=lambda each: -each.start):
            text = f"{text[: mention.start]}{wordings[mention]}{text[mention.end :]}"
        return " ".join(text.split())
