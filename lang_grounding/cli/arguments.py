"""The arguments that several verbs share."""

import argparse
from dataclasses import fields
from pathlib import Path
from typing import Any

from lang_grounding.base.options import DEFAULT_WORLD, Options
from lang_grounding.base.status import InputError
from lang_grounding.spans.markup import Instruction, read_instructions

FILES: dict[str, Any] = {"type": Path, "nargs": "+", "metavar": "FILE"}


def add_world(parser: argparse.ArgumentParser, nodes: bool = False) -> None:
    """`--world`, and a flag for each option. Those that only nodes heed are left out elsewhere."""
    parser.add_argument(
        "--world", default=DEFAULT_WORLD, help="a folder or a bundled name (default: %(default)s)"
    )
    group = parser.add_argument_group("settings")
    for option in fields(Options):
        if nodes or not option.metadata.get("nodes"):
            kind: dict[str, Any] = {"action": argparse.BooleanOptionalAction}
            if not isinstance(option.default, bool):
                kind = {"type": type(option.default), "choices": option.metadata.get("choices")}
            described = f"{option.metadata['description']} Default: {option.default!r}."
            group.add_argument(f"--{option.name.replace('_', '-')}", help=described, **kind)


def given_options(arguments: argparse.Namespace) -> dict[str, Any]:
    values = {option.name: getattr(arguments, option.name, None) for option in fields(Options)}
    return {name: value for name, value in values.items() if value is not None}


def options_from(arguments: argparse.Namespace) -> Options:
    return Options(**given_options(arguments))


def instructions_in(paths: list[Path]) -> list[Instruction]:
    instructions = [each for each in read_instructions(paths) if each.text.strip()]
    if not instructions:
        raise InputError(f"{paths[0]}: there are no instructions")
    return instructions


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, found {text!r}")
    return int(text)
