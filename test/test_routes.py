"""Route instructions: the poster's method, and following them in the corridors."""

import json
import math
import shutil

import numpy as np
import pytest
from PIL import Image

from benchmarks.sail_data import credit
from lang_grounding import Pipeline, load_world
from lang_grounding.cli.main import main
from lang_grounding.inference.routes.follower import start_weights
from lang_grounding.inference.routes.lexicon import SMOOTHING, learn_lexicon, refine
from lang_grounding.inference.routes.model import SHIPPED_ROUTES, RouteModel, own_routes
from lang_grounding.inference.routes.plans import PlanNode, basic_plan, landmarks_plan, show_plan
from lang_grounding.world.geometry import heading_yaws
from lang_grounding.world.observation import update
from lang_grounding.world.route_map import Stance, route_map_of, stance_of
from lang_grounding.world.world import BUNDLED

NORTH, EAST, SOUTH, WEST = range(4)


@pytest.fixture(scope="module")
def corridors():
    return load_world("corridors")


@pytest.fixture(scope="module")
def walker(corridors):
    return Pipeline(corridors)


def node(action, **arguments):
    return PlanNode(action, frozenset(arguments.items()))


def test_the_basic_and_the_landmarks_plan(corridors):
    path = [Stance("junction_8", EAST), Stance("junction_9", EAST), Stance("junction_9", NORTH)]
    assert show_plan(basic_plan(path)) == "Travel(steps: 1), Turn(to: left)"
    assert show_plan(landmarks_plan(route_map_of(corridors), path)) == (
        "Travel(steps: 1), Verify(at: sofa, side: green_carpet), Turn(to: left), Verify(back: wall,"
        " front: clock, front: green_carpet, left: entrance, left: lamp)"
    )


def test_a_meaning_is_an_intersection_and_refinement_drops_the_rest():
    def plan(side, sight):
        return node("Turn", to=side), node("Verify", front=sight)

    examples = [(("port",), plan("left", f"thing{n}")) for n in range(20)]
    examples += [(("starboard",), plan("right", f"thing{n}")) for n in range(20)]
    lexicon = learn_lexicon(examples)
    assert lexicon["port",][0] == (pytest.approx(20 / (20 + SMOOTHING)), (node("Turn", to="left"),))
    assert refine(lexicon, ("port",), plan("left", "sofa"), ["sofa"]) == (node("Turn", to="left"),)
    assert all(len(e.meaning) == 1 for e in learn_lexicon(examples, links=False)["port",])


def test_the_scorer_keeps_order():
    turn, travel = node("Turn", to="left"), node("Travel", steps="2")
    assert credit((turn, travel), (turn, node("Travel"))) == 3
    assert credit((turn, travel), (travel, turn)) == 2


def test_the_sum_over_readings_is_that_of_listing_them(corridors):
    route_map = route_map_of(corridors)
    lattice = RouteModel.load(SHIPPED_ROUTES).lattices(route_map, [["left"]])[0]
    lattice.fits, lattice.opens = lattice.fits[:3], lattice.opens[:3]
    moves, first = lattice.graph.moves, Stance("junction_8", EAST)
    readings = [(None, moves.number[first], 1.0)]
    for fits, opens in zip(lattice.fits, lattice.opens, strict=True):
        readings = [(m, at, w * fits[m]) for m, at, w in readings if m is not None] + [
            (m, moves.ends[m], w * opens[m] * fits[m])
            for _, at, w in readings
            for m in np.flatnonzero(moves.starts == at)
        ]
    listed = np.bincount([r[1] for r in readings], [r[2] for r in readings], len(moves.number))
    summed = lattice.arrivals(start_weights(moves, first))
    assert summed / summed.sum() == pytest.approx(listed / listed.sum())


@pytest.mark.parametrize(
    ("text", "end"),
    [
        ("Turn left at the sofa and go to the end of the hall", ("junction_3", NORTH)),
        ("go forward two steps, then turn right", ("junction_8", SOUTH)),
        (
            "Walk to the lamp. Turn right. Keep going until you hit the wall.",
            ("junction_14", SOUTH),
        ),
        ("go past the lamp, turn right, then go to the kitchen", ("kitchen", EAST)),
        ("go to the library, then face west and walk to the plant", ("junction_1", WEST)),
        ("take the parcel to the office", ("office", WEST)),
    ],
)
def test_routes_and_goals(walker, text, end):
    run = walker.run(text)
    assert (run.status, stance_of(run.worlds[-1])) == ("ok", end)


def test_the_way_is_kept_even_if_it_is_longer(walker):
    run = walker.run("Turn left at the sofa. At the clock, turn left. Walk to the plant.")
    assert "junction_9" in {stance_of(world).place for world in run.worlds}
    assert stance_of(run.worlds[-1]).place == "junction_1"
    assert run.goal.partial


def test_an_unknown_heading_is_settled_by_the_map(walker, corridors):
    lost = update(corridors, remove_facts=["(facing robot1 east)"])
    assert stance_of(walker.run("walk to the sofa", lost).worlds[-1]) == ("junction_9", EAST)


@pytest.mark.parametrize(
    ("text", "status", "named"),
    [
        ("turn right at the lamp, then go forward nine steps", "unreachable", "nine steps"),
        ("go forward one step and turn left at the piano", "unknown_object", "piano"),
        ("go to the lamp but do not turn left", "unsupported", "do not turn left"),
        ("paint the sofa", "unsupported", "paint"),
    ],
)
def test_a_route_that_does_not_fit_is_refused_by_its_step(walker, text, status, named):
    run = walker.run(text)
    assert (run.status, named in run.message, run.actions) == (status, True, ())


def test_another_sites_landmarks_need_no_training(tmp_path):
    site = shutil.copytree(BUNDLED / "corridors", tmp_path / "site")
    (site / "routes.jsonl").unlink()
    for file in (site / "problem.pddl", site / "world.yaml"):
        file.write_text(file.read_text().replace("sofa", "Aquarium"))
    run = Pipeline(load_world(site)).run("turn left at the aquarium")
    assert stance_of(run.worlds[-1]) == ("junction_9", NORTH)


def test_a_sites_own_words_are_learned(corridors):
    routes = own_routes(corridors)[::4]
    routes = [type(r)(r.text.replace("left", "larboard"), r.route_map, r.path) for r in routes]
    model, start = RouteModel.train(routes), Stance("junction_8", EAST)
    assert model.follow(routes[0].route_map, "turn larboard", start) == ("junction_8", NORTH)


def test_headings_have_the_angles_of_the_poses(corridors):
    yaws = heading_yaws(corridors)
    assert [math.cos(yaws["east"]), math.sin(yaws["north"])] == pytest.approx([1, 1])


def test_the_lexicon_is_listed_and_the_route_drawn(tmp_path, capsys):
    assert main(["words", "--routes", "--world", "corridors"]) == 0
    lines = [line.split(maxsplit=2)[1:] for line in capsys.readouterr().out.splitlines()]
    assert any(word == "left" and "Turn(to: left)" in meaning for word, meaning in lines)
    picture = tmp_path / "route.gif"
    run = ["run", "--world", "corridors", "--json", "--render", str(picture), "walk to the sofa"]
    assert main(run) == 0
    assert Image.open(picture).n_frames == len(json.loads(capsys.readouterr().out)["actions"]) + 1
