"""Each benchmark is a module with `measure` and `PUBLISHED`.

One whose figures a user can get with default options also has `measure_product`, which gives just
those. `CAVEATS` names its other rows, by patterns for their keys.
"""

import argparse
import json
import os
import sys
from collections.abc import Mapping
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from lang_grounding.base.status import Refusal
from lang_grounding.cli.arguments import positive

NAMES = ["sites", "people", "cleanup", "spans", "ltl", "household", "formaliser", "minecraft"]
NAMES += ["sail", "teach", "safety", "faults", "speech", "speed"]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Run a benchmark.")
    parser.add_argument("name", choices=NAMES)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the public sets")
    parser.add_argument("--json", action="store_true", help="end with the figures as JSON")
    rows = parser.add_mutually_exclusive_group()
    rows.add_argument("--full", action="store_true", help="add the slow rows")
    rows.add_argument("--product", action="store_true", help="only the rows with default options")
    parser.add_argument(
        "--sample", type=positive, metavar="N", help="with --product: N seeded cases for each row"
    )
    return parser


def _row_name(key: str, caveats: Mapping[str, str]) -> str:
    for pattern, caveat in caveats.items():
        if fnmatchcase(key, pattern):
            return f"{key} ({caveat})"
    return key


def main() -> None:
    parser = _parser()
    arguments = parser.parse_args()
    benchmark = import_module(f"benchmarks.{arguments.name}")
    if arguments.sample and not arguments.product:
        parser.error("--sample needs --product")
    if arguments.product and not hasattr(benchmark, "measure_product"):
        parser.error(f"{arguments.name} has no --product rows")
    with TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder  # what this user has taught or trained must not count
        try:
            if arguments.product:
                figures = benchmark.measure_product(arguments.data, arguments.sample)
            else:
                figures = benchmark.measure(arguments.data, arguments.full)
        except Refusal as refusal:
            sys.exit(str(refusal))
    names = {key: _row_name(key, getattr(benchmark, "CAVEATS", {})) for key in figures}
    width = max(map(len, names.values()))
    print(f"{'':{width}}{'measured':>10}{'published':>11}")
    for key, value in figures.items():
        print(f"{names[key]:{width}}{value:10.4g}{benchmark.PUBLISHED.get(key, ''):>11}")
    if arguments.sample:
        print(f"On a sample of at most {arguments.sample} cases for each row.")
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
