"""Which phrases a clause can draw on: its own, what its pronouns may mean, and the talk around."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from lang_grounding.inference.default.catalogue import NAMED, Scene
from lang_grounding.inference.default.factors import Source
from lang_grounding.inference.default.phrases import ALL, Clause, Phrase, Wording, clauses
from lang_grounding.inference.default.repairs import separated, untagged_names
from lang_grounding.spans.coreference import is_pronoun
from lang_grounding.spans.spans import Mention, Spans
from lang_grounding.spelling import is_plural
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import words

MAX_OUTSIDERS = 4
_PLURAL = {"them", "they", "those", "these", "both", "all", "others", "rest", "they're"}
_LIST = re.compile(
    r"\W*(?:and|or|plus|as well as|along with|,|&)(?:\W+(?:also|then))?\W*", re.IGNORECASE
)


@dataclass
class Discourse:
    scene: Scene
    spans: Spans
    settled: dict[Mention, tuple[str, ...]] = field(default_factory=dict)  # by earlier clauses
    levels: dict[object, float] = field(default_factory=dict)  # that earlier clauses will reach

    def __post_init__(self) -> None:
        self.clauses, self.background = clauses(self.spans)
        self.background += untagged_names(self.scene, self.spans)
        inside = (phrase for clause in self.clauses for phrase in clause.phrases)
        self._phrases = sorted([*inside, *self.background], key=lambda phrase: phrase.mention.start)

    def recent(self, clause: Clause) -> tuple[str, ...]:
        earlier = [
            names for mention, names in self.settled.items() if mention.start < clause.span.start
        ]
        return tuple(name for names in earlier[-2:] for name in names) or self.spans.command.context

    def conjuncts(self, clause: Clause) -> tuple[list[Clause], bool]:
        """Read "take a and b to c" as two clauses. Also tell whether the word was "or"."""
        text = self.spans.command.text
        for role in "td":
            listed = [phrase for phrase in clause.phrases if phrase.role == role]
            gaps = [
                text[a.mention.start + len(a.text) : b.mention.start] for a, b in pairwise(listed)
            ]
            joints = (re.sub(r"(?<=[,d] )(?:\w+ )+$", "", gap) for gap in gaps)  # without a count
            if gaps and all(_LIST.fullmatch(joint) or not joint.strip() for joint in joints):
                others = [phrase for phrase in clause.phrases if phrase.role != role]
                parts = [replace(clause, phrases=[each, *others]) for each in listed]
                return parts, "or" in words(gaps[-1])
        return [clause], False

    def sources(self, clause: Clause) -> tuple[list[Source], list[Source]]:
        """All that can fill a slot, and those of the talk around the spans."""
        found = []
        for own, phrase in enumerate(self._pointed(each) for each in clause.phrases):
            meanings = list(self._meanings(phrase)) if is_pronoun(phrase.mention) else []
            found += [Source(each, own, rank) for rank, each in enumerate(meanings)] or [
                Source(phrase, own)
            ]
        start = sum(phrase.mention.start < clause.span.start for phrase in self._phrases)
        outsiders = [
            Source(self._settled(phrase), None, None, start - index)
            for index, phrase in enumerate(self._phrases)
            if not clause.span.start <= phrase.mention.start < clause.span.end
            and (phrase.mention in self.settled or not is_pronoun(phrase.mention))
        ]
        outsiders = sorted(outsiders, key=lambda source: abs(source.distance))[:MAX_OUTSIDERS]
        talk = {phrase.mention for phrase in self.background}
        return found + outsiders, [source for source in outsiders if source.phrase.mention in talk]

    def _pointed(self, phrase: Phrase) -> Phrase:
        """Say what is meant in "the light in there" and "its door"."""
        before = [each for each in self._phrases if each.mention.start < phrase.mention.start]
        if not before or is_pronoun(phrase.mention):
            return phrase
        meant = self._settled(before[-1]).head
        modifiers = [(meant if w.earlier and not w.words else w, no) for w, no in phrase.modifiers]
        return replace(phrase, modifiers=(*modifiers, *[(meant, False)] * phrase.head.earlier))

    def _settled(self, phrase: Phrase) -> Phrase:
        names = self.settled.get(phrase.mention)
        return _outright(phrase, names) if names else phrase

    def _meanings(self, pronoun: Phrase) -> Iterator[Phrase]:
        said, mentions = set(words(pronoun.mention.text)), self.spans.mentions
        by_mention: Mapping[Mention, Phrase] = {phrase.mention: phrase for phrase in self._phrases}
        for mention in (mentions[index] for index in pronoun.mention.antecedents):
            if mention == pronoun.mention:
                options = self._from_last_command(pronoun, bool(said & _PLURAL))
            else:
                plain = Phrase(mention, mention.role, Wording.of(mention.text), text=mention.text)
                options = [self._settled(by_mention.get(mention, plain))]
                if said & _PLURAL:
                    options = [self._with_companions(options[0], pronoun)]
            for option in options:
                meant = (
                    self._other(option, bool(said & _PLURAL))
                    if said & {"other", "others", "rest"}
                    else option
                )
                yield replace(
                    meant,
                    mention=pronoun.mention,
                    role=pronoun.role,
                    modifiers=meant.modifiers + pronoun.modifiers,
                    quantity=pronoun.quantity or meant.quantity,
                )

    def _from_last_command(self, pronoun: Phrase, plural: bool) -> list[Phrase]:
        world, places = self.scene.world, structure_of(self.scene.world).places
        names = [
            name
            for name in dict.fromkeys(self.spans.command.context)
            if name in world.layout.objects
        ]
        names = [name for name in names if name != structure_of(world).robot]
        things = tuple(name for name in names if name not in places)
        if plural and things:
            return [_outright(pronoun, things)]
        wants_place = "there" in words(pronoun.mention.text)
        ordered = sorted(names, key=lambda name: (name in places) != wants_place)
        return [_outright(pronoun, (name,)) for name in ordered[:3]]

    def _with_companions(self, phrase: Phrase, pronoun: Phrase) -> Phrase:
        """After "the cup and the plate", "them" is both."""
        plural = is_plural(phrase.mention.text.lower()) and " and " not in phrase.mention.text
        if len(phrase.head.objects) > 1 or plural:
            return phrase
        if phrase.head.objects:
            before = (m for m in self.settled if m.start < pronoun.mention.start)
            names = (
                name for m in before if m.role == phrase.mention.role for name in self.settled[m]
            )
            return _outright(phrase, tuple(dict.fromkeys(names)) or phrase.head.objects)
        listed = [each for each in self.background if each.mention.start < pronoun.mention.start]
        parts = [part for each in listed for part in separated(self.scene, each)]
        links = [self.scene.link(part.head).own for part in parts]
        known = self.scene.catalogue
        sure = [
            own.argmax() for own in links if np.sum(own > max(own.max() - 0.05, NAMED - 0.1)) == 1
        ]
        things = tuple(known.objects[index] for index in sure if not known.is_place[index])
        return (
            _outright(phrase, things)
            if len(things) > 1
            else replace(phrase, quantity=phrase.quantity or ALL)
        )

    def _other(self, phrase: Phrase, plural: bool) -> Phrase:
        """The objects that are called the same as the antecedent's."""
        link, known = self.scene.link(phrase.head), self.scene.catalogue
        used = phrase.head.objects or (known.objects[int(link.own.argmax())],)
        fit = self.scene.link(Wording(Wording.of(used[0]).words[-1:])).own * ~known.mask(used)
        names = tuple(
            known.objects[index] for index in np.flatnonzero(fit >= max(fit.max(), 0.7) - 0.1)
        )
        return replace(_outright(phrase, names or ("",)), quantity=ALL * plural)


def _outright(phrase: Phrase, names: tuple[str, ...]) -> Phrase:
    quantity = ALL * (len(names) > 1)
    return replace(
        phrase, head=Wording(objects=names), modifiers=(), exceptions=(), quantity=quantity
    )
