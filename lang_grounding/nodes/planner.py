"""The planner, which owns the world's state.

Subscribes to `pipeline/order`, `action_result` and `world_state`. Publishes `action_command`,
`pipeline/progress`, `known_state` and `task_plan`. Serves `stop` and `update_state`.
"""

import time
import traceback
from collections.abc import Callable, Sequence
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_msgs.msg import String
from std_srvs.srv import Trigger

from lang_grounding.command import new_id
from lang_grounding.goal.generation import summary
from lang_grounding.goal.goal import Goal
from lang_grounding.intake.desk import Feedback
from lang_grounding.msg import ActionCommand, ActionResult, Order, Plan
from lang_grounding.nodes import topics
from lang_grounding.nodes.base import PipelineNode, Watch, Worker
from lang_grounding.nodes.conversion import from_msg, to_msg
from lang_grounding.planner.dispatch import Dispatcher
from lang_grounding.planner.execution import execute
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.srv import UpdateState
from lang_grounding.status import STOPPED, Refusal, Status
from lang_grounding.world.expressions import Expr, show
from lang_grounding.world.observation import Observation, describe, observe, update
from lang_grounding.world.world import World, load_world

ROBOT_SECONDS = 5.0  # how long a first step waits for the robot's node to be discovered
UNNAMED = "_NODE_NAME_UNKNOWN_"  # what ROS calls a node that is only half discovered
STOP_SECONDS = 1.0  # how long `stop` waits for intake to drop its commands


