"""The Cleanup World data set of MacGlashan et al., as worlds and demonstrations."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from lang_grounding.base.files import read_text
from lang_grounding.inference.demonstrations import Demonstration, demonstration
from lang_grounding.sim.cleanup import Point, Thing, build, step
from lang_grounding.world.expressions import Expr, conjoin, show
from lang_grounding.world.world import World, load_world


@dataclass(frozen=True)
class Case:
    shown: Demonstration
    goal: Expr  # for scoring only


def _cells(box: dict[str, int], inset: int) -> list[Point]:
    columns = range(box["left"] + inset, box["right"] + 1 - inset)
    return [(x, y) for x in columns for y in range(box["bottom"] + inset, box["top"] + 1 - inset)]


@cache
def _base() -> World:
    return load_world("cleanup")


@cache
def _world(scene: str) -> World:
    rooms, doors, blocks, start = json.loads(scene)
    return build(
        _base(),
        {room["name"]: Thing([room["color"]], _cells(room, 1)) for room in rooms},
        [spot for door in doors for spot in _cells(door, 0)],
        {
            block["name"]: Thing([block["color"], block["shape"]], [tuple(spot)])
            for block, spot in zip(blocks, start["blocks"], strict=True)
        },
        tuple(start["agent"]),
    )


def _case(row: dict[str, Any]) -> Case:
    start = world = _world(
        json.dumps([row["rooms"], row["doors"], row["blocks"], row["states"][0]])
    )
    actions = []
    for direction in row["actions"]:
        taken = step(world, direction)
        if world.allows(taken):  # walking into a wall changes nothing
            actions.append(show(taken))
            world = world.after(taken)
    return Case(
        demonstration(row["text"], start, actions, row["id"]), conjoin(map(tuple, row["goal"]))
    )


def read_cases(path: Path) -> list[Case]:
    return [_case(json.loads(line)) for line in read_text(path).split("\n") if line.strip()]
