"""A world as places, joined by corridors in four headings, with what can be seen along them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from lang_grounding.base.status import InputError
from lang_grounding.world.expressions import Expr
from lang_grounding.world.phrases import is_label
from lang_grounding.world.settings import Routes
from lang_grounding.world.structure import Structure, place_of, structure_of
from lang_grounding.world.words import words
from lang_grounding.world.world import World

FRONT, RIGHT, BACK, LEFT = range(4)  # quarter turns clockwise
UNKNOWN = -1


class Stance(NamedTuple):
    place: str
    heading: int  # an index of the map's headings, or UNKNOWN

    def turned(self, quarters: int) -> "Stance":
        return Stance(self.place, (self.heading + quarters) % 4)


def _kind(name: str) -> str:
    """People tell `lamp_1` from `lamp_2` by where they are, so both are the sight "lamp"."""
    return "_".join(word for word in words(name) if not is_label(word)) or name


@dataclass(frozen=True, eq=False)
class RouteMap:
    structure: Structure
    facts: frozenset[Expr]  # of the map's predicates

    def _of(self, *predicates: str) -> list[Expr]:
        return sorted(fact for fact in self.facts if fact[0] in predicates)

    def __post_init__(self) -> None:
        for fact in self._of(self.routes.corridor):
            if fact[3] not in self.routes.headings:
                raise InputError(f"routes: the corridor from {fact[1]} has no heading: {fact[3]}")

    @property
    def routes(self) -> Routes:
        assert self.structure.settings.routes
        return self.structure.settings.routes

    @cached_property
    def ahead(self) -> dict[Stance, Stance]:
        heading = self.routes.headings.index
        corridors = self._of(self.routes.corridor)
        return {Stance(a, heading(h)): Stance(b, heading(h)) for _, a, b, h in corridors}

    @cached_property
    def stances(self) -> list[Stance]:
        places = sorted({end.place for corridor in self.ahead.items() for end in corridor})
        return [Stance(place, heading) for place in places for heading in range(4)]

    @cached_property
    def attributes(self) -> dict[Stance, frozenset[str]]:
        """Of the corridor in front of each stance."""
        found = defaultdict(set)
        for _, a, b, attribute in self._of(*self.routes.attributes):
            found[frozenset((a, b))].add(_kind(attribute))
        return {
            stance: frozenset(found[frozenset((stance.place, self.ahead[stance].place))])
            if stance in self.ahead
            else frozenset()
            for stance in self.stances
        }

    @cached_property
    def _standing(self) -> list[tuple[str, str]]:
        """Each landmark with its place. A place with a name, not a number, is its own landmark."""
        places = dict.fromkeys(stance.place for stance in self.stances)
        aliases = self.structure.settings.names
        named = [p for p in places if p in aliases or not any(map(is_label, words(p)))]
        return [(p, p) for p in named] + [fact[1:] for fact in self._of(*self.routes.landmarks)]

    @cached_property
    def landmarks(self) -> dict[str, frozenset[str]]:
        found = defaultdict[str, frozenset[str]](frozenset)
        for name, place in self._standing:
            found[place] |= {name if name == place else _kind(name)}
        return found

    @cached_property
    def sights(self) -> dict[str, tuple[str, ...]]:
        """What a route can mention, each with the texts that name it."""
        aliases, found = self.structure.settings.names, defaultdict[str, tuple[str, ...]](tuple)
        attributes = [(fact[3], "") for fact in self._of(*self.routes.attributes)]
        for name, place in self._standing + attributes:
            sight = name if name == place else _kind(name)
            found[sight] = tuple(dict.fromkeys([*found[sight], sight, *aliases.get(name, ())]))
        return dict(found) | {h: (h, *aliases.get(h, ())) for h in self.routes.headings}

    def ray(self, stance: Stance) -> list[Stance]:
        """The stances straight ahead, up to the wall, or once round a ring."""
        passed = [stance]
        while (following := self.ahead.get(passed[-1])) and following not in passed:
            passed.append(following)
        return passed[1:]

    def visible(self, stance: Stance) -> frozenset[str]:
        return frozenset().union(*(self.landmarks[each.place] for each in self.ray(stance)))

    def exits(self, stance: Stance) -> list[int]:
        return [side for side in range(4) if stance.turned(side) in self.ahead]


_route_map = lru_cache(maxsize=8)(RouteMap)


def route_map_of(world: World) -> RouteMap:
    routes = world.settings.routes
    if routes is None:
        raise InputError("this world has no route map; see `routes:` in world.yaml")
    predicates = (routes.corridor, *routes.attributes, *routes.landmarks)
    states = (world.layout.fixed, world.state)
    facts = (fact for state in states for name in predicates for fact in state.candidates((name,)))
    return _route_map(structure_of(world), frozenset(facts))


def facing(world: World, heading: int) -> Expr:
    routes = world.settings.routes
    assert routes
    explicit = len(world.domain.predicates[routes.facing]) == 2
    return (routes.facing, *[structure_of(world).robot] * explicit, routes.headings[heading])


def stance_of(world: World) -> Stance:
    heading = next((h for h in range(4) if world.holds(facing(world, h))), UNKNOWN)
    return Stance(place_of(world, structure_of(world).robot), heading)
