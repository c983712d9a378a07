"""Leave one out on Cleanup World, learning from commands and demonstrations alone."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from benchmarks.cleanup_data import Case, read_cases
from lang_grounding import Options, Pipeline
from lang_grounding.inference.generative import TRANSLATORS, GenerativeModel, example
from lang_grounding.inference.irl import demonstrated_tasks
from lang_grounding.inference.tasks import Reading
from lang_grounding.world.expressions import conjuncts

PUBLISHED = {
    "bow_original": 0.53,
    "bow_simplified": 0.8375,
    "ibm2_original": 0.741,
    "ibm2_simplified": 0.8125,
}


def _is_right(reading: Reading, case: Case) -> bool:
    if not reading.meanings:
        return False
    tasks = reading.meanings[0][0].groundings
    found = {part for task in tasks for part in conjuncts(task.condition(case.shown.world))}
    return found == set(conjuncts(case.goal))


def _ends_right(pipeline: Pipeline, case: Case) -> bool:
    return pipeline.run(case.shown.text).worlds[-1].holds(case.goal)


def _generative_folds(cases: Sequence[Case], kind: str) -> Iterator[tuple[GenerativeModel, Case]]:
    shown = [case.shown for case in cases]
    posteriors = demonstrated_tasks(shown, Options.temperature)
    examples = [example(s.text, s.world, p) for s, p in zip(shown, posteriors, strict=True)]
    for index, case in enumerate(tqdm(cases, kind, leave=False)):
        others = examples[:index] + examples[index + 1 :]
        yield GenerativeModel(TRANSLATORS[kind].train(others)), case


def measure(data: Path, full: bool) -> dict[str, float]:
    sets = {n: read_cases(data / "cleanup" / f"amt_{n}.jsonl") for n in ("original", "simplified")}
    figures = {}
    began = time.monotonic()
    for kind in TRANSLATORS:
        for name, cases in sets.items():
            figures[f"{kind}_{name}"] = fmean(
                _is_right(model.posterior(case.shown.world, case.shown.text), case)
                for model, case in _generative_folds(cases, kind)
            )
    figures["paper_rows_seconds"] = time.monotonic() - began
    options = Options(span_model="clauses", language_model="ibm2", min_confidence=0, min_margin=0)
    figures["pipeline_ibm2_original"] = fmean(
        _ends_right(Pipeline(case.shown.world, options, model), case)
        for model, case in _generative_folds(sets["original"], "ibm2")
    )
    return figures
