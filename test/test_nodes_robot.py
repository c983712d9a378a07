"""Connecting a robot: the manual's steps, Nav2, speech, markers and diagnostics."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import pytest
from lang_grounding.msg import ActionCommand, AudioChunk

from benchmarks.stack import Stack, until
from lang_grounding.nodes import topics
from lang_grounding.nodes.main import PIPELINE
from lang_grounding.ros import Client

ROOT = Path(__file__).parent.parent


def test_the_steps_of_use_it_on_your_robot():
    page = (ROOT / "docs" / "your_robot.md").read_text()
    lines = re.findall(r"^(?:lang-grounding|python) .*", page, re.M)
    check, run, up, robot, chat = (shlex.split(line) for line in lines)
    piped = {"cwd": ROOT, "text": True, "stdout": subprocess.PIPE}
    assert "(item_at espresso table_1)" in subprocess.run(check, check=True, **piped).stdout
    assert "(unload espresso table_2)" in subprocess.run(run, check=True, **piped).stdout
    processes = [
        subprocess.Popen(up, **piped),
        subprocess.Popen([sys.executable, *robot[1:]], **piped),
    ]
    try:
        talk = subprocess.run(
            [*chat, "--wait", "120"], input=run[2], check=True, timeout=200, **piped
        )
    finally:
        for process in processes:
            process.send_signal(signal.SIGINT)
    assert "robot: Done: take the espresso to table 2." in talk.stdout
    assert (
        processes[1].communicate(timeout=60)[0].splitlines()[-1] == "unloaded espresso at table_2"
    )
    assert [process.wait(60) for process in processes] == [0, 0]


@pytest.mark.skipif(not shutil.which("ros2"), reason="the ros2 command is not on the path")
def test_ros2_launch(tmp_path):
    command = ["ros2", "launch", "lang_grounding", "simulation.launch.py", "namespace:=launched"]
    for wrong, named in [
        ("confrim:=true", "confirm"),
        ("params_file:=no.yaml", "no.yaml"),
        ("confirm:=maybe", "confirm"),
    ]:
        refused = subprocess.run([*command, wrong], capture_output=True, text=True, timeout=120)
        assert (refused.returncode, named in refused.stdout + refused.stderr) == (1, True)
    command.append("confirm:=true")
    with (tmp_path / "log").open("w") as log:
        launch = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True)
    try:
        with Client("launched") as client:
            assert client.wait_until_ready(120)
            heard = []
            client.on_feedback(heard.append)
            client.send("go to the kitchen")
            assert until(lambda: heard)[0].status == "needs_confirmation"
            client.send("yes")
            until(lambda: any(news.final and news.status == "ok" for news in heard))
    finally:
        os.killpg(launch.pid, signal.SIGINT)
    assert launch.wait(30) == 0
    assert (tmp_path / "log").read_text().count("process has finished cleanly") == 6


@pytest.fixture(scope="module")
def navigation_shell():
    """A command prefix under which actions with Nav2's fields can be imported."""
    place = ROOT / "build" / "navigation_msgs_test"
    place.mkdir(parents=True, exist_ok=True)
    build = [sys.executable, "-m", "colcon", "build", "--base-paths", ROOT / "test/navigation_msgs"]
    subprocess.run([*build, "--cmake-args", "-Wno-dev"], cwd=place, check=True, capture_output=True)
    return [
        "bash",
        "-c",
        f'source {shlex.quote(str(place))}/install/local_setup.bash; exec "$@"',
        "-",
    ]


def start_navigation(stack, shell, release):
    log = stack.logs / f"{stack.namespace}_server.log"
    command = [*shell, sys.executable, ROOT / "test/navigation_server.py", release, stack.namespace]
    with log.open("w") as output:
        stack.processes["server"] = subprocess.Popen(command, stdout=output)
    stack.start("nav2_bridge", shell)
    until(
        lambda: (
            "serving" in log.read_text()
            and stack.client.node.count_publishers(f"/{stack.namespace}/action_result")
        )
    )
    return log


