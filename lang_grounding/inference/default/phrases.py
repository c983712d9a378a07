"""The tagger's mentions, grouped into phrases: a head, with what narrows or counts it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from lang_grounding.spans.coreference import ARTICLES, is_pronoun
from lang_grounding.spans.logic import read_logic
from lang_grounding.spans.spans import Mention, Span, Spans
from lang_grounding.spans.speech_acts import Part
from lang_grounding.spelling import is_plural
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.phrases import is_label
from lang_grounding.world.words import words

ALL, ANY = -1, -2  # besides counts; 0 is "the one that is meant"
_ALL = {"all", "every", "each", "both", "everything", "everywhere", "everyone", "everybody"}
_ANY = {"any", "either", "whichever", "anything", "anywhere", "anyone", "whatever", "another"}
_AND = re.compile(r"\s*(?:,|,? and)(?: in| at| on)?\s*", re.IGNORECASE)
EXCEPT = re.compile(r"\b(?:except|exception|apart from|other than|excluding)\b", re.IGNORECASE)
# A pair of letters is more often two labels, or a label and a word, if one of them is a or i.
_SPELT_OUT = re.compile(r"\b(?:[a-z](?: [a-z]){2,}|[b-hj-z] [b-hj-z])\b")
_SPEAKER = {"me", "us", "i", "we", "myself", "my", "our", "mine", "i'm", "we're"}
_EMPTY = frozenset(
    words(
        "the that this those these some of to in on at for with from by and or is are it its "
        "their his her your you yourself there over other ones number no thing things stuff "
        "something which where please them they "
    )
)


@dataclass(frozen=True)
class Wording:
    """What a mention says: content words, and labels such as the 7 of bay 7."""

    words: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    objects: tuple[str, ...] = ()  # known outright, as for a pronoun
    speaker: bool = False
    here: bool = False
    robot: bool = False  # "you"
    earlier: bool = False  # "there" or "its": something that was spoken of before

    @classmethod
    def of(cls, text: str) -> "Wording":
        said = [word.removesuffix("'s") for word in words(text)]
        counted = (
            said[:1] == ["one"] and len(with_digits(said)) > 1
        )  # "one apple", not "one oh two"
        if len(said) > 1 and (said[0] in ARTICLES or counted):
            said = [w for i, w in enumerate(said) if i and (w != "one" or 1 < i < len(said) - 1)]
        said = _SPELT_OUT.sub(lambda match: match[0].replace(" ", ""), " ".join(said)).split()
        kept = [word for word in with_digits(said) if word not in _EMPTY | _ALL | _ANY | _SPEAKER]
        content = tuple(word for word in kept if not is_label(word) and word != "here")
        labels = tuple(filter(is_label, kept))
        earlier = said[:1] in (["its"], ["their"]) or said in (["there"], ["it"])
        return cls(
            content,
            labels,
            (),
            bool(_SPEAKER.intersection(said)),
            kept == ["here"],
            said in (["you"], ["yourself"]),
            earlier,
        )


@dataclass(frozen=True)
class Phrase:
    mention: Mention
    role: str
    head: Wording
    modifiers: tuple[tuple[Wording, bool], ...] = ()  # each, and whether it is negated
    exceptions: tuple[Wording, ...] = ()
    quantity: int = 0
    text: str = ""
    dropped: Wording | None = None  # the old head, once a modifier has taken its place

    def promoted(self) -> list["Phrase"]:
        """In "the lights in the hall", the hall may be the object, and lights name the task."""
        return [
            replace(self, head=wording, modifiers=self.modifiers[index + 1 :], dropped=self.head)
            for index, (wording, negated) in enumerate(self.modifiers)
            if not negated
        ]


@dataclass
class Clause:
    """One span's words, by the part they play."""

    span: Span
    verb: str = ""
    phrases: list[Phrase] = field(default_factory=list)
    amount: float | None = None
    negated: bool = False
    verbs: tuple[Mention, ...] = ()
    elliptic: bool = False  # its verb is that of the clause before

    @property
    def words(self) -> list[str]:
        return [
            *self.verb.split(),
            *(word for phrase in self.phrases for word in phrase.head.words),
        ]

    @property
    def act(self) -> str:
        return self.span.act

    @property
    def verb_words(self) -> tuple[str, ...]:
        return Wording.of(self.verb).words or words(self.verb)


def _quantity(text: str) -> int:
    said = with_digits(words(text))
    counts = [int(word) for word in said if word.isdecimal()]
    if _ALL.intersection(said) or "lot" in said:
        return ALL
    if counts and counts[0] > 1:
        return counts[0]
    return ANY if counts or (_ANY | {"a", "an", "some"}).intersection(said) else 0


def own_quantity(mention: Mention) -> int:
    said = words(mention.text)
    if _ALL.intersection(said) or (len(said) > 1 and said[-1] == "ones"):
        return ALL
    indefinite = len(said) > 1 and said[0] in ("a", "an") and not is_label(said[-1])
    return ANY if indefinite or _ANY.intersection(said) else 0


