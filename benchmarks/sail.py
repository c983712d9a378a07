"""Chen and Mooney's refined plans, and following routes on a map that training never saw."""

import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean

from benchmarks.sail_data import read_map, read_paragraphs, read_sentences, score_plans
from lang_grounding.inference.routes.model import Refiner, RouteModel
from lang_grounding.inference.routes.plans import Route, basic_plan, landmarks_plan
from lang_grounding.world.route_map import UNKNOWN, route_map_of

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


def _routes(folder: Path) -> list[Route]:
    maps = {
        p.stem.removeprefix("map-"): route_map_of(read_map(p)) for p in folder.glob("map-*.xml")
    }
    return [Route(row.text, maps[row.map], row.path) for row in read_sentences(folder)]


def _fold(folder: Path, held: str) -> tuple[list[bool], list[bool]]:
    """Whether each sentence and each paragraph on one map ends right."""
    pairs = list(zip(read_sentences(folder), _routes(folder), strict=True))
    model = RouteModel.train([route for row, route in pairs if row.map != held])
    tests = [route for row, route in pairs if row.map == held]
    sentences = []
    for route in tests:
        end = model.follow(route.route_map, route.text, route.path[0])
        sentences.append(route.path[-1] in (end, (end.place, UNKNOWN)))
    paragraphs = [
        model.follow(tests[0].route_map, row.text, row.path[0]).place == row.path[-1].place
        for row in read_paragraphs(folder)
        if row.map == held
    ]
    return sentences, paragraphs


def measure(data: Path, full: bool) -> dict[str, float]:
    folder = data / "sail"
    rows, routes = read_sentences(folder), _routes(folder)
    golds = [row.gold for row in rows]
    figures = score_plans("basic", [basic_plan(each.path) for each in routes], golds)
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
    for index, kind in enumerate(("sentence", "paragraph")):
        figures[f"{kind}_accuracy"] = fmean(right for fold in folds for right in fold[index])
        figures |= {f"{kind}_{name}": fmean(f[index]) for name, f in zip(names, folds, strict=True)}
    return figures | {"lexicon_s": seconds}
