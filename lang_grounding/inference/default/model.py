"""The default language model: the untrained reading, adjusted by any demonstrations."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from lang_grounding.inference.default.adaptation import Adaptation, cues
from lang_grounding.inference.default.adapted import reranked
from lang_grounding.inference.default.meanings import Unplaced, unsupported
from lang_grounding.inference.default.narration import narrates
from lang_grounding.inference.default.ranker import Ranker
from lang_grounding.inference.default.reading import CONVINCED, UNSURE, Belief, Reader
from lang_grounding.inference.default.repairs import united
from lang_grounding.inference.lifted import Grounding, Kind
from lang_grounding.inference.tasks import Meaning, Reading
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.tagger import Tagger
from lang_grounding.status import Refusal, Status
from lang_grounding.world.words import words
from lang_grounding.world.world import World

MAX_BELIEFS = 256
MERGE_COST = 0.5  # in nats, of reading several spans as one
MIN_NARRATIONS = 10  # demonstrations that show several spans meaning one task, before that is tried
_JOINTS = {"and", "then", "next", "after", "afterwards", "before", "first", "once", "when"}
_APART = Reading(refusal=Refusal(Status.UNSUPPORTED, "These are separate tasks."))


@lru_cache(maxsize=MAX_BELIEFS)
def _beliefs(
    tagger: Tagger, ranker: Ranker, world: World, spans: Spans
) -> tuple[Reader, dict[int, Belief]]:
    if spans.spans and not spans.spans[0].acts:  # the clause splitter finds no roles
        tagged = tagger.extract(spans.command, [(span.start, span.end) for span in spans.spans])
        own = (replace(a, acts=b.acts) for a, b in zip(spans.spans, tagged.spans, strict=True))
        spans = replace(spans, spans=tuple(own), mentions=tagged.mentions)
    reader, beliefs = Reader(tagger, world, spans), {}
    for clause in reader.discourse.clauses:
        if clause.span.proposition not in beliefs:
            belief = beliefs[clause.span.proposition] = reader.believe(clause, ranker)
            steps = (m for m in belief.meanings if m.groundings[0].lifted.kind is Kind.ACTION)
            if clause.act == "step" and not any(steps):
                belief.meanings.clear()
                belief.add(unsupported(clause), 1.0)
    return reader, beliefs


@dataclass(frozen=True)
class DefaultModel:
    tagger: Tagger
    ranker: Ranker
    adaptation: Adaptation | None = None

    def read(self, world: World, spans: Spans, propositions: Sequence[int]) -> Reading:
        reader, beliefs = _beliefs(self.tagger, self.ranker, world, spans)
        if len(propositions) == 1 and not self.adaptation:
            belief = beliefs[propositions[0]]
            return _reading(belief.ranked(), belief.refusal)
        if len(propositions) == 1:
            return self._adapted(reader, beliefs, propositions)
        alone = {number: self.read(world, spans, [number]) for number in propositions}
        loose = {
            n for n in propositions if alone[n].refusal or alone[n].evidence < math.log(UNSURE)
        }
        readings = [self._narrated(reader, alone, loose)]
        start, end = spans.stretch(propositions)
        listed = _JOINTS.intersection(words(spans.command.text[start:end]))
        if (loose or not listed) and (clause := united(list(map(reader.clause, propositions)))):
            belief = reader.believe(clause, self.ranker)
            if belief.best > CONVINCED:
                readings.append(
                    _reading(belief.ranked(), None, MERGE_COST if listed else -MERGE_COST)
                )
        narrated = self.adaptation and self.adaptation.narrations >= MIN_NARRATIONS
        if narrated and loose and all(self._has_shown_words(reader, n) for n in loose):
            merged = self._adapted(reader, beliefs, propositions)
            kept = set(merged.meanings[0][0].groundings)
            sure = [set(alone[n].meanings[0][0].groundings) for n in alone if n not in loose]
            if all(tasks <= kept or _only_goes(tasks) for tasks in sure) and len(sure) < 3:
                readings.append(_reading(merged.meanings, None, MERGE_COST / 10))
        return max(filter(None, readings), key=lambda reading: reading.evidence, default=_APART)

    def _narrated(
        self, reader: Reader, alone: dict[int, Reading], loose: set[int]
    ) -> Reading | None:
        """The reading of one span, if the others only tell the way to its task."""
        scene = reader.discourse.scene
        for main in reversed([number for number in alone if not alone[number].refusal]):
            objects = {
                name for task in alone[main].meanings[0][0].groundings for name in task.arguments
            }
            others = [number for number in alone if number != main]
            if all(
                (
                    number in loose
                    and narrates(scene, reader.clause(number), objects, before=number < main)
                )
                or (number < main and _gathers(alone[number], objects))
                for number in others
            ):
                gain = 1e-3 if loose.isdisjoint(others) else -1e-3
                return replace(alone[main], evidence=alone[main].evidence + gain)
        return None

    def posterior(self, world: World, spans: Spans) -> Reading:
        """The whole command as one task, by what demonstrations have taught."""
        reader, beliefs = _beliefs(self.tagger, self.ranker, world, spans)
        return self._adapted(reader, beliefs, list(beliefs))

    def beliefs(self, world: World, spans: Spans) -> list[Belief]:
        """What the untrained model makes of each span."""
        return list(_beliefs(self.tagger, self.ranker, world, spans)[1].values())

    def was_shown(self, word: str) -> bool:
        return self.adaptation is not None and self.adaptation.knows(word)

    def _has_shown_words(self, reader: Reader, proposition: int) -> bool:
        clause = reader.clause(proposition)
        nouns = [phrase.head.words[-1] for phrase in clause.phrases if phrase.head.words]
        moving = clause.act in ("step", "pass", "leave", "go")
        return all(map(self.was_shown, nouns if moving else clause.words))

    def _adapted(
        self, reader: Reader, beliefs: dict[int, Belief], propositions: Sequence[int]
    ) -> Reading:
        assert self.adaptation
        spans, own = reader.spans, [beliefs[number] for number in propositions]
        whole = len(own) == len(beliefs)
        said = cues(spans, self.tagger.familiar, *(() if whole else spans.stretch(propositions)))
        wanted_now = whole or reader.wanted_now(propositions[0])
        ranked = reranked(self.adaptation, reader.world, own, said, wanted_now)
        refusal = own[0].refusal if len(own) == 1 else None
        narration = not whole and reader.clause(propositions[0]).act in ("step", "leave")
        unplaced = refusal.words if isinstance(refusal, Unplaced) else ()
        taught = unplaced and all(map(self.was_shown, unplaced))
        return _reading(ranked, None if taught and not narration else refusal)

    def lexicon(self) -> dict[str, list[str]]:
        return self.adaptation.lexicon() if self.adaptation else {}

    def save(self, path: Path, kind: str, source: str) -> None:
        assert self.adaptation
        self.adaptation.save(path, kind, source)

    def adapted(self, path: Path, kind: str) -> tuple["DefaultModel", str]:
        adaptation, source = Adaptation.load(path, kind)
        return replace(self, adaptation=adaptation), source


def _reading(
    ranked: Sequence[tuple[Meaning, float]], refusal: Refusal | None, cost: float = 0.0
) -> Reading:
    return Reading(tuple(ranked), math.log(ranked[0][1]) - cost if ranked else -math.inf, refusal)


def _only_goes(tasks: set[Grounding]) -> bool:
    return all(task.lifted.kind is Kind.POSITION for task in tasks)


def _gathers(reading: Reading, objects: set[str]) -> bool:
    """In "collect the mugs and put them away", they need not all be held at once."""
    tasks = reading.meanings[0][0].groundings if reading.meanings else ()
    held = (t.lifted.kind is Kind.HOLDING and objects.issuperset(t.arguments[-1:]) for t in tasks)
    return len(tasks) > 1 and all(held)
