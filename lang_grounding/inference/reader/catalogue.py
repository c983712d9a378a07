"""Everything that words can be linked to in a world, whatever its state."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from itertools import zip_longest

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.inference.lifted import Kind
from lang_grounding.inference.reader.skills import Skill, skills_of
from lang_grounding.inference.reader.wordings import Hint, Wording
from lang_grounding.world.phrases import quality
from lang_grounding.world.spelling import stem
from lang_grounding.world.structure import Structure
from lang_grounding.world.words import sort_of, spoken

Relation = tuple[str, Hint]  # a predicate, read forwards or backwards
Measure = tuple[str, Hint]  # a function, and which end of it is wanted
# What every world has. No PDDL name holds a space.
IS, INSIDE, HOLDS, NEAR = (
    ("that is", Hint.RELATION),
    ("in at", Hint.RELATION),
    ("in at", Hint.INVERSE),
    ("near by", Hint.RELATION),
)
DISTANCE = "distance away"
SPEAKER, HERE, ROBOT = (Wording(Hint.NAME, (word,)) for word in ("me", "here", "yourself"))
WAY = Wording(Hint.WAY, ("way",))  # a span that only leads up to another's task


class Tie(IntEnum):
    """How a wording, or another object, belongs to an object."""

    NONE = 0
    NAME = auto()
    KIND = auto()
    QUALITY = auto()
    PLACE = auto()
    OUTER_PLACE = auto()
    RELATED = auto()
    CONTENT = auto()


def table(rows: Sequence[Sequence[int]], filler: int = 0) -> Array:
    """Rows of several lengths, as one array with at least one column."""
    columns = list(zip_longest(*rows, fillvalue=filler)) or [(filler,) * len(rows)]
    return np.ascontiguousarray(np.array(columns, dtype=np.int64).T)


class Catalogue:
    """Each symbol is known by the numbers of its wordings."""

    def __init__(self, structure: Structure) -> None:
        self.structure, domain = structure, structure.layout.domain
        self.numbers: dict[Wording, int] = {}
        self.objects = list(structure.layout.objects)
        self.index = {name: number for number, name in enumerate(self.objects)}
        self._add([SPEAKER, HERE, ROBOT, WAY])
        self.skills = {skill: self._add(skill.wordings) for skill in skills_of(structure)}
        # Some worlds have kinds as objects, as in (is pear0 pear).
        pairs = (fact for fact in structure.layout.fixed.facts if len(fact) == 3)
        self._typing = {p for p, own, kind in pairs if own != kind and sort_of(own) == spoken(kind)}
        self.names = [self._names(name) for name in self.objects]
        shown = [p for p in domain.predicates if p not in structure.settings.tasks.hide]
        unary = [p for p in domain.predicates if len(domain.predicates[p]) == 1]
        unary = [p for p in unary if p not in structure.positions]
        self.qualities = {p: self._add(self._called(p, Hint.QUALITY)) for p in unary}
        self.lacks = {p: self._add(self._lacking(p)) for p in unary if p in shown}
        binary = [p for p in domain.predicates if len(domain.predicates[p]) > 1]
        relations = [(p, hint) for p in binary for hint in (Hint.RELATION, Hint.INVERSE)]
        self.relations: dict[Relation, list[int]] = {
            each: self._add(self._called(*each)) for each in (IS, INSIDE, HOLDS, NEAR, *relations)
        }
        functions = [DISTANCE, *domain.functions]
        measures = [(name, hint) for name in functions for hint in (Hint.MORE, Hint.LESS)]
        self.measures: dict[Measure, list[int]] = {
            each: self._add(self._called(*each)) for each in measures
        }
        self.wordings = list(self.numbers)
        named = (own for hint, own in self.wordings if hint in (Hint.NAME, Hint.KIND))
        self.nouns = {stem(word) for own in named for word in own}
        self.called: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for number, own in enumerate(self.names):
            said = [self.wordings[each] for each, tie in own if tie is Tie.NAME]
            for wording in set(said) - {SPEAKER, ROBOT}:
                self.called[wording.words].append(number)
        where = structure.holdings | structure.placings
        carrying = [s.task for s in self.skills if s.task.kind in (Kind.HOLDING, Kind.PLACING)]
        self.movable = {name for t in carrying for name in t.members[where[t.symbol] - 1]}

    def _add(self, wordings: Iterable[Wording]) -> list[int]:
        return [self.numbers.setdefault(each, len(self.numbers)) for each in wordings]

    def _called(self, symbol: str, hint: Hint) -> list[Wording]:
        own = quality(symbol) if hint in (Hint.QUALITY, Hint.LACK) else symbol
        aliases = self.structure.settings.names.get(symbol, ())
        return [Wording.of(hint, text) for text in (own, *aliases)]

    def _lacking(self, predicate: str) -> list[Wording]:
        """What is not open is closed, which the skill that closes it may tell."""
        undoing: list[Skill] = [s for s in self.skills if s.task.name == f"not {predicate}"]
        told = [wording for skill in undoing if skill.task.actions for wording in skill.wordings]
        return told[:1] or self._called(predicate, Hint.LACK)[:1]

    def _names(self, name: str) -> list[tuple[int, Tie]]:
        layout, settings = self.structure.layout, self.structure.settings
        own = self._called(name, Hint.NAME)
        if name == settings.speaker:
            own.append(SPEAKER)
        if name == self.structure.robot:
            own.append(ROBOT)
        lineage = layout.domain.lineage(layout.objects[name])[:-1]
        lineage += [f[2] for f in layout.fixed.about(name) if f[0] in self._typing and f[1] == name]
        kinds = [wording for kind in lineage for wording in self._called(kind, Hint.KIND)]
        found = [(number, Tie.NAME) for number in self._add(own)]
        return found + [(number, Tie.KIND) for number in self._add(kinds)]

    def mask(self, names: Iterable[str]) -> Array:
        found = np.zeros(len(self.objects), dtype=bool)
        found[[self.index[name] for name in names if name in self.index]] = True
        return found


catalogue_of = lru_cache(maxsize=4)(Catalogue)
