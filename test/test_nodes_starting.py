"""A node at its start: it checks its parameters, picks a transport, and looks for a robot."""

import os
import subprocess
import time
from pathlib import Path

import pytest
from lang_grounding.msg import ActionCommand

from benchmarks.stack import Stack, executable, until
from lang_grounding.base.status import InputError
from lang_grounding.nodes import topics
from lang_grounding.nodes.parameters import check_arguments
from lang_grounding.nodes.transport import PROFILE_VARIABLES, avoid_shared_memory


def section(name, *settings):
    return f"{name}:\n  ros__parameters:\n" + "".join(f"    {each}\n" for each in settings)


def check_file(tmp_path, text):
    (tmp_path / "site.yaml").write_text(text)
    arguments = ["--ros-args", "-r", "__ns:=/rover1", "--params-file", str(tmp_path / "site.yaml")]
    check_arguments(["planner"], arguments)


OURS = section("/**", "world: cleanup")
NAV2 = section("planner_server", "expected_planner_frequency: 20.0")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("--ros-args -p comfirm:=true", "no parameter comfirm. Did you mean confirm?"),
        ("--ros-args --param ask:=true", "no parameter ask"),
        ("--ros-args -p intak_node:confirm:=true", "Did you mean intake_node?"),
        ("--ros-args -p confirm:=ture", "parameter confirm: Input should be a valid boolean"),
        ("--ros-args -p when_busy:=panic", "when_busy must be one of"),
        ("--ros-args -p step_timeout:=-1", "step_timeout must be from"),
        ("--ros-args -r confirm:=true", "write --ros-args -p confirm:=true"),
        ("confirm:=true", "write --ros-args -p confirm:=true"),
        ("-p confirm:=true", "-p would be ignored"),
        ("--ros-args --params-file absent.yaml", "absent.yaml: No such file"),
    ],
)
def test_a_command_line_that_would_be_ignored_is_refused(line, complaint):
    with pytest.raises(InputError) as refusal:
        check_arguments(["intake"], ["intake_node", *line.split()])
    assert complaint in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (section("/**", "wake_wrod: rover"), "site.yaml:3: there is no parameter wake_wrod. Did"),
        (section("/**", "Confirm: true") + NAV2, "Did you mean confirm?"),
        (section("/**", "intake: {confirm: true}") + NAV2, "Did you mean confirm?"),
        (section("/**/goal_node", "colour: red") + NAV2, "no parameter colour"),
        (section("/**", "max_replans: many"), "parameter max_replans"),
        (section("/**", "confirm: [true]"), "found a list"),
        ("confirm: true", "expected `/**: ros__parameters: NAME: VALUE`, found `confirm`"),
        ("/**:\n  ros_parameters:\n    confirm: true", "found `/**: ros_parameters: confirm`"),
        (OURS + "  confirm: true", "site.yaml:4: expected"),
        (OURS + section("/**/intake", "confirm: true"), "Did you mean /**/intake_node?"),
        (OURS + section("/**/inatke_node", "confirm: true"), "Did you mean /**/intake_node?"),
        (OURS + section("intake_node", "confirm: true"), "Did you mean /**/intake_node?"),
        (OURS + section("/rovre1/**", "confirm: true"), "Did you mean /**?"),
        (OURS + section("lang_grounding", "confirm: true"), "Did you mean /**?"),
        (section("my_robot", "confirm: true"), "Did you mean /**?"),
        (OURS + section("/**/planner_node", "confirm: true"), "only intake_node heeds confirm"),
        ("/**: [", "site.yaml"),
    ],
)
def test_a_file_that_would_be_ignored_is_refused(tmp_path, text, complaint):
    with pytest.raises(InputError) as refusal:
        check_file(tmp_path, text)
    assert complaint in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        (Path(__file__).parent.parent / "config/params.yaml").read_text(),
        section("/**", "confirm: true", "use_sim_time: true", "robot_radius: 0.3") + NAV2,
        OURS + section("chat_node", "temperature: 0.9") + section("gazebo", "world: a.sdf"),
        OURS
        + section("/rover2/**", "confirm: true")
        + section("/rover2/intake_node", "confirm: no"),
        "rover1:\n  intake_node:\n    ros__parameters:\n      confirm: true\n",
        section("/rover1/planner_node", "confirm: 'true'"),
        NAV2,
    ],
)
def test_a_file_may_be_shared_with_other_nodes_and_robots(tmp_path, text):
    check_file(tmp_path, text)
    with pytest.raises(InputError, match="step_timout"):
        check_file(tmp_path, text + section("/**", "step_timout: 5"))


def test_a_mistyped_parameter_fails_the_start():
    command = [executable("planner"), "--ros-args", "-p", "comfirm:=true"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (ended.returncode, "Did you mean confirm?" in ended.stderr) == (2, True)


def test_a_users_own_discovery_is_kept():
    own = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST", PROFILE_VARIABLES[0]: "site.xml"}
    environment = dict(own)
    avoid_shared_memory(environment)
    assert environment.items() >= own.items()


def test_the_simulator_uses_no_shared_memory_and_leaves_a_real_robot_alone(tmp_path):
    """One simulator starts before the robot, and one after it."""
    as_launched = ["env", *(f"--unset={name}" for name in PROFILE_VARIABLES)]
    as_launched += ["ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST", "ROS_LOCALHOST_ONLY=1"]
    with Stack(tmp_path, [], heartbeat_timeout=600.0) as stack:
        stack.start("simulator", as_launched)
        node = stack.client.node
        steps = topics.ACTION_COMMAND.publisher(node)
        results, seen = stack.record(topics.ACTION_RESULT), stack.record(topics.WORLD_STATE)

        def move():
            arguments = ["robot1", "hall", "study"]
            steps.publish(ActionCommand(id=os.urandom(8).hex(), name="move", arguments=arguments))
            time.sleep(0.2)

        until(lambda: move() or seen)
        assert "(robot_in robot1 study)" in seen[0].facts
        assert (
            "/dev/shm/fast"
            not in Path(f"/proc/{stack.processes['simulator'].pid}/maps").read_text()
        )

        robot = topics.ACTION_RESULT.publisher(node)
        until(lambda: node.count_publishers(robot.topic_name) == 1)
        assert stack.end("simulator", 15) == 0
        results.clear()
        stack.start("simulator")
        until(lambda: move() or stack.log("simulator").count("is a real robot") == 2)
        move()
        assert {result.status for result in results} <= {"running"}
