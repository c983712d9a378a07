"""What is unsure after a step that was cut short.

A robot that is stopped between the hall and the study is believed to be in the hall, with the doubt
`(and (not (at hall)) (at study))`: the literals that may hold instead. A doubt lasts until a step
or a report settles it.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from lang_grounding.world.expressions import Expr, atoms, conjuncts, negate
from lang_grounding.world.operators import operator_for
from lang_grounding.world.structure import structure_of
from lang_grounding.world.world import World


def supposing(world: World, *doubts: Expr) -> World:
    """The world as it is if these doubts are right, and all others wrong."""
    literals = [literal for doubt in doubts for literal in conjuncts(doubt)]
    gone = {literal[1] for literal in literals if literal[0] == "not"}
    come = {literal for literal in literals if literal[0] != "not"}
    sure = replace(world, doubts=())
    if not literals:
        return sure
    return sure.with_state(world.state.facts - gone | come, world.state.value_of)


def surely(world: World, condition: Expr) -> bool:
    """Tell whether a condition holds, however the doubts turn out."""
    others = (supposing(world, doubt) for doubt in world.doubts)
    return world.holds(condition) and all(other.holds(condition) for other in others)


def positions_in(world: World, facts: Iterable[Expr]) -> list[Expr]:
    """Those of the facts that say where the robot is."""
    return sorted(filter(structure_of(world).is_position, facts))


def subjects(doubt: Expr) -> list[Expr]:
    return [atom for atom, _ in atoms(doubt)]


def place_doubts(world: World) -> list[Expr]:
    return [doubt for doubt in world.doubts if positions_in(world, subjects(doubt))]


def doubting(world: World, adds: Collection[Expr], deletes: Collection[Expr]) -> World:
    """The world, with the doubt that these changes may have happened."""
    facts = world.state.facts
    come = sorted(fact for fact in adds if fact not in facts and has_objects(world, fact))
    moved = {fact[0] for fact in positions_in(world, come)}
    left = [fact for fact in positions_in(world, facts) if fact[0] in moved and fact not in adds]
    gone = sorted({*facts.intersection(deletes), *left})
    doubt = ("and", *map(negate, gone), *come)
    if not (come or gone) or doubt in world.doubts:
        return world
    return replace(world, doubts=(*world.doubts, doubt))


def has_objects(world: World, atom: Expr) -> bool:
    return all(name in world.layout.objects for name in atom[1:])


def settled(world: World, is_known: Callable[[Expr], bool], placed: bool = False) -> World:
    """Drop the doubts that known facts decide. `placed` says that the robot's place is known."""

    def stays(doubt: Expr) -> bool:
        if not all(has_objects(world, atom) for atom in subjects(doubt)):
            return False
        if places := positions_in(world, subjects(doubt)):
            return not (placed or any(map(is_known, places)))
        return not any(map(is_known, subjects(doubt)))

    return replace(world, doubts=tuple(filter(stays, world.doubts))) if world.doubts else world


def changed_by(world: World, step: Expr) -> frozenset[Expr]:
    """The facts that a step sets, whether or not they are so already."""
    operator = operator_for(world.layout, step)
    return operator.adds | operator.deletes | world.state.facts ^ world.after(step).state.facts


def start_of(world: World, step: Expr) -> World | None:
    """The world that a step starts from, without doubts. None if the step is not safe to take.

    A move may start from any place where the robot may be, as it ends in a known one. Any other
    step must be right wherever the robot is.
    """
    if not world.doubts:
        return world if world.allows(step) else None
    lost = place_doubts(world)
    others = [doubt for doubt in world.doubts if doubt not in lost]
    for supposed in [(), *((doubt,) for doubt in others)]:
        starts = [supposing(world, *supposed), *(supposing(world, *supposed, d) for d in lost)]
        able = [start for start in starts if start.allows(step)]
        if able and (len(able) == len(starts) or positions_in(world, changed_by(able[0], step))):
            return able[0]
    return None


def after_success(world: World, start: World, step: Expr) -> World:
    """The world after a step from `start_of(world, step)`, with the doubts that are left."""
    if not world.doubts:
        return world.after(step)
    known = changed_by(start, step)
    after = replace(start.after(step), doubts=world.doubts)
    return settled(after, known.__contains__, placed=bool(positions_in(world, known)))
