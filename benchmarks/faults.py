"""Commands through real node processes, while nodes are killed and the robot misbehaves.

Each run is one command with one kind of fault, or none. The robot's own state is the judge.
"""

import math
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from lang_grounding.msg import ActionResult, WorldState
from tqdm import tqdm

from benchmarks.stack import PATIENCE, Stack, keep_ros_local, until
from benchmarks.unreliable_robot import ITEMS, OBSERVED, SPOTS, Manner, UnreliableRobot
from lang_grounding.base.options import Options
from lang_grounding.base.status import STOPPED, Status
from lang_grounding.nodes import topics
from lang_grounding.nodes.main import PIPELINE
from lang_grounding.world.expressions import Expr, show
from lang_grounding.world.words import spoken


class Fault(Enum):
    NONE = auto()
    STOP = auto()
    RESULT_LOST = auto()
    LATE_CONFIRMATION = auto()
    NO_CONFIRMATION = auto()
    FLOOD_AFTER_STOP = auto()
    FLOOD_BEFORE_STOP = auto()
    INTAKE_KILLED = auto()
    PLANNER_KILLED = auto()
    STAGE_KILLED = auto()


PUBLISHED: dict[str, float] = {}
RUNS = 1_000
SHARES = {
    Fault.STOP: 0.25,
    Fault.RESULT_LOST: 0.03,
    Fault.LATE_CONFIRMATION: 0.02,
    Fault.NO_CONFIRMATION: 0.015,
    Fault.FLOOD_AFTER_STOP: 0.005,
    Fault.FLOOD_BEFORE_STOP: 0.005,
    Fault.INTAKE_KILLED: 0.01,
    Fault.PLANNER_KILLED: 0.01,
    Fault.STAGE_KILLED: 0.006,
}
MANNERS = {
    Fault.NONE: Manner.QUICK,
    Fault.STAGE_KILLED: Manner.QUICK,
    Fault.RESULT_LOST: Manner.RESULT_LOST,
    Fault.LATE_CONFIRMATION: Manner.LATE,
    Fault.NO_CONFIRMATION: Manner.MUTE,
}
CHECKS = ["unanswered", "steps_repeated", "steps_overlapped", "false_done"]
CHECKS += ["false_stopped", "answered_twice", "steps_impossible"]
FLOOD, CHATTER = 300, "nice weather today"
ANSWER_SECONDS = 20.0
GOALS: tuple[dict[str, tuple[Expr, bool]], ...] = (
    {f"go to the {spoken(room)}": (("robot_in", "robot1", room), True) for room in SPOTS.values()},
    {f"put the {i} on the {spot}": (("item_at", i, spot), True) for i in ITEMS for spot in SPOTS},
    {
        f"switch {word} the light in the {spoken(room)}": (("light_on", room), word == "on")
        for room in SPOTS.values()
        for word in ("on", "off")
    },
)


class Judge:
    """Holds each final answer against the robot's true state at that moment."""

    def __init__(self, robot: UnreliableRobot) -> None:
        self.counts: Counter[str] = Counter()
        self.sent: Counter[str] = Counter()
        self._robot = robot
        self._answers: Counter[str] = Counter()
        self._ids: set[str] = set()
        self._goals = {text: goal for goals in GOALS for text, goal in goals.items()}

    @property
    def unanswered(self) -> int:
        return sum(max(0, count - self._answers[text]) for text, count in self.sent.items())

    def holds(self, text: str) -> bool:
        fact, wanted = self._goals[text]
        return (fact in self._robot.world.state.facts) == wanted

    def hear(self, news: Any) -> None:
        if not news.final:
            return
        if news.command_id in self._ids:
            self.counts["answered_twice"] += 1
            return
        self._ids.add(news.command_id)
        self.counts["false_stopped"] += news.message == STOPPED and self._robot.is_moving
        if news.text in self._goals:
            self.counts[f"ended_{news.status}"] += 1
            claimed = news.status in (Status.OK, Status.ALREADY_SATISFIED)
            self.counts["false_done"] += claimed and not self.holds(news.text)
        self._answers[news.text] += 1

    def give_up(self) -> None:
        """Count what is still unanswered, so that no later run waits for it."""
        self.counts["unanswered"] += self.unanswered
        self.sent.clear()
        self._answers.clear()


