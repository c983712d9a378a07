"""The Minecraft files as worlds, a manual and relations."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lang_grounding.base.files import read_text
from lang_grounding.planner.subgoals.manual import Sentence, read_manual, tokens_of
from lang_grounding.planner.subgoals.products import Need, products_of
from lang_grounding.planner.subgoals.relations import Pair
from lang_grounding.planner.subgoals.training import Problem
from lang_grounding.world.settings import Settings
from lang_grounding.world.world import World, read_world

Mark = tuple[Sentence, int, int]  # the tokens of a precondition and of its effect


@dataclass
class Data:
    problems: dict[str, Problem]  # by file name
    sentences: list[Sentence]
    marked: list[Mark]
    annotated: dict[Pair, float]


def _settings(folder: Path) -> Settings:
    names: dict[str, tuple[str, ...]] = {}
    for line in read_text(folder / "minecraft_unit.txt").splitlines():
        phrase, _, thing = map(str.strip, line.partition(":"))
        if thing not in ("", "NULL"):
            names[thing] = (*names.get(thing, ()), phrase)
    return Settings(names=names)


def read_objectives(folder: Path) -> list[tuple[str, str, int]]:
    """Each problem's file name, with the thing wanted and its amount."""
    return sorted(map(tuple, json.loads(read_text(folder / "objectives.json"))))


def _sentence_rows(folder: Path) -> list[Any]:
    return list(map(json.loads, read_text(folder / "sentences.jsonl").splitlines()))


def write_world(folder: Path, problem: str, site: Path) -> None:
    """A world's folder as a user would fill it: the PDDL, the data set's names and its text."""
    files = {
        "domain.pddl": read_text(folder / "domain.pddl"),
        "problem.pddl": read_text(folder / "problems" / problem),
        "manual.txt": "\n\n".join(row["text"] for row in _sentence_rows(folder)),
    }
    objects = read_world(folder / "domain.pddl", folder / "problems" / problem).layout.objects
    names = {thing: own for thing, own in _settings(folder).names.items() if thing in objects}
    files["world.yaml"] = json.dumps({"names": names})
    for name, text in files.items():
        (site / name).write_text(text, encoding="utf-8")


def read_data(folder: Path) -> Data:
    settings, problems = _settings(folder), {}
    for name, thing, amount in read_objectives(folder):
        world = read_world(folder / "domain.pddl", folder / "problems" / name)
        world = replace(world, settings=settings)
        problems[name] = world, products_of(world).condition(Need(_product(world, thing), amount))
    sentences, marked = [], []
    for row in _sentence_rows(folder):
        pieces, start = read_manual(row["text"], world), 0
        sentences += pieces
        for piece in pieces:
            for _, source, _, target, mark in row["pairs"]:
                at = [_token(row["text"], index) - start for index in (source, target)]
                if mark == "+" and 0 <= at[0] < len(piece.tokens):
                    marked.append((piece, at[0], at[1]))
            start += len(piece.tokens)
    made = {thing: product for product, thing in products_of(world).thing_of.items()}
    stated = json.loads(read_text(folder / "relations.json"))["manual_text"]
    annotated = {(made[a], made[b]): 1.0 for a, b in stated if a != b and {a, b} <= made.keys()}
    return Data(problems, sentences, marked, annotated)


def _product(world: World, thing: str) -> tuple[str, ...]:
    return next(product for product, own in products_of(world).thing_of.items() if own == thing)


def _token(text: str, index: int) -> int:
    """Our position of the data set's token."""
    return sum(len(tokens_of(word)) for word in text.split()[: index + 1]) - 1
