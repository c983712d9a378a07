"""Branavan et al.'s Minecraft tasks: subgoals from text, planner feedback and regression."""

import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import kairos
import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit
from tqdm import tqdm

from benchmarks.minecraft_data import Data, read_data, read_objectives, write_world
from benchmarks.sampling import sampled
from lang_grounding import Options, Pipeline, Refusal, Status, load_world
from lang_grounding.base.arrays import Array
from lang_grounding.planner.engines import Budget
from lang_grounding.planner.planning import Planner
from lang_grounding.planner.progress import ParsedSubgoal
from lang_grounding.planner.subgoals.model import ManualModel
from lang_grounding.planner.subgoals.regression import Regression
from lang_grounding.planner.subgoals.relations import Pair, RelationModel
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.planner.subgoals.training import WORKERS, Calls, train
from lang_grounding.world.expressions import show
from lang_grounding.world.words import spoken

PUBLISHED = {"no_text": 68, "full": 79, "relation_f1": 0.66, "relation_f1_supervised": 0.65}
CAVEATS = {
    "relation_*": "component: relations",
    "flat*": "component: planning; no subgoals",
    "regression_alone": "component: planning",
    "full_unseen_twin*": "component: planning; trained on the other tasks",
    **dict.fromkeys(
        ("full*", "no_text*", "all_text*", "annotated*", "regression_then_full*"),
        "component: planning; trained on these tasks",
    ),
}
OPTIONS = Options()
ROUNDS, FOLDS, LONG = 10, 10, 35
Lengths = dict[str, int]  # of the validated plan of each task that was solved


def _is_valid(folder: Path, name: str, actions: Sequence[str]) -> bool:
    """Kairos validates each plan against the data set's own files."""
    domain = kairos.load_domain(str(folder / "domain.pddl"))
    problem = kairos.load_problem(str(folder / "problems" / name), domain)
    return bool(kairos.validate(problem, kairos.parse_plan("\n".join(actions))).valid)


def _ordered(folder: Path, sample: int | None = None) -> Lengths:
    """Each task as a command to the untrained product. Those not done have no steps."""
    lengths = {}
    for name, thing, amount in tqdm(sampled(read_objectives(folder), sample), leave=False):
        with TemporaryDirectory() as site:
            write_world(folder, name, Path(site))
            run = Pipeline(load_world(site)).run(f"make {amount} {spoken(thing)}")
        done = run.status is Status.OK and _is_valid(folder, name, run.actions)
        lengths[name] = len(run.actions) if done else 0
        if not done:
            tqdm.write(f"{run.goal.command.text}: {run.status.value}: {run.message}", sys.stderr)
    return lengths


def _solved(folder: Path, data: Data, sequencer: Sequencer, names: list[str]) -> Lengths:
    def length(name: str) -> int:
        (world, goal), budget = data.problems[name], Budget.of(OPTIONS.planning_timeout)
        own = replace(sequencer, regression=sequencer.regression and Regression())
        try:
            steps = Planner(OPTIONS.engine, budget, (), own).plan(world, [ParsedSubgoal(goal)])
        except Refusal:
            return 0
        in_time = budget.left >= 0
        return len(steps) if in_time and _is_valid(folder, name, list(map(show, steps))) else 0

    with ThreadPoolExecutor(WORKERS) as pool:
        lengths = tqdm(pool.map(length, names), "planning", len(names), False, disable=None)
        return {name: steps for name, steps in zip(names, lengths, strict=True) if steps}


def _f1(data: Data, model: RelationModel, predicted: Array) -> float:
    """Over all the marked pairs, also those whose words the product does not link."""
    marks = _marks(data, model)
    found = set().union(*(own for own, chosen in zip(marks, predicted, strict=True) if chosen))
    right = sum(bool(own) for own, chosen in zip(marks, predicted, strict=True) if chosen)
    precision, recall = right / max(1, predicted.sum()), len(found) / len(data.marked)
    return float(2 * precision * recall / max(precision + recall, 1e-9))


def _marks(data: Data, model: RelationModel) -> list[set[int]]:
    return [
        {
            number
            for number, (own, a, b) in enumerate(data.marked)
            if own is sentence and source.start <= a < source.end and target.start <= b < target.end
        }
        for sentence, source, target in model.candidates
    ]


