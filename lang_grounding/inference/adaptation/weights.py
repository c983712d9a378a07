"""What demonstrations add to the default model: a log-linear score over words and task symbols.

A task's score is `trust * log(untrained probability) + sum of weight[cue, symbol]`. It is fitted
to the tasks that inverse reinforcement learning finds, so it never sees a task label.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.inference.lifted import Grounding
from lang_grounding.inference.paper.constraints import symbols
from lang_grounding.inference.paper.corpus import Index
from lang_grounding.spans.models import familiar_words
from lang_grounding.spans.spans import Spans
from lang_grounding.stored.model_files import load_model, save_model
from lang_grounding.world.expressions import atoms
from lang_grounding.world.spelling import stem
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import sort_of, words
from lang_grounding.world.world import World

PENALTY = 1.0
TRUST_PENALTY = 5.0
# With few demonstrations rare words weigh more, so that one lesson teaches one and sways little.
RARE, FEW = 3.0, 30
FLOOR = 2e-3  # the untrained model rules nothing out
ITERATIONS = 60


def cues(spans: Spans, start: int = 0, end: int = sys.maxsize) -> dict[str, bool]:
    """Words, pairs of words, and words with their roles, and whether each is rare."""
    said = words(spans.command.text[start:end])
    found: dict[str, tuple[str, ...]] = {f"w {stem(word)}": (word,) for word in said}
    found |= {f"p {word[:4]}": () for word in said}  # "orangey" is like "orange"
    for first, second in (*pairwise(said), *zip(said, said[2:], strict=False)):
        found[f"p {stem(first)} {stem(second)}"] = (first, second)
    mentions = [mention for mention in spans.mentions if start <= mention.start < end]
    for mention in mentions:
        last = mention is [each for each in mentions if each.role == mention.role][-1]
        for word in words(mention.text):
            found[f"r{mention.role} {stem(word)}"] = (word,)
            if last:
                found[f"l{mention.role} {stem(word)}"] = (word,)
    return {cue: not familiar_words().issuperset(own) for cue, own in found.items()}


@lru_cache(maxsize=10_000)
def task_symbols(world: World, task: Grounding) -> tuple[str, ...]:
    found = [f"task {task.lifted.name}"]
    parts = [(task.step, True)] if task.step else atoms(task.condition(world))
    for atom, positive in parts:
        found.append(f"task {atom[0]}" if positive else f"task not {atom[0]}")
        for position, name in enumerate(atom[1:]):
            if name in world.layout.objects and name != structure_of(world).robot:
                own = symbols(world, name)
                for symbol in (*own, sort_of(name)) if name in own else own:
                    found.append(f"{world.layout.objects[name][0]} {symbol}")
                    found.append(f"{atom[0]}/{position} {symbol}")
    if len(set(map(sort_of, task.arguments))) < len(task.arguments):
        found.append("task two of a sort")
    return tuple(map(sys.intern, dict.fromkeys(found)))


@dataclass(frozen=True)
class TrainingCase:
    """One demonstration: its cues and, for each task that it might mean, what is known of it."""

    cues: Mapping[str, bool]
    symbols: Sequence[Sequence[str]]
    untrained: Array  # probabilities by the untrained model
    shown: Array  # probabilities by inverse reinforcement learning
    narrated: bool  # it has more spans than its task has parts
    misleading: bool  # the untrained model was sure of a task that held already


@dataclass(frozen=True)
class Adaptation:
    cues: Index
    symbols: Index
    cells: Array  # [2, weight]: the cue and the symbol of each, sorted by cue
    weights: Array
    trust: float
    narrations: int
    misled: int

    def save(self, path: Path, kind: str, source: str) -> None:
        details = {"cues": self.cues.items, "symbols": self.symbols.items, "source": source}
        numbers = {"trust": self.trust, "narrations": self.narrations, "misled": self.misled}
        save_model(path, kind, {"cells": self.cells, "weights": self.weights}, details | numbers)

    @classmethod
    def load(cls, path: Path, kind: str) -> tuple["Adaptation", str]:
        arrays, details = load_model(path, kind)
        source = details.pop("source")
        indexes = {name: Index(details[name]) for name in ("cues", "symbols")}
        return cls(**(details | indexes | arrays)), source

    def knows(self, word: str) -> bool:
        return bool(self.cues([f"w {stem(word)}"])[0])

    def symbol_scores(self, given: Iterable[str]) -> Array:
        scores = np.zeros(len(self.symbols))
        numbers = np.array(self.cues(given), dtype=int)
        bounds = (np.searchsorted(self.cells[0], numbers, side) for side in ("left", "right"))  # type: ignore[call-overload]
        for low, high in zip(*bounds, strict=True):
            scores[self.cells[1, low:high]] += self.weights[low:high]
        return scores

    def score(self, symbol_scores: Array, own: Iterable[str]) -> float:
        return float(symbol_scores[self.symbols(own)].sum())

    def lexicon(self) -> dict[str, list[str]]:
        found: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for (cue, symbol), weight in zip(self.cells.T, self.weights, strict=True):
            kind, _, word = self.cues.items[cue - 1].partition(" ")
            if kind != "p":
                found[self.symbols.items[symbol - 1].partition(" ")[2]][word] += weight
        return {
            name: sorted(own, key=own.__getitem__, reverse=True)
            for name, own in sorted(found.items())
        }


def train_adaptation(cases: Sequence[TrainingCase]) -> Adaptation:
    """Only a cue and a symbol that some demonstration shows together get a weight."""
    from scipy.optimize import minimize
    from scipy.sparse import csr_matrix

    cue_index = Index(cue for case in cases for cue in case.cues)
    tasks = [(number, own) for number, case in enumerate(cases) for own in case.symbols]
    shown = np.concatenate([case.shown for case in cases])
    symbol_index = Index(
        s for (_, own), p in zip(tasks, shown, strict=True) if p > 0.01 for s in own
    )
    width = len(symbol_index)

    def matrix(
        rows: Sequence[Sequence[int]], values: Iterable[float] | None, columns: int
    ) -> csr_matrix:
        flat = [column for row in rows for column in row]
        data = np.ones(len(flat)) if values is None else np.fromiter(values, float)
        return csr_matrix((data, flat, np.cumsum([0, *map(len, rows)])), (len(rows), columns))

    scales = np.ones(len(cue_index))
    if len(cases) < FEW:
        scales[cue_index(cue for case in cases for cue, rare in case.cues.items() if rare)] = RARE
    values = (scales[number] for case in cases for number in cue_index(case.cues))
    said = matrix([cue_index(case.cues) for case in cases], values, len(cue_index))
    cells = [[number * width + s for s in symbol_index(own) if s] for number, own in tasks]
    meant = matrix(cells, None, len(cases) * width)
    support = (said.T @ csr_matrix((meant.T @ (shown > 0.01)).reshape(-1, width))).tocsr()
    support.sort_indices()
    pairs = np.array(support.nonzero())
    owner = np.array([number for number, _ in tasks])
    untrained = np.log(np.concatenate([case.untrained for case in cases]) + FLOOR)
    starts = np.flatnonzero(np.diff(owner, prepend=-1))

    def loss(parameters: Array) -> tuple[float, Array]:
        support.data, trust = parameters[:-1], parameters[-1]
        scores = meant @ (said @ support.toarray()).ravel() + trust * untrained
        mass = np.exp(scores - np.maximum.reduceat(scores, starts)[owner]) + 1e-300
        total, right = np.bincount(owner, mass), np.bincount(owner, mass * (shown + 1e-12))
        excess = mass / total[owner] - mass * (shown + 1e-12) / right[owner]
        slope = (said.T @ (meant.T @ excess).reshape(-1, width))[pairs[0], pairs[1]]
        cost = PENALTY * support.data @ support.data + TRUST_PENALTY * (trust - 1) ** 2
        gradient = np.append(
            slope + PENALTY * support.data, excess @ untrained + TRUST_PENALTY * (trust - 1)
        )
        return float(np.log(total / right).sum() + cost / 2), gradient

    start = np.append(np.zeros(pairs.shape[1]), 1.0)
    fitted = minimize(
        loss, start, jac=True, method="L-BFGS-B", options={"maxiter": ITERATIONS, "ftol": 1e-5}
    ).x
    return Adaptation(
        cue_index,
        symbol_index,
        pairs,
        (fitted[:-1] * scales[pairs[0]]).astype(np.float32),
        float(fitted[-1]),
        sum(case.narrated for case in cases),
        sum(case.misleading for case in cases),
    )
