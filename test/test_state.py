"""Reports, updates and the saved state."""

from dataclasses import replace

import pytest

from lang_grounding import Options, Refusal, load_world
from lang_grounding.planner.belief import SentStep
from lang_grounding.planner.saved_state import Snapshot, StateFile, state_path
from lang_grounding.planner.unanswered import Unanswered
from lang_grounding.world.doubts import doubting, surely
from lang_grounding.world.expressions import parse, show
from lang_grounding.world.observation import Observation, describe, read_observation, update

SCHOOL = """(define (domain school) (:requirements :strips :typing :numeric-fluents)
  (:types room teacher) (:functions (charge))
  (:predicates (at ?r - room) (door ?a ?b - room) (sits ?t - teacher ?r - room)
    (may_use ?t - teacher ?r - room) (met ?t - teacher))
  (:action go :parameters (?a ?b - room) :precondition (and (at ?a) (door ?a ?b))
    :effect (and (not (at ?a)) (at ?b) (decrease (charge) 1)))
  (:action meet :parameters (?t - teacher ?r - room) :precondition (and (at ?r) (sits ?t ?r))
    :effect (met ?t)))"""
TERM = """(define (problem term) (:domain school) (:objects gym lab yard - room ida - teacher)
  (:init (at gym) (door gym lab) (door lab yard) (sits ida lab) (may_use ida lab)
    (may_use ida gym) (= (charge) 9)) (:goal (and)))"""


def changes(before, after):
    return set(map(show, before.facts - after.facts)), set(map(show, after.facts - before.facts))


def test_the_sound_parts_of_a_report_count(household):
    facts = ("(robot_in robot1 study)", "(item_at zebra desk)", "(dirty", "(light_on attic)")
    reading = read_observation(household, Observation(facts, ("shiny",), ("x - gizmo",)))
    assert changes(household, reading.world) == ({"(robot_in robot1 hall)"}, {facts[0]})
    assert len(reading.faults) == 5 and "zebra" in reading.faults[1]


def test_a_complete_report_that_lists_no_objects_keeps_those_it_names(household):
    reading = read_observation(household, replace(describe(household), objects=()))
    assert (reading.world.facts, reading.faults) == (household.facts, ())


def test_a_robot_in_an_unknown_place_is_not_surely_where_it_was(household):
    world = read_observation(household, Observation(("(robot_in robot1 garage)",))).world
    assert not surely(world, ("robot_in", "robot1", "hall"))


@pytest.mark.parametrize(
    ("told", "gone"),
    [
        (["(sits ida yard)"], {"(sits ida lab)"}),
        (["(sits ida yard)", "(sits ida lab)"], set()),
        (["(at yard)"], {"(at gym)"}),
        (["(door gym yard)"], set()),
        (["(may_use ida yard)"], set()),
    ],
)
def test_a_new_place_replaces_the_old_and_nothing_else(make_world, told, gone):
    world = load_world(make_world(SCHOOL, TERM))
    assert changes(world, update(world, add_facts=told)) == (gone, {told[0]})


def test_a_thing_is_in_one_room_or_in_the_hand(household):
    on_rack = {"(item_at keys shoe_rack)", "(item_in keys hall)"}
    on_desk = {"(item_at keys desk)", "(item_in keys study)"}
    moved = update(household, add_facts=["(item_at keys desk)"])
    assert changes(household, moved) == (on_rack, on_desk)
    held = update(household, add_facts=["(holding robot1 keys)"])
    assert changes(household, held) == (
        {*on_rack, "(hand_empty robot1)"},
        {"(holding robot1 keys)"},
    )
    assert update(held, add_facts=sorted(on_desk)).facts == moved.facts
    gone, come = changes(moved, update(moved, add_facts=["(stands_in desk kitchen)"]))
    assert ("(item_in keys study)" in gone, "(item_in keys kitchen)" in come) == (True, True)


@pytest.fixture
def saved(make_world, tmp_path):
    """A file with a robot that has gone to the lab, and has a step out."""
    initial = load_world(make_world(SCHOOL, TERM))
    world = update(initial.after(parse("(go gym lab)")), ["joe - teacher"], [], ["(sits joe gym)"])
    out = SentStep.of(world, world, parse("(go lab yard)"))
    snapshot = Snapshot(doubting(world, out.adds, out.deletes), 7, out)
    path = state_path(initial, Options(data_dir=str(tmp_path)), "/fleet/one")
    StateFile(path, initial).save(lambda: snapshot)
    return path, initial, snapshot


def test_a_saved_state_comes_back_whole(saved, tmp_path):
    path, initial, snapshot = saved
    loaded, faults = StateFile(path, initial).load()
    assert (describe(loaded.world), faults) == (describe(snapshot.world), [])
    assert (loaded.world.doubts, loaded.revision) == (snapshot.world.doubts, 7)
    assert loaded.out == snapshot.out
    assert state_path(initial, Options(data_dir=str(tmp_path)), "/fleet_one") != path


def test_edited_files_count_except_for_what_the_robot_has_changed(saved, make_world):
    edited = TERM.replace("(at gym)", "(at yard)").replace("(sits ida lab)", "(sits ida yard)")
    world = StateFile(saved[0], load_world(make_world(SCHOOL, edited))).load()[0].world
    places = {show(fact) for fact in world.facts if fact[0] in ("at", "sits")}
    assert (places, world.values) == (
        {"(at lab)", "(sits ida yard)", "(sits joe gym)"},
        {("charge",): 8},
    )


def test_what_no_longer_fits_is_named_and_the_place_is_not_assumed(saved, make_world):
    initial = load_world(make_world(SCHOOL, TERM.replace("lab", "studio")))
    loaded, faults = StateFile(saved[0], initial).load()
    assert "(at lab)" in faults
    assert not surely(loaded.world, ("at", "gym"))


def test_a_damaged_state_is_kept_and_refused(saved):
    path, initial, _ = saved
    path.write_text(path.read_text()[:40])
    with pytest.raises(Refusal, match="delete this file"):
        StateFile(path, initial).load()
    assert len(path.read_text()) == 40


def test_the_commands_of_a_lost_intake_are_those_without_a_final_answer():
    commands = Unanswered(beat_seconds=0.0)
    commands.answered("early")
    commands.list_only({"early": "", "done": "", "missed": "", "owed": "wave"})
    commands.answered("done")
    commands.list_only({"owed": "wave"})
    commands.intake_lives()
    commands.list_only({"of the new intake": ""})
    assert commands.take_over(restarted=True) == {"owed": "wave"}
    assert commands.take_over(restarted=False) == {"of the new intake": ""}
    assert commands.take_over(restarted=False) == {}


def test_a_command_is_not_read_as_needless_in_an_unsure_place(pipeline, household):
    hall, study = (("robot_in", "robot1", room) for room in ("hall", "study"))
    run = pipeline.run("return to the hall", doubting(household, [study], [hall]))
    assert (run.status, run.actions) == ("ok", ("(move robot1 study hall)",))
