"""The queue, the dialogue and stop words, without ROS."""

import time

import pytest
from front import Front

from lang_grounding import Options
from lang_grounding.base.status import Status
from lang_grounding.goal.goal import Choice, Goal
from lang_grounding.intake.dialogue import Dialogue
from lang_grounding.intake.queue import MAX_QUEUED
from lang_grounding.spans.command import Command
from lang_grounding.spans.stopping import is_stop


@pytest.mark.parametrize(
    "text",
    [
        "stop",
        "STOP!!",
        "whoa whoa, hold on",
        "please stop moving now",
        "don\u2019t move",
        "cancel that",
        "DON'T MOVE",
    ],
)
def test_stops(text):
    assert is_stop(text)


@pytest.mark.parametrize(
    "text",
    [
        "stop at the door",
        "The conveyor is jammed. Stop it!",
        "don't stop",
        "wait in the hall",
        "",
        "stop " * 39 + "x",
    ],
)
def test_not_stops(text):
    assert not is_stop(text)


@pytest.mark.parametrize(
    ("answer", "mug"),
    [
        ("the blue one", "mug_2"),
        ("red", "mug_1"),
        ("the one in the study", "mug_1"),
        ("mug two", "mug_2"),
    ],
)
def test_answers_to_which(pipeline, answer, mug):
    front = Front(pipeline)
    assert front.say("pick up the mug and put it on the sofa").status == "ambiguous"
    front.say(answer)
    assert front.goals[0].pddl_goal == f"(item_at {mug} sofa)"


def test_an_answer_by_its_place_in_the_question(pipeline):
    front = Front(pipeline)
    question = front.say("pick up the book").message
    front.say("the second")
    assert question.endswith(
        f"or {front.goals[0].subgoals[0].description.removeprefix('pick up ')}?"
    )


def test_a_question_can_be_dropped_or_ignored(pipeline):
    front = Front(pipeline)
    front.say("pick up the mug")
    assert front.say("never mind").status == "cancelled"
    front.say("pick up the mug")
    front.say("go to the study")
    assert [goal.pddl_goal for goal in front.goals] == ["(robot_in robot1 study)"]


@pytest.mark.parametrize(("answer", "moves"), [("yes please", 1), ("no", 0), ("stop", 0)])
def test_confirm_waits_for_yes(pipeline, answer, moves):
    front = Front(pipeline, confirm=True)
    assert (front.say("go to the study").status, front.goals) == ("needs_confirmation", [])
    front.say(answer)
    assert len(front.goals) == moves


@pytest.mark.parametrize(
    ("policy", "first", "second"),
    [("queue", "ok", "ok"), ("replace", "cancelled", "ok"), ("refuse", "ok", "busy")],
)
def test_a_command_during_another(pipeline, policy, first, second):
    front = Front(pipeline, when_busy=policy)
    front.say("go to the study")
    front.say("go to the kitchen")
    assert (len(front.goals), front.orders.count("halt")) == (1, policy == "replace")
    front.finish(Status(first))
    front.finish()
    assert dict(front.finals()) == {"go to the study": first, "go to the kitchen": second}
    assert len(front.finals()) == 2


def test_it_means_nothing_after_a_refused_command(pipeline):
    front = Front(pipeline)
    front.say("pick up the towel")
    front.finish()
    assert front.say("pick up the trombone").status == "unknown_object"
    assert front.say("put it in the sink").status != "ok"


def test_an_answer_never_picks_the_opposite():
    dialogue, off = (
        Dialogue(Options()),
        Choice("1:off", "switch off the lamp", ("switch", "off", "lamp")),
    )
    dialogue.answer(Goal(Command("lamp"), Status.AMBIGUOUS, "?", choices=(off,)))
    assert dialogue.hear(Command("switch on the lamp"), time.monotonic()).choices == ()


def test_speech_from_before_a_stop_is_dropped(pipeline):
    front, earlier = Front(pipeline), time.monotonic()
    front.say("stop")
    assert (front.say("go to the study", given_at=earlier).status, front.goals) == ("cancelled", [])


def test_the_queue_is_bounded_and_held_commands_are_answered(pipeline):
    front = Front(pipeline, startup_timeout=0.0)
    front.desk.check("The goal node is not running.")
    for _ in range(MAX_QUEUED + 2):
        front.say("go to the study")
    front.desk.check("The goal node is not running.")
    assert [status for _, status in front.finals()] == ["busy"] + ["failed"] * (MAX_QUEUED + 1)


def test_a_long_wait_behind_a_task_does_not_count_against_an_outage(pipeline):
    front = Front(pipeline, startup_timeout=0.5)
    front.say("go to the study")
    front.say("go to the kitchen")
    time.sleep(0.6)
    front.desk.check("")
    front.desk.check("The goal node is not running.")
    front.finish()
    front.desk.check("The goal node is not running.")
    assert [status for _, status in front.finals()] == ["ok"]
