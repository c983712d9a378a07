"""Building a Cleanup World from a floor plan. North is +y, and a cell is called `cell_X_Y`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lang_grounding.world.expressions import Expr, Types
from lang_grounding.world.world import World

Point = tuple[int, int]
DIRECTIONS = {"north": (0, 1), "south": (0, -1), "east": (1, 0), "west": (-1, 0)}


@dataclass(frozen=True)
class Thing:
    """A room with its floor, or a block with the one cell that it stands on."""

    qualities: Sequence[str]  # such as "red" and "chair"
    cells: Sequence[Point]


def fits(world: World) -> bool:
    cells = world.layout.members(("cell",))
    named = all(re.fullmatch(r"cell_\d+_\d+", name) for name in cells)
    return (
        world.domain.name == "cleanup"
        and "agentAt" in world.domain.predicates
        and bool(cells)
        and named
    )


def cell(point: Point) -> str:
    return f"cell_{point[0]}_{point[1]}"


def point(name: str) -> Point:
    _, x, y = name.split("_")
    return int(x), int(y)


def ahead(start: Point, direction: str, distance: int = 1) -> Point:
    dx, dy = DIRECTIONS[direction]
    return start[0] + distance * dx, start[1] + distance * dy


def build(
    base: World,
    rooms: Mapping[str, Thing],
    doorways: Sequence[Point],
    blocks: Mapping[str, Thing],
    agent: Point,
) -> World:
    """Fill the Cleanup domain of `base` with another floor plan."""
    robot = base.settings.robot
    room_of = {spot: name for name, room in rooms.items() for spot in room.cells}
    floor = sorted({*room_of, *doorways})
    objects: dict[str, Types] = {robot: ("agent",)}
    objects |= dict.fromkeys(rooms, ("room",)) | dict.fromkeys(blocks, ("block",))
    objects |= dict.fromkeys(map(cell, floor), ("cell",))
    facts: list[Expr] = [("cellInRoom", cell(spot), room) for spot, room in room_of.items()]
    for name, thing in {**rooms, **blocks}.items():
        facts += [(f"is{quality.capitalize()}", name) for quality in thing.qualities]
    for spot in floor:
        for direction in DIRECTIONS:
            line = [ahead(spot, direction, distance) for distance in range(3)]
            if line[1] in floor:
                facts.append(("adjacent", *map(cell, line[:2])))
                facts += [("inLine", *map(cell, line))] * (line[2] in floor)
    standing = [("agent", robot, agent)] + [("block", n, b.cells[0]) for n, b in blocks.items()]
    for kind, name, spot in standing:
        facts.append((f"{kind}At", name, cell(spot)))
        facts += [("occupied", cell(spot))] * (kind == "block")
        facts += [(f"{kind}InRoom", name, room_of[spot])] if spot in room_of else []
    return base.restated(objects, facts, {})


def step(world: World, direction: str) -> Expr:
    """The move or push that going in a direction amounts to."""
    _, robot, here = world.state.candidates(("agentAt",))[0]
    line = [cell(ahead(point(here), direction, distance)) for distance in range(3)]
    blocks = world.state.candidates(("blockAt", "?block", line[1]))
    return ("push", robot, blocks[0][1], *line) if blocks else ("move", robot, *line[:2])
