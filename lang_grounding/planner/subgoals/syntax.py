"""Word and syntactic features of a candidate relation, from raw text.

The paper takes paths through a dependency parse. This finds the same things with function words
alone: each phrase's governor, its verb and voice, lists, noun compounds and clause boundaries.
"""

from collections.abc import Iterator
from itertools import pairwise

from lang_grounding.planner.subgoals.manual import Naming, Sentence
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.spelling import stem
from lang_grounding.world.words import words

_DETERMINERS = frozenset(words("a an the some any each every all its their your this these those"))
_PREPOSITIONS = frozenset(words("of from with by in into on for to as at than out using like"))
_BE = frozenset(words("is are be been being was were"))
_MODALS = frozenset(words("can may must will should could would also only then"))
_BOUNDARIES = frozenset([*words("but which that when while since if because although"), *";:()"])
_NEGATIONS = frozenset(words("not no never cannot can't without"))
_JOINTS = frozenset([",", "and", "or"])
_SKIPPED = _DETERMINERS | _MODALS | {"NUMBER"}


def count_of(sentence: Sentence, naming: Naming) -> int:
    """The number said just before a phrase, or 0."""
    before = with_digits(sentence.tokens[max(0, naming.start - 3) : naming.start])
    return next((int(word) for word in reversed(before) if word.isdecimal()), 0)


def _shape(sentence: Sentence) -> list[str]:
    """The tokens with names and numbers hidden, so that what is learned holds for any thing."""
    shape = ["NUMBER" if with_digits([t])[0].isdecimal() else t for t in sentence.tokens]
    for naming in sentence.namings:
        shape[naming.start : naming.end] = ["THING"] * (naming.end - naming.start)
    return shape


def _bare(stretch: list[str]) -> list[str]:
    return [token for token in stretch if token not in _SKIPPED]


def _role(shape: list[str], naming: Naming) -> tuple[str, str]:
    """What governs a phrase (or the list that it is in), and the predicate that follows it."""
    listed = _JOINTS | {"THING"}
    before = [token for token in _bare(shape[: naming.start]) if token not in listed]
    if before[-1:] == ["of"]:  # "two pieces of string"
        before = before[:-2] if before[-2:-1] != ["out"] else before
    governor = before[-2:] if _PREPOSITIONS.intersection(before[-1:]) else before[-1:]
    after = [token for token in _bare(shape[naming.end :]) if token not in listed]
    passive = bool(_BE.intersection(after[:1]))
    predicate = [token for token in after if token not in _BE][:1]
    return " ".join(map(stem, governor)), "be " * passive + " ".join(map(stem, predicate))


def features(sentence: Sentence, source: Naming, target: Naming) -> list[str]:
    return list(dict.fromkeys(_features(sentence, source, target)))


def _features(sentence: Sentence, source: Naming, target: Naming) -> Iterator[str]:
    shape = _shape(sentence)
    side = "ahead" if source.start < target.start else "behind"
    first, second = (source, target) if side == "ahead" else (target, source)
    between = shape[first.end : second.start]
    path = [stem(token) for token in _bare(between) if token not in _JOINTS | {"THING"}]
    yield from ("bias", side, f"distance {min(len(path) // 2, 6)}")
    yield f"boundaries {min(2, sum(token in _BOUNDARIES for token in between))}"
    yield from ["listed"] * (not path) + ["negated"] * bool(_NEGATIONS.intersection(between))
    yield from (f"{side} over {word}" for word in path[:12])
    yield from (f"{side} over {a} {b}" for a, b in pairwise(path[:12]))
    yield from (f"{side} path {' '.join(path)}",) * (len(path) < 5)
    for part, naming in (("source", source), ("target", target)):
        governor, predicate = _role(shape, naming)
        yield f"{part} under {governor}"
        yield f"{part} {side} under {governor.rpartition(' ')[2]}"
        yield f"{part} before {predicate}"
        yield from [f"{part} counted"] * bool(count_of(sentence, naming))
        yield from [f"{part} first"] * (naming is sentence.namings[0])
        yield from [f"{part} modifies"] * (shape[naming.end : naming.end + 1] == ["THING"])
