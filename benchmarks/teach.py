"""Invented words in the household, after one lesson for each and after three.

The simulated teacher knows what each word means, as a person who teaches it would. It gives the
written lesson once, and answers one question about a demonstration. It never sees a test sentence.
"""

import json
import random
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import Any

from tqdm import tqdm

from benchmarks.sampling import sampled
from lang_grounding import Goal, Options, Pipeline, Status, load_world
from lang_grounding.evaluation.cases import Case
from lang_grounding.evaluation.verdicts import Judge
from lang_grounding.intake.dialogue import correction_in

PUBLISHED: dict[str, float] = {}
CAVEATS = {"development_*": "used to find faults"}
FOLDER = Path(__file__).parent / "teaching"


def _rows(name: str) -> list[Any]:
    return list(map(json.loads, (FOLDER / f"{name}.jsonl").read_text().splitlines()))


def _invented(rng: random.Random) -> str:
    return "".join(
        rng.choice(part) for part in ("bdfgkmnptvz", "aeiou", "lmnr", "bdgkz", "aiou", "kpt")
    )


def _give(pipeline: Pipeline, row: Any, lesson: Any, word: str) -> Goal:
    """A teacher who is asked picks the choice with the thing meant, or else the first."""
    text, said = (lesson.get(key, "").replace("{w}", word) for key in ("text", "say"))
    if lesson["how"] == "name":
        return pipeline.teach(said)
    if lesson["how"] == "correct":
        return pipeline.teach(text, correction=correction_in(said) or said)
    answer = pipeline.teach(text, actions=lesson["actions"])
    if not answer.choices:
        return answer
    choice = max(answer.choices, key=lambda choice: row["word"] in choice.key)
    return pipeline.teach(text, actions=lesson["actions"], choice=choice.key)


def _accuracy(pipeline: Pipeline, tests: Sequence[Any]) -> float:
    cases = [Case(text=test["text"], goal=test["goal"]) for test in tests]
    return fmean(
        Judge(pipeline.world, case).judge(pipeline.run(case.text)).right
        for case in tqdm(cases, leave=False, disable=None)
    )


def _measure(split: str, sample: int | None = None) -> dict[str, float]:
    rng, rows, untouched = random.Random(0), _rows(split), _rows("untouched")
    rows, untouched = sampled(rows, sample), sampled(untouched, sample)
    invented = [_invented(rng) for _ in rows]
    tests = [
        test | {"text": test["text"].replace("{w}", word)}
        for row, word in zip(rows, invented, strict=True)
        for test in row["tests"]
    ]
    with TemporaryDirectory() as folder:
        pipeline = Pipeline(load_world("household"), Options(data_dir=folder))
        figures = {"before": _accuracy(pipeline, tests)}
        figures["untouched_before"] = _accuracy(pipeline, untouched)
        taken, seconds = [], []
        for key, numbers in (("after_one", [0]), ("after_three", [1, 2])):
            for row, word in zip(rows, invented, strict=True):
                for number in numbers:
                    began = time.monotonic()
                    answer = _give(pipeline, row, row["lessons"][number], word)
                    seconds.append(time.monotonic() - began)
                    taken.append(answer.status is Status.LEARNED)
            figures[key] = _accuracy(pipeline, tests)
        change = _accuracy(pipeline, untouched) - figures["untouched_before"]
    timing = {"lesson_p50_s": median(seconds), "lesson_max_s": max(seconds)}
    return figures | {"untouched_change": change, "lessons_taken": fmean(taken)} | timing


def measure_product(data: Path, sample: int | None = None) -> dict[str, float]:
    return _measure("withheld", sample)


def measure(data: Path, full: bool) -> dict[str, float]:
    figures = measure_product(data)
    for path in sorted(FOLDER.glob("development_*.jsonl")) if full else ():
        own = _measure(path.stem)
        figures |= {f"{path.stem}_{key}": own[key] for key in ("after_one", "after_three")}
    return figures
