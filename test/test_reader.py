"""What the default reader understands on a site that it has never seen."""

import numpy as np
import pytest

from lang_grounding import Options, Pipeline, load_world
from lang_grounding.inference.lifted import Grounding, lifted_tasks
from lang_grounding.inference.models import untrained_model
from lang_grounding.inference.reader.catalogue import INSIDE, NEAR
from lang_grounding.inference.reader.links import Links
from lang_grounding.inference.reader.reading import Reader
from lang_grounding.inference.reader.scene import scene_of
from lang_grounding.inference.reader.spelling import Likeness, Speller
from lang_grounding.inference.reader.wordings import Hint, Wording, words_of
from lang_grounding.inference.tasks import Reward, pooled
from lang_grounding.spans.command import Command
from lang_grounding.spans.extraction import Extractor
from lang_grounding.world.expressions import conjuncts, parse, show

DOMAIN = """(define (domain mill) (:requirements :typing :fluents :negative-preconditions)
  (:types robot room floor bench person fan load - object  sack drum - load)
  (:predicates (at ?r - robot ?p - room) (door ?a ?b - room) (on_floor ?p - room ?f - floor)
    (stands_in ?b - bench ?p - room) (person_in ?h - person ?p - room) (free ?r - robot)
    (lies_on ?l - load ?b - bench) (holding ?r - robot ?l - load) (has ?h - person ?l - load)
    (fitted_in ?f - fan ?p - room) (running ?f - fan) (left_of ?a ?b - load) (torn ?l - load))
  (:functions (weight ?l - load) (temperature ?p - room))
  (:action drive :parameters (?r - robot ?a ?b - room) :precondition (and (at ?r ?a) (door ?a ?b))
    :effect (and (not (at ?r ?a)) (at ?r ?b)))
  (:action pick_up :parameters (?r - robot ?l - load ?b - bench ?p - room)
    :precondition (and (at ?r ?p) (stands_in ?b ?p) (lies_on ?l ?b) (free ?r))
    :effect (and (holding ?r ?l) (not (lies_on ?l ?b)) (not (free ?r))))
  (:action put_down :parameters (?r - robot ?l - load ?b - bench ?p - room)
    :precondition (and (at ?r ?p) (stands_in ?b ?p) (holding ?r ?l))
    :effect (and (lies_on ?l ?b) (free ?r) (not (holding ?r ?l))))
  (:action hand_over :parameters (?r - robot ?l - load ?h - person ?p - room)
    :precondition (and (at ?r ?p) (person_in ?h ?p) (holding ?r ?l))
    :effect (and (has ?h ?l) (free ?r) (not (holding ?r ?l))))
  (:action switch_on :parameters (?f - fan) :precondition (and) :effect (running ?f))
  (:action switch_off :parameters (?f - fan) :precondition (and) :effect (not (running ?f)))
  (:action raise_temperature :parameters (?p - room) :precondition (and)
    :effect (increase (temperature ?p) 1))
  (:action lower_temperature :parameters (?p - room) :precondition (and)
    :effect (decrease (temperature ?p) 1))
  (:action ring_bell :parameters (?r - robot) :precondition (and) :effect (and)))"""
PROBLEM = """(define (problem p) (:domain mill)
  (:objects otto ida - robot yard store loft - room ground_floor top_floor - floor
    scales rack hoist - bench nora piet - person fan_1 fan_2 fan_3 fan_4 - fan
    sack_1 sack_2 sack_3 - sack oil_drum - drum)
  (:init (at otto yard) (at ida loft) (free otto) (free ida)
    (door yard store) (door store yard) (door store loft) (door loft store)
    (on_floor yard ground_floor) (on_floor store ground_floor) (on_floor loft top_floor)
    (stands_in scales yard) (stands_in rack store) (stands_in hoist loft)
    (person_in nora yard) (person_in piet loft)
    (fitted_in fan_1 yard) (fitted_in fan_2 store) (fitted_in fan_3 loft) (fitted_in fan_4 loft)
    (lies_on sack_1 rack) (lies_on sack_2 rack) (lies_on sack_3 scales) (lies_on oil_drum rack)
    (left_of sack_2 oil_drum) (torn sack_1)
    (= (weight sack_1) 25) (= (weight sack_2) 10) (= (weight sack_3) 40) (= (weight oil_drum) 90)
    (= (temperature yard) 12) (= (temperature store) 15) (= (temperature loft) 18))
  (:goal (and)))"""


