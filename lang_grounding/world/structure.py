"""What a world's predicates are for, read from how its actions use them and never from names."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from lang_grounding.world.domain import Action
from lang_grounding.world.expressions import Expr, Types
from lang_grounding.world.layout import Layout
from lang_grounding.world.settings import Settings
from lang_grounding.world.words import words
from lang_grounding.world.world import World

Members = tuple[str, ...]
MAX_HANDS = 2


def _exchanges(action: Action) -> Iterator[tuple[Expr, Expr]]:
    return ((gone, come) for gone in action.deletes for come in action.adds)


@dataclass(frozen=True, eq=False)
class Structure:
    layout: Layout
    settings: Settings

    @cached_property
    def _fillers(self) -> dict[tuple[str, str], Members]:
        """The objects that each parameter of each action can take."""
        actions = self.layout.domain.actions.values()
        fillers = {
            (action.name, variable): self._declared(action, variable, types)
            for action in actions
            for variable, types in action.parameters
        }
        everything = len(self.layout.objects)
        for _ in actions:
            # An untyped parameter can only take what other actions put into the facts it needs.
            added: dict[tuple[str, int], set[str]] = defaultdict(set)
            for action in actions:
                for atom in action.adds:
                    for position, term in enumerate(atom):
                        members = fillers.get((action.name, term), ())
                        added[atom[0], position].update(
                            members if len(members) < everything else ()
                        )
            untyped = [key for key, members in fillers.items() if len(members) == everything]
            for name, variable in untyped:
                for need in self.layout.domain.actions[name].needs:
                    if variable in need and (values := added[need[0], need.index(variable)]):
                        fillers[name, variable] = tuple(
                            n for n in self.layout.objects if n in values
                        )
            if not untyped:
                break
        return fillers

    def _declared(self, action: Action, variable: str, types: Types) -> Members:
        members = tuple(self.layout.members(types))
        for need in action.needs:
            fixed = variable in need and need[0] not in self.layout.domain.changing
            if fixed and (len(need) == 2 or len(members) == len(self.layout.objects)):
                facts = self.layout.fixed.candidates(need)
                allowed = {fact[need.index(variable)] for fact in facts}
                members = tuple(name for name in members if name in allowed)
        return members

    def constant_fillers(self, action: Action) -> list[str]:
        """The objects that every step of an action has, since no other could take their place."""
        members = (self._fillers[action.name, variable] for variable, _ in action.parameters)
        return [each[0] for each in members if len(each) == 1]

    def fillers(self, action: Action, atom: Expr, position: int) -> Members:
        """The objects that can stand at one position of an atom in an action."""
        if not atom[position].startswith("?"):
            return (atom[position],)
        if (action.name, atom[position]) in self._fillers:
            return self._fillers[action.name, atom[position]]
        domain = self.layout.domain
        signature = {**domain.functions, **domain.predicates}[atom[0]]
        return tuple(self.layout.members(signature[position - 1][1]))

    @cached_property
    def robots(self) -> Members:
        """The objects that take part in most actions, and either move or are one of a kind."""
        actions = self.layout.domain.actions.values()
        uses = Counter(
            members
            for action in actions
            for members in dict.fromkeys(
                self._fillers[action.name, v] for v, _ in action.parameters
            )
        )
        movers = {
            self.fillers(action, come, 1)
            for action in actions
            for gone, come in _exchanges(action)
            if len(come) == 3 and gone[:2] == come[:2]
        }
        if self.settings.robot:
            own = [members for members in uses if self.settings.robot in members]
            moving = [members for members in own if members in movers]
            return min(moving or own, key=len, default=(self.settings.robot,))
        likely = [
            members
            for members, count in uses.most_common()
            if 2 * count >= len(actions) and members and (members in movers or len(members) == 1)
        ]
        return likely[0] if likely else ()

    @property
    def robot(self) -> str:
        """Empty where the PDDL leaves the robot implicit."""
        return self.settings.robot or next(iter(self.robots), "")

    def is_robot(self, action: Action, atom: Expr, position: int) -> bool:
        members = self.fillers(action, atom, position)
        return self.robot in members and len(members) <= len(self.robots)

    def _others(self, action: Action, atom: Expr) -> list[int]:
        return [i for i in range(1, len(atom)) if not self.is_robot(action, atom, i)]

    @cached_property
    def positions(self) -> dict[str, int]:
        """The predicates that say where the robot is, each with the position of the place."""
        actions = self.layout.domain.actions.values()
        explicit, implicit = {}, {}
        for action in actions:
            for gone, come in _exchanges(action):
                others = self._others(action, come)
                if gone[0] != come[0] or len(others) != 1 or self.is_facing(come):
                    continue
                if len(come) == 3:
                    explicit[come[0]] = others[0]
                elif len(come) == 2 and all(
                    sum(atom[0] == come[0] for atom in other.adds)
                    == sum(atom[0] == come[0] for atom in other.deletes)
                    for other in actions
                ):
                    implicit[come[0]] = 1
        return explicit or implicit

    def is_facing(self, atom: Expr) -> bool:
        return self.settings.routes is not None and atom[0] == self.settings.routes.facing

    def is_position(self, atom: Expr) -> bool:
        return atom[0] in self.positions and (len(atom) == 2 or self.robot in atom[1:])

    def _transfers(self, action: Action, grip: Expr, rest: Expr) -> Iterator[tuple[int, int]]:
        """Yield a thing's positions in two atoms, if they could hold it and place it."""

        def room(atom: Expr, thing: str) -> int:
            others = [i for i in self._others(action, atom) if atom[i] != thing]
            members = {name for i in others for name in self.fillers(action, atom, i)}
            return len(members) + MAX_HANDS * bool(members & self.places)

        for position in self._others(action, grip):
            thing = grip[position]
            placed = thing in rest[1:] and len(self._others(action, rest)) == 2
            if placed and room(grip, thing) <= min(MAX_HANDS, room(rest, thing) - 1):
                yield position, rest.index(thing, 1)

    @cached_property
    def holdings(self) -> dict[str, int]:
        """The predicates that say what the robot carries, each with the position of the thing."""
        taken, released = set(), set()
        for action in self.layout.domain.actions.values():
            for gone, come in _exchanges(action):
                taken |= {(come[0], at) for at, _ in self._transfers(action, come, gone)}
                released |= {(gone[0], at) for at, _ in self._transfers(action, gone, come)}
        return dict(sorted(taken & released))

    def is_holding(self, atom: Expr) -> bool:
        """The same predicate may also say what people hold."""
        shared = atom[0] in self.placings
        return atom[0] in self.holdings and (not shared or self.robot in atom[1:])

    @cached_property
    def placings(self) -> dict[str, int]:
        """The predicates that say where a thing is, each with the position of the thing."""
        placed: dict[str, int] = {}
        for action in self.layout.domain.actions.values():
            for gone, come in _exchanges(action):
                for grip, rest in ((come, gone), (gone, come)):
                    if grip[0] in self.holdings:
                        placed.update(
                            (rest[0], at) for _, at in self._transfers(action, grip, rest)
                        )
                if len(come) == 3 and gone[:2] == come[:2] and len(self._others(action, come)) == 2:
                    placed[come[0]] = 1
        return placed

    @cached_property
    def places(self) -> frozenset[str]:
        """The objects that the robot can be at."""
        return frozenset(
            name
            for action in self.layout.domain.actions.values()
            for atom in action.adds
            if atom[0] in self.positions and len(self._others(action, atom)) == 1
            for name in self.fillers(action, atom, self.positions[atom[0]])
        )

    @cached_property
    def attributes(self) -> frozenset[str]:
        """The objects that only describe others, as `red` does in `(colour mug red)`."""
        facts = self.layout.fixed.facts
        acted_on = {
            name
            for action in self.layout.domain.actions.values()
            for atom in (*action.adds, *action.deletes)
            for position in range(1, len(atom))
            for name in self.fillers(action, atom, position)
        }
        subjects = {fact[1] for fact in facts if len(fact) > 2}
        return frozenset({fact[2] for fact in facts if len(fact) == 3} - acted_on - subjects)

    @cached_property
    def namesakes(self) -> dict[tuple[str, ...], list[str]]:
        """The objects, grouped by all the words of their names but the last."""
        groups = defaultdict(list)
        for name in self.layout.objects:
            groups[words(name)[:-1]].append(name)
        return groups

    def undoes(self, later: Expr, earlier: Expr) -> bool:
        """Tell whether making one literal true ends another, or uses it up."""
        if ("not", later) == earlier or ("not", earlier) == later:
            return True
        if later == earlier or "not" in (later[0], earlier[0]):
            return False
        where = self.holdings | self.placings
        if later[0] in where and earlier[0] in where:
            return bool(later[where[later[0]]] == earlier[where[earlier[0]]])
        return any(
            all(bound.get(term, value) == value for term, value in zip(gone, earlier, strict=True))
            for action in self.layout.domain.actions.values()
            for gone, come in _exchanges(action)
            if (gone[0], come[0]) == (earlier[0], later[0])
            for bound in [dict(zip(come, later, strict=True))]
        )


_structure = lru_cache(maxsize=8)(Structure)


def structure_of(world: World) -> Structure:
    return _structure(world.layout, world.settings)


def relations(world: World, name: str) -> list[Expr]:
    """The facts of two or more arguments that have an object first, but for hidden predicates."""
    return [
        fact
        for state in (world.layout.fixed, world.state)
        for fact in state.about(name)
        if len(fact) > 2 and fact[1] == name and fact[0] not in world.settings.tasks.hide
    ]


def place_of(world: World, name: str) -> str:
    """The place that an object is at, looking through what holds it. Empty if there is none."""
    structure = structure_of(world)
    if name == structure.robot:
        facts = (f for p in structure.positions for f in world.state.candidates((p,)))
        shown = (f for f in facts if structure.is_position(f))
        at = sorted(shown, key=lambda fact: fact[0] in world.settings.tasks.hide)
        return at[0][structure.positions[at[0][0]]] if at else ""
    trail = [name]
    for thing in trail:
        if thing in structure.places:
            return thing
        trail += [fact[2] for fact in relations(world, thing) if fact[2] not in trail]
    return ""
