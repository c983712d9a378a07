"""Training the route model on a site's routes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from lang_grounding.base.options import Options
from lang_grounding.base.status import InputError
from lang_grounding.inference.routes import model as routes
from lang_grounding.inference.routes.plans import Route
from lang_grounding.learning.training.comparison import Comparison, Training, may_install, spread
from lang_grounding.world.folder import ROUTES
from lang_grounding.world.world import World, load_world

MAX_CHECKED, NOISE = 200, 0.03


def train_routes(world: World, options: Options, force: bool) -> Training:
    """The bundled routes are learned too, so that a few of a site's own are enough."""
    own, bundled = routes.own_routes(world), load_world("corridors")
    if not own:
        raise InputError(f"{world.folder}: there are no routes in {ROUTES}")
    others = routes.own_routes(bundled) if world.folder != bundled.folder else []
    taught = routes.digests(world)
    model, path = (
        routes.RouteModel.train(own + others, augment=True),
        routes.trained_path(world, options),
    )
    in_use = routes.RouteModel.load(routes.SHIPPED_ROUTES)
    with suppress(InputError):  # it may be damaged, or at odds with the routes
        in_use = routes.load_route_model(world, options)
    comparisons = []
    for what, rows in (("this site's routes followed", own), ("bundled routes followed", others)):
        if checked := spread(rows, MAX_CHECKED):
            old, new = (_followed(each, checked) for each in (in_use, model))
            comparisons.append(Comparison(what, len(checked), old, new, int(NOISE * len(checked))))
    if installed := may_install(comparisons, force):
        replace(model, taught=taught).save(path)
    return Training(path, comparisons, installed)


def _followed(model: routes.RouteModel, checked: Sequence[Route]) -> int:
    ends = ((model.follow(r.route_map, r.text, r.path[0]), r.path[-1]) for r in checked)
    return sum(
        reached == wanted or (reached.place == wanted.place != route.path[0].place)
        for route, (reached, wanted) in zip(checked, ends, strict=True)
    )
