"""Chen and Mooney's refined plans, and following routes on a map that training never saw."""

import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from tqdm import tqdm

from benchmarks.sail_data import Row, read_map, read_paragraphs, read_sentences, score_plans
from benchmarks.sampling import sampled
from lang_grounding import Options, Pipeline, Run, Status, World
from lang_grounding.inference.routes.model import Refiner, RouteModel, trained_path
from lang_grounding.inference.routes.plans import Route, basic_plan, landmarks_plan
from lang_grounding.world.route_map import UNKNOWN, Stance, facing, route_map_of, stance_of

_POSTER = {
    "basic": (0.8147, 0.5604, 0.6640),
    "landmarks": (0.4539, 0.8556, 0.5931),
    "refined": (0.8059, 0.7749, 0.7901),
    "refined_no_links": (0.8054, 0.6887, 0.7425),
}
PUBLISHED = {
    f"{row}_{key}": value
    for row, values in _POSTER.items()
    for key, value in zip(("precision", "recall", "f1"), values, strict=True)
}
CAVEATS = {
    "follower_*": "component: cannot refuse; trained on two maps",
    **dict.fromkeys(("sentence_*", "paragraph_*"), "trained on two maps"),
    **dict.fromkeys(("basic_*", "landmarks_*", "refined_*"), "component: plans"),
}
Results = dict[str, list[bool]]


def _worlds(folder: Path) -> dict[str, World]:
    return {path.stem.removeprefix("map-"): read_map(path) for path in folder.glob("map-*.xml")}


def _routes(folder: Path) -> list[Route]:
    maps = {name: route_map_of(world) for name, world in _worlds(folder).items()}
    return [Route(row.text, maps[row.map], row.path) for row in read_sentences(folder)]


def _run(pipeline: Pipeline, row: Row) -> Run:
    world, start = pipeline.world, row.path[0]
    facts = [("robot_at", world.settings.robot, start.place)]
    if start.heading != UNKNOWN:
        facts.append(facing(world, start.heading))
    return pipeline.run(row.text, world.with_state(facts, {}))


def _is_end(found: Stance, row: Row, heading: bool) -> bool:
    wanted = row.path[-1]
    if heading and wanted.heading != UNKNOWN:
        return found == wanted
    return found.place == wanted.place


def _through_pipeline(
    pipelines: Mapping[str, Pipeline], rows: Sequence[Row], heading: bool
) -> tuple[list[bool], list[bool]]:
    """Whether each row is right, and whether it is a wrong motion. A refusal is neither."""
    right, wrong = [], []
    for row in tqdm(rows, "routes", leave=False):
        run = _run(pipelines[row.map], row)
        done = run.status in (Status.OK, Status.ALREADY_SATISFIED)
        right.append(done and _is_end(stance_of(run.worlds[-1]), row, heading))
        wrong.append(bool(run.actions) and not right[-1])
    return right, wrong


def _fold(folder: Path, held: str) -> Results:
    """The sentences and paragraphs of one map, after learning from the other two."""
    rows, world = read_sentences(folder), _worlds(folder)[held]
    pairs = zip(rows, _routes(folder), strict=True)
    model = RouteModel.train([route for row, route in pairs if row.map != held])
    with TemporaryDirectory() as data_dir:
        options = Options(data_dir=data_dir)
        model.save(trained_path(world, options))
        pipelines, route_map = {held: Pipeline(world, options)}, route_map_of(world)
        results: Results = {}
        for kind, every in (("sentence", rows), ("paragraph", read_paragraphs(folder))):
            own, heading = [row for row in every if row.map == held], kind == "sentence"
            right, wrong = _through_pipeline(pipelines, own, heading)
            results |= {f"{kind}_accuracy": right, f"{kind}_wrong_motion": wrong}
            results[f"follower_{kind}_accuracy"] = [
                _is_end(model.follow(route_map, row.text, row.path[0]), row, heading) for row in own
            ]
    return results


def measure_product(data: Path, sample: int | None = None) -> dict[str, float]:
    folder = data / "sail"
    pipelines = {name: Pipeline(world) for name, world in _worlds(folder).items()}
    right, wrong = _through_pipeline(pipelines, sampled(read_sentences(folder), sample), True)
    return {"shipped_sentence_accuracy": fmean(right), "shipped_wrong_motion": fmean(wrong)}


def measure(data: Path, full: bool) -> dict[str, float]:
    folder = data / "sail"
    rows, routes = read_sentences(folder), _routes(folder)
    golds = [row.gold for row in rows]
    figures = measure_product(data)
    figures |= score_plans("basic", [basic_plan(each.path) for each in routes], golds)
    figures |= score_plans(
        "landmarks", [landmarks_plan(r.route_map, r.path) for r in routes], golds
    )
    began, refiner = time.monotonic(), Refiner(routes)
    seconds = time.monotonic() - began
    figures |= score_plans("refined", list(map(refiner.plan, routes)), golds)
    figures |= score_plans(
        "refined_no_links", list(map(Refiner(routes, links=False).plan, routes)), golds
    )
    names = sorted({row.map for row in rows})
    with ProcessPoolExecutor(2) as pool:
        folds = list(pool.map(_fold, [folder] * len(names), names))
    for key in folds[0]:
        figures[key] = fmean(result for fold in folds for result in fold[key])
        figures |= {f"{key}_{name}": fmean(f[key]) for name, f in zip(names, folds, strict=True)}
    return figures | {"lexicon_s": seconds}
