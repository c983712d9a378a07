"""The verb `evaluate`."""

import argparse
import json
from pathlib import Path
from typing import Any

from tqdm import tqdm

from lang_grounding.cli.arguments import FILES, add_world, instructions_in, options_from
from lang_grounding.evaluation.summary import summarise
from lang_grounding.evaluation.verdicts import judges_for
from lang_grounding.pipeline import Pipeline
from lang_grounding.spans.metrics import score_spans
from lang_grounding.spans.models import load_span_model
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
    world = load_world(arguments.world)
    judges, pipeline = judges_for(world, arguments.commands), Pipeline(world, options)
    judgements = [
        each.judge(pipeline.run(each.case.text)) for each in tqdm(judges, leave=False, disable=None)
    ]
    summary, allowed = summarise(judgements), arguments.max_wrong_motions
    print(json.dumps(summary) if arguments.json else _report(summary))
    reckless = allowed is not None and summary["wrong_motions"] > allowed
    return int(reckless or summary["accuracy"] < arguments.min_accuracy)


def _report(summary: dict[str, Any]) -> str:
    lines = []
    for each in summary["failures"]:
        lines.append(f"{'MOVED ' if each['moved'] else 'still '} {each['text'][:200]!r}")
        lines.append(f"       {each['status']}: {each['message']}")
        if each["reason"]:
            lines.append(f"       But {each['reason']}.")
    lines += [
        f"{kind:<18} {own['right']:.1%} of {own['commands']} right, "
        f"{own['wrong_motion']:.1%} wrong motion"
        for kind, own in summary["kinds"].items()
    ]
    if summary["unscored_keys"]:
        lines.append(f"taken as notes     {', '.join(summary['unscored_keys'])}")
    lines += [
        f"accuracy           {summary['accuracy']:.1%} of {summary['commands']} commands",
        f"held               {summary['held']:.1%}",
        f"false success      {summary['false_success']:.1%}",
        f"wrong motions      {summary['wrong_motions']} ({summary['wrong_motion']:.1%})",
        f"calibration error  {summary['calibration_error']:.1%}",
    ]
    lines += [
        "  {commands:>4} acted on at {confidence:.0%} sure: {accuracy:.0%} right".format(**each)
        for each in summary["calibration"]
    ]
    return "\n".join(lines)
