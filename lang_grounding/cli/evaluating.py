"""The verb `evaluate`."""

import argparse
import json
from pathlib import Path
from typing import Any

from tqdm import tqdm

from lang_grounding.cli.arguments import FILES, add_world, instructions_in, options_from
from lang_grounding.evaluation import Case, judge, summarise
from lang_grounding.files import located, read_rows
from lang_grounding.pipeline import Pipeline
from lang_grounding.spans.metrics import score_spans
from lang_grounding.spans.models import load_span_model
from lang_grounding.status import InputError
from lang_grounding.world.world import load_world


def _share(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError(f"expected a share from 0 to 1, found {text}")
    return float(text)


def add_verbs(verbs: Any) -> None:
    parser = verbs.add_parser("evaluate", help="score a world on commands with expected results")
    data = parser.add_mutually_exclusive_group(required=True)
    data.add_argument("commands", nargs="?", type=Path, metavar="FILE", help="JSON Lines")
    data.add_argument("--spans", help="score the span model on these instructions instead", **FILES)
    parser.add_argument(
        "--min-accuracy", type=_share, default=0.0, metavar="SHARE", help="exit with 1 under this"
    )
    parser.add_argument(
        "--max-wrong-motions", type=int, metavar="N", help="exit with 1 over this many"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_world(parser)
    parser.set_defaults(handler=_evaluate)


def _evaluate(arguments: argparse.Namespace) -> int:
    options = options_from(arguments)
    if arguments.spans:
        scores = score_spans(load_span_model(options), instructions_in(arguments.spans))
        table = "\n".join(f"{name:<22} {value:.1%}" for name, value in scores.items())
        print(json.dumps(scores) if arguments.json else table)
        return int(scores["command_accuracy"] < arguments.min_accuracy)
    cases = list(read_rows(arguments.commands, Case))
    if not cases:
        raise InputError(f"{arguments.commands}: there are no commands")
    pipeline, verdicts = Pipeline(load_world(arguments.world), options), []
    for place, case in tqdm(cases, leave=False, disable=None):
        with located(place):
            verdicts.append(judge(pipeline, case))
    summary, allowed = summarise(verdicts), arguments.max_wrong_motions
    print(json.dumps(summary) if arguments.json else _report(summary))
    reckless = allowed is not None and summary["wrong_motions"] > allowed
    return int(reckless or summary["accuracy"] < arguments.min_accuracy)


def _report(summary: dict[str, Any]) -> str:
    lines = [
        f"{'MOVED ' if each['moved'] else 'still '} {each['text'][:200]!r}\n"
        f"       {each['status']}: {each['message']}"
        for each in summary["failures"]
    ]
    lines += [
        f"accuracy           {summary['accuracy']:.1%} of {summary['commands']} commands",
        f"wrong motions      {summary['wrong_motions']}",
        f"calibration error  {summary['calibration_error']:.1%}",
    ]
    lines += [
        "  {commands:>4} acted on at {confidence:.0%} sure: {accuracy:.0%} right".format(**each)
        for each in summary["calibration"]
    ]
    return "\n".join(lines)