def test_the_bridge_gives_way_and_leaves_no_drive_behind(tmp_path, navigation_shell):
    settings = {"action_type": "navigation_msgs/action/Jazzy", "heartbeat_timeout": 600.0}
    with Stack(tmp_path, [], **settings) as stack:
        log = start_navigation(stack, navigation_shell, "Jazzy")
        steps = topics.ACTION_COMMAND.publisher(stack.client.node)
        results = stack.record(topics.ACTION_RESULT)

        def drive(name):
            count = log.read_text().count("map 0.0 5.0")
            step = ActionCommand(id=name, name="move", arguments=["robot1", "hall", "bedroom"])
            until(
                lambda: (
                    steps.publish(step)
                    or time.sleep(0.1)
                    or log.read_text().count("map 0.0 5.0") > count
                )
            )

        def ending(name):
            ends = until(lambda: [r for r in results if r.id == name and r.status != "running"])
            return ends[0].status, ends[0].message

        drive("replaced")
        rival = [sys.executable, ROOT / "test/programs/rival_client.py", stack.namespace]
        subprocess.run([*navigation_shell, *rival], check=True)
        assert ending("replaced") == ("cancelled", "someone else has sent Nav2 a goal")

        drive("killed")
        stack.end("nav2_bridge")
        assert ending("killed") == ("cancelled", "the Nav2 bridge died")
        assert log.read_text().count("cancelled") == 1

        stack.start("nav2_bridge", navigation_shell)
        drive("killed with its guard")
        bridge = stack.processes["nav2_bridge"].pid
        (guard,) = psutil.Process(bridge).children()
        guard.kill()
        stack.end("nav2_bridge")
        stack.start("nav2_bridge", navigation_shell)
        until(lambda: log.read_text().count("cancelled") == 2)

        drive("hung up")
        assert stack.end("nav2_bridge", signal.SIGHUP) == 0
        assert ending("hung up")[0] == "cancelled"
        until(lambda: log.read_text().count("cancelled") == 3)


@pytest.mark.parametrize(
    ("release", "cause"), [("Humble", "Nav2 gave up"), ("Jazzy", "no path (error 208)")]
)
def test_the_nav2_bridge(tmp_path, navigation_shell, release, cause):
    with Stack(tmp_path, PIPELINE, action_type=f"navigation_msgs/action/{release}") as stack:
        log = start_navigation(stack, navigation_shell, release)
        assert stack.wait().say("go to the kitchen").status == "ok"
        assert log.read_text().splitlines()[1:] == ["map 5.0 0.0 1.0", "map 0.0 0.0 1.0"]
        failure = stack.say("go to the bathroom")
        assert (failure.status, cause in failure.message) == ("failed", True)
        for count, ending in enumerate(
            [stack.client.stop, lambda: stack.end("planner", signal.SIGTERM)], 1
        ):
            stack.client.send("go to the bedroom")
            until(lambda count=count: log.read_text().count("map 0.0 5.0") == count)
            ending()
            until(lambda count=count: log.read_text().count("cancelled") == count)


def test_speech_markers_and_diagnostics(tmp_path):
    from benchmarks.speech import VOICES, speechless_clips, synthesised

    rng = np.random.default_rng(0)
    with Stack(tmp_path, wake_word="robot", step_duration=1.0, heartbeat_timeout=30.0) as stack:
        audio = topics.AUDIO.publisher(stack.client.node)
        drawings, reports = stack.record(topics.MARKERS), stack.record(topics.DIAGNOSTICS)
        until(lambda: stack.wait() and audio.get_subscription_count())

        def play(samples, rate):
            stereo = np.repeat(np.pad(samples[:, 0], (0, rate)) * 32_000, 2).astype(np.int16)
            for start in range(0, len(stereo), 8_000):
                audio.publish(
                    AudioChunk(
                        sample_rate=rate, channels=2, samples=stereo[start : start + 8_000].tolist()
                    )
                )
                time.sleep(0.01)

        for clip in speechless_clips(6, rng):
            play(clip, 16_000)
        for text in ("Go to the bedroom.", "Hey robot, go to the kitchen."):
            play(*synthesised(text, VOICES[0], rng))
        assert [(news.status, news.text.lower()) for news in until(stack.finals)] == [
            ("ok", "go to the kitchen.")
        ]
        texts = {(marker.ns, marker.text) for drawing in drawings for marker in drawing.markers}
        assert {
            ("places", "kitchen"),
            ("task", "go to the kitchen"),
            ("objects", "bathtub\ntowel"),
        } <= texts
        assert ("plan", "(move robot1 dining_room kitchen)") in texts
        healthy = {s.name for report in reports for s in report.status if s.level == s.OK}
        assert {f"lang_grounding: /{stack.namespace}/{name}_node" for name in PIPELINE} <= healthy


def test_language_nodes_on_another_machine_and_a_cut_link(tmp_path):
    isolated = ["unshare", "--user", "--map-root-user", "--net"]
    probe = [*isolated, "ip", "link", "add", "one", "type", "veth", "peer", "name", "two"]
    if (
        not shutil.which("unshare")
        or subprocess.run(probe, capture_output=True, check=False).returncode
    ):
        pytest.skip("network namespaces cannot be made here; this needs unshare and iproute2")
    subprocess.run(
        [*isolated, sys.executable, ROOT / "test/two_machines.py", tmp_path],
        check=True,
        timeout=300,
    )
