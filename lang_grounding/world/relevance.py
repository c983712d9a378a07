"""Leaving out of a large world the objects that a task has nothing to do with."""

from collections.abc import Iterable
from functools import lru_cache

from lang_grounding.world.expressions import Expr, atoms
from lang_grounding.world.structure import Structure, structure_of
from lang_grounding.world.world import World

LARGE = 150  # objects; a smaller world is left whole


@lru_cache(maxsize=8)
def _essentials(structure: Structure) -> frozenset[str]:
    """The robot, its places, what joins them (doors, say), and what the domain itself names."""
    layout = structure.layout
    actions = layout.domain.actions.values()
    bodies = [part for action in actions for part in (action.precondition, action.effect)]
    bodies += [rule.condition for rule in layout.domain.rules]
    named = {name for body in bodies for atom, _ in atoms(body) for name in atom[1:]}
    joins = (f for f in layout.fixed.facts if len(structure.places.intersection(f[1:])) > 1)
    joining = {name for fact in joins for name in fact[1:]}
    kept = {*structure.robots, *structure.places, *layout.domain.constants, *named, *joining}
    return frozenset(kept & layout.objects.keys())


def narrowed(world: World, names: Iterable[str]) -> World:
    """Keep the essentials, these objects, what they are in or on, and what the robot has."""
    if len(world.layout.objects) <= LARGE:
        return world
    structure = structure_of(world)
    states, essentials = (world.layout.fixed, world.state), _essentials(structure)
    trail = [*(world.layout.objects.keys() & set(names)), structure.robot]
    kept = {*essentials, *trail}
    for name in trail:
        if name not in structure.places:
            near = {other for state in states for f in state.about(name) for other in f[1:]}
            # What else is on the same shelf does not matter; what the shelf is in does.
            held = {
                f[1] for state in states for f in state.about(name) if f[0] in structure.placings
            }
            trail += sorted(near - kept - held)
            kept |= near - held

    def stays(atom: Expr) -> bool:
        return kept.issuperset(atom[1:])

    objects = {name: types for name, types in world.layout.objects.items() if name in kept}
    values = {fluent: value for fluent, value in world.values.items() if stays(fluent)}
    return world.restated(objects, filter(stays, world.facts), values)
