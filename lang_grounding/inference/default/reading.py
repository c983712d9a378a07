"""Reading one command's clauses in turn, so that each can refer to the ones before."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from lang_grounding.encoder import softmax
from lang_grounding.inference.default.candidates import Candidate, Lattice
from lang_grounding.inference.default.catalogue import scene
from lang_grounding.inference.default.meanings import (
    is_unnamed,
    meaning_of,
    overlooks,
    unsupported,
    with_place,
)
from lang_grounding.inference.default.phrases import Clause, clauses
from lang_grounding.inference.default.qualities import with_wishes, without_wishes
from lang_grounding.inference.default.ranker import Ranker
from lang_grounding.inference.default.repairs import doubting, mended, second_thoughts
from lang_grounding.inference.default.skills import Skills, skills
from lang_grounding.inference.default.sources import Discourse
from lang_grounding.inference.lifted import Kind, lifted_tasks, testable_tasks
from lang_grounding.inference.tasks import Meaning
from lang_grounding.spans.logic import CONDITIONS, SEQUENCES, read_logic
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.tagger import Tagger
from lang_grounding.status import Refusal, Status
from lang_grounding.world.structure import structure_of
from lang_grounding.world.world import World

TASKS_RANKED = 8
TASK_REACH = 5.0  # in nats: a task whose verb fits this much worse than the best is not filled in
NEGLIGIBLE = 1e-3
MAX_JOINED = 12
DOUBT_PER_BEST = 1.2
OVERLOOKING = 0.5  # what is left of a reading that has no use for something that was named
UNNAMED = 0.3  # and of one that no word speaks for
UNSURE, CONVINCED = 0.68, 0.85


@dataclass
class Belief:
    """A distribution over what a clause means. It sums to at most 1."""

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
    def best(self) -> float:
        return max(self.meanings.values(), default=0.0)

    @property
    def refusal(self) -> Refusal | None:
        """Look-alikes may share out a task's probability, so it is weighed by lifted task."""
        by_task: dict[object, float] = defaultdict(float)
        for meaning, chance in self.meanings.items():
            by_task[meaning.groundings[-1].lifted] += chance
        doubt = sum(self.doubts.values())
        if doubt < min(max(by_task.values(), default=0.0), DOUBT_PER_BEST * self.best):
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
        self._visited = {n for p in patterns if p.name in SEQUENCES for n in p.propositions}
        self._arrived = ""  # where the last clause took the robot, if it only did that

    def wanted_now(self, proposition: int) -> bool:
        """Tell whether it is the first thing to do, so that it is unlikely to hold already."""
        return proposition in self._wanted_now

    def clause(self, proposition: int) -> Clause:
        return next(c for c in self.discourse.clauses if c.span.proposition == proposition)

    def skills(self, clause: Clause) -> Skills:
        tested = clause.span.proposition in self._tested
        tasks = testable_tasks(self.world) if tested else lifted_tasks(self.world)
        return skills(self._tagger, structure_of(self.world), tasks)

    def lattice(self, clause: Clause, ranker: Ranker | None) -> Lattice:
        """With a ranker, only the tasks whose verbs fit best are filled in."""
        discourse, known = self.discourse, self.skills(clause)
        wanted_now = self.wanted_now(clause.span.proposition)
        context = *discourse.sources(clause), discourse.recent(clause), wanted_now
        lattice = Lattice(
            discourse.scene, known, clause, *context, len(discourse.clauses) == 1, discourse.levels
        )
        features = known.features(clause)
        order = sorted(known.nameable - known.reversed_by(clause))
        if ranker:
            scores = ranker.factor_scores("task", features)
            order = sorted(order, key=lambda task: -scores[task])[:TASKS_RANKED]
            order = [task for task in order if scores[task] > scores[order[0]] - TASK_REACH]
        for task in order:
            lattice.add_task(task, features[task])
        lattice.add_unsupported(features[-1])
        return lattice

    def believe(self, clause: Clause, ranker: Ranker) -> Belief:
        """Also settles what the clause's phrases mean, for the pronouns after it."""
        arrived, self._arrived = self._arrived, ""
        clause = mended(self.discourse.scene, self.skills(clause), clause)
        belief = self._believe_list(doubting(clause, self._tagger.familiar), ranker)
        others = second_thoughts(self.discourse.scene, clause, arrived)
        for other in others if belief.best < UNSURE else ():
            settled = dict(self.discourse.settled)
            if (rethought := self._believe_list(other, ranker)).best > CONVINCED:
                return rethought
            self.discourse.settled = settled
        return belief

    def _believe_list(self, clause: Clause, ranker: Ranker) -> Belief:
        parts, either = self.discourse.conjuncts(clause)
        beliefs = [self._believe_one(part, ranker) for part in parts]
        if len(beliefs) == 1:
            return beliefs[0]
        joined = Belief()
        for belief in beliefs:
            for status, refusal in belief.refusals.items():
                joined.add(refusal, belief.doubts[status] * (1 - sum(joined.doubts.values())))
        if either and any(
            len(m.groundings) > 1 and not m.any for b in beliefs for m, _ in b.ranked()[:1]
        ):
            cause = f"I cannot choose between groups, as '{clause.span.text}' would need."
            joined.add(Refusal(Status.UNSUPPORTED, cause), 1.0)
            return joined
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
        clause, wishes = without_wishes(self.discourse.scene, self.skills(clause), clause)
        lattice, belief = self.lattice(clause, ranker), Belief()
        chances = softmax(ranker.scores(lattice))
        origins: dict[Meaning, tuple[Candidate, Meaning]] = {}
        for index in np.argsort(-chances, kind="stable")[: max(1, np.sum(chances > NEGLIGIBLE))]:
            outcome = meaning_of(lattice, lattice.candidates[index])
            if isinstance(outcome, Meaning):
                if clause.negated and clause.span.proposition in self._tested:
                    outcome = outcome.negated()
                origin = lattice.candidates[index], outcome
                outcome = with_wishes(with_place(lattice, *origin), wishes)
                origins.setdefault(outcome, origin)
                if overlooks(lattice, outcome, self.discourse.background):
                    chances[index] *= OVERLOOKING
                if is_unnamed(lattice, origin[0]):
                    belief.add(unsupported(clause), float(chances[index]) * (1 - UNNAMED))
                    chances[index] *= UNNAMED
            belief.add(outcome, float(chances[index]))
        if ranked := [meaning for meaning, _ in belief.ranked()]:
            number, choices = [clause.span.proposition], self.spans.command.choices
            answered = [
                m for m in ranked if choices and m.task(self.world, number, 0).key in choices
            ]
            if answered or belief.best > UNSURE:  # a guess must not make a pronoun seem sure
                self.settle(*origins[(answered or ranked)[0]])
                task, *others = (answered or ranked)[0].groundings
                goes = task.lifted.kind is Kind.POSITION and not (task.lifted.negative or others)
                if goes and clause.span.proposition in self._visited:
                    places = structure_of(self.world).places
                    self._arrived = next((name for name in task.arguments if name in places), "")
        return belief

    def settle(self, candidate: Candidate, meaning: Meaning) -> None:
        for task in meaning.groundings:
            if task.target:
                self.discourse.levels[task.lifted, task.arguments] = task.target[1]
        for position, filling in enumerate(candidate.fillings):
            if filling and filling.source and filling.source.own is not None:
                tasks = meaning.groundings[: 1 if meaning.any else None]
                names = tuple(dict.fromkeys(task.arguments[position] for task in tasks))
                self.discourse.settled[filling.source.phrase.mention] = names
