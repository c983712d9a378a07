"""A thing has one place: what a newly told place makes untrue."""

from collections.abc import Collection, Iterator

from lang_grounding.world.expressions import Expr, substitute
from lang_grounding.world.structure import place_of, structure_of
from lang_grounding.world.world import World


def displace(world: World, told: Collection[Expr]) -> set[Expr]:
    """The world's facts and the told ones, with each thing only where it is told to be."""
    facts = set(world.facts)
    fixed = _fixed_placings(world, {fact[0] for fact in told})
    for new in sorted(told):
        for old in _rivals(world, new, fixed):
            if old not in told:
                facts.discard(old)
                facts.update(_successors(world, old, new, told))
                for load in _loads(world, old) if new[0] in fixed else ():
                    facts.discard(load)
                    facts.add(substitute(load, {old[2]: new[2]}))
    for grip in filter(structure_of(world).is_holding, world.facts - facts):
        facts.update(_free_hands(world, grip))
    for grip in filter(structure_of(world).is_holding, told):
        facts.difference_update(_free_hands(world, grip))
    return facts.union(told)


def _fixed_placings(world: World, predicates: set[str]) -> set[str]:
    """Those predicates that no action changes, and that so far give each thing a single place."""
    structure, found = structure_of(world), set()
    named = any(len(world.domain.predicates[name]) > 1 for name in structure.positions)
    others = structure.places.union(structure.robots if named else ())
    for predicate in predicates - world.domain.changing:
        facts = world.layout.fixed.candidates((predicate,))
        if facts and len(facts[0]) == 3:
            things = {fact[1] for fact in facts}
            single = things.isdisjoint(others) and len(things) == len(facts)
            if single and all(place_of(world, f[2]) for f in facts):
                found.add(predicate)
    return found


def _whereabouts(world: World, fact: Expr) -> tuple[str, str]:
    """The thing that a changing fact places, and what it is at. Empty for other facts."""
    structure = structure_of(world)
    if structure.is_holding(fact):
        return fact[structure.holdings[fact[0]]], structure.robot
    if fact[0] in structure.placings:
        thing = fact[structure.placings[fact[0]]]
        return thing, next((name for name in reversed(fact[1:]) if name != thing), "")
    if fact[0] in structure.positions and len(fact) == 3:
        at = structure.positions[fact[0]]
        return fact[3 - at], fact[at]
    return "", ""


def _rivals(world: World, new: Expr, fixed: set[str]) -> Iterator[Expr]:
    structure = structure_of(world)
    if new[0] in fixed:
        yield from (f for f in world.layout.fixed.about(new[1]) if f[:2] == new[:2])
    elif new[0] in structure.positions and len(new) == 2:
        yield from world.state.candidates(new[:1])
    thing, spot = _whereabouts(world, new)
    for old in world.state.about(thing):
        own, former = _whereabouts(world, old)
        if own != thing:
            continue
        here, there = place_of(world, spot), place_of(world, former)
        taken = structure.is_holding(old) or structure.is_holding(new)
        if old[0] == new[0] or (here and there and (taken or here != there)):
            yield old


def _successors(world: World, old: Expr, new: Expr, told: Collection[Expr]) -> list[Expr]:
    """A mug that is told to be on the desk is in the desk's room, if rooms are recorded too."""
    (thing, former), (_, spot) = _whereabouts(world, old), _whereabouts(world, new)
    structure = structure_of(world)
    restated = any(f[0] == old[0] and _whereabouts(world, f)[0] == thing for f in told)
    actions = world.domain.actions.values()
    paired = any({old[0], new[0]} <= {atom[0] for atom in action.adds} for action in actions)
    if restated or not paired or structure.is_holding(new) or former not in structure.places:
        return []
    place = place_of(world, spot)
    alike = place and world.layout.objects[place] == world.layout.objects[former]
    return [substitute(old, {former: place})] if alike else []


def _loads(world: World, stand: Expr) -> Iterator[Expr]:
    """For a table that stands in a room, the facts that put the things on it in that room."""
    for fact in world.state.about(stand[1]):
        thing, spot = _whereabouts(world, fact)
        if spot == stand[1]:
            about = world.state.about(thing)
            yield from (f for f in about if _whereabouts(world, f) == (thing, stand[2]))


def _free_hands(world: World, grip: Expr) -> Iterator[Expr]:
    """The facts such as `(hand_empty robot)`: letting go adds them, and taking hold needs them."""
    actions = world.domain.actions.values()
    needed = {
        need[0]
        for action in actions
        if any(atom[0] == grip[0] for atom in action.adds)
        for need in action.needs
        if need in action.deletes
    }
    thing = _whereabouts(world, grip)[0]
    for action in actions:
        for gone in (atom for atom in action.deletes if atom[0] == grip[0]):
            binding = dict(zip(gone[1:], grip[1:], strict=True))
            for atom in (substitute(add, binding) for add in action.adds if add[0] in needed):
                if not any(term[0] == "?" or term == thing for term in atom[1:]):
                    yield atom
