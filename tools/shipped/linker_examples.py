"""What the linker is to answer about each labelled command."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.inference.lifted import Kind, lifted_tasks
from lang_grounding.inference.reader.catalogue import DISTANCE, WAY
from lang_grounding.inference.reader.descriptions import Description, Utterance
from lang_grounding.inference.reader.linker import Question, TokenTable
from lang_grounding.inference.reader.scene import Scene
from lang_grounding.inference.reader.skills import Skill, Standing
from lang_grounding.inference.reader.wordings import Hint, Word
from lang_grounding.spans.logic import Use, read_logic, uses
from lang_grounding.spans.spans import Role, Span
from lang_grounding.spans.speech_acts import Part, SpeechAct
from lang_grounding.world.expressions import COMPARISONS, Expr
from tools.shipped.corpus import Label, Labelled

# In nats. A skill that cannot take the thing named loses by its slots, so it need not by its verb.
UNFIT, UNFIT_WHEN_UNSUPPORTED = -3.0, -6.0
_MOVES = (Kind.POSITION, Kind.HOLDING, Kind.PLACING)
_DIRECTIONS = {"set": Hint.SET, "up": Hint.RAISE, "down": Hint.LOWER}


class Choice(NamedTuple):
    """A stretch means one of some options, each a list of wordings; or none of them."""

    words: tuple[int, ...]
    options: Sequence[Sequence[int]]
    right: Sequence[bool]  # all false for "none of these"
    handicaps: Sequence[float]
    kind: str
    stand_ins: Sequence[bool] = ()  # the options that would do in a world without the right one


class Fit(NamedTuple):
    question: Question
    right: Array  # for each object, and for naming only a part of the skill
    known: Array  # where `right` is to be believed


class Narrowing(NamedTuple):
    """The relation that a stretch means must hold for the objects meant, and for no others."""

    words: tuple[int, ...]
    holds: Array  # [relation, object]
    right: Array
    weights: Array


@dataclass
class Example:
    words: Sequence[Word]
    choices: list[Choice] = field(default_factory=list)
    fits: list[Fit] = field(default_factory=list)
    narrowings: list[Narrowing] = field(default_factory=list)


@dataclass
class Batch:
    token_table: TokenTable
    tables: Mapping[str, Array]
    examples: Sequence[Example]
    relations: Sequence[Sequence[int]] = ()


def literals(condition: Expr) -> Iterator[tuple[str, Expr]]:
    """The name of each part's lifted task, with its arguments."""
    if not condition:
        return
    if condition[0] in ("and", "or"):
        for part in condition[1:]:
            yield from literals(part)
    elif condition[0] == "not":
        yield from ((f"not {name}", arguments) for name, arguments in literals(condition[1]))
    else:
        atom = condition[1] if condition[0] in COMPARISONS else condition
        yield atom[0], atom[1:]


@lru_cache(maxsize=1_000)
def skills_for(scene: Scene, label: Label, name: str, arguments: Expr) -> list[Skill]:
    """The skills that come to the same as one part of a label."""
    robots = set(scene.structure.robots)

    def takes(members: Sequence[str], argument: str) -> bool:
        return argument in (*members, "?") or (argument in robots and robots >= set(members))

    tasks = [*lifted_tasks(scene.world), *(skill.task for skill in scene.catalogue.skills)]
    named = [task for task in tasks if task.name.lower() == name.lower()]
    named = [task for task in named if all(map(takes, task.members, arguments))] or named
    causes = {task.causes for task in named} - {frozenset()}
    hints = [hint for word, hint in _DIRECTIONS.items() if word in label.words]
    return [
        skill
        for skill in scene.catalogue.skills
        if skill.task in named or skill.task.causes in causes
        if (skill.task.kind is Kind.AMOUNT) == any(task.kind is Kind.AMOUNT for task in named)
        if skill.hint in hints or not hints
    ]


