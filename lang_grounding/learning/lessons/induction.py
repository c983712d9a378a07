"""Finding which words of a command meant what, given the task that was wanted.

Each guess puts known words in place of a new phrase. It stands if the command then reads right.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from lang_grounding.inference.tasks import Task
from lang_grounding.learning.lessons.glossary import Glossary, key_of
from lang_grounding.learning.lessons.reserved import DETERMINERS
from lang_grounding.world.phrases import name_of, phrase
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import words
from lang_grounding.world.world import World

MAX_PHRASES, MAX_GUESSES = 3, 14


class Guess(NamedTuple):
    phrase: str
    meaning: str
    object: str  # empty for a task word
    tasks: tuple[Task, ...]  # what the command then comes to


def _verb(world: World, task: Task) -> str:
    """A task's description, up to its first object."""
    starts = (task.description.find(phrase(world, name)) for name in task.objects)
    return task.description[: min((s for s in starts if s > 0), default=None)].strip()


def _unsaid(verb: str, said: Sequence[str]) -> str:
    """Of "switch off the light in", only "switch off" is left to learn if the light is named."""
    opening, _, rest = verb.partition(" the ")
    return opening if rest and rest.split()[0] in said else verb


def guesses(
    text: str,
    wanted: Sequence[Task],
    world: World,
    glossary: Glossary,
    phrases: Sequence[str],
    read: Callable[[str], tuple[Task, ...]],
    hints: Sequence[str] = (),
) -> Iterator[Guess]:
    """One of `phrases` is being taught, `hints` are words that the teacher used, and `read` gives
    nothing for what is unclear."""
    said = words(text)
    names = dict.fromkeys(name for task in wanted for name in task.objects)
    names.pop(structure_of(world).robot, None)
    nouns = [(name_of(world, name), name) for name in names if not _is_said(world, name, said)]
    told = [*hints, *(_unsaid(_verb(world, task), said) for task in wanted)]
    if "take" in told:  # things are taken "to" a place, but put "on" it
        told += ["put", "bring me"] if world.settings.speaker in names else ["put"]
    verbs = [(verb, "") for verb in dict.fromkeys(told)]

    def options() -> Iterator[tuple[str, str, str]]:
        for new in phrases[:MAX_PHRASES]:
            start = said.index(words(new)[0]) if words(new)[0] in said else 0
            is_noun = bool(DETERMINERS.intersection(said[:start][-1:]))
            is_verb = bool(DETERMINERS.intersection(said[start + len(words(new)) :][:1]))
            meanings = nouns if is_noun else verbs if is_verb else verbs + nouns
            # A meaning that serves here too is kept, unless the teacher has given a verb.
            known = "" if any(hints) else glossary.meanings.get(key_of(new), "")
            if known and not is_noun and known not in dict(nouns):
                yield new, known, ""
            yield from ((new, *each) for each in meanings if each[0])

    for new, meaning, name in islice(options(), MAX_GUESSES):
        tasks = read(glossary.with_meaning(new, meaning).rewrite(text))
        if tasks and (not name or any(name in task.objects for task in tasks)):
            yield Guess(new, meaning, name, tasks)


def _is_said(world: World, name: str, said: Sequence[str]) -> bool:
    return set(words(name_of(world, name))) <= set(said)
