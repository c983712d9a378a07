"""Steps that a plan must not take. A ban is a step in which `?` stands for any object."""

from itertools import islice

from lang_grounding.world.doubts import changed_by, positions_in, supposing
from lang_grounding.world.expressions import Expr, atoms, substitute
from lang_grounding.world.structure import structure_of
from lang_grounding.world.world import World

ANY = "?"
SAMPLE = 30  # places that are tried, to tell whether a step can be taken from anywhere
FEW_PLACES = 3  # so few may each have a door to all the others


def steps_of_others(world: World) -> list[Expr]:
    """Where `robot:` names one of several, the steps that another would have to take."""
    if not world.settings.robot:
        return []
    structure, bans = structure_of(world), []
    fleet = set(structure.robots)
    if fleet & structure.places:  # nothing tells robots from other objects
        return []
    for action in world.domain.actions.values():
        call = (action.name, *dict(action.parameters))
        for position in range(1, len(call)):
            actors = structure.fillers(action, call, position)
            if actors and fleet.issuperset(actors):
                for other in sorted(set(actors) - {structure.robot}):
                    terms = (other if at == position else ANY for at in range(1, len(call)))
                    bans.append((action.name, *terms))
                break
    return bans


def ban_after_failure(world: World, step: Expr) -> Expr:
    """The step; and, if it matters not where the robot starts it, the same from any other place."""
    world = supposing(world)
    structure, action = structure_of(world), world.domain.actions[step[0]]
    binding = action.bind(step)
    for need in action.needs:
        if structure.is_position(substitute(need, binding)):
            variable = need[structure.positions[need[0]]]
            if variable in binding and _starts_anywhere(world, step, need, variable):
                return (step[0], *(binding | {variable: ANY}).values())
    return step


def _starts_anywhere(world: World, step: Expr, need: Expr, variable: str) -> bool:
    structure, action = structure_of(world), world.domain.actions[step[0]]
    binding = action.bind(step)
    origin, here = binding[variable], substitute(need, binding)
    moves = positions_in(world, changed_by(world, step) - {here})
    ends = {fact[structure.positions[fact[0]]] for fact in moves}
    places = structure.fillers(action, need, structure.positions[need[0]])
    others = list(islice((p for p in places if p != origin and p not in ends), SAMPLE))

    def allowed(place: str, variant: Expr) -> bool:
        gone = (("not", fact) for fact in positions_in(world, world.state.candidates(need[:1])))
        there = substitute(need, binding | {variable: place})
        return supposing(world, *gone, there).allows(variant)

    if not all(allowed(p, (step[0], *(binding | {variable: p}).values())) for p in others):
        return False
    linked = any(
        atom[0] in world.domain.predicates and variable in atom and len(atom) > 2 and atom != need
        for atom, _ in atoms(action.precondition)
    )
    if not (ends and linked):
        return True
    # Every place leads to the end: that is a hall with many doors, unless all places are joined.
    joined = all(allowed(origin, substitute(step, dict.fromkeys(ends, p))) for p in others)
    return joined and len(places) > FEW_PLACES
