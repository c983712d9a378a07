"""Training the model of a world's manual, apart from the one in use until it has been checked."""

from collections.abc import Callable

from lang_grounding.base.options import Options
from lang_grounding.base.status import InputError
from lang_grounding.learning.training.comparison import Comparison, Training, may_install
from lang_grounding.planner.subgoals.model import load_manual_model, trained_path
from lang_grounding.planner.subgoals.training import Calls, count_solved, own_problems, train
from lang_grounding.world.folder import MANUAL
from lang_grounding.world.world import World

NOISE = 0.1  # the policy draws its subgoals, and the planner has a time limit


def train_manual(
    world: World, options: Options, rounds: int, force: bool, tell: Callable[[str], None]
) -> Training:
    """Saved after each round, so that the same command takes up where it was interrupted."""
    in_use, model = (load_manual_model(world, options) for _ in range(2))
    if in_use is None or model is None:
        raise InputError(f"{world.folder}: there is no {MANUAL}")
    path = trained_path(world, options)
    draft = path.parent / "cache" / path.name
    if draft.exists():
        model.restore(draft)
    elif model.rounds >= rounds:
        raise InputError(f"{model.rounds} rounds are done. Raise --epochs, or delete {path}")
    problems, calls = own_problems(world), Calls(options)
    tell(f"{len(model.text.stating)} candidate relations; {model.rounds} rounds done before.")
    for solved in train(model, problems, rounds, options, calls):
        model.save(draft)
        tell(f"Round {model.rounds}: made {solved} of {len(problems)} products.")
    old, new = (count_solved(each, problems, options, calls) for each in (in_use, model))
    made = Comparison("products made", len(problems), old, new, round(NOISE * len(problems)))
    if not may_install([made], force):
        return Training(path, [made], installed=False, notes=["More --epochs go on from here."])
    model.save(path)
    draft.unlink()
    return Training(path, [made], installed=True)
