"""Fitting the follower to demonstrated routes, by stochastic gradient ascent."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from tqdm import trange

from lang_grounding.base.arrays import Array
from lang_grounding.inference.routes.follower import (
    SHAPE,
    Follower,
    Graph,
    Lattice,
    RouteWords,
    start_weights,
)
from lang_grounding.inference.routes.moves import KINDS, TRAVEL, Moves
from lang_grounding.inference.routes.plans import (
    TURN,
    Plan,
    PlanNode,
    Route,
    landmarks_plan,
    stretches,
)
from lang_grounding.world.route_map import UNKNOWN, RouteMap, Stance
from lang_grounding.world.words import words

EPOCHS, RATE, DROPOUT = 4, 0.08, 0.35
MIN_COUNT = 2
OPENING = -2.0  # the first weight of one more move, so that few are imagined where data is scarce
# Some of the contrast is with readings from anywhere, so that the score also tells how well a
# sentence fits the place where it starts.
ELSEWHERE = 0.3


class Example(NamedTuple):
    route_map: RouteMap
    tokens: RouteWords
    path: Sequence[Stance]

    @classmethod
    def of(cls, route: Route, refined: Plan, sight_words: Mapping[str, str]) -> "Example":
        """The path is cut after the last action that the refined plan has kept or checks."""
        route_map, path, said = route.route_map, route.path, words(route.text)
        ends = [stances[-1] for _, stances in stretches(path)]
        plan = landmarks_plan(route_map, path)
        spoken = [n // 2 for n, node in enumerate(plan) if refined and _covers(node, refined[-1])]
        if ends and refined:
            path = path[: len(path) - path[::-1].index(ends[max(spoken)])]
        return cls(route_map, RouteWords.of(route_map, said, sight_words), path)


def _covers(node: PlanNode, refined: PlanNode) -> bool:
    return node.action == refined.action and refined.arguments <= node.arguments


def _allowed(moves: Moves, path: Sequence[Stance]) -> Array:
    """The moves that are part of a plan: any piece of its runs, and its turns, each whole."""
    free = {stance.place for stance in path if stance.heading == UNKNOWN}
    spans = set[tuple[Stance, Stance]]()
    for node, stances in stretches(path):
        spans.update(combinations([stances[0], stances[-1]] if node.action == TURN else stances, 2))
    return np.array(
        [
            (move.stances[0], move.stances[-1]) in spans
            or move.kind == 0
            or (move.kind != TRAVEL and move.stances[0].place in free)
            for move in moves.all
        ]
    )


def _gradient(lattice: Lattice, example: Example, allowed: Array) -> Array | None:
    """Expected features along the demonstration, less those of all readings."""
    moves = lattice.graph.moves
    start, end = (start_weights(moves, example.path[at]) for at in (0, -1))
    anywhere, free = np.ones(len(start)), np.ones(len(allowed))
    masks = np.column_stack([allowed, free, free])
    total, opened = lattice.forward(np.column_stack([start, start, anywhere]), masks)
    later = lattice.backward(np.column_stack([end, anywhere, anywhere]), masks)
    sums = np.einsum("wmc,wmc->wc", total, later)
    if not (sums > 0).all():
        return None
    later *= (np.array([1, ELSEWHERE - 1, -ELSEWHERE]) / sums)[:, None, :]
    present = np.einsum("wmc,wmc->wm", total, later).astype(np.float32)
    opening = np.einsum("wmc,wmc->wm", opened, later)
    scores = present @ moves.related(SHAPE)
    for index, sights in enumerate(example.tokens.sights):
        if sights:
            scores[index] += present[index] @ moves.related(sights)
    kinds = np.eye(KINDS)[moves.kinds]
    return np.hstack([scores, opening @ kinds])


def train_follower(examples: Sequence[Example]) -> Follower:
    counts = Counter(
        feature
        for example in examples
        for index in range(len(example.tokens.forms))
        for feature in example.tokens.features(index)
    )
    common = sorted(feature for feature, count in counts.items() if count >= MIN_COUNT)
    columns: dict[str, int] = {}
    graphs = {
        m: Graph(Moves(m, columns, True)) for m in dict.fromkeys(e.route_map for e in examples)
    }
    weights = np.zeros((len(common), len(columns) + KINDS), dtype=np.float32)
    follower = Follower({f: n for n, f in enumerate(common)}, columns, weights)
    weights[follower.features[""], -KINDS:] = OPENING
    rows = [follower.rows(example.tokens) for example in examples]
    allowed = [_allowed(graphs[each.route_map].moves, each.path) for each in examples]
    rng, squares = np.random.default_rng(0), np.full(len(weights), 1.0, dtype=np.float32)
    mean = np.zeros_like(weights)
    for epoch in trange(EPOCHS, desc="learning routes", leave=False, disable=None):
        for number in rng.permutation(len(examples)):
            example = examples[number]
            used, places = np.unique(np.concatenate(rows[number]), return_inverse=True)
            present = np.zeros((len(rows[number]), len(used)), dtype=np.float32)
            owners = np.repeat(np.arange(len(present)), list(map(len, rows[number])))
            present[owners, places] = (rng.random(len(places)) > DROPOUT) / (1 - DROPOUT)
            scores = present @ weights[used]
            lattice = Lattice(graphs[example.route_map], example.tokens, scores)
            if (gradient := _gradient(lattice, example, allowed[number])) is not None:
                step = present.T @ gradient.astype(np.float32)
                squares[used] += (step * step).mean(axis=1) * 20
                weights[used] += RATE * step / np.sqrt(squares[used])[:, None]
        if epoch >= EPOCHS // 2:
            mean += weights / (EPOCHS - EPOCHS // 2)
    follower.weights = mean
    return follower