def supervised_f1(data: Data) -> float:
    """Logistic regression on the same features, in folds by sentence, at its best weighting."""
    model = RelationModel(data.sentences)
    labels = np.array(list(map(bool, _marks(data, model))), dtype=float)
    ends = np.cumsum([0, *map(len, model.rows)])
    rows = csr_matrix((np.ones(ends[-1]), np.concatenate(model.rows), ends))
    folds = np.array([data.sentences.index(each[0]) % FOLDS for each in model.candidates])
    chances = np.zeros(len(labels))
    for fold in range(FOLDS):
        x, y = rows[folds != fold], labels[folds != fold]

        def loss(theta: Array, x: Array = x, y: Array = y) -> tuple[float, Array]:
            scores = x @ theta
            value = np.logaddexp(0, scores).sum() - y @ scores + theta @ theta / 2
            return value, x.T @ (expit(scores) - y) + theta

        theta = minimize(loss, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x
        chances[folds == fold] = expit(rows[folds == fold] @ theta)
    return max(_f1(data, model, chances > threshold) for threshold in (0.2, 0.3, 0.4, 0.5))


class Rows:
    """The rows share a cache of planner calls while they train, but not while they are scored."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.data, self._calls = folder, read_data(folder), Calls(OPTIONS)
        self.names = list(self.data.problems)
        self.lengths: dict[str, Lengths] = {}
        self.figures: dict[str, float] = {}

    def learn(
        self, row: str, given: Mapping[Pair, float] | None, names: Iterable[str], seed: int = 0
    ) -> ManualModel:
        model = ManualModel([] if given == {} else self.data.sentences, given, seed)
        problems = [self.data.problems[name] for name in names]
        for solved in train(model, problems, ROUNDS, OPTIONS, self._calls):
            self.note(f"{row}_round_{model.rounds}", solved)
        return model

    def score(self, row: str, sequencer: Sequencer, names: list[str]) -> None:
        self.lengths[row] = _solved(self._folder, self.data, sequencer, names)
        self.note(row, len(self.lengths[row]))

    def run(self, row: str, given: Mapping[Pair, float] | None, seed: int = 0) -> ManualModel:
        model = self.learn(row, given, self.names, seed)
        self.score(row, Sequencer(model), self.names)
        return model

    def note(self, key: str, value: float) -> None:
        self.figures[key] = value
        print(f"{time.strftime('%X')} {key} {value:.4g}", file=sys.stderr, flush=True)


def measure_product(data: Path, sample: int | None = None) -> dict[str, float]:
    lengths = _ordered(data / "minecraft", sample)
    return {"tasks": len(lengths), "default": sum(map(bool, lengths.values()))}


def measure(data: Path, full: bool) -> dict[str, float]:
    rows = Rows(data / "minecraft")
    rows.lengths["default"] = {name: n for name, n in _ordered(data / "minecraft").items() if n}
    rows.note("default", len(rows.lengths["default"]))
    model = rows.run("full", None)
    f1 = _f1(rows.data, model.text, model.text.probabilities() > 0.5)
    rows.note("relation_f1", f1)
    rows.note("relation_f1_supervised", supervised := supervised_f1(rows.data))
    rows.note("relation_f1_over_supervised", f1 / supervised)
    rows.score("regression_then_full", Sequencer(model, Regression()), rows.names)
    rows.run("no_text", {})
    rows.score("flat", Sequencer(), rows.names)
    rows.run("all_text", dict.fromkeys(model.text.stating, 1.0))
    rows.run("annotated", rows.data.annotated)
    seen = {rows.data.problems[name][1]: name for name in reversed(rows.names)}.values()
    twin = Sequencer(rows.learn("full_unseen_twin", None, sorted(seen)))
    rows.score("full_unseen_twin", twin, [name for name in rows.names if name not in seen])
    shortest = {
        name: min(own[name] for own in rows.lengths.values() if name in own)
        for name in set().union(*rows.lengths.values())
    }
    long = {name for name in rows.names if shortest.get(name, LONG + 1) > LONG}
    rows.note("long_tasks", len(long))
    for row in [each for each in rows.lengths if each != "full_unseen_twin"]:
        rows.note(f"{row}_long", len(long & rows.lengths[row].keys()))
    if full:
        rows.score("regression_alone", Sequencer(None, Regression()), rows.names)
        for seed in (1, 2):
            rows.run(f"full_seed_{seed}", None, seed)
            rows.run(f"no_text_seed_{seed}", {}, seed)
    return rows.figures
