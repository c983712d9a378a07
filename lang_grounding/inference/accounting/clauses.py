"""Holding the listener's clauses against the logic of the frame."""

from collections.abc import Iterator

from lang_grounding.inference.accounting.account import FUNCTION_ROOTS, Account, roots
from lang_grounding.spans.logic import CONDITIONS, Use
from lang_grounding.spans.spans import Role, lies_in, overlap
from lang_grounding.spans.speech_acts import CLAUSES, Mark, Part
from lang_grounding.world.spelling import own_words

# The uses of a span that give a clause its place.
_PLACES = {
    Part.DO: {Use.WANTED, Use.AWAITED},
    Part.BAN: {Use.BANNED, Use.AWAITED},
    Part.IF: {Use.TESTED, Use.AWAITED},
    Part.WHEN: {Use.AWAITED},
}
_KEEPING = ("keep", "while", "until")


def unread_clauses(account: Account) -> Iterator[Mark]:
    for mark in account.spans.marked(*CLAUSES):
        if _became_a_goal(account, mark) or not _has_a_place(account, mark):
            yield mark


def _became_a_goal(account: Account, mark: Mark) -> bool:
    """A condition, a prohibition, a remark or a withdrawn order is never something to do."""
    if mark.kind is Part.DO:
        return False
    kept = {n for p in account.patterns if p.name in _KEEPING for n in p.propositions}
    others = [other for other in account.spans.marked(*CLAUSES) if other.kind is not Part.DO]
    for span in account.spans.spans:
        number = span.proposition
        if not lies_in(span, mark) or account.uses[number] != {Use.WANTED}:
            continue
        if mark.kind is Part.BAN and number in kept:  # "keep the gate shut" forbids opening it
            continue
        opening = account.spans.mark(Part.DO, span.start, span.start + 1)
        is_ordered = any(lies_in(opening, order) for order in account.spans.marked(Part.DO))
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
        return not _splits_its_tasks(account, mark)
    if mark.kind is Part.DO and not account.spans_at(mark):
        return not _names_something_else(account, mark)
    if mark.kind is Part.BAN:
        return _is_an_exception(account, mark) or _is_a_restriction(account, mark)
    return False


def _splits_its_tasks(account: Account, clause: Mark) -> bool:
    """In "do this, then if so, do that", only the second task depends on the condition."""
    own = {span.proposition for span in account.spans_at(clause)}
    for pattern in account.patterns:
        if pattern.name in CONDITIONS and own.issuperset(pattern.arguments[0]):
            tested, *tasks = (account.spans.span(each[0]).start for each in pattern.arguments)
            if tasks and min(tasks) < tested < max(tasks):
                return True
    return False


def _names_something_else(account: Account, clause: Mark) -> bool:
    """The listener takes some talk for an order. It is one if it has a word of this world that no
    reward accounts for."""
    own = roots(clause.text) & own_words(account.links.scene.structure) - FUNCTION_ROOTS
    rewards = account.rewards.values()
    known = [account.roots_of(account.objects(each), account.skills(each)) for each in rewards]
    return any(
        len(root) > 3 or root in account.links.catalogue.nouns for root in own.difference(*known)
    )


def _is_an_exception(account: Account, ban: Mark) -> bool:
    """As in "all the lights, but not the porch one"."""
    parts = [part for head in account.links.utterance.heads for part in head.parts[1:]]
    excluding = (each for each in parts if each.is_negated or each.role == Role.EXCEPTION)
    return any(overlap(each.mention, ban) for each in excluding)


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
