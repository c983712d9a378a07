"""Holding the listener's clauses against the logic that the tagger found."""

from collections.abc import Iterator

from lang_grounding.inference.accounting.account import Account, lies_in
from lang_grounding.inference.accounting.descriptions import roots
from lang_grounding.inference.default.phrases import Wording
from lang_grounding.spans.logic import Use
from lang_grounding.spans.speech_acts import CLAUSES, Mark, Part
from lang_grounding.spelling import own_words
from lang_grounding.world.structure import structure_of

# The uses of a span that give a clause its place.
_PLACES = {
    Part.DO: {Use.WANTED, Use.AWAITED},
    Part.BAN: {Use.BANNED, Use.AWAITED},
    Part.IF: {Use.TESTED, Use.AWAITED},
    Part.WHEN: {Use.AWAITED},
}
_KEEPING = ("keep", "while", "until")
_PARTICLES = {"off", "up", "down", "out", "has"}  # in many a name of an action or a predicate


def unread_clauses(account: Account) -> Iterator[Mark]:
    for mark in account.marks(*CLAUSES):
        if _became_a_goal(account, mark) or not _has_a_place(account, mark):
            yield mark


def _became_a_goal(account: Account, mark: Mark) -> bool:
    """A condition, a prohibition, a remark or a withdrawn order is never something to do."""
    if mark.kind is Part.DO:
        return False
    kept = {n for p in account.patterns if p.name in _KEEPING for n in p.propositions}
    others = [other for other in account.marks(*CLAUSES) if other.kind is not Part.DO]
    for span in account.spans.spans:
        number = span.proposition
        if not lies_in(span, mark) or account.uses[number] != {Use.WANTED}:
            continue
        if mark.kind is Part.BAN and number in kept:  # "keep the gate shut" forbids opening it
            continue
        opening = account.mark(Part.DO, span.start, span.start + 1)
        is_ordered = any(lies_in(opening, order) for order in account.marks(Part.DO))
        if mark.kind is Part.ASIDE and is_ordered:  # its words are checked as part of the order
            continue
        sayings = [each for each in account.spans.spans if each.proposition == number]
        if all(any(lies_in(each, other) for other in others) for each in sayings):
            return True
    return False


def _has_a_place(account: Account, mark: Mark) -> bool:
    if mark.kind in (Part.VOID, Part.ASIDE):
        return True
    if mark.kind is Part.ASK:
        return False
    if account.uses_at(mark) & _PLACES[mark.kind]:
        return True
    if mark.kind is Part.DO and not account.spans_at(mark):
        # The listener takes some talk for an order. It is one if it has a word of this world
        # that no task accounts for.
        said = [word for word in Wording.of(mark.text).words if word not in _PARTICLES]
        return own_words(structure_of(account.world)) & roots(said) <= account.roots
    if mark.kind is Part.BAN:
        return account.is_excluded(mark) or _is_a_restriction(account, mark)
    return False


def _is_a_restriction(account: Account, ban: Mark) -> bool:
    """Some patterns forbid by themselves: "keep it shut", "none out of turn", "only twice"."""
    touched = {span.proposition for span in account.spans_at(ban)}
    for pattern in account.patterns:
        if pattern.name in _KEEPING and touched.intersection(pattern.propositions):
            return True
        in_turn = pattern.name in ("ordered", "strict") and len(pattern.arguments) > 1
        if (in_turn or pattern.name == "exactly") and (touched or not account.roles_at(ban)):
            return True
    return False
