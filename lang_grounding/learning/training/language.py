"""Training a language model on all the demonstrations that it has ever been given."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import islice
from pathlib import Path

from lang_grounding.base.files import read_rows, rows_text
from lang_grounding.base.options import Options
from lang_grounding.base.status import InputError, Status
from lang_grounding.inference import models
from lang_grounding.inference.demonstrations import Demonstration, Row, demonstrations_of
from lang_grounding.inference.lifted import groundings, lifted_tasks
from lang_grounding.inference.tasks import LanguageModel, Reward
from lang_grounding.learning.training.comparison import Comparison, Training, may_install, spread
from lang_grounding.pipeline import Pipeline
from lang_grounding.stored.folders import earlier_path, inputs_path, keep_inputs
from lang_grounding.world.expressions import parse
from lang_grounding.world.world import World

MAX_CHECKED, PLAIN_PER_TASK = 60, 3
UNSURE_SHARE = 0.2  # of the commands that it got right, about which a new model may ask instead


class _Outcome(Enum):
    RIGHT = auto()
    HELD = auto()  # a question or a refusal
    MISREAD = auto()


def train_language_model(
    world: World, options: Options, files: Sequence[Path], afresh: bool, force: bool
) -> Training:
    """A row takes the place of the kept ones with its text and state, so that it can mend them."""
    if options.language_model == "llm":
        raise InputError("the llm model has nothing to train")
    path = models.trained_path(world, options)
    given = [pair for file in files for pair in read_rows(file, Row)]
    new, mended = demonstrations_of(given, world), {row.key for _, row in given}
    kept = [] if afresh else [p for p in models.kept_rows(path) if p[1].key not in mended]
    old = models.own_and_kept(world, kept)
    model = models.train_model(old + new, options)
    in_use, earlier = None, None
    with suppress(InputError):  # there may be none, or a damaged one
        in_use = models.load_learned_model(world, options)
    with suppress(InputError):
        earlier = None if afresh else models.load_earlier(path, options)
    candidate = models.with_earlier(model, earlier, options)
    comparisons = _compare(world, options, in_use, candidate, old, new) if in_use else []
    if not may_install(comparisons, force):
        return Training(path, comparisons, installed=False)
    rows = rows_text(row for _, row in (*kept, *given))
    keep_inputs(path, rows, afresh=afresh, uses_earlier=bool(earlier))
    model.save(path, options.language_model, models.source_of(world, options))
    notes = [
        f"Learned from {len(old + new)} demonstrations; `lang-grounding words` lists the result."
    ]
    if kept or given:
        notes.append(f"Those that are not the world's own are kept in {inputs_path(path)}")
    if earlier:
        notes.append(
            f"Words that only the model before knew are still read by {earlier_path(path)}"
        )
    return Training(path, comparisons, installed=True, notes=notes)


def _compare(
    world: World,
    options: Options,
    in_use: LanguageModel,
    candidate: LanguageModel,
    old: Sequence[Demonstration],
    new: Sequence[Demonstration],
) -> list[Comparison]:
    pipelines = [Pipeline(world, options, model) for model in (in_use, candidate)]
    comparisons = []
    for what, shown in (("new demonstrations", new), ("earlier demonstrations", old)):
        own = spread(shown, MAX_CHECKED)
        outcomes = ([_on_shown(pipeline, each) for each in own] for pipeline in pipelines)
        comparisons += _counted(what, [each.text for each in own], *outcomes)
    plain = spread(_plain_commands(world), MAX_CHECKED)
    outcomes = ([_on_plain(pipeline, text) for text in plain] for pipeline in pipelines)
    comparisons += _counted("plain commands", plain, *outcomes)
    return [each for each in comparisons if each.total]


def _counted(
    what: str, texts: Sequence[str], old: Sequence[_Outcome], new: Sequence[_Outcome]
) -> list[Comparison]:
    def count(name: str, good: set[_Outcome], tolerance: int) -> Comparison:
        before, after = ([each in good for each in own] for own in (old, new))
        lost = (
            text for text, was, now in zip(texts, before, after, strict=True) if was and not now
        )
        return Comparison(
            f"{what} {name}", len(texts), sum(before), sum(after), tolerance, tuple(lost)
        )

    unsure = max(1, round(UNSURE_SHARE * old.count(_Outcome.RIGHT)))
    return [
        count("read right", {_Outcome.RIGHT}, unsure),
        count("not misread", {_Outcome.RIGHT, _Outcome.HELD}, 0),
    ]


def _on_shown(pipeline: Pipeline, shown: Demonstration) -> _Outcome:
    goal = pipeline.infer(shown.text, shown.world)
    if not goal.status.is_success:
        return _Outcome.HELD
    if goal.status is not Status.OK or not goal.subgoals:
        return _Outcome.MISREAD
    last = goal.subgoals[-1]
    if last.step:
        is_right = parse(last.step)[0] in {step[0] for step in shown.steps}
    else:
        is_right = shown.worlds[-1].holds(parse(last.goal))
    return _Outcome.RIGHT if is_right else _Outcome.MISREAD


def _plain_commands(world: World) -> list[str]:
    """The robot's own words for some of each task, whether or not they hold already."""
    return [
        Reward((task,)).task(world, [1], 1.0).description
        for lifted in lifted_tasks(world)
        if lifted.actions
        for task in islice(groundings(lifted), PLAIN_PER_TASK)
    ]


def _on_plain(pipeline: Pipeline, text: str) -> _Outcome:
    goal = pipeline.infer(text)
    if not goal.status.is_success or not goal.tasks:
        return _Outcome.HELD
    return _Outcome.RIGHT if goal.tasks[0].description == text else _Outcome.MISREAD
