"""Plain words for a world's objects."""

from collections.abc import Sequence

from lang_grounding.world.expressions import Expr
from lang_grounding.world.structure import relations, structure_of
from lang_grounding.world.words import spoken, words
from lang_grounding.world.world import World


def is_label(word: str) -> bool:
    """Tell whether a word only numbers things, as in bay 3 or sample b."""
    return word.isdecimal() or len(word) == 1


def quality(predicate: str) -> str:
    """`isRed` and `is-red` are both said as red."""
    parts = words(predicate)
    return " ".join(parts[parts.index("is") + 1 :] if "is" in parts[:-1] else parts)


def qualities(world: World, name: str) -> list[str]:
    """What never changes about an object, from facts such as `(red x)` and `(colour x red)`."""
    found = []
    for fact in world.layout.fixed.about(name):
        if fact[0] in world.settings.tasks.hide or fact[1] != name:
            continue
        if len(fact) == 2:
            found.append(quality(fact[0]))
        elif len(fact) == 3 and fact[2] in structure_of(world).attributes:
            found.append(spoken(fact[2]))
    return found


def phrase(world: World, name: str) -> str:
    """Such as "the kitchen", "bay 3", or "the blue mug" for a mug that has only a number."""
    parts = words(name)
    if not parts or not is_label(parts[-1]):
        return f"the {spoken(name)}"
    alike = structure_of(world).namesakes[parts[:-1]]
    for own in reversed(qualities(world, name)):
        single = " " not in own and own not in parts
        if single and not any(own in qualities(world, other) for other in alike if other != name):
            return " ".join(["the", own, *parts[:-1]])
    return spoken(name)


def telling_phrase(world: World, name: str, rivals: Sequence[str]) -> str:
    """A phrase that adds where an object is, if its name has only a number to tell it apart."""
    said = phrase(world, name)
    alike = [other for other in rivals if other != name and words(other)[:-1] == words(name)[:-1]]
    if not alike or said.startswith("the ") or name in structure_of(world).places:
        return said
    for fact in relations(world, name):
        if not any(fact[2] in (f[2] for f in relations(world, other)) for other in alike):
            return f"{said} (at {phrase(world, fact[2])})"
    return said


def statement(world: World, atom: Expr, negative: bool = False) -> str:
    """Such as "the gate is locked"."""
    names = [phrase(world, name) for name in atom[1:]]
    if len(names) == 1:
        return f"{names[0]} {'is not' if negative else 'is'} {quality(atom[0])}"
    verb = "does not hold" if negative else "holds"
    return f"'{spoken(atom[0])}' {verb}" + (f" for {listing(names)}" if names else "")


def listing(items: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def name_of(world: World, name: str) -> str:
    """An object's phrase without its article."""
    return phrase(world, name).removeprefix("the ")