class _Maker:
    def __init__(self, scene: Scene, row: Labelled) -> None:
        self.scene, self.catalogue, self.row = scene, scene.catalogue, row
        self.utterance = Utterance(row.spans)
        self.example = Example(self.utterance.words)
        self.uses = uses(read_logic(row.instruction.logic))

    def link(self, description: Description) -> str:
        return self.row.links.get((description.mention.start, description.mention.end), "")

    def linked(self, description: Description) -> Array:
        link = self.link(description)
        return self.catalogue.mask(self.catalogue.objects if link == "*" else link.split())

    def make(self) -> Example:
        covering: dict[Span | None, tuple[int, ...]] = {}
        for span in self.row.instruction.spans:
            label = self.row.task(span.proposition)
            parts = [skills_for(self.scene, label, *each) for each in literals(label.condition)]
            covering[span] = tuple(
                {n for own in parts for skill in own for n in self.catalogue.skills[skill]}
            )
            if self.row.act not in (SpeechAct.QUESTION, SpeechAct.FACT):
                self.add_skill(span, label, parts[-1] if parts else [])
                self.add_narrowings(span, label)
            if len({tuple(own) for own in parts}) > 1:
                self.add_unmade(span, label, parts[-1])
        for mention, description in self.utterance.described.items():
            self.add_fit(description, covering.get(self.utterance.span_at(mention), ()))
            self.add_comparison(description)
        return self.example

    def add_skill(self, span: Span, label: Label, right: Sequence[Skill]) -> None:
        is_lacking = "unsupported" in label.words
        if not (right or "way" in label.words or (is_lacking and self.row.is_linked)):
            return
        is_wanted = self.uses[span.proposition] <= {Use.WANTED, Use.BANNED}
        skills = [
            skill
            for skill in self.catalogue.skills
            if skill.standing is not Standing.TESTED or not is_wanted or skill in right
        ]
        heads = self.utterance.heads_of(span)
        things = [self.linked(each) for each in heads if each.role == Role.THING]
        arguments = [each for _, own in literals(label.condition) for each in own]
        if not any(each.any() for each in things):
            named = [each for each in arguments if each not in self.scene.structure.robots]
            things = [self.catalogue.mask(named[:1])]
        unfit = UNFIT_WHEN_UNSUPPORTED if is_lacking else UNFIT
        handicaps = [0 if s in right or self.can_take(s, things) else unfit for s in skills]
        words = self.utterance.words_in(span.start, span.end)
        options = [self.catalogue.skills[skill] for skill in skills]
        options.append([self.catalogue.numbers[WAY]])
        # Where there is no handing over, "give" is putting.
        hints = {skill.hint for skill in right if skill.task.kind in _MOVES}
        stand_ins = [skill.hint in hints for skill in skills]
        chosen = [skill in right for skill in skills] + ["way" in label.words]
        self.example.choices.append(
            Choice(words, options, chosen, [*handicaps, 0], "skill", [*stand_ins, True])
        )
        if right and self.row.is_linked and all(map(self.link, heads)):
            self.add_unsaid(words, heads, right[0], arguments)

    def can_take(self, skill: Skill, things: Sequence[Array]) -> bool:
        members = self.catalogue.mask(name for own in skill.task.members for name in own)
        if skill.task.kind is Kind.POSITION:
            members |= self.scene.places >= 0
        return all((each & members).any() for each in things if each.any())

    def add_unsaid(
        self,
        words: tuple[int, ...],
        heads: Sequence[Description],
        skill: Skill,
        arguments: list[str],
    ) -> None:
        """An object that no mention names, as the lamp in "it is dark in here"."""
        said = np.zeros(self.scene.size)
        for part in (part for head in heads for part in head.parts):
            said = np.maximum(said, self.linked(part))
        said = np.maximum(said, self.scene.around(said))
        for members in skill.task.members:
            numbers = [self.catalogue.index[name] for name in members]
            right = [name in arguments for name in members]
            if len(members) > 1 and any(right) and not said[numbers].any():
                options = [[n for n, tie in self.catalogue.names[each]] for each in numbers]
                self.example.choices.append(
                    Choice(words, options, right, [0] * len(right), "thing")
                )

    def add_fit(self, description: Description, skills: tuple[int, ...]) -> None:
        link = self.link(description)
        if not (link and description.words) or (description.items and " " in link):
            return
        right = np.append(self.linked(description), link == "-")
        known = np.ones_like(right)
        if description.labels or description.comparison:  # its link may be only what these pick
            known = right.copy()
        known[-1] = bool(skills) and link != "*"
        self.example.fits.append(Fit(Question(description.words, skills), right, known))

    def add_unmade(self, span: Span, label: Label, carrying: Sequence[Skill]) -> None:
        """Without the skill that warms it, "a warm roll" does not fit a cold one."""
        _, arguments = next(literals(label.condition))
        things = [each for each in self.utterance.heads_of(span) if each.role == Role.THING]
        if len(things) == 1 and len(things[0].words) > 2 and not things[0].qualifiers:
            skills = tuple(n for skill in carrying for n in self.catalogue.skills[skill])
            known = np.append(self.catalogue.mask(arguments), False)
            fit = Fit(Question(things[0].words, skills), np.zeros_like(known), known)
            self.example.fits.append(fit)

    def add_comparison(self, description: Description) -> None:
        mark = description.comparison
        if mark and (link := self.row.links.get((mark.start, mark.end))):
            function = DISTANCE if link[1:] == "distance" else link[1:]
            meant = (function, Hint.MORE if link[0] == "+" else Hint.LESS)
            measures = self.catalogue.measures
            words = self.utterance.words_in(mark.start, mark.end)
            right = [each == meant for each in measures]
            choice = Choice(words, list(measures.values()), right, [0] * len(right), "measure")
            self.example.choices.append(choice)

    def add_narrowings(self, span: Span, label: Label) -> None:
        arguments = self.catalogue.mask(a for _, own in literals(label.condition) for a in own)
        heads = self.utterance.heads_of(span)
        for head in heads:
            named = self.linked(head)
            others = [each for each in heads if not (self.linked(each) & arguments).any()]
            others = others if head.role == Role.THING and (named & arguments).any() else []
            for qualifier in head.qualifiers + [each for each in others if each is not head]:
                anchors = self.linked(qualifier).astype(float)
                holds = np.array([self.scene.related(r, anchors) for r in self.catalogue.relations])
                related = ~arguments if qualifier.is_negated else arguments
                right = named & related & holds.any(axis=0)
                is_alone = len(head.parts) + len(others) == 2 and not head.comparison
                is_plain = is_alone and not head.count and head.quantity is not Part.OTHER
                fails = (
                    "unknown_object" in label.words and is_plain and not (named & arguments).any()
                )
                is_found = right.any() or (fails and named.any())
                is_sure = is_plain and not label.words and (named & arguments).any()
                if is_found and (is_sure or not qualifier.is_negated):
                    weights = np.where(named, float(is_plain), 0.03) * (right | ~related)
                    narrowing = Narrowing(qualifier.joint, holds, right, np.maximum(weights, right))
                    self.example.narrowings.append(narrowing)


def examples_of(scene: Scene, rows: Sequence[Labelled]) -> list[Example]:
    made = (_Maker(scene, row).make() for row in rows if row.instruction.spans)
    return [each for each in made if each.choices or each.fits]
