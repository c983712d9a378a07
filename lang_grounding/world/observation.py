"""Reports about a world, in the text form that messages and demonstrations use."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from lang_grounding.base.status import InputError
from lang_grounding.world.domain import Domain
from lang_grounding.world.doubts import doubting, positions_in, settled
from lang_grounding.world.expressions import Expr, Node, Types, read_node, show, show_number
from lang_grounding.world.layout import Layout
from lang_grounding.world.placement import displace
from lang_grounding.world.state import State
from lang_grounding.world.structure import structure_of
from lang_grounding.world.vocabulary import Vocabulary, is_number
from lang_grounding.world.world import World

Line = tuple[Expr, float | None]  # a fact, or a number with its value
CACHED_LINES = 100_000
_WORD = re.compile(r"[^\s()]+")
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


@dataclass(frozen=True)
class Report:
    """What a report amounts to, without the parts that are at fault."""

    world: World
    covered: frozenset[str]  # the predicates and functions that it tells about
    faults: tuple[str, ...]


_line = lru_cache(maxsize=CACHED_LINES)(show)


def _lines(state: State) -> tuple[str, ...]:
    values = (("=", fluent, show_number(value)) for fluent, value in state.values)
    return tuple(sorted(map(_line, [*state.facts, *values])))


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
    """The world after a report that must have no fault."""
    reading = read_observation(world, observation)
    if reading.faults:
        raise InputError(reading.faults[0])
    return reading.world


def read_observation(world: World, observation: Observation) -> Report:
    faults: list[str] = []
    objects = _reported_objects(world, observation, faults)
    read = _line_reader(world.domain, tuple(objects.items()))
    facts, values, unread = set(), {}, []
    for text in observation.facts:
        line = read(text)
        if isinstance(line, str):
            faults.append(line)
            unread.append(text)
        elif line[1] is None:
            facts.add(line[0])
        else:
            values[line[0]] = line[1]
    replaced = {fact[0] for fact in facts}
    for name in observation.predicates:
        try:
            replaced.add(world.layout.vocabulary.predicates.find(name))
        except InputError as error:
            faults.append(str(error))
    covered = replaced | {fluent[0] for fluent in values}
    if observation.complete:
        covered = {*world.domain.predicates, *world.domain.functions}
    else:
        facts |= {fact for fact in world.facts if fact[0] not in replaced}
        values = world.values | values
    after = settled(world.restated(objects, facts, values), lambda atom: atom[0] in covered)
    # A robot that says it is in a place which the world lacks is not where it was thought to be.
    if strayed := _strayed(after, unread) - covered:
        last = [fact for fact in positions_in(after, after.state.facts) if fact[0] in strayed]
        after = doubting(after, adds=(), deletes=last)
    return Report(after, frozenset(covered | strayed), tuple(faults))


def _reported_objects(
    world: World, observation: Observation, faults: list[str]
) -> dict[str, Types]:
    known = world.domain.constants if observation.complete else world.layout.objects
    declared = []
    for text in observation.objects:
        try:
            declared.append(_read_object(world, text))
        except InputError as error:
            faults.append(str(error))
    objects = _with_objects(dict(known), declared)
    if observation.complete and not world.layout.objects.keys() <= objects.keys():
        # An object that the facts name is not gone, though the report has failed to list it.
        named = {word.lower() for text in observation.facts for word in _WORD.findall(text)[1:]}
        named -= {name.lower() for name in objects}
        objects |= {n: types for n, types in world.layout.objects.items() if n.lower() in named}
    return objects


def _strayed(world: World, unread: Iterable[str]) -> set[str]:
    """The predicates in which faulty facts give the robot's place."""
    found = set()
    for text in unread:
        structure, words = structure_of(world), _WORD.findall(text.lower())
        own = len(words) == 2 or structure.robot.lower() in words
        found |= {name for name in structure.positions if own and words[:1] == [name.lower()]}
    return found


def update(
    world: World,
    add_objects: Iterable[str] = (),
    remove_objects: Iterable[str] = (),
    add_facts: Iterable[str] = (),
    remove_facts: Iterable[str] = (),
) -> World:
    """Remove, then add. An object's facts go with it, and a thing's new place replaces its old."""
    gone = set(map(world.layout.vocabulary.objects.find, remove_objects))
    for name in sorted(gone & {*world.domain.constants, world.settings.robot}):
        raise InputError(f"'{name}' is the robot or a constant of the domain; it cannot be removed")
    kept = {name: types for name, types in world.layout.objects.items() if name not in gone}
    objects = _with_objects(kept, [_read_object(world, text) for text in add_objects])
    old_facts, old_values = read_facts(world, remove_facts)
    facts = {fact for fact in world.facts - old_facts if gone.isdisjoint(fact[1:])}
    values = {
        fluent: value
        for fluent, value in world.values.items()
        if fluent not in old_values and gone.isdisjoint(fluent[1:])
    }
    rest = world.restated(objects, facts, values)
    new_facts, new_values = read_facts(rest, add_facts)
    after = rest.restated(objects, displace(rest, new_facts), values | new_values)
    told = new_facts | old_facts | (after.state.facts ^ rest.state.facts)
    return settled(after, told.__contains__, placed=bool(positions_in(after, new_facts)))


def read_facts(world: World, texts: Iterable[str]) -> tuple[set[Expr], dict[Expr, float]]:
    lines = [_read_line(world.layout.vocabulary, text) for text in texts]
    facts = {atom for atom, value in lines if value is None}
    return facts, {atom: value for atom, value in lines if value is not None}


def _read_object(world: World, text: str) -> tuple[str, str]:
    """An object's name, and its type if that is given."""
    match = _DECLARATION.fullmatch(text)
    if not match or is_number(match[1]):
        raise InputError(f"expected an object as 'name - type', found {text!r}")
    return match[1], world.layout.vocabulary.types.find(match[2]) if match[2] else ""


def _with_objects(
    objects: dict[str, Types], declared: Iterable[tuple[str, str]]
) -> dict[str, Types]:
    spelling = {name.lower(): name for name in objects}
    for written, kind in declared:
        name = spelling.setdefault(written.lower(), written)
        if kind or name not in objects:
            objects[name] = tuple(dict.fromkeys([*objects.get(name, ()), kind or "object"]))
    return objects


def _read_line(vocabulary: Vocabulary, text: str) -> Line:
    node = read_node(text)
    if node[:1] != ["="]:
        return vocabulary.fact(node), None
    if len(node) == 3 and isinstance(node[1], Node) and is_number(node[2]):
        return vocabulary.fluent(node[1]), float(node[2])
    raise InputError(f"expected a value as '(= (function ...) number)', found {text!r}")


@lru_cache(maxsize=2)
def _line_reader(
    domain: Domain, objects: tuple[tuple[str, Types], ...]
) -> Callable[[str], Line | str]:
    """Reads a line, or gives its fault. Reports repeat most of their lines, so it remembers."""
    vocabulary = Vocabulary(domain, dict(objects))

    @lru_cache(maxsize=CACHED_LINES)
    def read(text: str) -> Line | str:
        try:
            return _read_line(vocabulary, text)
        except InputError as error:
            return str(error)

    return read
