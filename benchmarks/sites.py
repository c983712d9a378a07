"""Sites that nothing was trained on, judged as `lang-grounding evaluate` judges them.

Only totals are given, so that the withheld sites' sentences stay unseen.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tqdm import tqdm

from benchmarks.sampling import sampled
from lang_grounding import Goal, Options, Pipeline, World, load_world
from lang_grounding.base.status import InputError
from lang_grounding.evaluation.summary import by_kind, shares
from lang_grounding.evaluation.verdicts import Judge, Judgement, judges_for

PUBLISHED: dict[str, float] = {}
CAVEATS = {"min_confidence_*": "option changed", "development_*": "used to find faults"}
FOLDER = Path(__file__).parent / "sites"
THRESHOLDS = (0.0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
Trial = tuple[World, Judge]


def trials_in(folder: Path) -> list[Trial]:
    """The cases of every site in a folder."""
    files = sorted(folder.glob("*/commands.jsonl"))
    if not files:
        raise InputError(f"{folder}: no site with a commands.jsonl is in it")
    worlds = {file: load_world(file.parent) for file in files}
    return [(world, judge) for file, world in worlds.items() for judge in judges_for(world, file)]


@cache
def _pipeline(world: World, options: Options) -> Pipeline:
    return Pipeline(world, options)


def _judgement(trial: Trial, options: Options) -> Judgement:
    world, judge = trial
    return judge.judge(_pipeline(world, options).run(judge.case.text))


def judged(trials: Sequence[Trial]) -> list[Judgement]:
    return [_judgement(trial, Options()) for trial in tqdm(trials, "commands", leave=False)]


def totals(judgements: Sequence[Judgement]) -> dict[str, float]:
    figures = {"commands": len(judgements), **shares(judgements)}
    for kind, own in by_kind(judgements).items():
        figures |= {f"{key}_{kind}": shares(own)[key] for key in ("right", "wrong_motion")}
    return figures


def _along_thresholds(trial: Trial, default: Judgement) -> list[Judgement]:
    """A threshold only decides whether the robot asks, so a command's reading changes at few
    points. Bisection finds them, and each different reading is carried out just once."""
    world, judge = trial
    options = [Options(min_confidence=threshold) for threshold in THRESHOLDS]

    def gist(goal: Goal) -> tuple[object, ...]:
        return goal.status, goal.message, goal.subgoals

    known = {gist(default.run.goal): default}

    @cache
    def at(index: int) -> tuple[object, ...]:
        found = gist(_pipeline(world, options[index]).infer(judge.case.text))
        if found not in known:
            known[found] = _judgement(trial, options[index])
        return found

    def between(low: int, high: int) -> list[Judgement]:
        """From `low` up to, but without, `high`."""
        if at(low) == at(high) or high - low == 1:
            return [known[at(low)]] * (high - low)
        middle = (low + high) // 2
        return between(low, middle) + between(middle, high)

    last = len(THRESHOLDS) - 1
    return [*between(0, last), known[at(last)]]


def curve(trials: Sequence[Trial], defaults: Sequence[Judgement]) -> dict[str, float]:
    progress = tqdm(trials, "thresholds", leave=False)
    rows = [_along_thresholds(*pair) for pair in zip(progress, defaults, strict=True)]
    return {
        f"min_confidence_{threshold:g}_{key}": shares(column)[key]
        for threshold, column in zip(THRESHOLDS, zip(*rows, strict=True), strict=True)
        for key in ("right", "wrong_motion")
    }


def measure_product(data: Path, sample: int | None = None) -> dict[str, float]:
    return totals(judged(sampled(trials_in(FOLDER / "withheld"), sample)))


def measure(data: Path, full: bool) -> dict[str, float]:
    trials = trials_in(FOLDER / "withheld")
    judgements = judged(trials)
    figures = totals(judgements) | curve(trials, judgements)
    if full:
        development = shares(judged(trials_in(FOLDER / "development")))
        figures |= {f"development_{key}": value for key, value in development.items()}
    return figures
