"""Reports about a world, in the text form that messages and demonstrations use."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from lang_grounding.status import InputError
from lang_grounding.world.domain import Domain
from lang_grounding.world.expressions import Expr, Node, Types, read_node, show, show_number
from lang_grounding.world.layout import Layout
from lang_grounding.world.state import State
from lang_grounding.world.vocabulary import Vocabulary, is_number
from lang_grounding.world.world import World

_HEAD = re.compile(r"^\((?:= \()?([^ )]+)")
_DECLARATION = re.compile(r"\s*([A-Za-z][\w-]*)(?:\s+-\s+([\w-]+))?\s*", re.ASCII)


@dataclass(frozen=True)
class Observation:
    """Replaces the predicates that it lists or has facts of; the others stay as they are."""

    facts: tuple[str, ...] = ()  # "(at mug kitchen)", or "(= (stock plank) 4)"
    predicates: tuple[str, ...] = ()
    objects: tuple[str, ...] = ()  # "mug - item", added if new
    complete: bool = False  # whatever is not listed is gone
    revision: int = 0

    def covered(self, world: World) -> set[str]:
        """The predicates and functions that this tells about."""
        if self.complete:
            return {*world.domain.predicates, *world.domain.functions}
        facts, values = _read_facts(world.layout.vocabulary, self.facts)
        listed = map(world.layout.vocabulary.predicates.find, self.predicates)
        return {*listed, *(atom[0] for atom in (*facts, *values))}


def _lines(state: State) -> tuple[str, ...]:
    values = (("=", fluent, show_number(value)) for fluent, value in state.values)
    return tuple(sorted(map(show, [*state.facts, *values])))


@lru_cache(maxsize=2)
def _layout_lines(layout: Layout) -> tuple[tuple[str, ...], tuple[str, ...]]:
    objects = (f"{name} - {kind}" for name, types in layout.objects.items() for kind in types)
    return _lines(layout.fixed), tuple(objects)


def describe(world: World, revision: int = 0) -> Observation:
    fixed, objects = _layout_lines(world.layout)
    return Observation(fixed + _lines(world.state), (), objects, complete=True, revision=revision)


def describe_changing(world: World) -> Observation:
    """Only what actions can change, as a robot might report it."""
    return changing_part(world.domain, _lines(world.state))


def changing_part(domain: Domain, facts: Iterable[str]) -> Observation:
    """The same, of facts that `describe` has written."""
    own = (fact for fact in facts if _HEAD.findall(fact)[0] in domain.changing)
    stated = domain.changing & set(domain.predicates) - domain.derived
    return Observation(tuple(own), tuple(sorted(stated)))


def observe(world: World, observation: Observation) -> World:
    known = dict(world.domain.constants if observation.complete else world.layout.objects)
    objects = _with_objects(world, known, observation.objects)
    vocabulary = Vocabulary(world.domain, objects)
    facts, values = _read_facts(vocabulary, observation.facts)
    if not observation.complete:
        replaced = {*map(vocabulary.predicates.find, observation.predicates)}
        replaced |= {fact[0] for fact in facts}
        facts |= {fact for fact in world.facts if fact[0] not in replaced}
        values = world.values | values
    return world.restated(objects, facts, values)


def update(
    world: World,
    add_objects: Iterable[str] = (),
    remove_objects: Iterable[str] = (),
    add_facts: Iterable[str] = (),
    remove_facts: Iterable[str] = (),
) -> World:
    """Remove, then add. Removing an object removes the facts about it."""
    gone = set(map(world.layout.vocabulary.objects.find, remove_objects))
    for name in sorted(gone & {*world.domain.constants, world.settings.robot}):
        raise InputError(f"'{name}' is the robot or a constant of the domain; it cannot be removed")
    kept = {name: types for name, types in world.layout.objects.items() if name not in gone}
    objects = _with_objects(world, kept, add_objects)
    old_facts, old_values = _read_facts(world.layout.vocabulary, remove_facts)
    new_facts, new_values = _read_facts(Vocabulary(world.domain, objects), add_facts)
    facts = {fact for fact in world.facts - old_facts if gone.isdisjoint(fact[1:])}
    values = {
        fluent: value
        for fluent, value in world.values.items()
        if fluent not in old_values and gone.isdisjoint(fluent[1:])
    }
    return world.restated(objects, facts | new_facts, values | new_values)


def _with_objects(
    world: World, objects: dict[str, Types], declarations: Iterable[str]
) -> dict[str, Types]:
    spelling = {name.lower(): name for name in objects}
    for declaration in declarations:
        match = _DECLARATION.fullmatch(declaration)
        if not match or is_number(match[1]):
            raise InputError(f"expected an object as 'name - type', found {declaration!r}")
        name = spelling.setdefault(match[1].lower(), match[1])
        kind = world.layout.vocabulary.types.find(match[2] or "object")
        if match[2] or name not in objects:
            objects[name] = tuple(dict.fromkeys([*objects.get(name, ()), kind]))
    return objects


def _read_facts(
    vocabulary: Vocabulary, texts: Iterable[str]
) -> tuple[set[Expr], dict[Expr, float]]:
    facts, values = set(), {}
    for text in texts:
        node = read_node(text)
        if node[:1] != ["="]:
            facts.add(vocabulary.fact(node))
        elif len(node) == 3 and isinstance(node[1], Node) and is_number(node[2]):
            values[vocabulary.fluent(node[1])] = float(node[2])
        else:
            raise InputError(f"expected a value as '(= (function ...) number)', found {text!r}")
    return facts, values
