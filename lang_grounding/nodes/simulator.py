"""A stand-in for a robot.

Subscribes to `action_command`, `known_state` and `pipeline/doubts`. Publishes `action_result` and
`world_state`. As soon as a real robot is on the same topics, the simulator leaves them for good.
"""

import threading
import time
from dataclasses import replace
from typing import Any

from rclpy.node import Node

from lang_grounding.nodes import topics
from lang_grounding.nodes.base import declare_options, declare_own, declare_world, every
from lang_grounding.nodes.conversion import from_msg, to_msg
from lang_grounding.nodes.skills import Skills, Step
from lang_grounding.sim import household
from lang_grounding.world.doubts import start_of
from lang_grounding.world.expressions import Expr, parse, show
from lang_grounding.world.observation import Observation, describe_changing, observe
from lang_grounding.world.world import load_world

NAME = "simulator_node"
DISCOVERY_SECONDS = 2.0  # from the start, until a robot that was there first has been found
LOOK_SECONDS = 0.25


class SimulatorNode(Node):
    def __init__(self) -> None:
        super().__init__(NAME)
        self._discovered_at = time.monotonic() + DISCOVERY_SECONDS
        self._retiring, self._retired = threading.Lock(), False
        self._seconds = declare_own(self, "step_duration")
        self._world = load_world(declare_world(self))
        self._flat = self._furnished()
        self._doubts: tuple[Expr, ...] = ()
        self._known: Any = None
        self._revision = 0
        self._observations = topics.WORLD_STATE.publisher(self)
        topics.DOUBTS.subscribe(self, self._on_doubts)
        topics.STATE.subscribe(self, self._on_state)
        self._skills = Skills(self, declare_options(self).heartbeat_timeout, simulated=True)
        self._skills.handler(*self._world.domain.actions)(self._perform)
        self._looking = every(self, LOOK_SECONDS, self._give_way)

    def close(self) -> None:
        self._skills.close()

    def _real_robot(self) -> str:
        """A robot listens to steps and reports on them, though perhaps from two nodes."""
        steps = self.resolve_topic_name(topics.ACTION_COMMAND.name)
        results = self.resolve_topic_name(topics.ACTION_RESULT.name)
        simulators = {NAME, self.get_name()}
        listeners = {each.node_name for each in self.get_subscriptions_info_by_topic(steps)}
        reporters = {each.node_name for each in self.get_publishers_info_by_topic(results)}
        return min(reporters - simulators, default="") if listeners - simulators else ""

    def _give_way(self) -> bool:
        """Retire if there is a real robot, and tell whether that has happened."""
        with self._retiring:
            if not self._retired and (robot := self._real_robot()):
                self._retired = True
                self._looking.cancel()
                self._skills.withdraw()
                self.get_logger().warning(f"{robot} is a real robot, so the simulator is off.")
            return self._retired

    def _furnished(self) -> household.Flat | None:
        return household.Flat(self._world) if household.fits(self._world) else None

    def _on_doubts(self, message: Any) -> None:
        """A step that was cut short has left the robot part of the way, free to go on or back."""
        self._doubts = tuple(map(parse, message.facts))

    def _on_state(self, state: Any) -> None:
        self._known = state
        if state.revision < self._revision and not self._give_way():
            # A restarted planner has missed the last report.
            self._observations.publish(to_msg(describe_changing(self._world)))

    def _perform(self, step: Step, *arguments: str) -> bool:
        time.sleep(max(0.0, self._discovered_at - time.monotonic()))
        step.cancelled.wait(self._seconds)
        if self._give_way() or step.cancelled.is_set():
            return False
        if (known := self._known) and known.revision > self._revision:
            # What `update_state` brought into the world exists in the simulation too.
            self._world = observe(self._world, from_msg(Observation, known))
            self._flat, self._revision = self._furnished(), known.revision
        world = self._world
        action = world.layout.vocabulary.step(show((step.name, *arguments)))
        if not world.allows(action):
            start = start_of(replace(world, doubts=self._doubts), action)
            if start is None:
                raise RuntimeError(world.obstacle(action))
            self._world = start
            self._flat = self._furnished()
        if self._flat and (failure := self._flat.perform(action)):
            raise RuntimeError(failure)
        self._world = self._world.after(action)
        self._revision += self._world.state != world.state  # as the planner will count it
        self._observations.publish(to_msg(describe_changing(self._world)))
        return True
