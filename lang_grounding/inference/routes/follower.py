"""Following an instruction on a map: a conditional random field over words and moves.

Each word belongs to one move, in order, and the moves join up on the map. A word scores a move by
its shape and, if the word is a number or names a sight, by how that stands to the move. So the
map chooses among the readings, and a sum over all of them runs through a whole paragraph.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from scipy.sparse import csr_matrix

from lang_grounding.base.arrays import Array
from lang_grounding.inference.routes.lexicon import Words
from lang_grounding.inference.routes.moves import KINDS, Moves
from lang_grounding.inference.routes.sights import named_sights
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.route_map import UNKNOWN, RouteMap, Stance
from lang_grounding.world.spelling import stem

SHAPE = frozenset([None])
PADDING = ("<start>", "<open>"), ("<close>", "<end>")  # stand-ins for moves that go unsaid


@dataclass(frozen=True)
class RouteWords:
    """A sentence with its padding. Names are hidden, so that what is learned fits any map."""

    forms: Words
    classes: Words
    sights: tuple[frozenset[str], ...]

    @classmethod
    def of(cls, route_map: RouteMap, said: Words, learned: Mapping[str, str]) -> "RouteWords":
        landmarks = frozenset().union(*route_map.landmarks.values())
        rows = []
        spelt, named = named_sights(route_map, said), named_sights(route_map, said, learned)
        for word, own, sights in zip(said, spelt, named, strict=True):
            if (count := with_digits([word])[0]).isdecimal():
                rows.append(
                    (word if not word.isdecimal() else count, "<count>", frozenset([count]))
                )
            elif sights:
                kind = "<landmark>" if sights & landmarks else "<corridor>"
                kind = "<heading>" if sights & set(route_map.routes.headings) else kind
                rows.append((kind if own else stem(word), kind, sights))
            else:
                rows.append((stem(word), stem(word), sights))
        before, after = ([(pad, pad, frozenset[str]()) for pad in pads] for pads in PADDING)
        return cls(*zip(*before, *rows, *after, strict=True))

    def features(self, index: int) -> Iterator[str]:
        classes, own = self.classes, self.classes[index]

        def at(offset: int) -> str:
            return classes[index + offset] if 0 <= index + offset < len(classes) else ""

        yield from ("", f"={self.forms[index]}", f"0 {own}")
        yield from (f"-1 {at(-1)} {own}", f"+1 {own} {at(1)}", f"-2 {at(-2)} {at(-1)} {own}")
        yield from (f"+2 {own} {at(1)} {at(2)}", f"-1+1 {at(-1)} {own} {at(1)}")
        if own.startswith("<"):
            reach = 5 if self.sights[index] else 12
            yield from (f"{own} after {w}" for w in classes[max(0, index - reach) : index])
            yield from (f"{own} before {w}" for w in classes[index + 1 : index + 1 + reach])
            yield from (f"{own} {offset} {at(offset)}" for offset in (-3, -2, 2, 3))
        elif own in ("left", "right"):
            yield from (f"{own} {offset} {at(offset)}" for offset in (-3, -2, 2))


@dataclass(eq=False)
class Follower:
    features: dict[str, int]
    columns: dict[str, int]
    weights: Array  # [feature, column], and then a column for opening each kind of move

    @cached_property
    def graph(self) -> Callable[[RouteMap], "Graph"]:
        return lru_cache(maxsize=4)(lambda route_map: Graph(Moves(route_map, self.columns, False)))

    def rows(self, tokens: RouteWords) -> list[list[int]]:
        return [
            sorted({self.features[f] for f in tokens.features(index) if f in self.features})
            for index in range(len(tokens.forms))
        ]

    def lattice(self, route_map: RouteMap, tokens: RouteWords) -> "Lattice":
        scores = np.array([self.weights[row].sum(axis=0) for row in self.rows(tokens)])
        return Lattice(self.graph(route_map), tokens, scores)


class Graph:
    """Which move can follow which."""

    def __init__(self, moves: Moves) -> None:
        self.moves, count = moves, len(moves.all)
        shape, ones = (count, len(moves.number)), np.ones(count)
        self.arriving = csr_matrix((ones, (np.arange(count), moves.ends)), shape)
        leaving = csr_matrix((ones, (np.arange(count), moves.starts)), shape)
        self.links = (leaving @ self.arriving.T).tocsr()  # [next move, move]
        self.back = self.links.T.tocsr()


class Lattice:
    """One sentence on one map. Arrays are [word, move], or [word, move, start] with several."""

    def __init__(self, graph: Graph, tokens: RouteWords, scores: Array) -> None:
        self.graph, self.tokens, moves = graph, tokens, graph.moves
        own = scores[:, :-KINDS]
        fits = own @ moves.related(SHAPE).T
        for index, sights in enumerate(tokens.sights):
            if sights:
                fits[index] += moves.related(sights) @ own[index]
        self.fits = np.exp(np.maximum(fits - fits.max(axis=1, keepdims=True), -60), dtype=float)
        self.opens = np.exp(scores[:, -KINDS:], dtype=float)[:, moves.kinds]

    def forward(self, starts: Array, allowed: Array | float = 1.0) -> tuple[Array, Array]:
        """The weight of each move at each word, and the part of it that opens there."""
        total = np.empty((*self.fits.shape, starts.shape[1]))
        opened = np.empty_like(total)
        for index, (fits, opens) in enumerate(zip(self.fits, self.opens, strict=True)):
            gain = fits[:, None] * allowed
            coming = (
                self.graph.links @ total[index - 1] if index else starts[self.graph.moves.starts]
            )
            opened[index] = coming * opens[:, None] * gain
            total[index] = opened[index] + (total[index - 1] * gain if index else 0)
            scale = total[index].max() + 1e-300
            total[index] /= scale
            opened[index] /= scale
        return total, opened

    def backward(self, ends: Array, allowed: Array | float = 1.0) -> Array:
        later, back = np.empty((*self.fits.shape, ends.shape[1])), self.graph.back
        later[-1] = ends[self.graph.moves.ends]
        for index in range(len(self.fits) - 1, 0, -1):
            ahead = later[index] * self.fits[index][:, None] * allowed
            later[index - 1] = ahead + back @ (ahead * self.opens[index][:, None])
            later[index - 1] /= later[index - 1].max(axis=0) + 1e-300
        return later

    def arrivals(self, starts: Array) -> Array:
        """The weight of each stance at the end, given that of each at the start."""
        return np.asarray(self.graph.arriving.T @ self.forward(starts[:, None])[0][-1, :, 0])

    def fitness(self) -> Array:
        """How well the sentence can be followed from each stance."""
        moves = self.graph.moves
        first = self.backward(np.ones((len(moves.number), 1)))[0, :, 0]
        return np.bincount(moves.starts, first * self.fits[0] * self.opens[0])


def best_moves(lattices: Sequence[Lattice], starts: Array, end: int) -> list[list[int]]:
    """The likeliest move of each word of each sentence, among the readings that end at a stance."""
    moves, tables = lattices[0].graph.moves, []
    for lattice in lattices:
        links, table = (
            lattice.graph.links,
            [starts[moves.starts] * lattice.opens[0] * lattice.fits[0]],
        )
        for fits, opens in zip(lattice.fits[1:], lattice.opens[1:], strict=True):
            coming = np.maximum.reduceat(table[-1][links.indices], links.indptr[:-1])
            best = np.maximum(table[-1], coming * opens) * fits
            table.append(best / (best.max() + 1e-300))
        starts = np.zeros(len(moves.number))
        np.maximum.at(starts, moves.ends, table[-1])
        tables.append(table)
    chosen: list[list[int]] = []
    for lattice, table in zip(lattices[::-1], tables[::-1], strict=True):
        own = [int(np.argmax(table[-1] * (moves.ends == end)))]
        for index in range(len(table) - 1, 0, -1):
            coming = lattice.graph.links[own[0]].toarray()[0] * table[index - 1]
            stays = table[index - 1][own[0]] >= coming.max() * lattice.opens[index][own[0]]
            own.insert(0, own[0] if stays else int(coming.argmax()))
        chosen.insert(0, own)
        end = moves.starts[own[0]]
    return chosen


def start_weights(moves: Moves, stance: Stance) -> Array:
    """An unknown heading is any of the four."""
    return np.array([stance in (each, (each.place, UNKNOWN)) for each in moves.number], float)
