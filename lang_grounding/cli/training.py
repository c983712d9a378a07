"""The verbs that learn and score: `train`, `evaluate`, `augment` and `words`."""

import argparse
import json
import random
from pathlib import Path
from typing import Any

from lang_grounding.cli.arguments import add_world, options_from, positive
from lang_grounding.inference import models
from lang_grounding.inference.demonstrations import read_demonstrations
from lang_grounding.options import Options
from lang_grounding.spans import models as span_models
from lang_grounding.spans.augment import augmented, expand_frames, expand_vocabulary
from lang_grounding.spans.markup import Instruction, read_instructions
from lang_grounding.spans.metrics import score_spans
from lang_grounding.status import InputError
from lang_grounding.world.world import load_world

_FILES: dict[str, Any] = {"type": Path, "nargs": "+", "metavar": "FILE"}


def add_verbs(verbs: Any) -> None:
    train = verbs.add_parser("train", help="learn from demonstrations or labelled instructions")
    data = train.add_mutually_exclusive_group()
    data.add_argument("--demonstrations", default=[], help="besides the world's own", **_FILES)
    data.add_argument("--spans", help="train the span model on these instructions", **_FILES)
    train.add_argument("--epochs", type=positive, default=3, help="for --spans (default: 3)")
    train.set_defaults(handler=_train)
    evaluate = verbs.add_parser("evaluate", help="score the span model on labelled instructions")
    evaluate.add_argument("--spans", required=True, help="the instructions", **_FILES)
    evaluate.add_argument("--json", action="store_true", help="print one JSON object")
    evaluate.set_defaults(handler=_evaluate)
    words = verbs.add_parser("words", help="list the words learned for each predicate")
    words.add_argument("--top", type=positive, default=5, help="words for each (default: 5)")
    words.set_defaults(handler=_list_words)
    for parser in (train, evaluate, words):
        add_world(parser)
    augment = verbs.add_parser("augment", help="print new labelled instructions made from seeds")
    augment.add_argument("seeds", help="labelled instructions", **_FILES)
    augment.add_argument(
        "--vocabulary", type=int, default=1, metavar="N", help="refills of each frame"
    )
    augment.add_argument(
        "--frames", type=int, default=1, metavar="N", help="new frames for each seed"
    )
    augment.add_argument("--seed", type=int, default=0, help="for the random choices")
    augment.set_defaults(handler=_augment)


def _instructions(paths: list[Path]) -> list[Instruction]:
    instructions = [each for each in read_instructions(paths) if each.text.strip()]
    if not instructions:
        raise InputError(f"{paths[0]}: there are no instructions")
    return instructions


def _train(arguments: argparse.Namespace) -> int:
    options = options_from(arguments)
    if arguments.spans:
        path = _train_spans(_instructions(arguments.spans), arguments.epochs, options)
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


def _evaluate(arguments: argparse.Namespace) -> int:
    instructions = _instructions(arguments.spans)
    scores = score_spans(span_models.load_span_model(options_from(arguments)), instructions)
    table = "\n".join(f"{name:<22} {value:.1%}" for name, value in scores.items())
    print(json.dumps(scores) if arguments.json else table)
    return 0


def _list_words(arguments: argparse.Namespace) -> int:
    model = models.load_learned_model(load_world(arguments.world), options_from(arguments))
    lines = [
        f"{name:<24} {', '.join(own[: arguments.top])}" for name, own in model.lexicon().items()
    ]
    print("\n".join(lines) or "This world has no demonstrations, so no words have been learned.")
    return 0


def _augment(arguments: argparse.Namespace) -> int:
    seeds, rng = _instructions(arguments.seeds), random.Random(arguments.seed)
    made = [each for _ in range(arguments.frames) for each in expand_frames(seeds, rng)]
    frames = seeds + made
    made += [each for _ in range(arguments.vocabulary) for each in expand_vocabulary(frames, rng)]
    known = {each.marked for each in seeds}
    for each in {each.marked: each for each in made if each.marked not in known}.values():
        print(json.dumps({"domain": each.domain, "marked": each.marked, "logic": each.logic}))
    return 0
