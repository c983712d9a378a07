"""Which phrases a clause can draw on: its own, what its pronouns may mean, and the talk around."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from lang_grounding.inference.default.catalogue import Scene
from lang_grounding.inference.default.factors import Source
from lang_grounding.inference.default.phrases import ALL, Clause, Phrase, Wording, clauses
from lang_grounding.spans.coreference import is_pronoun
from lang_grounding.spans.spans import Mention, Spans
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

    def __post_init__(self) -> None:
        self.clauses, self.background = clauses(self.spans)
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
            counted = [re.sub(r"(?<=[,d] )(?:\w+ )+$", "", gap) for gap in gaps]
            if gaps and all(_LIST.fullmatch(gap) or not gap.strip() for gap in counted):
                listed = _sharing_nouns(listed)
                others = [phrase for phrase in clause.phrases if phrase.role != role]
                return [replace(clause, phrases=[each, *others]) for each in listed], "or" in words(
                    gaps[-1]
                )
        return [clause], False

    def sources(self, clause: Clause) -> tuple[list[Source], list[Source]]:
        """All that can fill a slot, and those of the talk around the spans."""
        found = []
        for own, phrase in enumerate(clause.phrases):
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
                    options = [self._with_companions(options[0])]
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

    def _with_companions(self, phrase: Phrase) -> Phrase:
        """After "the cup and the plate", "them" is both."""
        if not phrase.head.objects:
            return phrase
        earlier = [m for m in self.settled if m.role == phrase.mention.role]
        return _outright(phrase, tuple(dict.fromkeys(n for m in earlier for n in self.settled[m])))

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


def _sharing_nouns(listed: list[Phrase]) -> list[Phrase]:
    """In "bays 3 and 4", the 4 is a bay too."""
    nouns = listed[0].head.words
    return [
        replace(each, head=replace(each.head, words=nouns))
        if each.head.labels and not each.head.words
        else each
        for each in listed
    ]
