"""The paper's posterior over tasks (equation 4), around either of its language models.

Departures: a span of mostly unseen words is refused, and each further task in a command has a cost.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.base.status import InputError, Refusal, Status
from lang_grounding.inference.lifted import Grounding, groundings, lifted_tasks
from lang_grounding.inference.paper.bow import BagOfWords
from lang_grounding.inference.paper.constraints import Sentence, sentences
from lang_grounding.inference.paper.corpus import Example, Index
from lang_grounding.inference.paper.ibm2 import Ibm2
from lang_grounding.inference.tasks import Reading, Reward
from lang_grounding.spans.spans import Spans
from lang_grounding.stored.model_files import load_model, save_model
from lang_grounding.world.words import words
from lang_grounding.world.world import World

TRANSLATORS: dict[str, type[BagOfWords] | type[Ibm2]] = {"bow": BagOfWords, "ibm2": Ibm2}
MAX_GROUNDINGS = 20_000
NEGLIGIBLE = 1e-3
# The paper gives no prior to a task that holds already. A small one lets the robot say so.
SATISFIED_PRIOR = 1e-3
MIN_KNOWN_WORDS = 0.5
SPLIT_COST = 8.0  # in nats: more tasks always explain more words, so each has to earn its place


def example(text: str, world: World, posterior: dict[Grounding, float]) -> Example:
    """Equation 10: weigh each machine sentence by the tasks that a demonstration may show."""
    weights: dict[Sentence, float] = defaultdict(float)
    for task, probability in posterior.items():
        if probability > NEGLIGIBLE:
            for sentence, share in sentences(world, task).items():
                weights[sentence] += probability * share
    return words(text), weights


@dataclass(frozen=True)
class _Prior:
    """Pr(l | s) Pr(t | s, l) Pr(c | s, l, t), as one entry for each task and sentence."""

    tasks: list[Grounding]
    sentences: list[Sentence]
    task: Array
    sentence: Array
    log_weight: Array


@lru_cache(maxsize=32)
def _prior(world: World) -> _Prior:
    lifted = lifted_tasks(world)
    if sum(math.prod(map(len, each.members)) for each in lifted) > MAX_GROUNDINGS:
        raise InputError(
            f"bow and ibm2 list every task, and this world has over {MAX_GROUNDINGS:,}"
        )
    share = {
        task: SATISFIED_PRIOR if task.satisfied(world) else 1.0
        for each in lifted
        for task in groundings(each)
    }
    if not share:
        raise Refusal(Status.UNSUPPORTED, "There is nothing that I can be asked to do here.")
    open_tasks = Counter(task.lifted for task, weight in share.items() if weight == 1)
    numbers: dict[Sentence, int] = {}
    entries = [
        (index, numbers.setdefault(sentence, len(numbers)), weight * part / max(count, 1))
        for index, (task, weight) in enumerate(share.items())
        for count in [open_tasks[task.lifted]]
        for sentence, part in sentences(world, task).items()
    ]
    task, sentence, weights = map(np.array, zip(*entries, strict=True))
    return _Prior(list(share), list(numbers), task, sentence, np.log(weights / weights.sum()))


@dataclass(frozen=True)
class GenerativeModel:
    translator: BagOfWords | Ibm2

    def posterior(self, world: World, text: str) -> Reading:
        """Equation 4. The evidence is log Pr(e | s)."""
        prior = _prior(world)
        likelihoods = self.translator.log_likelihoods(words(text), prior.sentences)
        joint = prior.log_weight + likelihoods[prior.sentence]
        mass = np.bincount(prior.task, np.exp(joint - joint.max()))
        ranked = (
            (Reward((prior.tasks[index],)), float(mass[index] / mass.sum()))
            for index in np.argsort(-mass, kind="stable")
        )
        return Reading(tuple(ranked), float(joint.max() + np.log(mass.sum())))

    def read(self, world: World, spans: Spans, propositions: Sequence[int]) -> Reading:
        start, end = spans.stretch(propositions)
        text = spans.command.text[start:end]
        known = self.translator.words(words(text))
        if not known or np.count_nonzero(known) < MIN_KNOWN_WORDS * len(known):
            cause = f"I have not been shown what '{text}' means."
            return Reading(refusal=Refusal(Status.NOT_A_COMMAND, cause))
        reading = self.posterior(world, text)
        return Reading(reading.rewards, reading.evidence - SPLIT_COST)

    def was_shown(self, word: str) -> bool:
        return bool(self.translator.words([word])[0])

    def lexicon(self) -> dict[str, list[str]]:
        """For each symbol, the words that it explains best, compared with the other symbols."""
        theta = self.translator.theta[1:, 1:]
        order = np.argsort(-theta * np.log(theta / theta.mean(axis=0)), axis=1, kind="stable")
        return {
            symbol: [self.translator.words.items[column] for column in order[row]]
            for row, symbol in enumerate(self.translator.symbols.items)
        }

    def save(self, path: Path, kind: str, source: str) -> None:
        arrays = {
            each.name: getattr(self.translator, each.name) for each in fields(self.translator)
        }
        indexes = {name: arrays.pop(name).items for name in ("words", "symbols")}
        save_model(path, kind, arrays, indexes | {"source": source})

    @classmethod
    def load(cls, path: Path, kind: str) -> tuple["GenerativeModel", str]:
        arrays, details = load_model(path, kind)
        parts: dict[str, Any] = {name: Index(details[name]) for name in ("words", "symbols")}
        parts.update(arrays)
        return cls(TRANSLATORS[kind](**parts)), details["source"]