def is_many(phrase: Phrase) -> bool:
    head, of_something = phrase.head, " of " in phrase.mention.text
    return bool(head.words) and is_plural(head.words[-1]) and not head.labels and not of_something


def _grouped(text: str, mentions: Sequence[Mention]) -> list[Phrase]:
    phrases: list[Phrase] = []
    waiting: list[tuple[Wording, bool]] = []  # modifiers ahead of any head
    quantity, negated, retracted, end = 0, False, None, mentions[0].start if mentions else 0
    for mention in mentions:
        wording, last = Wording.of(mention.text), phrases[-1] if phrases else None
        gap, end = text[end : mention.start], mention.end
        mention = (
            replace(mention, role="x") if mention.role == "m" and EXCEPT.search(gap) else mention
        )
        listed = bool(last) and _AND.fullmatch(gap) is not None
        if mention.role == "m" and last and gap == " and " and not last.modifiers + last.exceptions:
            mention = replace(mention, role=last.role)  # "both the cup and the plate"
        if listed and last and last.head.labels and wording.labels and not wording.words:
            wording = replace(wording, words=last.head.words)  # "bays 3 and 4"
        if mention.role == "z":
            retracted = wording
        elif mention.role == "n":
            negated = True
        elif mention.role == "q":
            quantity = _quantity(mention.text)
        elif mention.role == "x" and last and (listed or not last.exceptions):
            phrases[-1] = replace(last, exceptions=(*last.exceptions, wording))
        elif mention.role in "mx" and last and last.exceptions:
            old = last.exceptions[-1]
            whole = replace(
                wording, words=old.words + wording.words, labels=old.labels + wording.labels
            )
            phrases[-1] = replace(last, exceptions=(*last.exceptions[:-1], whole))
        elif mention.role == "m" and last and listed and last.modifiers:  # "in the hall and lab"
            phrases.append(replace(last, modifiers=(*last.modifiers[:-1], (wording, negated))))
        elif mention.role == "m" and last:
            whole_text = text[last.mention.start : mention.end]
            phrases[-1] = replace(
                last, modifiers=(*last.modifiers, (wording, negated)), text=whole_text
            )
            negated = False
        elif mention.role == "m":
            waiting.append((wording, negated))
        elif mention.role in "tdsw":
            if retracted and retracted.labels and wording.labels and not wording.words:
                wording = replace(wording, words=retracted.words[:1])  # "bed two, I mean three"
            count = quantity or own_quantity(mention)
            phrases.append(
                Phrase(mention, mention.role, wording, tuple(waiting), (), count, mention.text)
            )
            waiting, quantity, retracted = [], 0, None
    if quantity and phrases:  # "take them all"
        phrases[0] = replace(phrases[0], quantity=quantity)
    modifiers = [mention for mention in mentions if mention.role == "m"]
    return phrases or [Phrase(m, "m", Wording.of(m.text), text=m.text) for m in modifiers]


def clauses(spans: Spans) -> tuple[list[Clause], list[Phrase]]:
    """A clause for each span, and the phrases in the talk around them."""
    text, found = spans.command.text, list[Clause]()
    outside = list(spans.mentions)
    together = [set(pattern.propositions) for pattern in read_logic(spans.logic)]
    for span in spans.spans:
        own = [mention for mention in spans.mentions if span.start <= mention.start < span.end]
        outside = [mention for mention in outside if mention not in own]
        verbs = tuple(mention for mention in own if mention.role == "v")
        verb = " ".join(word for mention in verbs for word in words(mention.text))
        pair = {span.proposition, found[-1].span.proposition} if found else None
        elliptic = bool(pair and not verb and any(pair <= each for each in together))
        if elliptic:
            verb, span = found[-1].verb, replace(span, acts=_carried_on(found[-1], span, own))
        numbers = [
            w for m in own if m.role == "q" for w in with_digits(words(m.text)) if w.isdecimal()
        ]
        roles = "".join(mention.role for mention in own)
        amount = float(numbers[-1]) if numbers else _level(spans, span)
        found.append(
            Clause(
                span,
                verb,
                _grouped(text, own),
                amount,
                "n" in roles.replace("nm", ""),
                verbs,
                elliptic,
            )
        )
    return found, [phrase for phrase in _grouped(text, outside) if not is_pronoun(phrase.mention)]


def _level(spans: Spans, span: Span) -> float | None:
    """Of "to 18", where the tagger has taken the number for a name."""
    for mark in spans.marks:
        said = with_digits(words(mark.text))
        in_span = mark.kind is Part.AMOUNT and span.start <= mark.start < span.end
        if in_span and len(said) > 1 and said[0] == "to" and said[1].isdecimal():
            return float(said[1])
    return None


def _carried_on(before: Clause, span: Span, own: Sequence[Mention]) -> tuple[float, ...]:
    """In "sweep the hall, then the lab", the lab is to be swept, not visited."""
    heads = sum(mention.role in "tdsw" for mention in own)
    share = 0.8 if before.verb and heads == len(before.phrases) else 0.0
    return tuple(
        share * a + (1 - share) * b for a, b in zip(before.span.acts, span.acts, strict=True)
    )
