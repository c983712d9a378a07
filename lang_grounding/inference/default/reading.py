"""Reading one command's clauses in turn, so that each can refer to the ones before."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from lang_grounding.encoder import softmax
from lang_grounding.inference.default.candidates import Candidate, Lattice
from lang_grounding.inference.default.catalogue import scene
from lang_grounding.inference.default.meanings import meaning_of
from lang_grounding.inference.default.phrases import Clause, clauses
from lang_grounding.inference.default.ranker import Ranker
from lang_grounding.inference.default.skills import skills
from lang_grounding.inference.default.sources import Discourse
from lang_grounding.inference.lifted import lifted_tasks, testable_tasks
from lang_grounding.inference.tasks import Meaning
from lang_grounding.spans.logic import CONDITIONS, SEQUENCES, read_logic
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.tagger import Tagger
from lang_grounding.status import Refusal, Status
from lang_grounding.world.structure import structure_of
from lang_grounding.world.world import World

TASKS_RANKED = 8
NEGLIGIBLE = 1e-3
MAX_JOINED = 12


@dataclass
class Belief:
    """A distribution over what a clause means. It sums to 1, but for negligible readings."""

    meanings: dict[Meaning, float] = field(default_factory=lambda: defaultdict(float))
    doubts: dict[Status, float] = field(default_factory=lambda: defaultdict(float))
    refusals: dict[Status, Refusal] = field(default_factory=dict)

    def add(self, outcome: Meaning | Refusal, probability: float) -> None:
        if isinstance(outcome, Meaning):
            self.meanings[outcome] += probability
        else:
            self.doubts[outcome.status] += probability
            self.refusals.setdefault(outcome.status, outcome)

    def ranked(self) -> list[tuple[Meaning, float]]:
        return sorted(self.meanings.items(), key=lambda item: -item[1])

    @property
    def refusal(self) -> Refusal | None:
        if sum(self.doubts.values()) <= sum(self.meanings.values()):
            return None
        return self.refusals[max(self.doubts, key=self.doubts.__getitem__)]


def texts_to_embed(spans: Spans) -> list[str]:
    """What reading a command will ask of the encoder. Asked together, it takes one pass."""
    own, background = clauses(spans)
    phrases = [*background, *(phrase for clause in own for phrase in clause.phrases)]
    wordings = [w for p in phrases for w in (p.head, *p.exceptions, *(m for m, _ in p.modifiers))]
    said = [wording.words for wording in wordings] + [clause.verb_words for clause in own]
    texts = [text for each in said if each for text in (*each, " ".join(each))]
    return texts + [clause.span.text.lower() for clause in own]


class Reader:
    def __init__(self, tagger: Tagger, world: World, spans: Spans) -> None:
        self._tagger, self.world, self.spans = tagger, world, spans
        self.discourse = Discourse(scene(tagger.encoder, world), spans)
        tagger.encoder.embed(texts_to_embed(spans))
        patterns = read_logic(spans.logic)
        self._tested = {n for p in patterns if p.name in CONDITIONS for n in p.arguments[0]}
        wanted = [p.arguments[0] for p in patterns if p.name in (*SEQUENCES, "ordered", "strict")]
        self._wanted_now = wanted[0] if wanted else ()

    def wanted_now(self, proposition: int) -> bool:
        """Tell whether it is the first thing to do, so that it is unlikely to hold already."""
        return proposition in self._wanted_now

    def clause(self, proposition: int) -> Clause:
        return next(c for c in self.discourse.clauses if c.span.proposition == proposition)

    def lattice(self, clause: Clause, ranker: Ranker | None) -> Lattice:
        """With a ranker, only the tasks whose verbs fit best are filled in."""
        number, discourse = clause.span.proposition, self.discourse
        tasks = (testable_tasks if number in self._tested else lifted_tasks)(self.world)
        known = skills(self._tagger, structure_of(self.world), tasks)
        context = *discourse.sources(clause), discourse.recent(clause), self.wanted_now(number)
        lattice = Lattice(discourse.scene, known, clause, *context)
        features = known.features(clause)
        order = np.arange(len(tasks))
        if ranker:
            order = np.argsort(-ranker.factor_scores("task", features[:-1]), kind="stable")[
                :TASKS_RANKED
            ]
        for task in order:
            lattice.add_task(task, features[task])
        lattice.add_unsupported(features[-1])
        return lattice

    def believe(self, clause: Clause, ranker: Ranker) -> Belief:
        """Also settles what the clause's phrases mean, for the pronouns after it."""
        parts, either = self.discourse.conjuncts(clause)
        beliefs = [self._believe_one(part, ranker) for part in parts]
        if len(beliefs) == 1:
            return beliefs[0]
        joined = Belief()
        for belief in beliefs:
            for status, refusal in belief.refusals.items():
                joined.add(refusal, belief.doubts[status] * (1 - sum(joined.doubts.values())))
        few = max(1, int(MAX_JOINED ** (1 / len(beliefs))))
        for choice in product(*(belief.ranked()[:few] for belief in beliefs)):
            tasks = (
                t for m, _ in choice for t in m.groundings[: 1 if m.any and not either else None]
            )
            joined.add(
                Meaning(tuple(dict.fromkeys(tasks)), either), math.prod(p for _, p in choice)
            )
        return joined

    def _believe_one(self, clause: Clause, ranker: Ranker) -> Belief:
        lattice, belief = self.lattice(clause, ranker), Belief()
        chances = softmax(ranker.scores(lattice))
        origins: dict[Meaning, Candidate] = {}
        for index in np.argsort(-chances, kind="stable")[: max(1, np.sum(chances > NEGLIGIBLE))]:
            outcome = meaning_of(lattice, lattice.candidates[index])
            if isinstance(outcome, Meaning):
                if clause.negated and clause.span.proposition in self._tested:
                    outcome = outcome.negated()
                origins.setdefault(outcome, lattice.candidates[index])
            belief.add(outcome, float(chances[index]))
        if ranked := [meaning for meaning, _ in belief.ranked()]:
            number, choices = [clause.span.proposition], self.spans.command.choices
            answered = [
                m for m in ranked if choices and m.task(self.world, number, 0).key in choices
            ]
            meant = (answered or ranked)[0]
            self.settle(origins[meant], meant)
        return belief

    def settle(self, candidate: Candidate, meaning: Meaning) -> None:
        for position, filling in enumerate(candidate.fillings):
            if filling and filling.source and filling.source.own is not None:
                tasks = meaning.groundings[: 1 if meaning.any else None]
                names = tuple(dict.fromkeys(task.arguments[position] for task in tasks))
                self.discourse.settled[filling.source.phrase.mention] = names