@pytest.fixture(scope="module")
def mill(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mill")
    (folder / "domain.pddl").write_text(DOMAIN)
    (folder / "problem.pddl").write_text(PROBLEM)
    (folder / "world.yaml").write_text("speaker: nora")
    return Pipeline(load_world(folder))


def running(*numbers):
    return [f"(running fan_{number})" for number in numbers]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("switch on all the fans except fan 2", running(1, 3, 4)),
        ("switch on fans one through three", running(1, 2, 3)),
        ("switch on fans 1 and 4", running(1, 4)),
        ("switch on the fans on the top floor", running(3, 4)),
        ("switch on the fan in the store", running(2)),
        ("pick up the heaviest sack", ["(holding otto sack_3)"]),
        ("pick up the sack to the left of the oil drum", ["(holding otto sack_2)"]),
        ("pick up the sack in the yard", ["(holding otto sack_3)"]),
        (
            "put the two lightest sacks on the hoist",
            ["(lies_on sack_1 hoist)", "(lies_on sack_2 hoist)"],
        ),
        ("put another sack on the rack", ["(lies_on sack_3 rack)"]),
        ("give the torn sack to Piet", ["(has piet sack_1)"]),
        ("bring me the oil drum", ["(has nora oil_drum)"]),
        ("set the temperature in the loft to 16", ["(= (temperature loft) 16)"]),
        ("raise the temperature in the store by three degrees", ["(= (temperature store) 18)"]),
        ("lower the temperature in the store by three degrees", ["(= (temperature store) 12)"]),
        ("go to the loft and come back", ["(at otto yard)"]),
        ("Ida, go to the store", ["(at ida store)"]),
    ],
)
def test_the_goal_is_what_was_described(mill, text, parts):
    run = mill.run(text)
    assert run.status == "ok", run.message
    assert sorted(map(show, conjuncts(parse(run.goal.pddl_goal)))) == parts


def test_a_step_is_repeated_as_often_as_asked(mill):
    assert mill.run("ring the bell three times").actions == ("(ring_bell otto)",) * 3


def test_a_round_visits_every_place(mill):
    assert mill.run("visit every room").actions[-1] == "(drive otto store loft)"


def test_a_pronoun_may_stand_for_the_things_of_the_command_before(mill):
    goal = mill.infer(Command("switch them on", context=("fan_1", "fan_3")))
    assert goal.pddl_goal == "(and (running fan_1) (running fan_3))"


@pytest.mark.parametrize(
    ("text", "status", "blamed"),
    [
        ("take sack 1 and the ladder to the hoist", "unknown_object", "'the ladder'"),
        ("take the oil drum from the scales to the hoist", "unknown_object", "from the scales"),
        ("switch on fan 7", "unknown_object", "'fan 7'"),
        ("switch on fans 2 through 6", "unknown_object", "fans 2 through 6"),
        ("switch on the fan in the cellar", "unknown_object", "the cellar"),
        ("switch on all the fans except fan 9", "unknown_object", "fan 9"),
        ("paint the oil drum", "unsupported", "'paint the oil drum'"),
        ("switch on the fan in the loft", "ambiguous", "fan 3"),
    ],
)
def test_a_refusal_blames_the_right_words(mill, text, status, blamed):
    run = mill.run(text)
    assert (run.status, run.actions) == (status, ()), run.message
    assert blamed in run.message


def test_a_task_that_any_robot_could_do_is_not_given_to_another_by_name(mill):
    run = mill.run("Ida, switch on fan 1")
    assert (run.status, run.actions) == ("not_a_command", ())


def test_the_thresholds_decide_whether_it_asks(mill):
    text = "pick up the sack on the rack"
    ranked = mill.infer(text).tasks
    assert {task.name for task in ranked[:2]} == {"holding(otto, sack_1)", "holding(otto, sack_2)"}
    assert sum(task.probability for task in ranked) <= 1
    assert mill.infer(text).status == "ambiguous"
    rash = Pipeline(mill.world, Options(min_confidence=0, min_margin=0))
    assert rash.infer(text).status == "ok"


@pytest.mark.parametrize("text", ["get the sack", "bring me the trombone", "switch on fan 2"])
def test_readings_and_refusals_share_a_probability_of_one(mill, text):
    model, spans = untrained_model(Options.encoder), Extractor(Options()).extract(Command(text))
    reader = Reader(Links(model.linker, mill.world, spans))
    alternatives = reader.alternatives(spans.spans[0])
    chances = model.ranker.chances([each.proposal.features for each in alternatives])
    still = [p for p, each in zip(chances, alternatives, strict=True) if not each.proposal.reward]
    rewards = model.posteriors(mill.world, spans)[1].rewards
    assert sum(rewards.values()) + sum(still) == pytest.approx(1, abs=0.02)


