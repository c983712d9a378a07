"""Cleanup World, cross-validated, learning from commands and demonstrations alone."""

import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from benchmarks.cleanup_data import Case, read_cases
from lang_grounding import Options, Pipeline, Run, Status
from lang_grounding.inference.adaptation import reranking
from lang_grounding.inference.adaptation.weights import cues, train_adaptation
from lang_grounding.inference.default_model import DefaultModel
from lang_grounding.inference.models import train_model, untrained_model
from lang_grounding.inference.paper.generative import TRANSLATORS, GenerativeModel, example
from lang_grounding.inference.paper.irl import demonstrated_tasks
from lang_grounding.inference.tasks import Reading
from lang_grounding.spans.models import shipped_tagger
from lang_grounding.world.expressions import Expr, conjuncts
from lang_grounding.world.world import World

PUBLISHED = {
    "bow_original": 0.53,
    "bow_simplified": 0.8375,
    "ibm2_original": 0.741,
    "ibm2_simplified": 0.8125,
    "pipeline_original": 0.741,
}
CAVEATS = {
    "pipeline_ibm2_*": "option changed: language_model",
    **dict.fromkeys(("bow_*", "ibm2_*", "default_*", "shuffled_*"), "component: ranking only"),
}
FILES = {"original": "amt_original", "simplified": "amt_simplified", "expert": "expert_nodups"}
FOLDS = 10


def _is_right(reading: Reading, case: Case) -> bool:
    tasks = reading.rewards[0][0].groundings
    found = {part for task in tasks for part in conjuncts(task.condition(case.shown.world))}
    return found == set(conjuncts(case.goal))


def _ends_right(run: Run, case: Case) -> bool:
    """The goal holds, and no block that it does not name has changed its room."""
    named = {name for part in conjuncts(case.goal) for name in part[1:]}

    def others(world: World) -> set[Expr]:
        return {fact for fact in world.facts if fact[0] == "blockInRoom" and fact[1] not in named}

    start, end = run.worlds[0], run.worlds[-1]
    return run.status is Status.OK and end.holds(case.goal) and others(end) == others(start)


def _pipeline_row(
    key: str, cases: Sequence[Case], options: Options, sample: int | None = None
) -> dict[str, float]:
    """Each fold is learned as `lang-grounding train` learns it. A sample takes the first folds."""
    order = random.Random(0).sample(range(len(cases)), len(cases))
    right: list[bool] = []
    wrong: list[bool] = []
    for fold in tqdm(range(FOLDS), key, leave=False):
        held = order[fold::FOLDS]
        shown = [case.shown for index, case in enumerate(cases) if index not in held]
        model = train_model(shown, options)
        for index in held if sample is None else held[: sample - len(right)]:
            case = cases[index]
            run = Pipeline(case.shown.world, options, model).run(case.shown.text)
            right.append(_ends_right(run, case))
            wrong.append(bool(run.actions) and not right[-1])
        if len(right) == sample:
            break
    return {key: fmean(right), f"{key}_wrong_motion": fmean(wrong)}


def _generative_folds(cases: Sequence[Case], kind: str) -> Iterator[tuple[GenerativeModel, Case]]:
    shown = [case.shown for case in cases]
    posteriors = demonstrated_tasks(shown, Options.temperature)
    examples = [example(s.text, s.world, p) for s, p in zip(shown, posteriors, strict=True)]
    for index, case in enumerate(tqdm(cases, kind, leave=False)):
        others = examples[:index] + examples[index + 1 :]
        yield GenerativeModel(TRANSLATORS[kind].train(others)), case


def _default_folds(cases: Sequence[Case]) -> Iterator[tuple[DefaultModel, Case]]:
    model, shown = untrained_model(Options.encoder), [case.shown for case in cases]
    spans = shipped_tagger(Options.encoder).extract_all([each.text for each in shown])
    parts = zip(shown, spans, demonstrated_tasks(shown, Options.temperature), strict=True)
    lessons = [
        reranking.case(s.world, [*model.posteriors(s.world, own).values()], cues(own), tasks)
        for s, own, tasks in parts
    ]
    for index, case in enumerate(tqdm(cases, "default", leave=False)):
        others = lessons[:index] + lessons[index + 1 :]
        yield replace(model, adaptation=train_adaptation(others)), case


def _reads_right(model: DefaultModel, text: str, case: Case) -> bool:
    world, (spans,) = case.shown.world, shipped_tagger(Options.encoder).extract_all([text])
    return _is_right(model.as_one_task(world, spans, list(model.posteriors(world, spans))), case)


def _cases(data: Path, name: str) -> list[Case]:
    return read_cases(data / "cleanup" / f"{FILES[name]}.jsonl")


def measure_product(data: Path, sample: int | None = None) -> dict[str, float]:
    return _pipeline_row("pipeline_original", _cases(data, "original"), Options(), sample)


def measure(data: Path, full: bool) -> dict[str, float]:
    sets = {name: _cases(data, name) for name in FILES}
    figures = measure_product(data)
    ibm2 = Options(language_model="ibm2")
    figures |= _pipeline_row("pipeline_ibm2_original", sets["original"], ibm2)
    began = time.monotonic()
    for kind in TRANSLATORS:
        for name in ("original", "simplified"):
            figures[f"{kind}_{name}"] = fmean(
                _is_right(model.posterior(case.shown.world, case.shown.text), case)
                for model, case in _generative_folds(sets[name], kind)
            )
    figures["paper_rows_seconds"] = time.monotonic() - began
    return figures | _default_rows(sets)


def _default_rows(sets: dict[str, list[Case]]) -> dict[str, float]:
    folds = {name: list(_default_folds(cases)) for name, cases in sets.items()}
    figures = {
        f"default_{name}": fmean(_reads_right(model, case.shown.text, case) for model, case in own)
        for name, own in folds.items()
    }
    original = folds["original"]
    texts = random.Random(0).sample([case.shown.text for _, case in original], len(original))
    figures["shuffled_control"] = fmean(
        _reads_right(model, text, case) for (model, case), text in zip(original, texts, strict=True)
    )
    return figures