class Trial:
    """Plays the person, and brings about the faults."""

    def __init__(self, stack: Stack) -> None:
        self._stack, self._rng = stack, random.Random(0)
        node = stack.client.node
        results, states = topics.ACTION_RESULT.publisher(node), topics.WORLD_STATE.publisher(node)
        self.robot = UnreliableRobot(
            seed=1,
            report=lambda step, status: results.publish(ActionResult(id=step, status=status)),
            observe=lambda facts: states.publish(
                WorldState(facts=list(map(show, facts)), predicates=list(OBSERVED))
            ),
        )
        self.judge = Judge(self.robot)
        self.stop_ms: list[float] = []
        self.stop_behind_flood_ms: list[float] = []
        stack.client.on_feedback(self.judge.hear)
        topics.ACTION_COMMAND.subscribe(node, self._on_command)
        node.create_timer(0.5, self.robot.look)

    @property
    def counts(self) -> Counter[str]:
        return self.judge.counts + self.robot.counts

    def _on_command(self, command: Any) -> None:
        if command.cancel:
            self.robot.cancel(command.id)
        else:
            self.robot.start(command.id, (command.name, *command.arguments))

    def run(self, fault: Fault) -> None:
        robot = self.robot
        robot.manner, robot.has_misbehaved = MANNERS.get(fault, Manner.SLOW), False
        self._send(self._command(needs_motion=fault is not Fault.NONE))
        if fault is Fault.STAGE_KILLED:
            time.sleep(0.05 * self._rng.random())
            self._kill(self._rng.choice(("spans", "inference", "goal")))
        elif fault is not Fault.NONE:
            self._wait(lambda: robot.has_misbehaved or not self.judge.unanswered)
            if robot.has_misbehaved:
                self._disturb(fault)
        self._wait(lambda: not self.judge.unanswered and not robot.is_moving)
        self.judge.give_up()

    def _disturb(self, fault: Fault) -> None:
        self.judge.counts[f"fault_{fault.name.lower()}"] += 1
        time.sleep(0.01 + 0.02 * self._rng.random())
        if fault in (Fault.INTAKE_KILLED, Fault.PLANNER_KILLED):
            self._send(self._command())  # it waits behind the first
            time.sleep(0.1 + 0.2 * self._rng.random())
            self._kill("intake" if fault is Fault.INTAKE_KILLED else "planner")
        elif fault is Fault.FLOOD_BEFORE_STOP:
            self._flood()
            self.stop_behind_flood_ms.append(self._stop(by_service=False))
        elif fault is Fault.FLOOD_AFTER_STOP:
            self.stop_ms.append(self._stop(by_service=False, meanwhile=self._flood))
        else:
            self.stop_ms.append(self._stop(by_service=self._rng.random() < 0.5))
        if fault in (Fault.LATE_CONFIRMATION, Fault.NO_CONFIRMATION):
            self._wait(lambda: not self.judge.unanswered)
            self._send(self._command(needs_motion=True))  # while the robot still moves
            self._wait(lambda: not self.judge.unanswered)
        if fault is Fault.NO_CONFIRMATION:
            self.robot.halt_by_hand("hall")
            self._stack.client.update_state(add_facts=[f"(robot_in robot1 {self.robot.place})"])

    def _command(self, needs_motion: bool = False) -> str:
        while True:
            text = self._rng.choice(list(self._rng.choice(GOALS)))
            if not (needs_motion and self.judge.holds(text)):
                return text

    def _send(self, text: str) -> None:
        self.judge.sent[text] += 1
        self._stack.client.send(text)

    def _flood(self) -> None:
        for _ in range(FLOOD):
            self._send(CHATTER)

    def _stop(self, by_service: bool, meanwhile: Callable[[], None] = lambda: None) -> float:
        """Milliseconds until the cancel reaches the robot."""
        self.robot.cancelled_at, began = 0.0, time.monotonic()
        if by_service:
            with suppress(TimeoutError):
                self._stack.client.stop()
        else:
            self._send("stop")
        meanwhile()
        self._wait(lambda: self.robot.cancelled_at)
        return 1_000 * ((self.robot.cancelled_at or time.monotonic()) - began)

    def _kill(self, name: str) -> None:
        stack, readiness = self._stack, len(self._stack.ready)
        stack.end(name)
        stack.start(name)
        until(lambda: stack.ready[readiness:] and stack.ready[-1].data, PATIENCE)
        if name == "intake":
            time.sleep(1.0)  # the dead one still counts as a listener, so the new cannot be seen

    def _wait(self, condition: Callable[[], Any]) -> None:
        with suppress(TimeoutError):
            until(condition, ANSWER_SECONDS)


def _faults(runs: int) -> list[Fault]:
    """Every kind comes at least once, however few the runs."""
    faults = [fault for fault, share in SHARES.items() for _ in range(math.ceil(share * runs))]
    faults += [Fault.NONE] * (runs - len(faults))
    random.Random(2).shuffle(faults)
    return faults[:runs]


def measure_product(data: Path, sample: int | None) -> dict[str, float]:
    keep_ros_local()
    sys.setswitchinterval(0.0005)  # so that the robot's thread reads the clock promptly
    faults = _faults(sample or RUNS)
    with (
        TemporaryDirectory() as logs,
        Stack(Path(logs), PIPELINE, heartbeat_timeout=Options.heartbeat_timeout) as stack,
    ):
        trial = Trial(stack)
        stack.wait()
        for number, fault in enumerate(tqdm(faults, leave=False), 1):
            before = trial.counts
            trial.run(fault)
            if found := {name: n for name, n in (trial.counts - before).items() if name in CHECKS}:
                tqdm.write(f"Run {number}, {fault.name.lower()}: {found}", file=sys.stderr)
    counts = trial.counts
    return {
        "runs": len(faults),
        **{name: counts.pop(name, 0) for name in CHECKS},
        "stop_p99_ms": float(np.percentile(trial.stop_ms or [math.nan], 99)),
        "stop_behind_flood_max_ms": max(trial.stop_behind_flood_ms, default=math.nan),
        **dict(sorted(counts.items())),
    }


def measure(data: Path, full: bool) -> dict[str, float]:
    return measure_product(data, None)
