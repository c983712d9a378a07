"""A task in plain words, so that a bystander can tell what the robot understood."""

from collections.abc import Sequence

from lang_grounding.inference.lifted import Grounding, Kind
from lang_grounding.world.expressions import Expr, conjuncts, is_atom
from lang_grounding.world.phrases import listing, phrase, statement
from lang_grounding.world.spelling import stem
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import spoken, words
from lang_grounding.world.world import World

_PARTICLES = {"on", "off", "up", "down", "out", "in", "over", "away", "to", "at"}
_TOWARD = {">": "above", "<": "below"}
_LISTED = 6


def restate(world: World, groundings: Sequence[Grounding], joint: str) -> str:
    if len(groundings) > 1 and len(set(groundings)) == 1:
        return f"{_restate(world, groundings[0])} {len(groundings)} times"
    parts = [_restate(world, grounding) for grounding in groundings[:_LISTED]]
    more = len(groundings) - _LISTED
    return listing([*parts, f"{more} more"] if more > 0 else parts, joint)


def _restate(world: World, grounding: Grounding) -> str:
    structure = structure_of(world)
    others = [
        name for name in grounding.arguments if name in set(structure.robots) - {structure.robot}
    ]
    if others and (structure.robot,) in grounding.lifted.members:
        own = tuple(structure.robot if name == others[0] else name for name in grounding.arguments)
        return (
            f"have {phrase(world, others[0])} {_restate(world, grounding._replace(arguments=own))}"
        )
    lifted, condition = grounding.lifted, grounding.condition(world)
    things = [name for name in grounding.arguments if name != structure_of(world).robot]
    if lifted.kind is Kind.AMOUNT:
        what = " of ".join([spoken(lifted.name), *(phrase(world, name) for name in things)])
        return f"bring the {what} {_TOWARD.get(condition[0], 'to')} {condition[2]}"
    if lifted.kind in (Kind.FACT, Kind.ACTION) and lifted.actions:
        return _by_action(world, _action_for(world, grounding), things, lifted.symbol)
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
    return f"make sure that {statement(world, atom, negative)}"


def _action_for(world: World, grounding: Grounding) -> str:
    """Of several that bring a task about, the first that can take its objects."""
    structure, actions = structure_of(world), grounding.lifted.actions
    for name, *terms in sorted(grounding.lifted.causes):
        slots = (
            structure.fillers(world.domain.actions[name], (grounding.lifted.symbol, *terms), n)
            for n in range(1, len(terms) + 1)
        )
        if name in actions and all(map(tuple.__contains__, slots, grounding.arguments)):
            return str(name)
    return actions[0]


def _by_action(world: World, action: str, things: list[str], state: str = "") -> str:
    """Fit the objects into an action's name: `close_door` gives "close the front door"."""
    if not things:
        return spoken(action)
    kinds = world.domain.lineage(world.layout.objects[things[0]])
    own = {word for name in (things[0], *kinds) for word in words(name)}
    verb, *rest = words(action)
    rest = [word for word in rest if word not in own]
    first, *others = (phrase(world, name) for name in things)
    is_verb = bool(rest) and any(
        w.endswith("ed") and stem(w) == stem(rest[-1]) for w in words(state)
    )
    if rest and rest[-1] not in _PARTICLES and not is_verb:
        if rest[0] == "with":
            return " ".join([verb, first, *rest])
        rest.insert(-1, "the")
        rest.append("in" if things[0] in structure_of(world).places else "of")
    return " ".join([verb, *rest, first, *(f"({other})" for other in others)])