def test_the_best_reward_gains_from_those_that_it_would_meet(mill):
    holding = next(task for task in lifted_tasks(mill.world) if task.name == "holding")
    one, two = (Grounding(holding, ("otto", sack)) for sack in ("sack_1", "sack_2"))
    either, first, second = Reward((one, two), any=True), Reward((one,)), Reward((two,))
    assert list(pooled({first: 0.2, either: 0.6, second: 0.2}).values()) == pytest.approx(
        [0.8, 0.1, 0.1]
    )
    assert pooled({first: 0.5, either: 0.25, second: 0.25}) == {
        first: 0.75,
        second: 0.25,
        either: 0,
    }


def test_things_are_in_what_their_holders_are_in(mill):
    scene = scene_of(mill.world)

    def related(relation, anchor):
        found = scene.related(relation, scene.catalogue.mask([anchor]).astype(float))
        return {scene.catalogue.objects[number] for number in np.flatnonzero(found)}

    assert related(INSIDE, "top_floor") == {"loft", "hoist", "piet", "ida", "fan_3", "fan_4"}
    assert related(INSIDE, "oil_drum") == set()  # left of it is not in it
    assert {"sack_1", "rack", "fan_2"} <= related(NEAR, "oil_drum")
    assert "sack_3" not in related(NEAR, "oil_drum")


@pytest.mark.parametrize(
    ("said", "name", "likeness"),
    [
        ("pumps", "Pump", Likeness.SAME),
        ("one hundred and one", "101", Likeness.SAME),
        ("twelve", "13", Likeness.OTHER_NUMBER),
        ("hair dryer", "hairdryer", Likeness.JOINED),
        ("T.V.", "tv", Likeness.JOINED),
        ("waypoint", "wp", Likeness.SKELETON),
        ("kitchn", "kitchen", Likeness.TYPO),
        ("cafe\u0301", "caf\u00e9", Likeness.SAME),
    ],
)
def test_spelling(said, name, likeness):
    speller = Speller([Wording.of(Hint.NAME, name)], lambda word: False)
    assert speller.likeness([word.key for word in words_of(said)])[0, 0] == likeness


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("switch on fan 1 or 3", "(or (running fan_1) (running fan_3))"),
        ("switch on the fans that are not in the yard and not in the loft", "(running fan_2)"),
        ("pick up the oil drum, not the torn sack", "(holding otto oil_drum)"),
    ],
)
def test_a_reading_that_acts_keeps_its_connectives(mill, text, goal):
    found = mill.infer(text)
    assert found.pddl_goal == goal or not found.status.is_success, found.message


@pytest.mark.parametrize(
    "text",
    [
        "raise the temperature in the loft by a third",
        "raise the temperature in the loft by 2, twice",
        "ring the bell several times",
        "ring the bell zero times",
        "put zero sacks on the hoist",
        "pick up the nearest 0.5 sacks",
        f"set the temperature in the loft to {'9' * 400}",
        "pick up the sack" + " by the drum" * 20,
    ],
    ids=lambda text: text[:50],
)
def test_what_cannot_be_counted_moves_nothing(mill, text):
    run = mill.run(text)
    assert (run.actions, run.status.is_success) == ((), False), run.message


def test_a_condition_about_any_of_several_looks_at_them_all(mill):
    world = mill.run("switch on fan 3").worlds[-1]
    assert mill.run("if any fan is running, go to the store", world).actions


@pytest.mark.parametrize(("text", "level"), [("make 1 stool", 2), ("make 3 stools", 4)])
def test_a_recipe_that_uses_up_one_stock_raises_another(make_world, text, level):
    domain = """(define (domain shop) (:requirements :typing :fluents) (:types thing)
      (:constants plank stool - thing) (:functions (available ?t - thing))
      (:action craft_stool :parameters () :precondition (>= (available plank) 2)
        :effect (and (increase (available stool) 1) (decrease (available plank) 2))))"""
    problem = """(define (problem p) (:domain shop)
      (:init (= (available plank) 9) (= (available stool) 1)) (:goal (and)))"""
    goal = Pipeline(load_world(make_world(domain, problem))).infer(text)
    assert goal.pddl_goal == f"(>= (available stool) {level})", goal.message


def test_two_places_said_together_are_not_taken_for_one(mill):
    run = mill.run("go to store loft")
    assert run.actions in ((), ("(drive otto yard store)", "(drive otto store loft)"))
