"""The verbs that learn: `train`, `augment` and `words`."""

import argparse
import json
import random
from pathlib import Path
from typing import Any

from lang_grounding.cli.arguments import FILES, add_world, instructions_in, options_from, positive
from lang_grounding.inference import models
from lang_grounding.inference.demonstrations import read_demonstrations
from lang_grounding.options import Options
from lang_grounding.planner.subgoals import model as manuals
from lang_grounding.planner.subgoals.training import Calls, own_problems, train
from lang_grounding.spans import models as span_models
from lang_grounding.spans.augment import augmented, expand_frames, expand_vocabulary
from lang_grounding.spans.markup import Instruction
from lang_grounding.status import InputError
from lang_grounding.world.world import World, load_world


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
    options = options_from(arguments)
    if arguments.spans:
        path = _train_spans(instructions_in(arguments.spans), arguments.epochs, options)
    elif arguments.manual:
        path = _train_manual(load_world(arguments.world), arguments.epochs, options)
    elif arguments.routes:
        path = _train_routes(load_world(arguments.world), options)
    else:
        if options.language_model == "llm":
            raise InputError("the llm model has nothing to train")
        world = load_world(arguments.world)
        shown = models.own_demonstrations(world)
        shown += [
            row for file in arguments.demonstrations for row in read_demonstrations(file, world)
        ]
        path = models.trained_path(world, options)
        model = models.train_model(shown, options)
        model.save(path, options.language_model, models.fingerprint(world, options))
        print(f"Learned from {len(shown)} demonstrations; `lang-grounding words` lists the result.")
    print(f"Saved {path}\nRestart running nodes to use it. Delete it to go back.")
    return 0


def _train_manual(world: World, rounds: int, options: Options) -> Path:
    """Saved after each round, so that the same command takes up where it was interrupted."""
    model, path = manuals.load_manual_model(world, options), manuals.trained_path(world, options)
    if model is None:
        raise InputError(f"{world.folder}: there is no manual.txt")
    if model.rounds >= rounds:
        raise InputError(f"{model.rounds} rounds are done. Raise --epochs, or delete {path}")
    problems = own_problems(world)
    print(f"{len(model.text.stating)} candidate relations; {model.rounds} rounds done before.")
    for solved in train(model, problems, rounds, options, Calls(options)):
        model.save(path)
        print(f"Round {model.rounds}: made {solved} of {len(problems)} products.", flush=True)
    return path


def _train_routes(world: World, options: Options) -> Path:
    """The bundled routes are learned too, so that a few of a site's own are enough."""
    from lang_grounding.inference.routes import model as routes

    own, bundled = routes.own_routes(world), load_world("corridors")
    if not own:
        raise InputError(f"{world.folder}: there are no routes in {routes.FILE_NAME}")
    others = routes.own_routes(bundled) if world.folder != bundled.folder else []
    routes.RouteModel.train(own + others, augment=True).save(
        path := routes.trained_path(world, options)
    )
    return path


def _list_route_words(world: World, top: int) -> None:
    from lang_grounding.inference.routes.model import Refiner, own_routes
    from lang_grounding.inference.routes.plans import show_plan

    lexicon = Refiner(own_routes(world) or own_routes(load_world("corridors"))).lexicon
    for said, entries in sorted(lexicon.items(), key=lambda item: -item[1][0].score):
        for score, meaning in entries[:top]:
            print(f"{score:.2f}  {' '.join(said):<28} {show_plan(meaning)}")


def _train_spans(instructions: list[Instruction], epochs: int, options: Options) -> Path:
    if options.span_model == "clauses":
        raise InputError("the clause splitter has nothing to train")
    path, shipped = span_models.trained_path(options), span_models.shipped_tagger(options.encoder)
    if options.span_model == "t5":
        from lang_grounding.spans.t5 import BASE, T5Spans

        model = T5Spans(BASE, shipped)
        model.train(instructions, epochs)
        model.save(path)
    else:
        from lang_grounding.spans.tagger_training import EncodedTexts, train_tagger

        train_tagger(augmented(instructions), EncodedTexts(shipped.encoder), epochs, shipped).save(
            path
        )
    return path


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
