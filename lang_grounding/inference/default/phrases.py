"""The tagger's mentions, grouped into phrases: a head, with what narrows or counts it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from lang_grounding.inference.default.spelling import is_plural
from lang_grounding.spans.coreference import ARTICLES, is_pronoun
from lang_grounding.spans.spans import Mention, Span, Spans
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.phrases import is_label
from lang_grounding.world.words import words

ALL, ANY = -1, -2  # besides counts; 0 is "the one that is meant"
_ALL = {"all", "every", "each", "both", "everything", "everywhere", "everyone", "everybody"}
_ANY = {"any", "either", "whichever", "anything", "anywhere", "anyone", "whatever", "another"}
_SPEAKER = {"me", "us", "i", "we", "myself", "my", "our", "mine", "i'm", "we're"}
_EMPTY = set(
    ["the", "that", "this", "those", "these", "some", "of", "to", "in", "on", "at", "for", "with", "from", "by", "and", "or", "is", "are", "it", "its", "their", "his", "her", "your", "you", "yourself", "there", "over", "other", "ones", "number", "no", "thing", "things", "stuff", "something", "which", "where", "please", "them", "they"]
)


@dataclass(frozen=True)
class Wording:
    """What a mention says: content words, and labels such as the 7 of bay 7."""

    words: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    objects: tuple[str, ...] = ()  # known outright, as for a pronoun
    speaker: bool = False
    here: bool = False

    @classmethod
    def of(cls, text: str) -> "Wording":
        said = [word.removesuffix("'s") for word in words(text)]
        if len(said) > 1 and said[0] in ARTICLES:
            said = said[1:-1] if said[-1] == "one" else said[1:]
        kept = [word for word in with_digits(said) if word not in _EMPTY | _ALL | _ANY | _SPEAKER]
        content = tuple(word for word in kept if not is_label(word) and word != "here")
        labels = tuple(filter(is_label, kept))
        return cls(content, labels, (), bool(_SPEAKER.intersection(said)), kept == ["here"])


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


def _own_quantity(mention: Mention) -> int:
    said = words(mention.text)
    if _ALL.intersection(said) or (len(said) > 1 and said[-1] == "ones"):
        return ALL
    indefinite = len(said) > 1 and said[0] in ("a", "an") and not is_label(said[-1])
    return ANY if indefinite or _ANY.intersection(said) else 0


def is_many(phrase: Phrase) -> bool:
    return bool(phrase.head.words) and is_plural(phrase.head.words[-1]) and not phrase.head.labels


def _grouped(text: str, mentions: Sequence[Mention]) -> list[Phrase]:
    phrases: list[Phrase] = []
    waiting: list[tuple[Wording, bool]] = []  # modifiers ahead of any head
    quantity, negated, retracted = 0, False, None
    for mention in mentions:
        wording, last = Wording.of(mention.text), phrases[-1] if phrases else None
        if mention.role == "z":
            retracted = wording
        elif mention.role == "n":
            negated = True
        elif mention.role == "q":
            quantity = _quantity(mention.text)
        elif mention.role == "x" and last:
            phrases[-1] = replace(last, exceptions=(*last.exceptions, wording))
        elif mention.role == "m" and last and last.exceptions:
            old = last.exceptions[-1]
            whole = replace(
                wording, words=old.words + wording.words, labels=old.labels + wording.labels
            )
            phrases[-1] = replace(last, exceptions=(*last.exceptions[:-1], whole))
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
            count = quantity or _own_quantity(mention)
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
    for span in spans.spans:
        own = [mention for mention in spans.mentions if span.start <= mention.start < span.end]
        outside = [mention for mention in outside if mention not in own]
        verb = " ".join(word for m in own if m.role == "v" for word in words(m.text))
        if not verb and found and _likeliest(found[-1].span) == _likeliest(span):
            verb = found[-1].verb
        numbers = [
            w for m in own if m.role == "q" for w in with_digits(words(m.text)) if w.isdecimal()
        ]
        roles = "".join(mention.role for mention in own)
        amount = float(numbers[-1]) if numbers else None
        found.append(
            Clause(span, verb, _grouped(text, own), amount, "n" in roles.replace("nm", ""))
        )
    return found, [phrase for phrase in _grouped(text, outside) if not is_pronoun(phrase.mention)]


def _likeliest(span: Span) -> int:
    return span.acts.index(max(span.acts))
