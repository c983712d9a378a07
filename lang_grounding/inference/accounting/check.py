"""The check itself. Whatever it finds unread stops the command."""

from dataclasses import replace
from functools import cached_property

from lang_grounding.inference.accounting.account import Account
from lang_grounding.inference.accounting.clauses import unread_clauses
from lang_grounding.inference.accounting.descriptions import own_traits, roots
from lang_grounding.inference.accounting.names import doubt_of, is_suspiciously_idle, unread_names
from lang_grounding.inference.accounting.phrases import (
    unread_numbers,
    unread_phrases,
    unread_script,
)
from lang_grounding.inference.accounting.verifier import shipped_verifier
from lang_grounding.inference.choosing import rivals_of, settled
from lang_grounding.inference.tasks import LanguageModel, Task, Tasks, rankings
from lang_grounding.options import Options
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.speech_acts import Mark, Part, SpeechAct
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import words
from lang_grounding.world.world import World

# These say when to act, so no reading of the other words could give them a place.
STARTS = (Part.TIME, Part.FOR, Part.WHEN)
# A route is followed word by word on the map, which leaves no place for these.
NOT_IN_ROUTES = (*STARTS, Part.IF, Part.ASK, Part.VOID)

MAX_WEIGHED = 4
TAUGHT_WORDS = 10  # for each symbol
CLEAR_FIT, NONE_SHARE = 0.02, 0.4  # chosen on the development sites
IDLE_SHARE = 0.4  # of its probability is left to a reading on which an order asks for nothing


class Check:
    def __init__(self, model: LanguageModel, options: Options) -> None:
        self._model, self._options = model, options
        self._verifier = shipped_verifier(options.encoder)

    @cached_property
    def _taught(self) -> dict[str, set[str]]:
        return {name: roots(own[:TAUGHT_WORDS]) for name, own in self._model.lexicon().items()}

    def _account(self, world: World, spans: Spans, tasks: list[Task]) -> Account:
        return Account(world, spans, tuple(tasks), self._verifier, self._model, self._taught)

    def of(self, world: World, tasks: Tasks) -> Tasks:
        """The tasks, with the words that the best of them leave unread."""
        spans, ranked = tasks.spans, rankings(tasks.tasks)
        sure = [settled(each, spans.command.choices, self._options) for each in ranked]
        chosen = [task or each[0] for task, each in zip(sure, ranked, strict=True)]
        for index, task in enumerate(sure):
            if task is None:
                account = self._account(world, spans, chosen)
                ranked[index] = _weighed(account, ranked[index])
                chosen[index] = ranked[index][0]
        account = self._account(world, spans, chosen)
        finders = (unread_phrases, unread_clauses, unread_numbers, unread_script)
        unread = tuple(mark for find in finders for mark in find(account))
        weighed = tuple(task for each in ranked for task in each)
        if is_suspiciously_idle(account) and not spans.command.choices:
            weighed = tuple(replace(t, probability=t.probability * IDLE_SHARE) for t in weighed)
        return replace(tasks, tasks=weighed, unread=unread or tuple(unread_names(account)))


def _weighed(account: Account, ranked: list[Task]) -> list[Task]:
    """Take the verifier as further evidence, where the language model is unsure.

    A rival that leaves words unread loses its share. Where the best task clearly fits, it is less
    likely that no task does, and its lead counts twice. Equal rivals stay equal.
    """
    rivals = rivals_of(ranked)
    if len(rivals) > MAX_WEIGHED:
        return ranked
    doubts = {task: doubt_of(account, task) for task in rivals}
    kept = [task for task in ranked if doubts.get(task, 0.0) < 1]
    if not kept or kept[0] not in doubts:
        return ranked
    if kept[0] is not ranked[0]:  # the robot may ask about the others, but is no surer of them
        return kept
    shares = [task.probability for task in kept]
    none = max(0.0, 1 - sum(task.probability for task in ranked))
    # The verifier has no say about words that demonstrations have given a meaning.
    if doubts[kept[0]] < CLEAR_FIT and kept == ranked and not account.taught:
        shares, none = [share**2 for share in shares], (NONE_SHARE * none) ** 2
    total = sum(shares) + none
    return [replace(t, probability=share / total) for t, share in zip(kept, shares, strict=True)]


def may_hold_tasks(spans: Spans) -> bool:
    """A rule is read for its formula, and the name that an order calls may be this robot's."""
    if spans.act is SpeechAct.ELSEWHERE:
        return any(mark.kind is Part.WHO for mark in spans.marks)
    return spans.act.is_order or spans.act in (SpeechAct.RULE, SpeechAct.FORBID)


def others_addressed(world: World, spans: Spans, wake_word: str) -> list[Mark]:
    """The names that were called, and that are not this robot's."""
    robot = structure_of(world).robot
    texts = [wake_word, "robot", *(own_traits(world, robot) if robot else ())]
    own = {word for text in texts for word in words(text)}
    called = [mark for mark in spans.marks if mark.kind is Part.WHO]
    return [mark for mark in called if not own.issuperset(with_digits(words(mark.text)))]
