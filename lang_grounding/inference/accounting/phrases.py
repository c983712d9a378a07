"""Finding a place in the rewards for each time, amount, count, range, negation and number."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from lang_grounding.inference.accounting.account import FUNCTION_ROOTS, Account, roots
from lang_grounding.inference.reader.wordings import Word
from lang_grounding.spans.logic import COUNTS, Use
from lang_grounding.spans.spans import Role, lies_in, overlap
from lang_grounding.spans.speech_acts import PHRASES, Mark, Part
from lang_grounding.world.numbers import is_again, is_proportion
from lang_grounding.world.words import is_negation, words

_OTHER_SCRIPT = re.compile(r"[^\W\x00-\u036f\u1e00-\u1eff]+")
_DEGREE = re.compile(r"(?<=\w{3})i?e(?:r|st)\b")
_REPEATING = ("patrol", "strict", "at_most")
_BREAK = re.compile(r"[,;.!?]")


def _honoured(account: Account) -> list[Mark]:
    return [mark for reward in account.rewards.values() for mark in reward.honours]


def unread_phrases(account: Account) -> Iterator[Mark]:
    for mark in account.spans.marked(*PHRASES):
        is_spared = mark.kind is Part.WHO or account.is_set_aside(mark)
        if not (is_spared or mark in _honoured(account) or _has_a_place(account, mark)):
            yield mark


def _has_a_place(account: Account, mark: Mark) -> bool:
    """The logic repeats it, or the words are the world's own: a mode called `high`, the morning
    post, the longer ladder. But "at five" is not bay 5."""
    if mark.kind is Part.REPEAT:
        return _is_repeated(account, mark)
    if mark.kind in (Part.TIME, Part.FOR) and not account.roles_at(mark) & {Role.THING, Role.GOAL}:
        return False
    known, said = account.roots_at(mark), roots(mark.text) - FUNCTION_ROOTS
    plain = roots(_DEGREE.sub("", mark.text)) - FUNCTION_ROOTS
    if mark.kind is Part.RANGE:  # the numbers were a list
        return known >= {root for root in said if root.isdecimal()} and _is_a_list(account, mark)
    return said <= known or all(root in known or f"{root}y" in known for root in plain)


def _is_repeated(account: Account, mark: Mark) -> bool:
    """ "Again" asks for a step, which a first task that holds already would not give."""
    utterance = account.links.utterance
    span, numbers = utterance.span_at(mark), utterance.numbers_in(mark)
    for each in account.patterns:
        counts_it = span is not None and span.proposition in each.propositions and each.count > 1
        if each.name in _REPEATING or counts_it:
            return True
    reward, first = account.reward_at(mark), next(iter(account.rewards.values()))
    is_idle = reward is first and reward.satisfied(account.links.scene.world)
    return (numbers == [1] or (not numbers and is_again(words(mark.text)))) and not is_idle


def _is_a_list(account: Account, mark: Mark) -> bool:
    utterance = account.links.utterance
    return len(utterance.numbers_in(mark)) > 1 and not utterance.is_range(mark)


def unread_negations(account: Account) -> Iterator[Mark]:
    """The linker reads a negation in a span for the task's sign. One that runs on into a span
    from outside must forbid it."""
    text = account.spans.command.text
    for word in account.links.utterance.words:
        mark = account.spans.mark(Part.NOT, word.start, word.end)
        if not is_negation(word.key) or account.spans_at(mark):
            continue
        if any(lies_in(mark, clause) for clause in account.spans.marked(Part.IF)):  # "if not, ..."
            if not any(each.name == "unless" for each in account.patterns):
                yield mark
        elif account.is_ordered(mark):
            later = [span for span in account.spans.spans if span.start >= mark.end][:1]
            is_apart = later and _BREAK.search(text, mark.end, later[0].start)
            forbids = later and Use.BANNED in account.uses[later[0].proposition]
            if not (is_apart or forbids or _excludes(account, mark)):
                yield mark


def _excludes(account: Account, negation: Mark) -> bool:
    """As in "not the red one", and "the door that is not open"."""
    described = account.links.utterance.described.values()
    following = next((each for each in described if each.mention.start >= negation.end), None)
    return (
        following is not None
        and following not in account.links.utterance.heads
        and (following.is_negated or following.role == Role.EXCEPTION)
    )


def unread_numbers(account: Account) -> Iterator[Mark]:
    """Numbers that are in no phrase must be in the name of something that the task involves."""
    utterance = account.links.utterance
    placed = [*account.spans.marked(*PHRASES), *_honoured(account)]
    is_counted = any(pattern.name in COUNTS for pattern in account.patterns)
    for word in utterance.words:
        mark = account.spans.mark(Part.AMOUNT, word.start, word.end)
        is_number = word.number is not None or is_proportion([word.key])
        if not (is_number and account.is_ordered(mark)):
            continue
        roles = account.roles_at(mark) - {Role.VERB}
        is_vague = word.text == "one" or (not roles and (word.is_ordinal or word.text == "once"))
        if is_vague or (is_counted and not roles) or any(overlap(mark, each) for each in placed):
            continue
        known = account.roots_at(mark)
        if roles - {Role.THING, Role.QUANTITY} or (roles and not account.spans_at(mark)):
            known |= account.roots_of(np.ones(account.links.scene.size, bool), [])
        if not roots(word.key) <= known and not _is_part_of(account, word, known):
            unit = [each for each in utterance.words if each.start == word.end + 1 and not roles]
            yield account.spans.mark(Part.AMOUNT, word.start, (unit or [word])[0].end)


def _is_part_of(account: Account, word: Word, known: set[str]) -> bool:
    """ "Room 2 15" is room 215."""
    said = account.links.utterance.words
    index = said.index(word)
    pairs = pairwise(said[max(index - 1, 0) : index + 2])
    return any(first.key + second.key in known for first, second in pairs)


def unread_script(account: Account) -> Iterator[Mark]:
    """The models are blind to words in another script, which may well say "don't"."""
    for match in _OTHER_SCRIPT.finditer(account.spans.command.text):
        mark = account.spans.mark(Part.NOT, *match.span())
        if not roots(mark.text) <= account.roots_at(mark):
            yield mark
