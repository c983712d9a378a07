"""All that is learned from demonstrated routes, and its file."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from lang_grounding.base.arrays import Array
from lang_grounding.base.files import read_rows
from lang_grounding.base.options import Options
from lang_grounding.base.status import InputError
from lang_grounding.inference.demonstrations import Demonstration, Row, read_demonstrations
from lang_grounding.inference.routes.augment import augmented
from lang_grounding.inference.routes.follower import Follower, Lattice, RouteWords, start_weights
from lang_grounding.inference.routes.lexicon import Lexicon, learn_lexicon, refine
from lang_grounding.inference.routes.plans import Plan, Route, landmarks_plan
from lang_grounding.inference.routes.sights import learn_sight_words, named_sights
from lang_grounding.inference.routes.training import Example, train_follower
from lang_grounding.stored.folders import world_folder
from lang_grounding.stored.model_files import SHIPPED, load_model, save_model
from lang_grounding.world.folder import ROUTES
from lang_grounding.world.route_map import RouteMap, Stance, route_map_of, stance_of
from lang_grounding.world.words import words
from lang_grounding.world.world import World

KIND = "routes"
SHIPPED_ROUTES = SHIPPED / "routes.safetensors"
# How far a sentence is taken on its own. At 0, only how well the whole paragraph fits counts.
LOCALITY = 0.5


def route_of(shown: Demonstration) -> Route:
    return Route(shown.text, route_map_of(shown.world), tuple(map(stance_of, shown.worlds)))


def own_routes(world: World) -> list[Route]:
    path = world.folder and world.folder / ROUTES
    if not path or not path.exists():
        return []
    return list(map(route_of, read_demonstrations(path, world, still=True)))


class Refiner:
    """The poster's method, learned from one set of routes."""

    def __init__(self, routes: Sequence[Route], links: bool = True) -> None:
        examples = [
            (each.route_map, words(each.text), landmarks_plan(each.route_map, each.path))
            for each in routes
        ]
        self.lexicon: Lexicon = learn_lexicon([each[1:] for each in examples], links)
        self.sight_words = learn_sight_words(examples)

    def plan(self, route: Route) -> Plan:
        said, whole = words(route.text), landmarks_plan(route.route_map, route.path)
        sights = named_sights(route.route_map, said, self.sight_words)
        return refine(self.lexicon, said, whole, set().union(*sights))


def sentences_of(text: str) -> list[str]:
    return [sentence for sentence in re.split(r"[.;!?\n]", text) if words(sentence)]


@dataclass(frozen=True, eq=False)
class RouteModel:
    follower: Follower
    sight_words: dict[str, str]
    taught: Mapping[str, list[str]] = field(default_factory=dict)  # see `digests`

    @classmethod
    def train(cls, routes: Sequence[Route], augment: bool = False) -> "RouteModel":
        refiner = Refiner(routes)
        routes = augmented(routes, list(map(refiner.plan, routes))) if augment else routes
        examples = [Example.of(each, refiner.plan(each), refiner.sight_words) for each in routes]
        return cls(train_follower(examples), refiner.sight_words)

    def lattices(self, route_map: RouteMap, sentences: Sequence[Sequence[str]]) -> list[Lattice]:
        tokens = (RouteWords.of(route_map, tuple(said), self.sight_words) for said in sentences)
        return [self.follower.lattice(route_map, each) for each in tokens]

    def follow(self, route_map: RouteMap, text: str, start: Stance) -> Stance:
        """Where the likeliest reading ends, however badly it fits."""
        lattices = self.lattices(route_map, list(map(words, sentences_of(text))))
        chances = endings(lattices, start_weights(self.follower.graph(route_map).moves, start))
        return route_map.stances[ranked_endings(chances)[0][0]]

    def save(self, path: Path) -> None:
        follower = self.follower
        names = {"features": list(follower.features), "columns": list(follower.columns)}
        arrays = {"weights": follower.weights.astype(np.float16)}
        save_model(
            path, KIND, arrays, names | {"sight_words": self.sight_words, "taught": self.taught}
        )

    @classmethod
    def load(cls, path: Path) -> "RouteModel":
        arrays, details = load_model(path, KIND)
        features, columns = (
            {name: number for number, name in enumerate(details[key])}
            for key in ("features", "columns")
        )
        follower = Follower(features, columns, arrays["weights"].astype(np.float32))
        return cls(follower, details["sight_words"], details.get("taught", {}))


def endings(lattices: Sequence[Lattice], chances: Array) -> Array:
    """The probability of each stance after some sentences, given that of each before them."""
    for lattice in lattices:
        chances = lattice.arrivals(chances / (lattice.fitness() + 1e-200) ** LOCALITY)
        chances /= chances.sum()
    return chances


def ranked_endings(chances: Array) -> list[tuple[int, float]]:
    """The likeliest stance at each place, with the probability of that place."""
    table = chances.reshape(-1, 4)
    order = np.argsort(-table.sum(axis=1), kind="stable")
    return [(4 * place + table[place].argmax(), float(table[place].sum())) for place in order]


def trained_path(world: World, options: Options) -> Path:
    return world_folder(world, options) / f"{KIND}.safetensors"


def load_route_model(world: World, options: Options) -> RouteModel:
    """Training takes minutes, so a model that the routes now contradict is refused instead."""
    trained = trained_path(world, options)
    if not trained.exists():
        return RouteModel.load(SHIPPED_ROUTES)
    model = RouteModel.load(trained)
    for said, ways in digests(world).items():
        if not set(model.taught.get(said, ways)) <= set(ways):
            raise InputError(
                f"{world.folder}/{ROUTES}: the actions for '{said.partition(' (')[0]}' have "
                f"changed since training. Run `train --routes` again, or delete {trained}"
            )
    return model


def digests(world: World) -> dict[str, list[str]]:
    """For each instruction and state in the world's routes, a digest of each row's actions."""
    path, found = world.folder and world.folder / ROUTES, dict[str, list[str]]()
    for _, row in read_rows(path, Row) if path and path.exists() else ():
        actions = " ".join(words(" ".join(row.actions).lower()))
        found.setdefault(" ".join(row.key), []).append(
            hashlib.sha256(actions.encode()).hexdigest()[:8]
        )
    return found
