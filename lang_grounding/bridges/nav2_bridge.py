"""Carries out a world's move actions through Nav2.

Subscribes to `action_command`. Publishes `action_result`. Calls the action `navigate_to_pose`.
"""

import math
import time
from functools import partial
from importlib import import_module
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.node import Node
from unique_identifier_msgs.msg import UUID

from lang_grounding.base.status import InputError
from lang_grounding.bridges.nav2_goals import ENDED, Goals
from lang_grounding.bridges.nav2_guard import Guard
from lang_grounding.nodes import topics
from lang_grounding.nodes.actions import on_executor, wait
from lang_grounding.nodes.base import declare_options, declare_own, declare_world, every
from lang_grounding.nodes.outcomes import Interrupted, reason
from lang_grounding.nodes.skills import Skills, Step
from lang_grounding.world.geometry import heading_yaws
from lang_grounding.world.world import load_world

ACTION = "navigate_to_pose"
POLL = 0.01
SERVER_SECONDS = 5.0  # for a running Nav2 to be discovered, and to answer
REPEAT_SECONDS = 0.5  # between goals that Nav2 rejects, and between cancels
STATUS_SECONDS = 1.0  # for the list of goals, which travels apart from their results
TAKEN = "someone else has sent Nav2 a goal"


class Nav2BridgeNode(Node):
    def __init__(self) -> None:
        super().__init__("nav2_bridge_node")
        self._world = load_world(declare_world(self))
        navigation = self._world.settings.navigation
        if navigation is None:
            raise InputError(f"{self._world.folder}: the bridge needs `navigation:` in world.yaml")
        self._yaws = heading_yaws(self._world)
        self._destination = navigation.destination
        self._tree = declare_own(self, "behavior_tree")
        name = declare_own(self, "action_type")
        try:
            package, _, kind = name.rpartition("/")
            self._kind = getattr(import_module(package.replace("/", ".")), kind)
        except (ImportError, AttributeError, ValueError) as error:
            raise InputError(f"{name} is not installed or not sourced: {error}") from error
        options = declare_options(self)
        self._patience = max(options.startup_timeout, SERVER_SECONDS)
        self._started_by = time.monotonic() + options.startup_timeout
        action = self.resolve_topic_name(ACTION)
        self._client = ActionClient(self, self._kind, action)
        self._goals, self._driving = Goals(self, action), b""
        self._guard = Guard(action, self.resolve_topic_name(topics.ACTION_RESULT.name))
        every(self, REPEAT_SECONDS, self._cancel_leftovers)
        self._skills = Skills(self, options.heartbeat_timeout)
        self._skills.handler(*navigation.action)(self._navigate)

    def close(self) -> None:
        self._skills.close()

    def _goal(self, step: Step) -> Any:
        action = self._world.domain.actions[self._world.layout.vocabulary.actions.find(step.name)]
        place = action.bind((step.name, *step.arguments))[self._destination]
        pose = self._world.settings.poses.get(place)
        if pose is None:
            raise RuntimeError(f"world.yaml has no pose for {place}")
        goal = self._kind.Goal(behavior_tree=self._tree)
        goal.pose.header.frame_id = self._world.settings.frame
        goal.pose.header.stamp = self.get_clock().now().to_msg()
        goal.pose.pose.position.x, goal.pose.pose.position.y = pose.x, pose.y
        yaw = next((self._yaws[name] for name in step.arguments if name in self._yaws), pose.yaw)
        goal.pose.pose.orientation.z = math.sin(yaw / 2)
        goal.pose.pose.orientation.w = math.cos(yaw / 2)
        return goal

    def _cancel_leftovers(self) -> None:
        """Goals of a bridge that was killed, and goals that Nav2 accepted too late."""
        for goal_id in self._goals.running(own=True):
            if goal_id != self._driving:
                self._goals.cancel(goal_id)

    def _navigate(self, step: Step, *_: str) -> bool:
        self._goal(step)  # a place without a pose is worth no wait
        try:
            handle = self._accepted(step)
            return handle is not None and self._drive(step, handle)
        finally:
            self._driving = b""
            self._guard.rest()

    def _accepted(self, step: Step) -> Any:
        """The goal's handle, or None after a cancel. Nav2 rejects goals until it is active."""
        began = time.monotonic()
        while not self._client.server_is_ready():
            if step.cancelled.wait(POLL):
                return None
            if time.monotonic() > max(began + SERVER_SECONDS, self._started_by):
                raise RuntimeError("Nav2 is not running")
        while not step.cancelled.is_set():
            handle = self._send(step)
            if handle is None or handle.accepted:
                return handle
            if time.monotonic() > began + self._patience:
                raise RuntimeError(
                    f"Nav2 is not active: it rejected goals for {self._patience:g} s"
                )
            step.progress(0.0, "waiting for Nav2 to become active")
            step.cancelled.wait(REPEAT_SECONDS)
        return None

    def _send(self, step: Step) -> Any:
        if self._goals.running(own=False):
            wait(self.executor.create_task(self._goals.listen_afresh).done, STATUS_SECONDS)
            wait(lambda: self._goals.heard or step.cancelled.is_set(), SERVER_SECONDS)
            if self._goals.running(own=False):
                raise Interrupted(TAKEN)
        if step.cancelled.is_set():
            return None
        self._driving = self._goals.new_id()
        self._guard.watch(self._driving, step.id)
        send = partial(self._client.send_goal_async, goal_uuid=UUID(uuid=list(self._driving)))
        sent = on_executor(self, send, self._goal(step))
        if not wait(sent.done, SERVER_SECONDS):
            raise RuntimeError("Nav2 did not answer")
        return sent.result()

    def _drive(self, step: Step, handle: Any) -> bool:
        """Ends only when Nav2 does, so that no stop is confirmed while the robot still drives."""
        ending, repeat_at = on_executor(self, handle.get_result_async), 0.0
        while not ending.done():
            if not self._client.server_is_ready():
                raise RuntimeError("Nav2 went away")
            if not step.cancelled.wait(POLL):
                continue
            if time.monotonic() > repeat_at:
                self._goals.cancel(self._driving)
                repeat_at = time.monotonic() + REPEAT_SECONDS
            time.sleep(POLL)
        status = ending.result().status
        if status == GoalStatus.STATUS_SUCCEEDED or step.cancelled.is_set():
            return bool(status == GoalStatus.STATUS_SUCCEEDED)
        # A goal that another replaces is aborted, just as one that fails is.
        wait(lambda: self._goals.status(self._driving) in ENDED, STATUS_SECONDS)
        if wait(lambda: self._goals.replaced(self._driving), 10 * POLL):
            raise Interrupted(TAKEN)
        if status == GoalStatus.STATUS_CANCELED:
            raise Interrupted("someone else has cancelled Nav2's goal")
        raise RuntimeError(reason(ending.result().result, "Nav2 gave up"))
