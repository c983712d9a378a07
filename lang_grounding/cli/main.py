"""Exit codes: 0 for success, 1 for a command that was not carried out, 2 for bad input."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence

from lang_grounding.base.status import Refusal
from lang_grounding.cli import checking, commands, evaluating, robot, teaching, training


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="lang-grounding",
        description="Tell a robot what to do in plain English.",
        epilog=__doc__,
    )
    verbs = parser.add_subparsers(dest="verb", required=True, metavar="VERB")
    for module in (commands, robot, checking, teaching, training, evaluating):
        module.add_verbs(verbs)
    return parser


def main(words: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for terminals that are not UTF-8
    try:
        code = int(arguments.handler(arguments))
        sys.stdout.flush()  # so that a full disk is noticed here
        return code
    except Refusal as refusal:
        if getattr(arguments, "json", False):
            print(json.dumps({"status": refusal.status, "message": str(refusal), "actions": []}))
        print(f"lang-grounding: {refusal}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _drop_output()
        return 141
    except OSError as error:
        place = error.filename or "the output cannot be written"
        print(f"lang-grounding: {place}: {error.strerror or error}", file=sys.stderr)
        _drop_output()
        return 2


def _drop_output() -> None:
    """If it cannot be written, Python would try again as it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