class PlannerNode(PipelineNode):
    def __init__(self) -> None:
        super().__init__("planner", topics.PLANNER_BEAT)
        self.epoch = new_id()
        if self.problem:
            return
        self._goal: Goal | None = None
        self._answered = False
        self._started_by = time.monotonic() + self.options.startup_timeout
        self._steps = topics.ACTION_COMMAND.publisher(self)
        self._progress = topics.PROGRESS.publisher(self)
        self._states = topics.STATE.publisher(self)
        self._plans = topics.PLAN.publisher(self)
        self._feedback = topics.FEEDBACK.publisher(self)
        self._say = topics.SAY.publisher(self)
        self.links = [self._progress]
        self._robot = Dispatcher(self._initial, self.options, self)
        self._worker = Worker(self)
        self._intake = Watch(self.options.heartbeat_timeout)
        self._stops: list[tuple[Any, float]] = []
        topics.INTAKE_BEAT.subscribe(self, self._on_intake)
        topics.RESTORE.subscribe(self, self._on_restore)
        topics.WORLD_STATE.subscribe(self, self._on_observation)
        topics.ORDER.subscribe(self, self._on_order)
        self._results = topics.ACTION_RESULT.subscribe(self, self._on_result)
        self.create_service(Trigger, "stop", self._on_stop, callback_group=ReentrantCallbackGroup())
        self.create_service(UpdateState, "update_state", self._on_update)

    def load(self) -> None:
        self._initial = load_world(self.source)
        self._sequencer = Sequencer.of(self._initial, self.options)

    def close(self) -> None:
        if not self.problem:
            self._robot.cancel()
            self.epoch = new_id()  # never announced, so no further order is taken

    def waiting_for(self) -> str:
        silent = not self.problem and not self._intake.alive
        return "Intake is silent." if silent else super().waiting_for()

    def send_step(self, step_id: str, step: Expr, cancel: bool) -> None:
        command_id = self._goal.command.id if self._goal else ""
        fields = {"name": step[0], "arguments": list(step[1:]), "cancel": cancel}
        sender = {"command_id": command_id, "planner": self.instance}
        self._steps.publish(ActionCommand(id=step_id, **sender, **fields))

    def send_state(self, world: World, revision: int) -> None:
        self._states.publish(to_msg(describe(world, revision)))

    def send_plan(self, steps: Sequence[Expr]) -> None:
        plan = Plan(steps=list(map(show, steps)))
        if self._goal:
            plan.command_id, plan.task = self._goal.command.id, summary(self._goal.subgoals)
        self._plans.publish(plan)

    def send_news(self, message: str) -> None:
        if self._goal:
            self._progress.publish(_feedback(self._goal, Status.OK, message, final=False))

    def _on_order(self, order: Any) -> None:
        if order.kind == Order.CANCEL:
            self._robot.cancel()
        elif order.kind == Order.PAUSE:
            self._robot.pause()
        elif order.kind == Order.RESUME:
            self._robot.resume()
        else:
            self._take_on(from_msg(Goal, order.goal), order.epoch)

    def _take_on(self, goal: Goal, epoch: str) -> None:
        if epoch != self.epoch:
            self._progress.publish(_feedback(goal, Status.CANCELLED, STOPPED))
        elif self._goal:
            self._progress.publish(_feedback(goal, Status.BUSY, "I am still stopping."))
        else:
            self._goal = goal
            self._robot.begin()
            self._worker.submit(lambda: self._carry_out(goal))

    def _carry_out(self, goal: Goal) -> None:
        try:
            self._await_robot()
            status, message = execute(goal.subgoals, self._robot, self.options, self._sequencer)
        except Refusal as refusal:
            status, message = refusal.status, str(refusal)
        except Exception as error:
            self.get_logger().error(traceback.format_exc())
            self._robot.cancel()
            status, message = Status.FAILED, f"Something went wrong in the planner: {error!r}"
        self._goal = None
        self._plans.publish(Plan())
        self._progress.publish(_feedback(goal, status, message))

    def _await_robot(self) -> None:
        """A step is never sent twice, so one sent before the robot is discovered would be lost."""
        self._wait_for(self._robot_found, time.monotonic() + ROBOT_SECONDS)
        if not self._robot_started() and time.monotonic() < self._started_by:
            self.send_news("I am waiting for the robot to start.")
            self._wait_for(self._robot_started, self._started_by)
            self._wait_for(self._robot_found, time.monotonic() + ROBOT_SECONDS)
        if not self._steps.get_subscription_count():
            raise Refusal(Status.FAILED, f"No robot is listening on {self._steps.topic_name}.")

    def _wait_for(self, condition: Callable[[], bool], deadline: float) -> None:
        while not condition() and time.monotonic() < deadline:
            if self._robot.cancelled.wait(0.02):
                raise Refusal(Status.CANCELLED, STOPPED)

    def _robot_started(self) -> bool:
        reporters = self.count_publishers(self._results.topic_name)
        return bool(self._steps.get_subscription_count() and reporters)

    def _robot_found(self) -> bool:
        """Until a result has come, a listener counts only if it also reports, as no logger does."""
        if self._answered or not self._steps.get_subscription_count():
            return self._robot_started()
        listeners = self.get_subscriptions_info_by_topic(self._steps.topic_name)
        reporters = self.get_publishers_info_by_topic(self._results.topic_name)
        names = {each.node_name for each in listeners} - {UNNAMED}
        return any(each.node_name in names for each in reporters)

    def _on_result(self, result: Any) -> None:
        self._answered = True
        if result.status == ActionResult.SUCCEEDED:
            self._robot.finish(result.id, "")
        elif result.status in (ActionResult.FAILED, ActionResult.CANCELLED):
            self._robot.finish(result.id, result.message or f"the robot says {result.status}")
        elif result.status != ActionResult.RUNNING:
            self.get_logger().warning(f"action_result: there is no status {result.status!r}")

    def _on_observation(self, message: Any) -> None:
        try:
            self._robot.observe(from_msg(Observation, message))
        except Refusal as refusal:
            self.get_logger().error(f"world_state ignored: {refusal}", throttle_duration_sec=5.0)

    def _on_restore(self, message: Any) -> None:
        """Intake keeps the last state, which a restarted planner takes up."""
        if message.revision > self._robot.revision:
            state = from_msg(Observation, message)
            try:
                self._robot.change(lambda world: observe(world, state), state.revision)
            except Refusal as refusal:
                self.get_logger().warning(f"The last state does not fit this world: {refusal}")
                self._robot.change(lambda world: world, state.revision)

    def _on_update(self, request: Any, response: Any) -> Any:
        changes = request.add_objects, request.remove_objects, request.add_facts
        try:
            self._robot.change(lambda world: update(world, *changes, request.remove_facts))
            response.status, response.message = Status.OK.value, "Updated."
        except Refusal as refusal:
            response.status, response.message = refusal.status.value, str(refusal)
        response.revision = self._robot.revision
        return response

    def _new_epoch(self) -> None:
        self._robot.cancel()
        self.epoch = new_id()
        self.beat()

    async def _on_stop(self, _: Any, response: Any) -> Any:
        """Answers once intake has dropped its commands, so that the caller's next one is kept."""
        self._new_epoch()
        if self._intake.alive:
            dropped = Future(executor=self.executor)
            self._stops.append((dropped, time.monotonic() + STOP_SECONDS))
            await dropped
        response.success, response.message = True, STOPPED
        return response

    def _on_intake(self, beat: Any) -> None:
        if self._intake.hear(beat):
            self._orphaned()
        self._release_stops()

    def _release_stops(self) -> None:
        for dropped, deadline in self._stops:
            if self._intake.beat.epoch == self.epoch or time.monotonic() > deadline:
                dropped.set_result(None)
        self._stops = [stop for stop in self._stops if not stop[0].done()]

    def tick(self) -> None:
        super().tick()
        if not self.problem:
            self._release_stops()
            if self._intake.beat.instance and not self._intake.alive:
                self._intake = Watch(self.options.heartbeat_timeout)
                self._orphaned()

    def _orphaned(self) -> None:
        """Nobody can tell the robot to stop now, so it stops, and says so in intake's stead."""
        goal, stopping = self._goal, self._robot.cancelled.is_set()
        self._new_epoch()
        if goal and not stopping:
            message = "I stopped, because I lost contact with the node that takes commands."
            self.get_logger().error(message)
            self._feedback.publish(_feedback(goal, Status.FAILED, message))
            self._say.publish(String(data=message))


def _feedback(goal: Goal, status: Status, message: str, final: bool = True) -> Any:
    return to_msg(Feedback(goal.command.id, goal.command.text, status, message, final))
