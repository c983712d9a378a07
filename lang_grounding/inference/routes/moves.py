"""Every single move on a map (a look, a turn, a straight run), with what holds of it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.world.route_map import BACK, FRONT, LEFT, RIGHT, RouteMap, Stance

TRAVEL = 4  # the kinds before it are turns by that many quarters; 0 is standing still
KINDS = 5
MAX_STEPS = 30


class Move(NamedTuple):
    kind: int
    stances: tuple[Stance, ...]  # from its start to its end


def _shape(route_map: RouteMap, move: Move) -> Iterator[str]:
    """What can be said of a move without naming any sight."""
    start, end, steps = move.stances[0], move.stances[-1], len(move.stances) - 1
    exits, room = route_map.exits(end), len(route_map.ray(end))
    yield from (f"wall {side}" for side in range(4) if side not in exits)
    yield f"exits {len(exits)}"
    yield from ["corner"] * (len(exits) == 2 and sum(exits) % 2 == 1)
    yield from ["tee"] * (exits == [RIGHT, BACK, LEFT])
    yield f"room {min(room, 3)}"
    yield from ["longest"] * (room == max(len(route_map.ray(end.turned(s))) for s in range(4)))
    yield from ["landmark here"] * bool(route_map.landmarks[end.place])
    yield from ["landmark ahead"] * bool(route_map.visible(end))
    if move.kind != TRAVEL:
        yield from ["was at a wall"] * (start not in route_map.ahead)
        return
    yield f"steps {min(steps, 6)}"
    for name, count in _counts(route_map, move).items():
        yield from [f"{name} {min(count, 3)}"] * (count > 0 and name != "steps")
    yield from ["passes an opening"] * any(_opens(route_map, s) for s in move.stances[1:-1])
    yield from ["last opening"] * (
        _opens(route_map, end) and not any(_opens(route_map, s) for s in route_map.ray(end))
    )


def _opens(route_map: RouteMap, stance: Stance, *sides: int) -> bool:
    return any(stance.turned(side) in route_map.ahead for side in sides or (LEFT, RIGHT))


def _counts(route_map: RouteMap, move: Move) -> dict[str, int]:
    """The ways of counting a run: by steps, or by the openings of the kind that it ends at."""
    passed = move.stances[1:] if move.kind == TRAVEL else ()
    counts = {"steps": len(passed)}
    for name, sides in (("openings", ()), ("lefts", (LEFT,)), ("rights", (RIGHT,))):
        opens = [_opens(route_map, stance, *sides) for stance in passed]
        counts[name] = sum(opens) * any(opens[-1:])
    return counts


def _relations(route_map: RouteMap, move: Move) -> Iterator[tuple[str, str]]:
    """Yield each sight with how it stands to a move. A place has the corridors that cross there."""

    def at(stance: Stance) -> frozenset[str]:
        sides = (route_map.attributes[stance.turned(side)] for side in (LEFT, RIGHT))
        return route_map.landmarks[stance.place].union(*sides)

    def along(stances: list[Stance] | tuple[Stance, ...]) -> frozenset[str]:
        return frozenset().union(*map(at, stances))

    start, *between, end = move.stances
    ahead, floors = route_map.ray(end), [route_map.attributes[s] for s in (start, *between)]
    found = {
        "at": at(end),
        "first at": at(end) - along(between),
        "from": at(start),
        "passed": along(between),
        "just behind": along(route_map.ray(end.turned(BACK))[:1]),
        "just ahead": along(ahead[:1]),
        "ahead": along(ahead),
        "at the far end": along(ahead[-1:]),
        "further along": frozenset().union(*(route_map.attributes[s] for s in ahead)),
        "along": frozenset.intersection(*floors),
        "partly along": frozenset.union(*floors),
        "ends": floors[-1] - route_map.attributes[end],
        "heading": frozenset([route_map.routes.headings[end.heading]]),
    }
    for side in (FRONT, RIGHT, BACK, LEFT):
        found[f"side {side}"] = route_map.attributes[end.turned(side)] | route_map.visible(
            end.turned(side)
        )
    found["either side"] = found[f"side {LEFT}"] | found[f"side {RIGHT}"]
    yield from ((sight, relation) for relation, sights in found.items() for sight in sights)
    counts = _counts(route_map, move)
    yield from ((str(count), name) for name, count in counts.items() if count)
    yield str(counts["steps"] - 1), "steps but one"


class Moves:
    """`related(sights)` is [move, column]: how each move stands to them. `None` is its shape."""

    def __init__(self, route_map: RouteMap, columns: dict[str, int], grow: bool) -> None:
        self.route_map, self._columns, self._grow = route_map, columns, grow
        self.number = {stance: number for number, stance in enumerate(route_map.stances)}
        self.all = [Move(q, (s, s.turned(q))) for s in route_map.stances for q in range(4)]
        for stance in route_map.stances:
            ray = route_map.ray(stance)[:MAX_STEPS]
            self.all += [Move(TRAVEL, (stance, *ray[: n + 1])) for n in range(len(ray))]
        self.kinds = np.array([move.kind for move in self.all])
        self.starts = np.array([self.number[move.stances[0]] for move in self.all])
        self.ends = np.array([self.number[move.stances[-1]] for move in self.all])
        self._cells: dict[str | None, list[tuple[int, int]]] = {None: []}
        self._unrelated = np.zeros(len(self.all), dtype=int)
        for number, move in enumerate(self.all):
            group = "travel" if move.kind == TRAVEL else "turn" if move.kind else "look"
            shape = (f"{group}: {each}" for each in _shape(route_map, move))
            facts = [(None, name) for name in (group, f"kind {move.kind}", *shape)]
            for sight, name in [
                *facts,
                *((s, f"{group} ~ {r}") for s, r in _relations(route_map, move)),
            ]:
                self._cells.setdefault(sight, []).append((number, self._column(name)))
            self._unrelated[number] = self._column(f"{group} ~ unrelated")
        self._related_moves = {sight: {m for m, _ in own} for sight, own in self._cells.items()}
        self.related = lru_cache(maxsize=256)(self._related)

    def relates(self, sights: frozenset[str], move: int) -> bool:
        return any(move in self._related_moves.get(sight, ()) for sight in sights)

    def _column(self, name: str) -> int:
        return (
            self._columns.setdefault(name, len(self._columns))
            if self._grow
            else self._columns.get(name, -1)
        )

    def _related(self, sights: frozenset[str | None]) -> Array:
        table = np.zeros((len(self.all), len(self._columns) + 1), dtype=np.float32)
        for sight in sights & self._cells.keys():
            table[tuple(np.array(self._cells[sight]).T)] = 1
        absent = np.flatnonzero(~table.any(axis=1))
        table[absent, self._unrelated[absent]] = 1
        return table[:, :-1]
