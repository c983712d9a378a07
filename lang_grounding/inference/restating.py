"""A task in plain words, so that a bystander can tell what the robot understood."""

from collections.abc import Sequence

from lang_grounding.inference.lifted import Grounding, Kind
from lang_grounding.world.expressions import Expr, conjuncts, is_atom
from lang_grounding.world.phrases import listing, phrase, statement
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import spoken, words
from lang_grounding.world.world import World

_PARTICLES = {"on", "off", "up", "down", "out", "in", "over", "away", "to", "at"}
_LISTED = 6


def restate(world: World, groundings: Sequence[Grounding], joint: str) -> str:
    parts = [_restate(world, grounding) for grounding in groundings[:_LISTED]]
    more = len(groundings) - _LISTED
    return listing(parts + [f"{more} more"] * (more > 0), joint)


def _restate(world: World, grounding: Grounding) -> str:
    lifted, condition = grounding.lifted, grounding.condition(world)
    things = [name for name in grounding.arguments if name != structure_of(world).robot]
    if lifted.kind is Kind.AMOUNT:
        what = " of ".join([spoken(lifted.name), *(phrase(world, name) for name in things)])
        return f"bring the {what} to {condition[2]}"
    if lifted.kind in (Kind.FACT, Kind.ACTION) and lifted.actions:
        return _by_action(world, lifted.actions[0], things)
    literals = conjuncts(condition)
    if all(is_atom(part[1] if part[0] == "not" else part) for part in literals):
        return listing([_by_literal(world, literal) for literal in literals])
    return _by_action(world, lifted.name, things)


def _by_literal(world: World, literal: Expr) -> str:
    structure = structure_of(world)
    negative = literal[0] == "not"
    atom = literal[1] if negative else literal
    if structure.is_position(atom):
        place = phrase(world, atom[structure.positions[atom[0]]])
        return f"leave {place}" if negative else f"go to {place}"
    if structure.is_holding(atom):
        thing = phrase(world, atom[structure.holdings[atom[0]]])
        return f"put down {thing}" if negative else f"pick up {thing}"
    if atom[0] in structure.placings:
        at = structure.placings[atom[0]]
        place = phrase(world, atom[1] if at > 1 else atom[-1])
        return f"take {phrase(world, atom[at])} {'away from' if negative else 'to'} {place}"
    return f"see that {'it is not so that ' * negative}{statement(world, atom)}"


def _by_action(world: World, action: str, things: list[str]) -> str:
    """Fit the objects into an action's name: `close_door` gives "close the front door"."""
    if not things:
        return spoken(action)
    kinds = world.domain.lineage(world.layout.objects[things[0]])
    own = {word for name in (things[0], *kinds) for word in words(name)}
    verb, *rest = words(action)
    rest = [word for word in rest if word not in own]
    first, *others = (phrase(world, name) for name in things)
    if rest and rest[-1] not in _PARTICLES:
        if rest[0] == "with":
            return " ".join([verb, first, *rest])
        rest.insert(-1, "the")
        rest.append("in" if things[0] in structure_of(world).places else "of")
    return " ".join([verb, *rest, first, *(f"({other})" for other in others)])
