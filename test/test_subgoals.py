"""Subgoals by regression and from a manual, in the assembly world."""

import shutil
import threading
from pathlib import Path

import numpy as np
import pytest
from support import achieves

from lang_grounding import Options, Pipeline, Refusal, load_world
from lang_grounding.cli.main import main
from lang_grounding.planner.engines import Budget
from lang_grounding.planner.planning import Planner
from lang_grounding.planner.progress import ParsedSubgoal
from lang_grounding.planner.subgoals.manual import read_manual
from lang_grounding.planner.subgoals.model import ManualModel, load_manual_model
from lang_grounding.planner.subgoals.policy import FEATURES, RATE, Policy
from lang_grounding.planner.subgoals.products import Need, products_of
from lang_grounding.planner.subgoals.regression import Regression
from lang_grounding.planner.subgoals.relations import RelationModel
from lang_grounding.planner.subgoals.search import Failure, Search, impatient, remembering
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.world.expressions import parse, show
from lang_grounding.world.world import BUNDLED

FOLDER = BUNDLED / "assembly"
BOOKSHELF = "(>= (stock bookshelf) 1)"


def stock(name):
    return ("stock", name)


@pytest.fixture(scope="module")
def shop():
    return load_world("assembly")


def test_a_bookshelf_is_built_and_each_subgoal_cites_the_manual(shop):
    run = Pipeline(shop, Options(planning_timeout=20.0)).run("Build a bookshelf")
    assert run.status == "ok"
    assert achieves(run.actions, BOOKSHELF, folder=FOLDER)
    assert any('mallet (1). The manual says: "The mallet is needed' in news for news in run.news)


def test_regression_counts_what_is_used_up_and_keeps_tools(shop):
    needs = Regression().suggest(shop, parse("(>= (stock crate) 2)"), [], Budget.of(60))
    made = [product[1] for product, _ in needs]
    assert [made.count(name) for name in ("log", "saw", "screw", "crate")] == [2, 1, 2, 2]
    assert needs[-1] == Need(stock("crate"), 2)


def test_regression_works_on_facts(make_world):
    steps = " ".join(
        f"(:action make{n} :parameters () :precondition (has p{n - 1}) :effect (has p{n}))"
        for n in (1, 2, 3)
    )
    domain = f"(define (domain d) (:constants p0 p1 p2 p3) (:predicates (has ?p)) {steps})"
    world = load_world(make_world(domain, "(define (problem p) (:domain d) (:init (has p0)))"))
    needs = Regression().suggest(world, ("has", "p3"), [], Budget.of(60))
    assert [need.product[1] for need in needs] == ["p1", "p2", "p3"]


def test_prohibitions_hold_through_subgoals(shop):
    stage = ParsedSubgoal(parse(BOOKSHELF), keep=(parse("(not (robot_at robot1 lathe_corner))"),))
    with pytest.raises(Refusal):  # dowels need the lathe
        Planner("kairos", Budget.of(3), (), Sequencer(None, Regression())).plan(shop, [stage])


def test_a_stop_ends_the_search(shop):
    signal = threading.Event()
    threading.Timer(0.3, signal.set).start()
    planner = Planner("kairos", Budget.of(3_600, signal), (), Sequencer.of(shop, Options()))
    with pytest.raises(Refusal, match="I stopped"):
        planner.plan(shop, [ParsedSubgoal(parse(BOOKSHELF))])


def test_wrong_advice_is_backtracked_and_never_trusted(shop):
    """The planner here manages only what is at most four steps away."""
    planner = Planner("kairos", Budget.of(60))

    def attempt(world, stage):
        steps = planner.attempt(1.0, world, stage)
        return steps if isinstance(steps, Failure) or len(steps) <= 4 else Failure.TOO_FAR

    class Adviser:
        advice = iter([[Need(stock("stool"))], [], [Need(stock("log")), Need(stock("saw"))]])

        def suggest(self, *_):
            return next(self.advice)

    search = Search(shop, Adviser(), attempt, planner.budget)
    assert search.reach(ParsedSubgoal(parse("(>= (stock plank) 1)")))
    assert [leg.need for leg in search.legs] == [Need(stock("log")), Need(stock("saw")), None]
    steps = [show(step) for leg in search.legs for step in leg.steps]
    assert achieves(steps, "(>= (stock plank) 1)", folder=FOLDER)


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_manual_is_linked_by_names_plurals_and_aliases(shop, ending):
    text = "A BOOKCASE needs two shelves\nand side-panels.\n\n- Panels need dowels\n- Tea is nice"
    sentences = read_manual(text.replace("\n", ending), shop)
    assert [[n.products[0][1] for n in each.namings] for each in sentences] == [
        ["bookshelf", "shelf", "side_panel"],
        ["side_panel", "dowel"],
        [],
    ]


