"""Leave one out on Cleanup World, learning from commands and demonstrations alone."""

import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from benchmarks.cleanup_data import Case, read_cases
from lang_grounding import Options, Pipeline
from lang_grounding.inference.default import adapted
from lang_grounding.inference.default.adaptation import cues, train_adaptation
from lang_grounding.inference.default.model import DefaultModel
from lang_grounding.inference.generative import TRANSLATORS, GenerativeModel, example
from lang_grounding.inference.irl import demonstrated_tasks
from lang_grounding.inference.models import untrained_model
from lang_grounding.inference.tasks import LanguageModel, Reading
from lang_grounding.world.expressions import conjuncts

PUBLISHED = {
    "bow_original": 0.53,
    "bow_simplified": 0.8375,
    "ibm2_original": 0.741,
    "ibm2_simplified": 0.8125,
}
FILES = {"original": "amt_original", "simplified": "amt_simplified", "expert": "expert_nodups"}
NEVER_ASK = Options(min_confidence=0, min_margin=0)


def _is_right(reading: Reading, case: Case) -> bool:
    tasks = reading.meanings[0][0].groundings
    found = {part for task in tasks for part in conjuncts(task.condition(case.shown.world))}
    return found == set(conjuncts(case.goal))


def _ends_right(model: LanguageModel, options: Options, case: Case) -> bool:
    return (
        Pipeline(case.shown.world, options, model).run(case.shown.text).worlds[-1].holds(case.goal)
    )


def _generative_folds(cases: Sequence[Case], kind: str) -> Iterator[tuple[GenerativeModel, Case]]:
    shown = [case.shown for case in cases]
    posteriors = demonstrated_tasks(shown, Options.temperature)
    examples = [example(s.text, s.world, p) for s, p in zip(shown, posteriors, strict=True)]
    for index, case in enumerate(tqdm(cases, kind, leave=False)):
        others = examples[:index] + examples[index + 1 :]
        yield GenerativeModel(TRANSLATORS[kind].train(others)), case


def _default_folds(cases: Sequence[Case]) -> Iterator[tuple[DefaultModel, Case]]:
    model, shown = untrained_model(Options.encoder), [case.shown for case in cases]
    spans = model.tagger.extract_all([each.text for each in shown])
    parts = zip(shown, spans, demonstrated_tasks(shown, Options.temperature), strict=True)
    lessons = [
        adapted.case(s.world, model.beliefs(s.world, own), cues(own, model.tagger.familiar), tasks)
        for s, own, tasks in parts
    ]
    for index, case in enumerate(tqdm(cases, "default", leave=False)):
        others = lessons[:index] + lessons[index + 1 :]
        yield replace(model, adaptation=train_adaptation(others)), case


def _reads_right(model: DefaultModel, text: str, case: Case) -> bool:
    return _is_right(model.posterior(case.shown.world, model.tagger.extract_all([text])[0]), case)


def measure(data: Path, full: bool) -> dict[str, float]:
    sets = {name: read_cases(data / "cleanup" / f"{file}.jsonl") for name, file in FILES.items()}
    figures, folds = {}, {}
    began = time.monotonic()
    for kind in TRANSLATORS:
        for name in ("original", "simplified"):
            folds[kind, name] = list(_generative_folds(sets[name], kind))
            figures[f"{kind}_{name}"] = fmean(
                _is_right(model.posterior(case.shown.world, case.shown.text), case)
                for model, case in folds[kind, name]
            )
    figures["paper_rows_seconds"] = time.monotonic() - began
    paper = replace(NEVER_ASK, span_model="clauses")
    figures["pipeline_ibm2_original"] = fmean(
        _ends_right(m, paper, c) for m, c in folds["ibm2", "original"]
    )
    return figures | _default_rows(sets)


def _default_rows(sets: dict[str, list[Case]]) -> dict[str, float]:
    folds = {name: list(_default_folds(cases)) for name, cases in sets.items()}
    figures = {
        f"default_{name}": fmean(_reads_right(model, case.shown.text, case) for model, case in own)
        for name, own in folds.items()
    }
    original = folds["original"]
    figures["pipeline_original"] = fmean(_ends_right(m, Options(), c) for m, c in original)
    figures["pipeline_original_never_asking"] = fmean(
        _ends_right(m, NEVER_ASK, c) for m, c in original
    )
    texts = random.Random(0).sample([case.shown.text for _, case in original], len(original))
    figures["shuffled_control"] = fmean(
        _reads_right(model, text, case) for (model, case), text in zip(original, texts, strict=True)
    )
    return figures
