"""The check itself. Whatever it finds unread stops the command."""

import re

from lang_grounding.inference.accounting.account import Account, roots
from lang_grounding.inference.accounting.clauses import unread_clauses
from lang_grounding.inference.accounting.names import unread_skills, unread_things
from lang_grounding.inference.accounting.phrases import (
    unread_negations,
    unread_numbers,
    unread_phrases,
    unread_script,
)
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.speech_acts import Mark, Part
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import words
from lang_grounding.world.world import World

_FINDERS = (
    *(unread_phrases, unread_clauses, unread_negations, unread_numbers, unread_script),
    *(unread_things, unread_skills),
)


def unread_words(account: Account, wake_word: str) -> tuple[Mark, ...]:
    """Another robot may be addressed if every task is about that robot."""
    others = others_addressed(account.links.scene.world, account.spans, wake_word)
    rewards = account.rewards.values()
    unheeded = (mark for mark in others if not all(mark in each.honours for each in rewards))
    return (*unheeded, *(mark for find in _FINDERS for mark in find(account)))


def misses_a_name(account: Account) -> bool:
    return any(unread_things(account)) or any(unread_skills(account))


def others_addressed(world: World, spans: Spans, wake_word: str) -> tuple[Mark, ...]:
    """The names that were called, and that are not this robot's."""
    robot = structure_of(world).robot
    kinds = world.domain.lineage(world.layout.objects[robot])[:-1] if robot else []
    aliases = [alias for name in (robot, *kinds) for alias in world.settings.names.get(name, ())]
    own = set().union(*map(roots, [wake_word, "robot", robot, *kinds, *aliases]))

    def is_ours(mark: Mark) -> bool:
        """A word just before its name, as in "hey robot", is a greeting."""
        following = re.match(r" (\w+)", spans.command.text[mark.end :])
        is_greeting = following and len(words(mark.text)) == 1 and roots(following[1]) <= own
        return bool(is_greeting) or roots(mark.text) <= own

    return tuple(mark for mark in spans.marked(Part.WHO) if not is_ours(mark))
