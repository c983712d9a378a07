"""The SAIL maps as worlds, its sentences as routes, and the scorer of plans."""

import ast
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree

from lang_grounding import World, load_world
from lang_grounding.base.files import read_text
from lang_grounding.inference.routes.plans import Plan, PlanNode
from lang_grounding.world.expressions import Types
from lang_grounding.world.route_map import UNKNOWN, Stance
from lang_grounding.world.settings import Settings

_HEADINGS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}


@dataclass(frozen=True)
class Row:
    map: str
    text: str
    path: tuple[Stance, ...]
    gold: Plan = ()


def _place(x: object, y: object) -> str:
    return f"p_{x}_{y}"


def _path(points: Sequence[Sequence[int]]) -> tuple[Stance, ...]:
    return tuple(Stance(_place(x, y), h // 90 if h >= 0 else UNKNOWN) for x, y, h in points)


def read_map(path: Path) -> World:
    """The bundled corridors' domain, with this map's places."""
    base, root = load_world("corridors"), ElementTree.parse(path).getroot()
    objects: dict[str, Types] = {"robot1": ("robot",)}
    objects |= dict.fromkeys(_HEADINGS.values(), ("heading",))
    facts: list[tuple[str, ...]] = []
    for number, node in enumerate(root.iter("node")):
        objects[place := _place(node.get("x"), node.get("y"))] = ("place",)
        if item := node.get("item"):
            objects[f"{item}_{number}"] = ("landmark",)
            facts.append(("stands_at", f"{item}_{number}", place))
    for edge in root.iter("edge"):
        a, b = (ast.literal_eval(edge.attrib[end]) for end in ("node1", "node2"))
        for p, q in ((a, b), (b, a)):
            facts.append(("corridor", _place(*p), _place(*q), _HEADINGS[q[0] - p[0], q[1] - p[1]]))
        for attribute in (edge.attrib["floor"], edge.attrib["wall"]):
            objects[attribute] = ("flooring",)
            facts.append(("floor", _place(*a), _place(*b), attribute))
    settings = Settings(robot="robot1", routes=base.settings.routes)
    return replace(base.restated(objects, facts, {}), settings=settings, folder=None)


def _gold(text: str) -> Plan:
    """`front: BLUE HALLWAY` is ("front", "blue"), and `LEFT` is ("to", "left")."""

    def argument(written: str) -> tuple[str, str]:
        role, _, value = written.lower().rpartition(":")
        return role.strip() or "to", value.split()[0]

    return tuple(
        PlanNode(action, frozenset(argument(part) for part in inside.split(",") if part.strip()))
        for action, inside in re.findall(r"(\w+) \(([^)]*)\)", text)
    )


def read_sentences(folder: Path) -> list[Row]:
    rows = map(json.loads, read_text(folder / "sentences.jsonl").splitlines())
    return [
        Row(
            row["map"].lower(),
            row["text"],
            _path(row["path"]),
            _gold(row["gold_plan"]),
        )
        for row in rows
        if row["gold_plan"]
    ]


def read_paragraphs(folder: Path) -> list[Row]:
    return [
        Row(
            example.attrib["map"].lower(),
            example.findtext("instruction", "").strip(),
            _path(ast.literal_eval(example.findtext("path", "").strip())),
        )
        for example in ElementTree.parse(folder / "Paragraph.xml").getroot()
    ]


def credit(plan: Plan, gold: Plan) -> int:
    """One for each action and each whole argument matched, in the best order-keeping alignment."""
    best = [0] * (len(gold) + 1)
    for node in plan:
        row = [0]
        for index, other in enumerate(gold):
            gain = (node.action == other.action) * (1 + len(node.arguments & other.arguments))
            row.append(max(best[index] + gain, best[index + 1], row[-1]))
        best = row
    return best[-1]


def score_plans(name: str, plans: Sequence[Plan], golds: Sequence[Plan]) -> dict[str, float]:
    matched = sum(map(credit, plans, golds))
    made, wanted = (sum(1 + len(n.arguments) for p in each for n in p) for each in (plans, golds))
    return {
        f"{name}_precision": matched / made,
        f"{name}_recall": matched / wanted,
        f"{name}_f1": 2 * matched / (made + wanted),
    }
