"""The default language model: the untrained reading, adjusted by demonstrations if there are any."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from pathlib import Path

import numpy as np

from lang_grounding.encoder import softmax
from lang_grounding.inference.corpus import Index
from lang_grounding.inference.default.adaptation import FLOOR, Adaptation, Case, cues, task_symbols
from lang_grounding.inference.default.meanings import Unplaced, unsupported
from lang_grounding.inference.default.narration import act, narrates
from lang_grounding.inference.default.ranker import Ranker
from lang_grounding.inference.default.reading import Belief, Reader
from lang_grounding.inference.lifted import Grounding, Kind, groundings, lifted_tasks
from lang_grounding.inference.tasks import Meaning, Reading
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.tagger import Tagger
from lang_grounding.status import Refusal, Status
from lang_grounding.storage import Array, load_model, save_model
from lang_grounding.world.expressions import conjuncts
from lang_grounding.world.world import World

SURE = 0.6  # a span that is grounded with this probability is a task, not narration
MERGE_COST = 0.5  # in nats, for each span that demonstrations fold into a neighbour
SATISFIED_SCORE = -2.5
LISTED, BEAM = 200, 4  # every task is weighed up to the first number; past it, some for each slot
_APART = Reading(refusal=Refusal(Status.UNSUPPORTED, "These are separate tasks."))


@lru_cache(maxsize=1_024)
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
            if act(clause) == "step" and not any(steps):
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
        main = max(
            propositions, key=lambda number: (not alone[number].refusal, alone[number].evidence)
        )
        objects = {
            n for m, _ in alone[main].meanings[:1] for task in m.groundings for n in task.arguments
        }
        loose = [n for n in propositions if alone[n].refusal or alone[n].evidence < math.log(SURE)]
        if len(loose) < len(propositions) - 1:
            return _APART
        narration = {
            n for n in loose if narrates(reader.discourse.scene, reader.clause(n), objects)
        }
        if narration >= set(propositions) - {main}:
            return replace(alone[main], evidence=alone[main].evidence - 1e-3 * len(propositions))
        if not self.adaptation or not all(
            self._was_shown(reader, n) for n in set(loose) - narration
        ):
            return _APART
        merged = self._adapted(reader, beliefs, propositions)
        return Reading(merged.meanings, merged.evidence - MERGE_COST * (len(propositions) - 1))

    def posterior(self, world: World, spans: Spans) -> Reading:
        """The whole command as one task, by what demonstrations have taught."""
        reader, beliefs = _beliefs(self.tagger, self.ranker, world, spans)
        return self._adapted(reader, beliefs, list(beliefs))

    def case(self, world: World, spans: Spans, shown: dict[Grounding, float]) -> Case:
        """A demonstration, with the tasks that it is to be told apart from."""
        beliefs = list(_beliefs(self.tagger, self.ranker, world, spans)[1].values())
        likely = [task for task, chance in shown.items() if chance > 0.01]
        tasks = [*likely, *(t for b in beliefs for m in b.meanings for t in m.groundings)]
        tasks += _every_task(world) or _variations(world, likely)
        tasks = [
            task for task in dict.fromkeys(tasks) if task in likely or not task.satisfied(world)
        ]
        return Case(
            self._cues(spans, 0, len(spans.command.text)),
            [task_symbols(world, task) for task in tasks],
            _untrained(world, beliefs, [Meaning((task,)) for task in tasks]),
            np.array([shown.get(task, 0.0) for task in tasks]),
        )

    def _cues(self, spans: Spans, start: int, end: int) -> dict[str, float]:
        return cues(spans, start, end, self.tagger.familiar)

    def _was_shown(self, reader: Reader, proposition: int) -> bool:
        clause = reader.clause(proposition)
        said = [
            *clause.verb.split(),
            *(word for phrase in clause.phrases for word in phrase.head.words),
        ]
        return bool(self.adaptation) and all(map(self.adaptation.knows, said))  # type: ignore[union-attr]

    def _adapted(
        self, reader: Reader, beliefs: dict[int, Belief], propositions: Sequence[int]
    ) -> Reading:
        adaptation, world, spans = self.adaptation, reader.world, reader.spans
        assert adaptation
        own = [beliefs[number] for number in propositions]
        whole = len(own) == len(beliefs)
        stretch = (0, len(spans.command.text)) if whole else spans.stretch(propositions)
        by_symbol = adaptation.symbol_scores(self._cues(spans, *stretch))

        def learned(task: Grounding) -> float:
            return adaptation.score(by_symbol, task_symbols(world, task))

        meanings = [meaning for belief in own for meaning in belief.meanings]
        others = _every_task(world) or _promising(world, learned)
        meanings = list(dict.fromkeys([*meanings, *(Meaning((task,)) for task in others)]))
        untrained = _untrained(world, own, meanings)
        # Tasks that only the floor lets in share it, however many the world has.
        floor = np.where(untrained > 0, FLOOR, FLOOR * min(1, 10 / max(len(meanings), 1)))
        scores = adaptation.trust * np.log(untrained + floor)
        scores += [np.mean(list(map(learned, meaning.groundings))) for meaning in meanings]
        if reader.wanted_now(propositions[0]):
            scores += [
                SATISFIED_SCORE * all(t.satisfied(world) for t in m.groundings) for m in meanings
            ]
        ranked = sorted(
            zip(meanings, softmax(scores).tolist(), strict=True), key=lambda item: -item[1]
        )
        refusal = own[0].refusal if len(own) == 1 else None
        taught = (
            isinstance(refusal, Unplaced)
            and refusal.words
            and all(map(adaptation.knows, refusal.words))
        )
        return _reading(ranked, None if taught else refusal)

    def lexicon(self) -> dict[str, list[str]]:
        return self.adaptation.lexicon() if self.adaptation else {}

    def save(self, path: Path, kind: str, source: str) -> None:
        assert self.adaptation
        own = self.adaptation
        details = {"cues": own.cues.items, "symbols": own.symbols.items, "trust": own.trust}
        save_model(
            path, kind, {"cells": own.cells, "weights": own.weights}, details | {"source": source}
        )

    def adapted(self, path: Path, kind: str) -> tuple["DefaultModel", str]:
        arrays, details = load_model(path, kind)
        indexes = Index(details["cues"]), Index(details["symbols"])
        adaptation = Adaptation(*indexes, arrays["cells"], arrays["weights"], details["trust"])
        return replace(self, adaptation=adaptation), details["source"]


def _reading(ranked: Sequence[tuple[Meaning, float]], refusal: Refusal | None) -> Reading:
    return Reading(tuple(ranked), math.log(ranked[0][1]) if ranked else -math.inf, refusal)


def _untrained(world: World, beliefs: Sequence[Belief], meanings: Sequence[Meaning]) -> Array:
    """Each part of a task is as likely as some span makes it; later spans count for more."""
    by_part: dict[object, float] = {}
    for lateness, belief in enumerate(beliefs, 1 - len(beliefs)):
        for meaning, chance in belief.meanings.items():
            parts = [task.step or task.condition(world) for task in meaning.groundings]
            for key in (meaning, *parts[: len(parts) == 1]):
                by_part[key] = max(by_part.get(key, 0.0), chance * 0.5**-lateness)

    def chance_of(meaning: Meaning) -> float:
        parts = (
            part for t in meaning.groundings for part in conjuncts(t.step or t.condition(world))
        )
        return by_part.get(meaning) or math.prod(by_part.get(part, 0.0) for part in parts)

    return np.array(list(map(chance_of, meanings)))


def _every_task(world: World) -> list[Grounding]:
    lifted = lifted_tasks(world)
    few = sum(math.prod(map(len, each.members)) for each in lifted) <= LISTED
    return [task for each in lifted for task in groundings(each)] if few else []


def _variations(world: World, tasks: Sequence[Grounding]) -> list[Grounding]:
    """Other lifted tasks with these objects, and these tasks with one object changed."""
    found = []
    for task in tasks:
        for lifted in lifted_tasks(world):
            fitting = [
                [n for n in task.arguments if n in own][:2] or own[:1] for own in lifted.members
            ]
            found += [Grounding(lifted, arguments) for arguments in product(*fitting)]
        found += [
            _with(task, at, name)
            for at, own in enumerate(task.lifted.members)
            for name in own[:LISTED]
        ]
    return [task for task in found if len(set(task.arguments)) == len(task.arguments)]


def _with(task: Grounding, position: int, name: str) -> Grounding:
    return task._replace(
        arguments=(*task.arguments[:position], name, *task.arguments[position + 1 :])
    )


def _promising(world: World, learned: Callable[[Grounding], float]) -> list[Grounding]:
    """The learned score is a sum over slots, so each slot's best objects are found by itself."""
    found = []
    for lifted in lifted_tasks(world):
        first = Grounding(lifted, tuple(own[0] for own in lifted.members))
        beams = [
            sorted(own, key=lambda name, at=at: -learned(_with(first, at, name)))[:BEAM]  # type: ignore[misc]
            for at, own in enumerate(lifted.members)
        ]
        found += [
            Grounding(lifted, each) for each in product(*beams) if len(set(each)) == len(each)
        ]
    return found
