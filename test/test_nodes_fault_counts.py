"""Each count of the `faults` benchmark rises on the fault that it names, and not before."""

import pytest
from lang_grounding.msg import Feedback

from benchmarks import unreliable_robot
from benchmarks.faults import Judge
from benchmarks.stack import until
from benchmarks.unreliable_robot import Manner, UnreliableRobot
from lang_grounding.base.status import STOPPED

TO_STUDY = ("move", "robot1", "hall", "study")


@pytest.fixture
def robot(monkeypatch):
    monkeypatch.setattr(unreliable_robot, "FAILED", 0.0)
    return UnreliableRobot(0, report=lambda *_: None, observe=lambda _: None)


def test_repeated_and_overlapped_steps_are_counted(robot):
    def counts():
        return robot.counts["steps_repeated"], robot.counts["steps_overlapped"]

    robot.start("first", TO_STUDY)
    until(lambda: not robot.is_moving)
    assert counts() == (0, 0)
    robot.manner = Manner.MUTE
    robot.start("second", TO_STUDY)
    assert counts() == (1, 0)
    robot.cancel("second")
    robot.start("third", ("wave", "robot1"))
    assert counts() == (1, 1)


def test_answers_are_held_against_the_true_state(robot):
    judge = Judge(robot)
    judge.sent["go to the study"] = 4

    def answer(name, status, message=""):
        fields = {"command_id": name, "status": status, "message": message}
        judge.hear(Feedback(text="go to the study", final=True, **fields))

    robot.start("there", TO_STUDY)
    until(lambda: not robot.is_moving)
    answer("first", "ok")
    assert judge.counts["false_done"] == 0
    robot.manner = Manner.SLOW
    robot.start("back", ("move", "robot1", "study", "hall"))
    answer("second", "cancelled", STOPPED)
    robot.cancel("back")
    answer("third", "already_satisfied")
    answer("third", "failed")
    judge.give_up()
    faults = ("false_done", "false_stopped", "answered_twice", "unanswered")
    assert [judge.counts[name] for name in faults] == [1, 1, 1, 1]
