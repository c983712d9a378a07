"""A stand-in for a robot, through the public topics alone.

Subscribes to `action_command` and `known_state`. Publishes `action_result` and `world_state`.
"""

from typing import Any

from rclpy.node import Node

from lang_grounding.nodes import topics
from lang_grounding.nodes.base import declare, declare_options, declare_world
from lang_grounding.nodes.conversion import from_msg, to_msg
from lang_grounding.nodes.skills import Skills, Step
from lang_grounding.sim import household
from lang_grounding.world.expressions import show
from lang_grounding.world.observation import Observation, describe_changing, observe
from lang_grounding.world.world import load_world


class SimulatorNode(Node):
    def __init__(self) -> None:
        super().__init__("simulator_node")
        self._seconds = declare(self, "step_duration", 0.1, "Seconds that a simulated step takes.")
        self._world = load_world(declare_world(self))
        self._flat = self._furnished()
        self._known: Any = None
        self._revision = 0
        self._observations = topics.WORLD_STATE.publisher(self)
        topics.STATE.subscribe(self, self._on_state)
        self._skills = Skills(self, declare_options(self).heartbeat_timeout)
        self._skills.handler(*self._world.domain.actions)(self._perform)

    def close(self) -> None:
        self._skills.close()

    def _furnished(self) -> household.Flat | None:
        return household.Flat(self._world) if household.fits(self._world) else None

    def _on_state(self, state: Any) -> None:
        self._known = state
        if state.revision < self._revision:  # a restarted planner has missed the last report
            self._observations.publish(to_msg(describe_changing(self._world)))

    def _perform(self, step: Step, *arguments: str) -> bool:
        if step.cancelled.wait(self._seconds):
            return False
        if (known := self._known) and known.revision > self._revision:
            # What `update_state` brought into the world exists in the simulation too.
            self._world = observe(self._world, from_msg(Observation, known))
            self._flat, self._revision = self._furnished(), known.revision
        world = self._world
        action = world.layout.vocabulary.step(show((step.name, *arguments)))
        if not world.allows(action):
            raise RuntimeError(world.obstacle(action))
        if self._flat and (failure := self._flat.perform(action)):
            raise RuntimeError(failure)
        self._world = world.after(action)
        self._revision += self._world.state != world.state  # as the planner will count it
        self._observations.publish(to_msg(describe_changing(self._world)))
        return True
