"""The training worlds and their commands. docs/data.md describes the markup."""

import hashlib
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from lang_grounding.base.files import read_rows
from lang_grounding.spans.command import Command
from lang_grounding.spans.markup import Instruction, read_instruction
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.speech_acts import Mark, Part, SpeechAct
from lang_grounding.world.expressions import Expr, read_node

TRAINING = Path(__file__).parent.parent.parent / "training"
HELD_OUT = 7  # one world in so many is kept from the tagger and the linker, to train the ranker
_BRACKET = re.compile(
    r"(?P<span>\[[\w=]+ |\])"
    r"|(?P<mention><[\w=]+)(?::(?P<quantity>\w+))? "
    r"|\{(?P<phrase>\w+) "
    r"|(?:\|(?P<link>[^<>{}]*))?(?P<end>[>}])"
)
Stretch = tuple[int, int]


class _Row(BaseModel):
    act: SpeechAct = SpeechAct.TASK
    marked: str
    logic: str
    tasks: tuple[str, ...] = ()


class Label(NamedTuple):
    """A span's task, such as `up (= (level fan) 3)`. A `?` in it stands for what is not known."""

    words: frozenset[str]
    condition: Expr


def _nested(node: Any) -> Expr:
    return tuple(str(part) if isinstance(part, str) else _nested(part) for part in node)


@dataclass(frozen=True)
class Labelled:
    """A command in a world."""

    act: SpeechAct
    instruction: Instruction
    marks: tuple[Mark, ...]  # its phrases, and the quantities of its mentions
    links: dict[Stretch, str]  # of mentions and comparisons, by their places in the text
    is_linked: bool  # some worlds have only spans, roles and tasks

    @property
    def spans(self) -> Spans:
        own = self.instruction
        return Spans(Command(own.text), own.spans, own.mentions, logic=own.logic, marks=self.marks)

    def task(self, proposition: int) -> "Label":
        words, _, condition = self.instruction.tasks[proposition - 1].partition("(")
        nodes = read_node(f"({condition}") if condition else []
        return Label(frozenset(words.split()), _nested(nodes))


def world_folders() -> list[Path]:
    return sorted(TRAINING.glob("worlds/*"))


def is_held_out(folder: Path) -> bool:
    return hashlib.sha256(folder.name.encode()).digest()[0] % HELD_OUT == 0


def read_labelled(folder: Path) -> list[Labelled]:
    rows = [_labelled(row) for _, row in read_rows(folder / "commands.jsonl", _Row)]
    return [replace(row, is_linked=any(each.links for each in rows)) for row in rows]


def _labelled(row: _Row) -> Labelled:
    """Take out what the markup of an instruction does not have."""
    text = plain = ""
    position, marks, links = 0, [], {}
    opened: dict[str, list[tuple[str | None, int]]] = {">": [], "}": []}
    for bracket in _BRACKET.finditer(row.marked):
        between = row.marked[position : bracket.start()]
        text, plain, position = text + between, plain + between, bracket.end()
        if bracket["span"]:
            plain += bracket["span"]
        elif bracket["mention"]:
            plain += f"{bracket['mention']} "
            opened[">"].append((bracket["quantity"], len(text)))
        elif bracket["phrase"]:
            opened["}"].append((bracket["phrase"], len(text)))
        else:
            plain += bracket["end"].strip("}")
            kind, start = opened[bracket["end"]].pop()
            if kind:
                marks.append(Mark(Part(kind), start, len(text), text[start:]))
            if bracket["link"]:
                links[start, len(text)] = bracket["link"]
    instruction = read_instruction(plain + row.marked[position:], row.logic)
    return Labelled(row.act, replace(instruction, tasks=row.tasks), tuple(marks), links, False)
