"""Everything that may truly be said of a task and its objects."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from lang_grounding.inference.lifted import lifted_tasks
from lang_grounding.inference.tasks import Task
from lang_grounding.spelling import stem
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.phrases import name_of, qualities, quality
from lang_grounding.world.structure import relations, structure_of
from lang_grounding.world.words import spoken, words
from lang_grounding.world.world import World

MAX_DESCRIBED = 6  # objects of one task
SLIP_LENGTH, HEAD_LENGTH = 7, 6
MAX_TRAITS = 12  # of one object


def roots(texts: Iterable[str]) -> set[str]:
    """Stems, and numbers in digits."""
    said = (word for text in texts for word in with_digits(words(text)))
    return {word if word.isdecimal() else stem(word) for word in said}


def is_among(word: str, known: set[str]) -> bool:
    """Tell whether all of a word is among some roots, but for a slip in a long one."""

    def is_found(root: str) -> bool:
        long = len(root) >= SLIP_LENGTH and root.isalpha()
        return root in known or (long and any(OSA.distance(root, each) == 1 for each in known))

    own = roots([word.removesuffix("'s")])
    return bool(own) and all(map(is_found, own))


def is_shortened(word: str, known: set[str]) -> bool:
    """The world's files drop its vowels ("chk"), or it is the head of a compound ("stepladder").

    This is stricter than `Speller`, whose guesses are among those being checked.
    """
    root = "".join(roots([word]))

    def abbreviates(short: str) -> bool:
        is_bare = len(short) > 2 and short.isalpha() and not set(short) & set("aeiou")
        return is_bare and re.match(".*".join(short), root) is not None

    heads = (each for each in known if len(root) >= HEAD_LENGTH and each.endswith(root))
    return any(heads) or any(map(abbreviates, known))


def names(world: World, symbol: str) -> list[str]:
    return [spoken(symbol), *world.settings.names.get(symbol, ())]


def own_traits(world: World, name: str) -> list[str]:
    """An object's names, kinds, qualities and states."""
    traits = names(world, name)
    if name == world.settings.speaker:
        traits.append("me")
    for kind in world.domain.lineage(world.layout.objects[name])[:-1]:
        traits += names(world, kind)
    traits += qualities(world, name)
    for fact in (*world.layout.fixed.about(name), *world.state.about(name)):
        if len(fact) == 2:
            traits += [quality(fact[0]), *world.settings.names.get(fact[0], ())]
    return traits


def whereabouts(world: World, name: str) -> list[str]:
    """What an object is in, on or with, and what those are in. Neighbouring places are not."""
    structure = structure_of(world)
    trail = [name]
    for thing in trail:
        for fact in relations(world, thing):
            for other in fact[2:]:
                neighbour = thing in structure.places and other in structure.places
                if not neighbour and other != structure.robot and other not in trail:
                    trail.append(other)
    return trail[1:]


def things(world: World, task: Task) -> list[str]:
    return [name for name in task.objects if name != structure_of(world).robot]


def object_roots(world: World, name: str) -> set[str]:
    described = (name, *whereabouts(world, name))
    return roots(text for each in described for text in own_traits(world, each))


def company_roots(world: World, objects: Iterable[str]) -> set[str]:
    """Of what is at or with some objects, by which people may point at them."""
    near = {other for name in objects for other in _company(world, name)}
    near |= {other for name in near for other in _company(world, name)}
    return roots(text for name in near for text in own_traits(world, name))


def _company(world: World, name: str) -> list[str]:
    places = structure_of(world).places
    facts = (*world.layout.fixed.about(name), *world.state.about(name))
    return [f[1] for f in facts if name in f[2:] and not places.issuperset((name, f[1]))]


def _actions_for(world: World, name: str) -> list[str]:
    """The actions whose purpose is a lifted task, such as `not running`."""
    lifted = (each for each in lifted_tasks(world) if each.name == name)
    return [action for each in lifted for action in each.actions]


def skills(world: World, name: str) -> list[str]:
    return [text for action in _actions_for(world, name) for text in names(world, action)]


def skill_roots(world: World, name: str) -> set[str]:
    return roots(skills(world, name))


def means_roots(world: World, task: Task) -> set[str]:
    """Of what a task can only be done with or at, such as the one sink."""
    actions = [world.domain.actions[name] for name in _actions_for(world, task.lifted_name)]
    means = [set(structure_of(world).constant_fillers(action)) for action in actions]
    needed = set.intersection(*means) - {structure_of(world).robot} if means else set()
    return roots(text for name in needed for text in names(world, name))


def task_roots(world: World, task: Task) -> set[str]:
    found = roots([task.description, *task.objects])
    for name in re.findall(r"((?:not )?[^\s(]+)\(", task.name):
        found |= roots(names(world, name.removeprefix("not "))) | skill_roots(world, name)
    return found.union(*(object_roots(world, name) for name in things(world, task)))


def reading(world: World, task: Task) -> str:
    """Such as "take the red mug to the sink ; red mug: mug 1, dirty, desk ; sink: kitchen"."""
    symbol = task.lifted_name.removeprefix("not ")
    wordings = [task.description, *world.settings.names.get(symbol, ())]
    if symbol not in world.domain.predicates and (objects := roots(things(world, task))):
        # "Bring the stock of stools to 1" does not say that one is made, as `make_stool` does.
        wordings += [each for each in skills(world, symbol) if objects <= roots([each])]
    parts = [", ".join(wordings)]
    for name in things(world, task)[:MAX_DESCRIBED]:
        called = name_of(world, name)
        traits = own_traits(world, name)
        traits += [text for other in whereabouts(world, name) for text in names(world, other)]
        distinct = [trait for trait in dict.fromkeys(traits) if trait != called]
        parts.append(f"{called}: {', '.join(distinct[:MAX_TRAITS])}")
    return " ; ".join(parts)
