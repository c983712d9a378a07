"""The verbs that learn: `train`, `augment` and `words`."""

import argparse
import json
import random
from functools import partial
from typing import Any

from lang_grounding.base.status import InputError
from lang_grounding.cli.arguments import FILES, add_world, instructions_in, options_from, positive
from lang_grounding.inference import models
from lang_grounding.learning.training.comparison import Training
from lang_grounding.learning.training.language import train_language_model
from lang_grounding.learning.training.manual import train_manual
from lang_grounding.learning.training.spans import train_span_model
from lang_grounding.spans.augment import expand_frames, expand_vocabulary
from lang_grounding.world.world import World, load_world

MAX_LISTED = 5


def add_verbs(verbs: Any) -> None:
    learn = verbs.add_parser(
        "train", help="learn from demonstrations, routes, a manual or instructions"
    )
    data = learn.add_mutually_exclusive_group()
    data.add_argument("--demonstrations", default=[], help="besides the world's own", **FILES)
    data.add_argument("--spans", help="train the span model on these instructions", **FILES)
    data.add_argument("--manual", action="store_true", help="learn subgoals from manual.txt")
    data.add_argument("--routes", action="store_true", help="learn routes from routes.jsonl")
    learn.add_argument(
        "--epochs",
        type=positive,
        default=3,
        help="for --spans; rounds in all for --manual (default: 3)",
    )
    learn.add_argument("--afresh", action="store_true", help="leave out what was given before")
    learn.add_argument("--force", action="store_true", help="install even a worse model")
    learn.set_defaults(handler=_train)
    words = verbs.add_parser("words", help="list the words learned for each predicate")
    words.add_argument("--top", type=positive, help="how many for each (default: 5; routes: 1)")
    words.add_argument("--routes", action="store_true", help="the lexicon of route instructions")
    words.set_defaults(handler=_list_words)
    for parser in (learn, words):
        add_world(parser)
    augment = verbs.add_parser("augment", help="print new labelled instructions made from seeds")
    augment.add_argument("seeds", help="labelled instructions", **FILES)
    augment.add_argument(
        "--vocabulary", type=int, default=1, metavar="N", help="refills of each frame"
    )
    augment.add_argument(
        "--frames", type=int, default=1, metavar="N", help="new frames for each seed"
    )
    augment.add_argument("--seed", type=int, default=0, help="for the random choices")
    augment.set_defaults(handler=_augment)


def _train(arguments: argparse.Namespace) -> int:
    training = _training(arguments)
    for each in training.comparisons:
        mark = "  WORSE" if each.is_worse else ""
        print(f"{each.what}: {each.new} of {each.total}; the model in use had {each.old}{mark}")
        for text in each.lost[:MAX_LISTED]:
            print(f"  no longer: {text}")
    for note in training.notes:
        print(note)
    if not training.installed:
        print("The new model is worse, so the one in use stays. --force installs it all the same.")
        return 1
    print(f"Saved {training.path}\nRestart running nodes to use it. Delete it to go back.")
    return 0


def _training(arguments: argparse.Namespace) -> Training:
    options, afresh, force = options_from(arguments), arguments.afresh, arguments.force
    if arguments.spans:
        given = instructions_in(arguments.spans)
        return train_span_model(given, options, arguments.epochs, afresh=afresh, force=force)
    if afresh and (arguments.manual or arguments.routes):
        raise InputError("--afresh is for demonstrations and --spans, whose inputs are kept")
    world = load_world(arguments.world)
    if arguments.manual:
        return train_manual(world, options, arguments.epochs, force, partial(print, flush=True))
    if arguments.routes:
        from lang_grounding.learning.training.routes import train_routes  # needs SciPy

        return train_routes(world, options, force)
    files = arguments.demonstrations
    return train_language_model(world, options, files, afresh=afresh, force=force)


def _list_route_words(world: World, top: int) -> None:
    from lang_grounding.inference.routes.model import Refiner, own_routes
    from lang_grounding.inference.routes.plans import show_plan

    lexicon = Refiner(own_routes(world) or own_routes(load_world("corridors"))).lexicon
    for said, entries in sorted(lexicon.items(), key=lambda item: -item[1][0].score):
        for score, meaning in entries[:top]:
            print(f"{score:.2f}  {' '.join(said):<28} {show_plan(meaning)}")


def _list_words(arguments: argparse.Namespace) -> int:
    if arguments.routes:
        _list_route_words(load_world(arguments.world), arguments.top or 1)
        return 0
    model = models.load_learned_model(load_world(arguments.world), options_from(arguments))
    lines = [
        f"{name:<24} {', '.join(own[: arguments.top or 5])}"
        for name, own in model.lexicon().items()
    ]
    print("\n".join(lines) or "This world has no demonstrations, so no words have been learned.")
    return 0


def _augment(arguments: argparse.Namespace) -> int:
    seeds, rng = instructions_in(arguments.seeds), random.Random(arguments.seed)
    made = [each for _ in range(arguments.frames) for each in expand_frames(seeds, rng)]
    frames = seeds + made
    made += [each for _ in range(arguments.vocabulary) for each in expand_vocabulary(frames, rng)]
    known = {each.marked for each in seeds}
    for each in {each.marked: each for each in made if each.marked not in known}.values():
        print(json.dumps({"domain": each.domain, "marked": each.marked, "logic": each.logic}))
    return 0
