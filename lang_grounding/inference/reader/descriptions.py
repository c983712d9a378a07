"""The tagger's mentions and marks, put together as descriptions of things. This knows no world."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from lang_grounding.base.status import InputError
from lang_grounding.inference.reader.wordings import Word, words_of
from lang_grounding.spans.coreference import ARTICLES, INDEFINITE
from lang_grounding.spans.spans import Mention, Role, Span, Spans, Stretch, lies_in, overlap
from lang_grounding.spans.speech_acts import CLAUSES, QUANTITIES, Mark, Part
from lang_grounding.world.numbers import is_below_zero, is_range
from lang_grounding.world.phrases import is_label
from lang_grounding.world.spelling import is_plural
from lang_grounding.world.words import Conjunction, conjunction_in, is_negation

MAX_STRAYS = 2
MAX_DESCRIPTIONS = 7  # in one span, a list counting as one; each more multiplies the work
_NOT_NAMING = (Part.COMPARE, Part.LEVEL, Part.CHANGE, Part.REPEAT, Part.BACK)
# Such words may also name an object, as "high" does where fan speeds are objects.
_VALUES = (Part.LEVEL, Part.AMOUNT, Part.MANNER)


@dataclass(eq=False)
class Description:
    """Such as "the two heaviest crates in bay 1, except the red one". Words go by their indexes."""

    mention: Mention
    words: tuple[int, ...]  # those that name the things, or say what they are like
    joint: tuple[int, ...]  # those that relate it to the description before it, such as "left of"
    quantity: Part | None = None
    is_plural: bool = False  # by its spelling
    is_indefinite: bool = False  # by its article
    has_quantity_word: bool = False
    items: tuple[tuple[int, ...], ...] = ()  # if it is a list, as "pumps 1 and 3" is: their words
    is_choice: bool = False  # that list has "or"
    count: float | None = None
    count_word: int | None = None  # if that is in the mention, where it may be part of a name
    labels: tuple[str, ...] = ()  # of a range: its ends
    comparison: Mark | None = None
    is_negated: bool = False
    conjunction: Conjunction | None = None  # that joins it to the description before it
    is_adjacent: bool = False  # no verb stands between them
    value: Mark | None = None  # if it is nothing but a level, an amount or a manner
    qualifiers: list["Description"] = field(default_factory=list)
    exceptions: list["Description"] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)  # those that it accounts for

    @property
    def role(self) -> str:
        return self.mention.role

    @property
    def is_many(self) -> bool:
        return self.quantity is Part.ALL or self.is_plural

    @property
    def is_definitely_counted(self) -> bool:
        """As "the two mugs" is, and "any two mugs" is not."""
        has_determiner = any(index < (self.count_word or 0) for index in self.words)
        return has_determiner and not self.is_indefinite and self.quantity is not Part.OTHER

    @property
    def parts(self) -> list["Description"]:
        """Itself, and all that narrows it."""
        return [self, *(part for each in self.qualifiers + self.exceptions for part in each.parts)]


class Utterance:
    """A command's words and descriptions."""

    def __init__(self, spans: Spans) -> None:
        self.spans, self.words = spans, words_of(spans.command.text)
        self.described: dict[Mention, Description] = {}
        self.heads: list[Description] = []  # those that narrow no other
        mentions = [each for each in spans.mentions if not self._is_taken_back(each)]
        mentions[:-1] = [self._retagged(*pair) for pair in pairwise(mentions)]
        for index, mention in enumerate(mentions):
            if mention.role not in (Role.VERB, Role.NEGATION, Role.QUANTITY):
                self._add(mention, mentions[:index], mentions[index + 1 :])
        for mention in mentions:
            if mention.role == Role.QUANTITY:
                self._add_count(mention)
        for mark in spans.marks:
            if mark.kind in (Part.COMPARE, Part.RANGE):
                self._add_mark(mark)
            elif mark.kind in _VALUES:
                self._add_value(mark)
        self.heads.sort(key=lambda each: each.mention.start)
        for span in spans.spans:
            lists = in_lists(self.heads_of(span) + self.strays_of(span))
            if sum(max(len(head.parts) for head in own) for own in lists) > MAX_DESCRIPTIONS:
                raise InputError(f"A clause is over the limit of {MAX_DESCRIPTIONS} descriptions.")

    def words_in(self, start: int, end: int) -> tuple[int, ...]:
        return tuple(
            i for i, word in enumerate(self.words) if word.start < end and word.end > start
        )

    def numbers_in(self, stretch: Stretch) -> list[float]:
        said = (self.words[index] for index in self.words_in(stretch.start, stretch.end))
        text = self.spans.command.text
        return [
            -word.number if is_below_zero(text[: word.start]) else word.number
            for word in said
            if word.number is not None
        ]

    def is_range(self, mark: Mark) -> bool:
        """Its "between" may stand just before the mark."""
        said = self.words_in(0, mark.start)[-1:] + self.words_in(mark.start, mark.end)
        return is_range([self.words[index].key for index in said])

    def heads_of(self, span: Span) -> list[Description]:
        return [
            each
            for each in self.heads
            if overlap(each.mention, span) or (each.value and self.span_at(each.value) == span)
        ]

    def strays_of(self, span: Span) -> list[Description]:
        """The nearest descriptions that are in no span, and that no pronoun stands for."""
        mentions = self.spans.mentions
        meant = {mentions[index] for each in mentions for index in each.antecedents[:1]}
        strays = [
            each
            for each in self.heads
            if self.span_at(each.mention) == span and each not in self.heads_of(span)
            if not any(other.mention in meant for other in self.list_of(each))
        ]
        return sorted(strays, key=lambda each: abs(each.mention.start - span.start))[:MAX_STRAYS]

    def is_only_names(self, span: Span) -> bool:
        parts = (part for head in self.heads_of(span) for part in head.parts)
        naming = {index for part in parts for index in part.words}
        return naming.issuperset(self.words_in(span.start, span.end))

    def affirmed(self, span: Span) -> list[Word]:
        """A span's words without its own negations: "not", and the "un" of "unwashed"."""
        described = self.described.values()
        placed = {i for each in described for i in (each.joint if each.is_negated else each.words)}
        found = []
        for index in self.words_in(span.start, span.end):
            word = self.words[index]
            if index in placed:
                found.append(word)
            elif word.key.startswith("un") and word.key.endswith("ed"):
                found.append(word._replace(text=word.text[2:], key=word.key[2:]))
            elif not is_negation(word.key):
                found.append(word)
        return found

    def list_of(self, description: Description) -> list[Description]:
        """The descriptions that are joined with one, as in "the cup and the plate"."""
        return next((own for own in in_lists(self.heads) if description in own), [description])

    def span_at(self, stretch: Stretch) -> Span | None:
        """The span that some words belong to: the one they are in, or else the nearest."""

        def distance(span: Span) -> int:
            return max(span.start - stretch.end + 1, stretch.start - span.end)

        return min(self.spans.spans, key=distance, default=None)

    def quote(self, description: Description) -> Mark:
        said: list[Stretch] = [each.mention for each in description.parts]
        said += [mark for each in description.parts for mark in each.marks]
        start, end = min(each.start for each in said), max(each.end for each in said)
        return self.spans.mark(Part.THING, start, end)

    def _is_taken_back(self, mention: Mention) -> bool:
        voids = (mark for mark in self.spans.marks if mark.kind is Part.VOID)
        return mention.role == Role.WITHDRAWN or any(lies_in(mention, mark) for mark in voids)

    def _retagged(self, mention: Mention, following: Mention) -> Mention:
        """A bare number just before a thing counts it."""
        are_things = mention.role == Role.THING and following.role in (Role.THING, Role.MEANS)
        is_count = are_things and mention.text.isdecimal() and following.start == mention.end + 1
        return replace(mention, role=Role.QUANTITY.value) if is_count else mention

    def _add(self, mention: Mention, before: Sequence[Mention], after: Sequence[Mention]) -> None:
        marks = [mark for mark in self.spans.marks if mark.kind not in CLAUSES]
        others = (self.words_in(m.start, m.end) for m in marks if m.kind in _NOT_NAMING)
        own = self.words_in(mention.start, mention.end)
        naming = set(own).difference(*others)
        quantities = (m.kind for m in marks if m.kind in QUANTITIES and lies_in(mention, m))
        named = [each for each in before if each in self.described]
        start = named[-1].end if named else mention.start
        end = after[0].start if after else len(self.spans.command.text)
        description = Description(
            mention,
            tuple(index for index in sorted(naming) if self.words[index].key[0].isalnum()),
            self.words_in(start, end),
            next(quantities, None),
            is_negated=any(m.role == Role.NEGATION and m.start >= start for m in before[-2:]),
        )
        between = self.words_in(start - 1, mention.start + 1)
        description.conjunction = conjunction_in([self.words[index].key for index in between])
        if mention.role in (Role.QUALIFIER, Role.EXCEPTION):
            last = self.words_in(before[-1].end if before else start, mention.start)
            description.is_negated |= any(is_negation(self.words[index].key) for index in last)
        description.is_adjacent = bool(before) and before[-1].role != Role.VERB
        self._read_words(description, own)
        self.described[mention] = description
        self._attach(description, [self.described[each] for each in named])

    def _attach(self, description: Description, earlier: Sequence[Description]) -> None:
        """A qualifier narrows the last description that is none itself, unless that belongs to
        another span. An exception narrows each of the things that were last listed."""
        wholes = [each for each in earlier if each.role != Role.QUALIFIER or each in self.heads]
        things = [each for each in self.heads if each.role == Role.THING and each.is_many]
        things = things or [each for each in self.heads if each.is_many or each.role == Role.THING]
        is_denied = description.is_negated and wholes and wholes[-1].role == description.role
        if (
            description.role == Role.QUALIFIER
            and wholes
            and self._are_together(description, wholes[-1])
        ):
            wholes[-1].qualifiers.append(description)
        elif self.heads and (description.role == Role.EXCEPTION or is_denied):
            last = wholes[-1] if is_denied else (things or self.heads)[-1]
            for each in self.list_of(last):
                each.exceptions.append(description)
        else:
            self.heads.append(description)

    def _are_together(self, one: Description, other: Description) -> bool:
        spans = ({s for s in self.spans.spans if overlap(s, each.mention)} for each in (one, other))
        own, others = spans
        return not (own and others) or own == others

    def _read_words(self, description: Description, own: Sequence[int]) -> None:
        """Find a count or a list inside a mention."""
        said = [i for i in description.words if self.words[i].key not in ARTICLES]
        description.is_indefinite = any(self.words[i].key in INDEFINITE for i in own[:1])
        description.is_plural = any(is_plural(self.words[i].key) for i in said[-1:])
        keys = [self.words[i].key for i in said]
        is_one = keys[:1] == ["1"] and any(len(key) > 2 for key in keys[1:2])  # unlike "1 B"
        if (description.is_plural or is_one) and (count := self.words[said[0]].number):
            first = self.words[said[0]]
            if not first.is_ordinal:
                description.words = tuple(i for i in description.words if i != said[0])
                description.count, description.count_word = count, said[0]
                description.marks.append(self.spans.mark(Part.AMOUNT, first.start, first.end))
                return
        joints = [i for i in own if conjunction_in([self.words[i].key])]
        description.words = tuple(i for i in description.words if i not in joints)
        listed = sorted({i + step for i in joints for step in (-1, 1)} & set(description.words))
        if len(listed) > 1:
            shared = set(description.words).difference(listed)
            description.is_choice = (
                conjunction_in([self.words[i].key for i in joints]) is Conjunction.OR
            )
            description.items = tuple(tuple(sorted({*shared, each})) for each in listed)

    def _add_count(self, quantity: Mention) -> None:
        """It counts the description that follows it in its span, or else the one before."""
        span, numbers = self.span_at(quantity), self.numbers_in(quantity)
        own = [each for m, each in self.described.items() if self.span_at(m) == span]
        later = [each for each in own if each.mention.start >= quantity.end]
        is_next = later and len(self.words_in(quantity.end, later[0].mention.start)) < 2
        earlier = [each for each in own if each not in later and each in self.heads]
        if not (later or earlier):
            return
        counted = later[0] if is_next or not earlier else earlier[-1]
        counted.has_quantity_word = True
        if len(numbers) == 1:
            counted.count = numbers[0]
            counted.marks.append(self.spans.mark(Part.AMOUNT, quantity.start, quantity.end))

    def _add_mark(self, mark: Mark) -> None:
        span = self.span_at(mark)
        own = [each for m, each in self.described.items() if self.span_at(m) == span]
        touched = [each for each in own if overlap(each.mention, mark)]
        if mark.kind is Part.COMPARE:
            touched = [each for each in touched if each.words or each in self.heads]
        earlier = [each for each in own if each.mention.start < mark.start and each in self.heads]
        owner = next(iter(touched or earlier[::-1] or own), None)
        if owner is None:
            return
        if mark.kind is Part.COMPARE and not owner.comparison:
            owner.comparison = mark
            owner.marks.append(mark)
        elif mark.kind is Part.RANGE:
            self._add_range(mark, owner, touched[1:])

    def _add_value(self, mark: Mark) -> None:
        touched = [each for mention, each in self.described.items() if overlap(mention, mark)]
        within = [each for each in touched if lies_in(each.mention, mark)]
        within = [each for each in within if each.role != Role.THING and each in self.heads]
        if within == touched:
            self.heads = [each for each in self.heads if each not in within]
            mention = Mention(Role.MEANS.value, mark.start, mark.end, mark.text)
            words = self.words_in(mark.start, mark.end)
            self.heads.append(Description(mention, words, words, value=mark))

    def _add_range(self, mark: Mark, owner: Description, rest: Sequence[Description]) -> None:
        """The far end may have been taken for a mention of its own."""
        ends = [i for i in self.words_in(mark.start, mark.end) if _is_label(self.words[i])]
        if len(ends) != 2 or not self.is_range(mark):
            return
        owner.words = tuple(index for index in owner.words if not ends[0] <= index <= ends[1])
        owner.labels = tuple(self.words[index].key for index in ends)
        owner.quantity, owner.items = Part.ALL, ()
        owner.marks.append(mark)
        self.heads = [each for each in self.heads if each not in rest]
        owner.qualifiers = [each for each in owner.qualifiers if each not in rest]


def in_lists(heads: Sequence[Description], loosely: bool = False) -> list[list[Description]]:
    """Neighbours are a list if they share a role and a conjunction; loosely, if either."""
    lists: list[list[Description]] = []
    for head in heads:
        signs = [bool(head.conjunction), bool(lists) and lists[-1][0].role == head.role]
        if lists and head.is_adjacent and (any(signs) if loosely else all(signs)):
            lists[-1].append(head)
        else:
            lists.append([head])
    return lists


def _is_label(word: Word) -> bool:
    return word.key.isalnum() and is_label(word.key)