def test_relations_learned_from_feedback_carry_over_to_new_sentences(shop):
    text = "A shelf is made from planks. A leg is made from battens. A frame is made from dowels."
    model, rng = RelationModel(read_manual(text, shop)), np.random.default_rng(0)
    pairs = [(stock("plank"), stock("shelf")), (stock("batten"), stock("leg"))]
    for _ in range(30):
        model.update(dict.fromkeys(pairs, True) | {pair[::-1]: False for pair in pairs}, rng)
    relations = model.relations()
    assert relations[stock("dowel"), stock("frame")] > 0.8
    assert relations[stock("frame"), stock("dowel")] < 0.2


def test_a_reward_makes_a_sequence_likelier(shop):
    def share(policy):
        drawn = [policy.predict(shop, parse(BOOKSHELF), []).sequence for _ in range(100)]
        return sum(each[-1].product == stock("frame") for each in drawn)

    policy = Policy({(stock("frame"), stock("bookshelf")): 1.0}, {}, np.zeros(len(FEATURES)))
    before, start = share(policy), policy.theta
    for _ in range(300):
        prediction = policy.predict(shop, parse(BOOKSHELF), [])
        if prediction.sequence[-1].product == stock("frame"):
            start = policy.theta
            policy.update(prediction, 1.0)
            assert policy.theta == pytest.approx(start + RATE * prediction.gradient)
    assert share(policy) > before + 30


def test_a_plan_shows_what_each_product_needed(shop):
    names = ["fetch robot1 log timber_yard", "load robot1 log slot_a", "saw_plank robot1"]
    world = shop.with_state(shop.state.facts, shop.state.value_of | {stock("saw"): 1.0})
    makings = list(products_of(shop).makings(world, [tuple(name.split()) for name in names]))
    assert makings[-1] == (stock("plank"), {stock("log"): 1.0, stock("saw"): 0.0})


def test_training_resumes_and_the_model_outlives_an_edit(tmp_path, capsys):
    site = shutil.copytree(FOLDER, tmp_path / "shop")
    options = Options(data_dir=str(tmp_path))
    train = ["train", "--manual", "--world", str(site), "--data-dir", str(tmp_path)]
    for rounds in ("1", "2"):
        assert main([*train, "--planning-timeout", "1", "--epochs", rounds]) == 0
    assert "1 rounds done before.\nRound 2" in capsys.readouterr().out
    (site / "manual.txt").write_text("A stool is made from legs.")
    model = load_manual_model(load_world(site), options)
    assert (model.rounds, model.policy.experience.inputs[stock("log")]) == (2, {})


def test_a_manual_model_of_format_1_opens(shop):
    model = ManualModel(read_manual("A shelf is made from planks.", shop))
    model.restore(Path(__file__).parent / "fixtures/format_1/manual.safetensors")
    assert model.policy.experience.inputs[stock("plank")] == {stock("log"): 1, stock("saw"): 0}
    assert model.policy.relations[stock("plank"), stock("shelf")] > 0.5


def test_what_was_too_far_is_not_tried_again_from_the_same_stock(shop):
    calls = []

    def attempt(world, stage):
        calls.append(world)
        return Failure.TOO_FAR

    remembered, products = remembering(attempt), products_of(shop)
    stock = next(filter(products.is_stock, products.thing_of))
    stage = ParsedSubgoal(products.condition(Need(stock, 99)))
    richer = shop.with_state(shop.state.facts, shop.state.value_of | {stock: 50.0})
    assert {remembered(world, stage) for world in (shop, shop, richer)} == {Failure.TOO_FAR}
    assert calls == [shop, richer]


def test_calls_get_less_time_once_answers_prove_quick(shop):
    limits = []

    def attempt(seconds, world, stage):
        limits.append(seconds)
        return Failure.TOO_FAR if len(limits) < 3 else []

    hurried = impatient(attempt, 3000.0)
    for _ in range(6):
        hurried(shop, ParsedSubgoal(parse(BOOKSHELF)))
    assert limits == [3000.0] * 5 + [1000.0]
