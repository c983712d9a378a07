"""Labelled instructions, in the inline markup that docs/data.md describes."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from lang_grounding.base.files import located, read_rows
from lang_grounding.base.status import InputError
from lang_grounding.spans.logic import read_logic
from lang_grounding.spans.spans import ACTS, Mention, Role, Span, lift
from lang_grounding.world.words import words

ROLES = "".join(role.value for role in Role)
_MARK = re.compile(r"\[(\w+)(?:=(\d+))? |<(\w+)(?:=(\w))? |[\]>]")


@dataclass(frozen=True)
class Instruction:
    marked: str
    text: str
    spans: tuple[Span, ...]
    mentions: tuple[Mention, ...]
    logic: str
    domain: str = ""
    tasks: tuple[str, ...] = ()

    @property
    def frame(self) -> str:
        """The frame's words and places, without case or punctuation."""
        return " ".join(words(re.sub(r"\{\d+\}", " X ", lift(self.text.lower(), self.spans))))

    @property
    def withheld(self) -> bool:
        """One frame in eight is for testing. A frame of no words is always for training."""
        wordy = self.frame.replace("x", "").strip()
        return bool(wordy) and hashlib.sha256(self.frame.encode()).digest()[0] % 8 == 0


class Bracket(NamedTuple):
    """`[name=tag text]` is outer, and `<name=tag text>` is not."""

    outer: bool
    name: str
    tag: str | None
    start: int
    end: int


def read_brackets(marked: str) -> tuple[str, list[Bracket]]:
    """The plain text, and its brackets in the order in which they close."""
    text, position = "", 0
    opened: list[tuple[re.Match[str], int]] = []
    brackets = []
    for mark in _MARK.finditer(marked):
        text += marked[position : mark.start()]
        position = mark.end()
        if mark[0] not in "]>":
            if opened and (mark[1] or opened[-1][0][3]):
                raise InputError(f"{mark[0].strip()!r} cannot stand inside another mark")
            opened.append((mark, len(text)))
            continue
        if not opened or opened[-1][0][0][0] + mark[0] not in ("[]", "<>"):
            raise InputError(f"the {mark[0]!r} at character {mark.end()} closes nothing")
        head, start = opened.pop()
        name, tag = head[1] or head[3], head[2] or head[4]
        brackets.append(Bracket(bool(head[1]), name, tag, start, len(text)))
    if opened:
        raise InputError(f"{opened[-1][0][0].strip()!r} is never closed")
    return text + marked[position:], brackets


def read_instruction(marked: str, logic: str, domain: str = "") -> Instruction:
    text, brackets = read_brackets(marked)
    spans: list[Span] = []
    mentions: list[tuple[Mention, str | None]] = []
    for outer, name, tag, start, end in brackets:
        if name not in (ACTS if outer else tuple(ROLES)):
            raise InputError(f"there is no act or role {name!r}")
        if outer:
            number = int(tag or max((span.proposition for span in spans), default=0) + 1)
            acts = tuple(float(act == name) for act in ACTS)
            spans.append(Span(start, end, text[start:end], number, acts))
        else:
            mentions.append((Mention(name, start, end, text[start:end]), tag))
    used = {number for pattern in read_logic(logic) for number in pattern.propositions}
    if used != {span.proposition for span in spans}:
        raise InputError(f"the logic {logic!r} must use each proposition, and no other")
    linked = tuple(
        replace(mention, antecedents=tuple(_sharing(mentions, letter, index)))
        for index, (mention, letter) in enumerate(mentions)
    )
    return Instruction(marked, text, tuple(spans), linked, logic, domain)


def _sharing(mentions: list[tuple[Mention, str | None]], letter: str | None, own: int) -> list[int]:
    return [i for i, (_, other) in enumerate(mentions) if letter and other == letter and i != own]


class InstructionRow(BaseModel):
    model_config = ConfigDict(extra="forbid")
    marked: str
    logic: str
    domain: str = ""
    tasks: tuple[str, ...] = ()


def read_instructions(paths: Iterable[Path]) -> list[Instruction]:
    found = []
    for path in paths:
        for place, row in read_rows(path, InstructionRow):
            with located(place):
                instruction = read_instruction(row.marked, row.logic, row.domain)
            found.append(replace(instruction, tasks=row.tasks))
    return found
