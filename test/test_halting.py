"""What is said while the robot moves, and what counts as consent."""

import time

import pytest
from front import Front

from lang_grounding.base.status import NOT_STOPPED, Status
from lang_grounding.intake.queue import MAX_QUEUED
from lang_grounding.intake.transcription import addressed
from lang_grounding.spans.command import Command

ERRAND = "go to the bedroom"


@pytest.fixture
def moving(pipeline):
    front = Front(pipeline)
    front.say(ERRAND)
    front.orders.clear()
    return front


@pytest.mark.parametrize(
    "text",
    [
        "halt, the floor is wet there",
        "I really think you should stop",
        "Rex, stop",
        "no no no no",
        "not that way!",
        "do not enter the bedroom",
        "stooop",
        "stop the trolley",
        "stop, and carry on later",
        "stop in the hall",
    ],
)
def test_a_halting_word_halts_before_it_is_read(moving, text):
    moving.submit(text)
    assert moving.orders[0] in ("pause", "halt")
    moving.settle()
    assert moving.orders[-1] == "halt"
    assert (text, "cancelled") in moving.finals()


@pytest.mark.parametrize("text", ["you are about to run over my foot", "the bedroom is off limits"])
def test_a_warning_without_a_halting_word_stops_it_once_read(moving, text):
    moving.say(text)
    assert moving.orders == ["halt"]


@pytest.mark.parametrize("text", ["stop the television", "don't forget to open the fridge"])
def test_a_task_with_a_halting_word_costs_no_work(moving, text):
    moving.submit(text)
    assert [item.state for item in moving.agenda] == ["paused", "queued"]
    moving.settle()
    assert moving.orders == ["pause", "resume"]
    assert [item.state for item in moving.agenda] == ["running", "queued"]
    moving.finish()
    moving.finish()
    assert (moving.finals(), moving.agenda) == ([(ERRAND, "ok"), (text, "ok")], ())


@pytest.mark.parametrize("text", ["open the fridge", "thanks, that was kind"])
def test_other_talk_does_not_disturb_it(moving, text):
    moving.say(text)
    assert moving.orders == []


@pytest.mark.parametrize(
    "text", ["go to the study instead", "go to the study and stay out of the bedroom"]
)
def test_a_task_that_overrules_the_running_one_replaces_it(moving, text):
    moving.say(text)
    assert moving.orders[-1] == "halt"
    moving.finish(Status.CANCELLED)
    assert moving.goals[-1].pddl_goal == "(robot_in robot1 study)"


def test_nothing_starts_while_a_halting_word_is_unread(pipeline):
    front = Front(pipeline)
    front.submit(ERRAND)
    front.submit("no, stop, somebody is asleep in there")
    front.settle()
    assert front.goals == []
    assert [status for _, status in front.finals()] == ["cancelled"] * 2


@pytest.mark.parametrize("policy", ["queue", "refuse", "replace"])
def test_a_full_queue_and_every_policy_let_a_stop_through(pipeline, policy):
    front = Front(pipeline, when_busy=policy)
    front.say(ERRAND)
    for _ in range(MAX_QUEUED + 5):
        front.submit("wave")
    front.orders.clear()
    front.submit("oh do stop, look at the dog")
    assert front.orders[0] in ("pause", "halt")


def test_a_halting_word_that_cannot_be_read_is_a_stop(moving):
    moving.desk.check("The spans node is not running.")
    moving.submit("stop the television")
    assert moving.orders == ["halt"]


def test_a_halting_word_that_is_not_read_in_time_is_a_stop(pipeline):
    front = Front(pipeline, inference_timeout=0.1)
    front.say(ERRAND)
    front.submit("stop the television")
    time.sleep(0.15)
    front.desk.check("")
    assert front.orders == ["carry out", "pause", "halt"]


def test_a_ban_before_a_task_ends_a_drive_that_may_break_it(moving):
    moving.say("do not go into the kitchen, go to the study")
    assert moving.orders == ["pause", "halt"]


def test_a_halting_sentence_counts_though_it_is_cancelled_unread(moving):
    command = Command("stop, the floor is wet")
    moving.desk.submit(command, moving.heard.append)
    moving.desk.cancel(command.id)
    assert moving.orders == ["pause", "halt"]
    assert moving.finals() == [(command.text, "cancelled")]


def test_a_halting_sentence_counts_though_a_newer_command_overtook_it(pipeline):
    front, said_at = Front(pipeline), time.monotonic()
    front.say("stop")
    front.say(ERRAND)
    front.submit("stop, the floor is wet", given_at=said_at)
    assert front.orders[-2:] == ["carry out", "halt"]


def test_a_warning_from_during_an_outage_is_read_afterwards(moving):
    moving.desk.check("The node spans is missing.")
    moving.say("the bedroom is off limits")
    moving.desk.check("")
    moving.settle()
    assert moving.orders == ["halt"]


@pytest.mark.parametrize(
    ("said", "command"),
    [
        ("Hey, Rex, open the fridge.", "open the fridge."),
        ("Stop, Rex, there's a child.", ""),
        ("Never let Rex open the fridge.", ""),
    ],
)
def test_only_a_greeting_is_dropped_before_the_wake_word(said, command):
    assert addressed(said, "rex") == command


def test_speech_without_the_wake_word_can_only_halt(moving):
    for text in ("open the fridge", "stop the television", "stop, that is hot"):
        moving.desk.overhear(Command(text), moving.heard.append, time.monotonic())
        moving.settle()
    assert moving.orders == ["pause", "resume", "pause", "halt"]
    assert len(moving.agenda) == 1


def test_intake_never_claims_that_the_robot_has_stopped(moving):
    moving.say("open the fridge")
    moving.say("stop")
    moving.finish(Status.CANCELLED)
    assert not any("I stopped" in news.message for news in moving.heard)
    moving.desk.step_is_out = True
    assert moving.say("stop").message == NOT_STOPPED


def test_carry_on_vouches_only_for_a_robot_that_did_not_confirm(pipeline):
    front = Front(pipeline)
    assert (front.say("carry on").status, front.orders) == ("not_a_command", [])
    front.desk.step_is_out = True
    front.say("carry on?")
    assert front.orders == []
    front.say("OK, carry on.")
    assert front.orders == ["vouch"]


@pytest.mark.parametrize(
    ("answer", "moves"),
    [
        *((yes, True) for yes in ("Yes.", "yep, go ahead", "OK thanks", "please do")),
        *((no, False) for no in ("ok?", "is it fine", "are you sure", "yes but later", "you do")),
    ],
)
def test_only_a_yes_is_a_yes(pipeline, answer, moves):
    front = Front(pipeline, confirm=True)
    assert [choice.label for choice in front.say(ERRAND).choices] == ["yes", "no"]
    front.say(answer)
    assert bool(front.goals) == moves


def test_a_yes_from_before_the_question_is_no_consent(pipeline):
    front = Front(pipeline, confirm=True)
    front.submit(ERRAND)
    front.say("okay")
    assert front.goals == []
    front.say("okay")
    assert len(front.goals) == 1


def test_a_choice_is_picked_by_its_label_and_not_by_a_question(pipeline):
    front = Front(pipeline)
    for answer in ("which is the blue one", "blue?", "one second"):
        front.say("pick up the mug")
        front.say(answer)
        assert front.goals == []
    label = front.say("pick up the mug").choices[1].label
    front.say(label)
    assert front.goals[0].subgoals[0].description == f"pick up {label}"
