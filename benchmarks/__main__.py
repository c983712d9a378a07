import argparse
import json
import sys
from importlib import import_module
from pathlib import Path

from lang_grounding.status import Refusal

NAMES = ["cleanup", "spans", "ltl", "household", "formaliser", "minecraft", "sail", "teach"]
NAMES += ["faults", "speech", "speed"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Run a benchmark.")
    parser.add_argument("name", choices=NAMES)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the public sets")
    parser.add_argument("--json", action="store_true", help="end with the figures as JSON")
    parser.add_argument("--full", action="store_true", help="add the slow rows")
    arguments = parser.parse_args()
    benchmark = import_module(f"benchmarks.{arguments.name}")
    try:
        figures = benchmark.measure(arguments.data, arguments.full)
    except Refusal as refusal:
        sys.exit(str(refusal))
    print(f"{'':32}{'measured':>10}{'published':>11}")
    for key, value in figures.items():
        published = benchmark.PUBLISHED.get(key, "")
        print(f"{key:32}{value:10.4g}{published:>11}")
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
