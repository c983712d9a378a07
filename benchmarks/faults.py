"""Commands through real node processes, while nodes are killed and the robot misbehaves."""

import random
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from lang_grounding.msg import ActionResult
from tqdm import trange

from benchmarks.stack import Stack, keep_ros_local, until
from lang_grounding import load_world
from lang_grounding.nodes import topics
from lang_grounding.nodes.conversion import to_msg
from lang_grounding.nodes.main import PIPELINE
from lang_grounding.world.expressions import show
from lang_grounding.world.geometry import carried
from lang_grounding.world.observation import describe_changing, update
from lang_grounding.world.words import spoken

PUBLISHED: dict[str, float] = {}
RUNS = 500
KILLED, STOPPED = 0.025, 0.2  # shares of the commands
DROPPED, REPEATED, FAILED, MOVED = 0.02, 0.05, 0.04, 0.03  # shares of the steps
ITEMS = ("apple", "plate", "keys", "remote", "towel", "laptop")
SPOTS = {"counter": "kitchen", "desk": "study", "sofa": "living_room", "nightstand": "bedroom"}


class UnreliableRobot:
    """Keeps the true state. A step is repeated if its id comes twice, or if it was just done."""

    def __init__(self, stack: Stack, rng: random.Random) -> None:
        self.world, self._rng = load_world("household"), rng
        self.stalling, self.stalled, self.cancelled_at, self.repeated = False, False, 0.0, 0
        self._seen: set[str] = set()
        self._last: tuple[str, ...] = ()
        self._outcomes: dict[str, str] = {}
        self._results = topics.ACTION_RESULT.publisher(stack.client.node)
        self._observations = topics.WORLD_STATE.publisher(stack.client.node)
        topics.ACTION_COMMAND.subscribe(stack.client.node, self._on_command)

    def _on_command(self, command: Any) -> None:
        if command.cancel:
            self.cancelled_at = time.monotonic()
            self._report(command.id, self._outcomes.get(command.id, ActionResult.CANCELLED))
            return
        step = (command.name, *command.arguments)
        self.repeated += command.id in self._seen or step == self._last
        self._seen.add(command.id)
        self.stalled = self.stalling
        if self.stalling:
            return
        done = self.world.allows(step) and self._rng.random() > FAILED
        if done:
            self.world, self._last = self.world.after(step), step
        if self._rng.random() < MOVED:
            self._move_something()
        self._observations.publish(to_msg(describe_changing(self.world)))
        self._outcomes[command.id] = ActionResult.SUCCEEDED if done else ActionResult.FAILED
        luck = self._rng.random()
        for _ in range(0 if luck < DROPPED else 2 if luck > 1 - REPEATED else 1):
            self._report(command.id, self._outcomes[command.id])

    def _report(self, step_id: str, status: str) -> None:
        self._results.publish(ActionResult(id=step_id, status=status))

    def _move_something(self) -> None:
        item = self._rng.choice([name for name in ITEMS if name not in carried(self.world)])
        spot = self._rng.choice(list(SPOTS))
        old = [show(fact) for fact in self.world.state.about(item) if len(fact) == 3]
        new = [f"(item_at {item} {spot})", f"(item_in {item} {SPOTS[spot]})"]
        self.world = update(self.world, add_facts=new, remove_facts=old)


def _command(rng: random.Random) -> str:
    item, spot = rng.choice(ITEMS), rng.choice(list(SPOTS))
    room, state = spoken(SPOTS[spot]), rng.choice(("on", "off"))
    return rng.choice(
        [
            f"go to the {room}",
            f"put the {item} on the {spot}",
            f"switch {state} the light in the {room}",
        ]
    )


def _stop_delay(stack: Stack, robot: UnreliableRobot, answered: int) -> list[float]:
    until(lambda: robot.stalled or len(stack.finals()) > answered)
    if not robot.stalled:
        return []
    began = time.monotonic()
    stack.client.stop()
    until(lambda: robot.cancelled_at > began)
    return [1_000 * (robot.cancelled_at - began)]


def measure(data: Path, full: bool) -> dict[str, float]:
    keep_ros_local()
    rng, delays, unanswered, kills = random.Random(0), [], 0, 0
    settings = {"step_timeout": 0.5, "heartbeat_timeout": 3.0}
    with TemporaryDirectory() as logs, Stack(Path(logs), PIPELINE, **settings) as stack:
        robot = UnreliableRobot(stack, random.Random(1))
        stack.wait()
        for _ in trange(RUNS, leave=False):
            luck, answered = rng.random(), len(stack.finals())
            robot.stalling, robot.stalled = luck > 1 - STOPPED, False
            stack.client.send(_command(rng))
            unanswered += 1
            with suppress(TimeoutError):
                if luck < KILLED:
                    time.sleep(0.1 * rng.random())
                    stack.end(victim := rng.choice(PIPELINE[1:]))
                    stack.start(victim)
                    kills += 1
                elif robot.stalling:
                    delays += _stop_delay(stack, robot, answered)
                until(lambda count=answered: len(stack.finals()) > count)  # type: ignore[misc]
                unanswered -= 1
        answers = Counter(news.command_id for news in stack.finals())
        statuses = Counter(news.status for news in stack.finals())
    return {
        "runs": RUNS,
        "unanswered": unanswered,
        "answered_twice": sum(count > 1 for count in answers.values()),
        "steps_repeated": robot.repeated,
        "kills": kills,
        "stops": len(delays),
        "stop_p99_ms": float(np.percentile(delays, 99)),
        **{f"ended_{status}": count for status, count in sorted(statuses.items())},
    }
