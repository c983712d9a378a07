"""ALFRED: are all of a goal's parameters inferred from one sentence, given the scene's types?

Which types are items, receptacles, vessels and lamps is read from the training file. A world has
two of each item and vessel, since a task may need two, and no facts.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, product
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from tqdm import tqdm

from benchmarks.sampling import sampled
from lang_grounding import Options, Pipeline, Status, World, load_world
from lang_grounding.base.files import read_text
from lang_grounding.inference.adaptation.fitting import learn
from lang_grounding.inference.lifted import Grounding, lifted_tasks
from lang_grounding.inference.models import untrained_model
from lang_grounding.inference.tasks import LanguageModel
from lang_grounding.spans.models import shipped_tagger
from lang_grounding.world.expressions import Expr, is_atom, parse, show

_KINDS = {"object": "item", "parent": "receptacle", "mrecep": "vessel", "toggle": "lamp"}
_QUALITIES = {"clean": "clean", "heat": "hot", "cool": "cold"}
_VARIABLES = {"?i": "item", "?j": "item", "?v": "vessel", "?r": "receptacle", "?l": "lamp"}


@dataclass(frozen=True)
class Row:
    text: str
    scene: int
    shape: tuple[Expr, ...]  # the goal, with variables
    binding: tuple[tuple[str, str], ...]

    @property
    def arguments(self) -> tuple[str, ...]:
        return tuple(dict(self.binding)[variable] for variable in _variables(self.shape))

    @property
    def goal(self) -> list[Expr]:
        return [tuple(dict(self.binding).get(term, term) for term in atom) for atom in self.shape]


def _shape(task: str, sliced: bool) -> tuple[Expr, ...]:
    things = ["?i", "?j"] if "two" in task else ["?i"]
    atoms: list[Expr] = [("sliced", thing) for thing in things if sliced]
    atoms += [(quality, "?i") for verb, quality in _QUALITIES.items() if verb in task]
    if "light" in task:
        return (*atoms, ("examined", "?i", "?l"))
    if "movable" in task:
        return (*atoms, ("inside", "?i", "?v"), ("at", "?v", "?r"))
    return (*atoms, *(("at", thing, "?r") for thing in things))


def _rows(records: Sequence[dict[str, Any]]) -> list[Row]:
    rows = []
    for record in records:
        given = record["pddl_params"]
        binding = {"?i": f"{given['object_target']}_1", "?j": f"{given['object_target']}_2"}
        binding |= {"?v": f"{given.get('mrecep_target')}_1", "?r": given.get("parent_target", "")}
        binding["?l"] = given.get("toggle_target", "")
        shape = _shape(record["task_type"], "object_sliced" in given)
        rows += [
            Row(text, record["scene"], shape, tuple(binding.items())) for text in record["texts"]
        ]
    return rows


def _ways(goal: Expr) -> Iterator[list[Expr]]:
    """Each list of literals that would meet a goal."""
    if goal[0] == "or":
        for part in goal[1:]:
            yield from _ways(part)
    elif goal[0] == "and":
        for parts in product(*map(_ways, goal[1:])):
            yield [literal for part in parts for literal in part]
    else:
        yield [goal]


def _by_type(atoms: Sequence[Expr]) -> list[Expr]:
    """ALFRED's own test of examining is that the thing is held and the lamp is on."""
    plain = {atom for atom in atoms if atom[0] != "examined"}
    for _, thing, lamp in set(atoms) - plain:
        plain |= {("holding", thing), ("on", lamp)}
    return sorted(tuple(re.sub(r"_[12]$", "", term) for term in atom) for atom in plain)


def is_same_goal(found: Expr, wanted: Sequence[Expr]) -> bool:
    """Every way of meeting it must be the wanted one. No goal of ALFRED's has a negative part."""
    return all(all(map(is_atom, way)) and _by_type(way) == _by_type(wanted) for way in _ways(found))


class Alfred:
    def __init__(self, data: Path) -> None:
        folder = data / "alfred"
        train, test = (
            list(map(json.loads, read_text(folder / f"goals_{name}.jsonl").splitlines()))
            for name in ("train", "test")
        )
        self._train, self._test = _rows(train), _rows(test)
        self._scenes = json.loads(read_text(folder / "scene_objects.json"))
        self._kinds = {
            record["pddl_params"][f"{role}_target"]: kind
            for role, kind in _KINDS.items()
            for record in train
            if f"{role}_target" in record["pddl_params"]
        }
        self._shapes = sorted({row.shape for row in self._train})
        self._world = cache(self._build)

    def _build(self, scene: int, compound: bool) -> World:
        """To learn a compound goal as one task, world.yaml has to add it."""
        objects = [
            f"{name}_1 {name}_2 - {kind}" if kind in ("item", "vessel") else f"{name} - {kind}"
            for name in sorted(self._scenes[str(scene)])
            for kind in [self._kinds.get(name, "fixture")]
        ]
        added = {
            f"goal_{number}": {
                "parameters": show(tuple(f"{v} - {_VARIABLES[v]}" for v in _variables(shape))),
                "goal": show(("and", *shape)),
            }
            for number, shape in enumerate(self._shapes)
            if compound and len(shape) > 1
        }
        with TemporaryDirectory() as folder:
            Path(folder, "domain.pddl").write_text(read_text(Path(__file__).with_suffix(".pddl")))
            problem = (
                f"(define (problem p) (:domain alfred) (:objects {' '.join(objects)}) (:init))"
            )
            Path(folder, "problem.pddl").write_text(problem)
            Path(folder, "world.yaml").write_text(json.dumps({"tasks": {"add": added}}))
            return replace(load_world(folder), folder=None)

    def _scores(
        self, key: str, rows: Sequence[Row], model: LanguageModel | None = None
    ) -> dict[str, float]:
        """The share of commands that are taken on with the right goal, and with a wrong one."""
        results = []
        progress = tqdm(sorted(rows, key=lambda row: row.scene), key, leave=False)
        for scene, own in groupby(progress, lambda row: row.scene):
            pipeline = Pipeline(self._world(scene, model is not None), Options(), model)
            for row in own:
                goal = pipeline.infer(row.text)
                taken = goal.status is Status.OK
                results.append((taken, taken and is_same_goal(parse(goal.pddl_goal), row.goal)))
        return {
            key: fmean(right for _, right in results),
            f"{key}_wrong_goal": fmean(taken and not right for taken, right in results),
        }

    def zero_shot(self, sample: int | None = None) -> dict[str, float]:
        return self._scores("alfred_zero_shot", sampled(self._test, sample))

    def _task(self, row: Row) -> Grounding:
        name = f"goal_{self._shapes.index(row.shape)}" if len(row.shape) > 1 else row.shape[0][0]
        lifted = next(t for t in lifted_tasks(self._world(row.scene, True)) if t.name == name)
        return Grounding(lifted, row.arguments)

    def trained(self) -> dict[str, float]:
        """The labelled task stands in for what a demonstration would show."""
        lessons = [row for row in self._train if len(set(row.arguments)) == len(row.arguments)]
        lessons.sort(key=lambda row: row.scene)
        shown = ((self._world(row.scene, True), {self._task(row): 1.0}) for row in lessons)
        untrained, tagger = untrained_model(Options.encoder), shipped_tagger(Options.encoder)
        model = learn(untrained, tagger, [row.text for row in lessons], shown)
        return self._scores("alfred_trained", self._test, model)


def _variables(shape: Sequence[Expr]) -> list[str]:
    return list(dict.fromkeys(term for atom in shape for term in atom[1:]))
