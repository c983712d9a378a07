"""The verbs for getting ready: `check` and `fetch`."""

import argparse
from collections.abc import Iterator
from itertools import islice
from typing import Any

from lang_grounding.base.options import Options
from lang_grounding.base.status import InputError
from lang_grounding.cli.arguments import add_world, options_from
from lang_grounding.inference.lifted import Grounding, LiftedTask, groundings, lifted_tasks
from lang_grounding.inference.models import own_demonstrations
from lang_grounding.inference.tasks import Reward, Task
from lang_grounding.learning.lessons.store import Store
from lang_grounding.neural.encoder import load_encoder
from lang_grounding.pipeline import Pipeline
from lang_grounding.planner.subgoals.model import load_manual_model
from lang_grounding.world.expressions import show
from lang_grounding.world.folder import PROBLEM
from lang_grounding.world.structure import place_of, structure_of
from lang_grounding.world.unset_numbers import describe_unset, unset_numbers
from lang_grounding.world.world import World, load_world

TRIED, SEARCHED = 3, 2_000


def add_verbs(verbs: Any) -> None:
    check = verbs.add_parser("check", help="validate a world, and list commands that it accepts")
    check.set_defaults(handler=_check)
    fetch = verbs.add_parser("fetch", help="download the models, for a robot with no network")
    fetch.add_argument("--speech", action="store_true", help="the speech model too")
    fetch.set_defaults(handler=_fetch)
    for parser in (check, fetch):
        add_world(parser)


def _fetch(arguments: argparse.Namespace) -> int:
    options = options_from(arguments)
    load_encoder(options.encoder).embed(["ready"])  # damaged weights show only in use
    print(f"{options.encoder} is on this machine.")
    if arguments.speech:
        from lang_grounding.intake.transcription import Transcriber

        Transcriber(options.speech_model)
        print(f"{options.speech_model} is on this machine.")
    return 0


def _check(arguments: argparse.Namespace) -> int:
    world, options = load_world(arguments.world), options_from(arguments)
    contents = list(_contents(world, options))
    if unset := unset_numbers(world):
        raise InputError(
            f"{world.folder}/{PROBLEM}: {describe_unset(unset)}, so the actions that need one are "
            f"impossible. Add to :init, for example, (= {show(unset[0])} 0)"
        )
    pipeline, structure = Pipeline(world, options), structure_of(world)
    counts = {
        "objects": world.layout.objects,
        "facts": world.facts,
        "actions": world.domain.actions,
    }
    print(
        f"{world.folder} is valid: "
        + ", ".join(f"{len(own)} {name}" for name, own in counts.items())
    )
    print(f"Robot: {structure.robot or 'not named in the PDDL'}", end="")
    print(f", at {place}" if (place := place_of(world, structure.robot)) else "")
    print(f"Speaker: {world.settings.speaker or 'unknown; name one in world.yaml for me and here'}")
    print("\n".join(contents))
    print("\nCommands that it accepts:")
    silent = []
    for lifted in lifted_tasks(world):
        if lifted.actions or lifted.name in world.settings.tasks.add:
            examples = (task for task in _examples(world, lifted) if _is_understood(pipeline, task))
            if task := next(examples, None):
                print(f"  {task.description:<52} {task.step or task.goal}")
            else:
                silent.append(lifted.name)
    if silent:
        print(f"\nNo example was understood for: {', '.join(silent)}.")
        print("Give plain words for these, or for their objects, under names: in world.yaml.")
    return 0


def _contents(world: World, options: Options) -> Iterator[str]:
    """Read each file, whether or not these options would, and say what it holds."""
    yield f"Demonstrations: {len(own_demonstrations(world))}"
    if manual := load_manual_model(world, options):
        yield f"Manual: {len(manual.text.stating)} candidate relations"
    if world.settings.routes:
        from lang_grounding.inference.routes.model import own_routes  # needs SciPy

        yield f"Routes: {len(own_routes(world))}, for `train --routes`"
    yield f"Lessons: {len(Store.of(world, options).lessons())}"


def _examples(world: World, lifted: LiftedTask) -> Iterator[Task]:
    """Tasks that do not hold yet come first."""
    tasks: list[Grounding] = list(islice(groundings(lifted), SEARCHED))
    for task in sorted(tasks, key=lambda task: task.satisfied(world))[:TRIED]:
        yield Reward((task,)).task(world, [1], 1.0)


def _is_understood(pipeline: Pipeline, task: Task) -> bool:
    goal = pipeline.infer(task.description)
    return bool(goal.subgoals) and goal.subgoals[-1].description == task.description
