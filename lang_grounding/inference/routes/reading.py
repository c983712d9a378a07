"""A stretch of route instructions as ranked tasks, or the step at which it fails."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from lang_grounding.base.status import Refusal, Status
from lang_grounding.inference.routes.follower import PADDING, Lattice, best_moves, start_weights
from lang_grounding.inference.routes.model import RouteModel, endings, ranked_endings
from lang_grounding.inference.routes.plans import TURN, stretches
from lang_grounding.inference.routes.sights import named_sights
from lang_grounding.inference.tasks import Task
from lang_grounding.spans.coreference import ARTICLES
from lang_grounding.world.expressions import Expr, conjoin, show
from lang_grounding.world.numbers import with_digits
from lang_grounding.world.phrases import listing, phrase
from lang_grounding.world.route_map import LEFT, RIGHT, UNKNOWN, Stance, facing, route_map_of
from lang_grounding.world.spelling import stem
from lang_grounding.world.structure import structure_of
from lang_grounding.world.words import spoken, words
from lang_grounding.world.world import World

RANKED, NEGLIGIBLE = 4, 0.02
FITTING = 0.25  # the probability that the readings which fit the map must have together
_TURN = re.compile(r"\b(?:turn(?: to)?(?: the| your)?|(?:take|make|hang) a) (left|right)\b")
MISFIT = 7.0  # in nats: how much better a sentence may fit somewhere else on the map
Clause = tuple[str, tuple[str, ...]]  # as written, and its words with their spelling mended
LikelyPath = tuple[list[Stance], float]  # a path, with its probability


class RouteReader:
    def __init__(self, model: RouteModel, world: World) -> None:
        self._model, self._world, self.map = model, world, route_map_of(world)
        self._moves = model.follower.graph(self.map).moves

    def knows(self, word: str) -> bool:
        named = named_sights(self.map, (word,), self._model.sight_words)[0]
        seen = (f"={form}" in self._model.follower.features for form in (word, stem(word)))
        return bool(named) or any(seen) or with_digits([word])[0].isdecimal()

    def mended(self, text: str) -> tuple[str, ...]:
        """Only names are mended; the model has met the usual slips in other words."""
        names = sorted({w for texts in self.map.sights.values() for t in texts for w in words(t)})

        def mend(word: str) -> str:
            if self.knows(word) or len(word) < 5:
                return word
            slips = 2 if len(word) > 6 else 1
            nearest = process.extractOne(word, names, scorer=OSA.distance, score_cutoff=slips)
            return nearest[0] if nearest else word

        return tuple(map(mend, words(text)))

    def tasks(self, sentences: Sequence[Sequence[str]], start: Stance) -> list[tuple[Task, Stance]]:
        """Each sentence is a list of clauses. With each task comes the stance where it ends."""
        own = [[(text, self.mended(text)) for text in sentence] for sentence in sentences]
        for text, said in (clause for sentence in own for clause in sentence):
            self._check_words(text, said)
        first = start_weights(self._moves, start)
        if not first.any():
            raise Refusal(Status.UNREACHABLE, "I cannot follow a route: I am not on the route map.")
        lattices = self._model.lattices(self.map, list(map(_words, own)))
        paths, misfits = list[LikelyPath](), list[tuple[Refusal, float]]()
        for end, chance in ranked_endings(endings(lattices, first))[:RANKED]:
            if chance > NEGLIGIBLE or not (paths or misfits):
                reading = best_moves(lattices, first, end)
                try:
                    for sentence, lattice, chosen in zip(own, lattices, reading, strict=True):
                        self._check_fit(sentence, lattice, chosen)
                    paths.append((self._path(start, list(chain(*reading))), chance))
                except Refusal as refusal:
                    misfits.append((refusal, chance))
        if misfits and sum(chance for _, chance in paths) < FITTING:
            raise misfits[0][0]
        rest = 1 - sum(chance for _, chance in misfits)
        return [(self._task(path, chance / rest), path[-1]) for path, chance in _earliest(paths)]

    def _check_words(self, text: str, said: tuple[str, ...]) -> None:
        strange = [index for index, word in enumerate(said) if not self.knows(word)]
        for index in strange:
            describes = any(named_sights(self.map, said[index + 1 : index + 2]))  # "the old sofa"
            if ARTICLES.intersection(said[max(0, index - 2) : index]) and not describes:
                raise Refusal(Status.UNKNOWN_OBJECT, f"I do not know '{said[index]}' here.")
        if len(strange) > max(1, len(said) // 3) or len(strange) == len(said):
            raise Refusal(Status.UNSUPPORTED, f"I do not know how to follow '{text}'.")

    def _check_fit(self, sentence: list[Clause], lattice: Lattice, chosen: list[int]) -> None:
        """A reading must bear out each count, sight and outright turn, and be no poor second to
        what the words would mean elsewhere."""
        start, owners = self._moves.starts[chosen[0]], [c for c in sentence for _ in c[1]]
        skipped = len(PADDING[0])
        for index, clause in enumerate(owners, skipped):
            sights = lattice.tokens.sights[index]
            if sights and not any(self._moves.relates(sights, move) for move in chosen):
                raise self._misfit(clause, start)
        kinds = (self._moves.kinds[move] for move, _ in groupby(chosen))
        for clause in sentence:
            for side in _TURN.findall(" ".join(clause[1])):
                if (LEFT if side == "left" else RIGHT) not in kinds:
                    raise self._misfit(clause, start)
        if _misfit(lattice, start) > MISFIT:
            openings = [_words(sentence[: count + 1]) for count in range(len(sentence))]
            gaps = [_misfit(each, start) for each in self._model.lattices(self.map, openings)]
            raise self._misfit(sentence[np.diff(gaps, prepend=0).argmax()], start)

    def _misfit(self, clause: Clause, start: int) -> Refusal:
        place, heading = self.map.stances[start]
        where = f"{phrase(self._world, place)}, facing {spoken(self.map.routes.headings[heading])}"
        step = clause[0].removeprefix("and ").removeprefix("then ")
        cause = f"Starting from {where}, the map does not fit the step '{step}'."
        return Refusal(Status.UNREACHABLE, cause)

    def _path(self, start: Stance, chosen: list[int]) -> list[Stance]:
        moves = [self._moves.all[number] for number, _ in groupby(chosen)]
        first = [moves[0].stances[0]] * (start.heading == UNKNOWN)
        stances = [start, *first, *(stance for move in moves for stance in move.stances[1:])]
        return [stance for stance, _ in groupby(stances)]

    def _task(self, path: list[Stance], chance: float) -> Task:
        world, places = self._world, [place for place, _ in groupby(s.place for s in path)]
        goal = conjoin([_at(world, places[-1]), facing(world, path[-1].heading)])
        name = f"route({', '.join(places)}, {self.map.routes.headings[path[-1].heading]})"
        told = ", ".join(self._told(path)) or "stay where I am"
        via = tuple(show(_at(world, place)) for place in places[1:-1])
        return Task((), name, (), show(goal), "", told, chance, via)

    def _told(self, path: list[Stance]) -> Iterator[str]:
        for node, stances in stretches(path):
            place, heading = stances[-1]
            if node.action != TURN:
                marks = [f"the {spoken(sight)}" for sight in sorted(self.map.landmarks[place])]
                count = f"{len(stances) - 1} step{'s' * (len(stances) > 2)}"
                yield f"go {count} to {listing(marks) or phrase(self._world, place)}"
            elif node.arguments:
                yield f"turn {min(node.arguments)[1]}"
            elif heading != stances[0].heading:
                yield f"face {spoken(self.map.routes.headings[heading])}"


def _earliest(paths: list[LikelyPath]) -> list[LikelyPath]:
    """A turn is taken at the first chance, so the best reading absorbs those that take it later."""
    best = paths[0][0]
    way = best[:-1]
    if not way or way[-1].place != best[-1].place:
        return paths

    def is_alike(path: list[Stance]) -> bool:
        return path[: len(way)] == way and path[-1].heading == best[-1].heading

    alike = sum(chance for path, chance in paths if is_alike(path))
    return [(best, alike), *(each for each in paths if not is_alike(each[0]))]


def _words(clauses: Sequence[Clause]) -> tuple[str, ...]:
    return tuple(word for _, said in clauses for word in said)


def _misfit(lattice: Lattice, start: int) -> float:
    fitness = lattice.fitness() + 1e-200
    return math.log(fitness.max() / fitness[start])


def _at(world: World, place: str) -> Expr:
    structure = structure_of(world)
    hidden = world.settings.tasks.hide
    predicate, position = min(structure.positions.items(), key=lambda item: item[0] in hidden)
    count = len(world.domain.predicates[predicate])
    return (predicate, *(place if i == position else structure.robot for i in range(1, count + 1)))
