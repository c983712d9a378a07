"""The planner, which owns the world's state.

Subscribes to `pipeline/order`, `action_result`, `world_state`, `pipeline/skills`, and to what
intake keeps for it on `pipeline/restore` and `pipeline/results`. Publishes `action_command`,
`pipeline/progress`, `known_state`, `pipeline/doubts` and `task_plan`. Serves `stop` and
`update_state`.
"""

import time
import traceback
from collections.abc import Callable, Sequence
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_srvs.srv import Trigger

from lang_grounding.base.status import STOPPED, Refusal, Status
from lang_grounding.goal.generation import summary
from lang_grounding.goal.goal import Goal
from lang_grounding.intake.jobs import Feedback
from lang_grounding.msg import ActionCommand, ActionResult, Order, Plan, WorldState
from lang_grounding.nodes import topics
from lang_grounding.nodes.announcements import RobotNodes
from lang_grounding.nodes.base import PipelineNode, Watch, Worker
from lang_grounding.nodes.conversion import from_msg, to_msg
from lang_grounding.nodes.stand_in import StandIn
from lang_grounding.nodes.state_keeper import DISCOVERY_SECONDS, StateKeeper
from lang_grounding.planner.dispatch import CANCEL_SECONDS, UNCONFIRMED, Dispatcher
from lang_grounding.planner.execution import execute
from lang_grounding.planner.outcome import Ending, Outcome
from lang_grounding.planner.saved_state import StateFile, state_path
from lang_grounding.planner.subgoals.sequencer import Sequencer
from lang_grounding.spans.command import new_id, printable
from lang_grounding.srv import UpdateState
from lang_grounding.world.doubts import positions_in
from lang_grounding.world.expressions import Expr, show
from lang_grounding.world.observation import Observation, describe, observe, read_facts, update
from lang_grounding.world.phrases import listing
from lang_grounding.world.world import World, load_world

STOP_SECONDS = 1.0  # how long `stop` waits for intake to drop its commands
HANDLER_SECONDS = 1.5  # how long a plan waits for a handler that may be just starting
MAX_CAUSE = 300  # characters of a robot's words
ENDINGS = {
    ActionResult.SUCCEEDED: Ending.SUCCEEDED,
    ActionResult.FAILED: Ending.FAILED,
    ActionResult.CANCELLED: Ending.CANCELLED,
}


class PlannerNode(PipelineNode):
    def __init__(self) -> None:
        super().__init__("planner", topics.PLANNER_BEAT)
        self.epoch = new_id()
        if self.problem:
            return
        self._goal: Goal | None = None
        self._is_executing = False
        self._has_caught_up = False  # old orders reach a new planner too, and are nobody's word
        self._sent_doubts: tuple[Expr, ...] | None = None
        self._started_by = time.monotonic() + self.options.startup_timeout
        self._steps = topics.ACTION_COMMAND.publisher(self)
        self._progress = topics.PROGRESS.publisher(self)
        self._states = topics.STATE.publisher(self)
        self._doubts = topics.DOUBTS.publisher(self)
        self._plans = topics.PLAN.publisher(self)
        self.links = [self._progress]
        self._robot = Dispatcher(self._keeper.start, self.options, self)
        self._robot.publish()
        self._robot_nodes = RobotNodes(self, self._steps, self.options.heartbeat_timeout)
        self._worker, self._saver = Worker(self), Worker(self)
        self._intake = Watch(self.options.heartbeat_timeout)
        self._stand_in = StandIn(self)
        self._stops: list[tuple[Any, float]] = []
        topics.INTAKE_BEAT.subscribe(self, self._on_intake)
        topics.SKILLS.subscribe(self, self._on_announcement)
        topics.RESTORE.subscribe(self, self._on_restore)
        topics.WORLD_STATE.subscribe(self, self._on_observation)
        topics.ORDER.subscribe(self, self._on_order)
        topics.ACTION_RESULT.subscribe(self, self._on_result)
        topics.KEPT_RESULTS.subscribe(self, self._on_kept_result)
        self.create_service(Trigger, "stop", self._on_stop, callback_group=ReentrantCallbackGroup())
        self.create_service(UpdateState, "update_state", self._on_update)

    def load(self) -> None:
        initial = load_world(self.source)
        self._sequencer = Sequencer.of(initial, self.options)
        path = state_path(initial, self.options, self.get_namespace())
        self._keeper = StateKeeper(StateFile(path, initial), self.get_logger())

    def close(self) -> None:
        if not self.problem:
            self._robot.cancel()
            self.epoch = new_id()  # never announced, so no further order is taken
            self._keeper.save(self._robot, closing=True)

    def waiting_for(self) -> str:
        if not self.problem and not self._intake.alive:
            return "Intake is silent."
        if not self.problem and self._keeper.is_withheld:
            return "I am finding out whether the robot is real or simulated."
        return super().waiting_for()

    def tick(self) -> None:
        super().tick()
        if self.problem:
            return
        self._release_stops()
        self._notice_robot()
        self._robot.remind()
        self._save_soon()
        if self._intake.beat.instance and not self._intake.alive:
            self._intake = Watch(self.options.heartbeat_timeout)
            self._orphaned(restarted=False)

    # The dispatcher's link

    def send_step(self, step_id: str, step: Expr, keep: Sequence[Expr], cancel: bool) -> None:
        goal = self._goal
        command = ActionCommand(
            id=step_id,
            command_id=goal.command.id if goal else "",
            name=step[0],
            arguments=list(step[1:]),
            cancel=cancel,
            planner=self.instance,
            keep=list(map(show, keep)),
        )
        self._steps.publish(command)

    def send_state(self, world: World, revision: int) -> None:
        if self._keeper.is_withheld:
            return
        if world.doubts != self._sent_doubts:
            self._sent_doubts = world.doubts
            self._doubts.publish(WorldState(facts=list(map(show, world.doubts))))
        self._states.publish(to_msg(describe(world, revision)))

    def send_plan(self, steps: Sequence[Expr], keep: Sequence[Expr]) -> None:
        plan = Plan(steps=list(map(show, steps)), keep=list(map(show, keep)))
        if goal := self._goal:
            plan.command_id, plan.task = goal.command.id, summary(goal.subgoals)
        self._plans.publish(plan)

    def send_news(self, message: str) -> None:
        if goal := self._goal:
            self._progress.publish(to_msg(_feedback(goal, Status.OK, message, final=False)))

    def check_skills(self, steps: Sequence[Expr]) -> None:
        def unhandled() -> list[str]:
            names = dict.fromkeys(step[0] for step in steps)
            return [f"'{name}'" for name in names if self._robot_nodes.lack(name)]

        self._wait_for(lambda: not unhandled(), time.monotonic() + HANDLER_SECONDS)
        if names := unhandled():
            cause = f"I cannot do that: no node of the robot handles {listing(names, 'or')}."
            raise Refusal(Status.FAILED, cause)

    def save(self) -> None:
        self._keeper.save(self._robot)

    def give_way(self) -> None:
        self._new_epoch()

    # Orders

    def _on_order(self, order: Any) -> None:
        self._has_caught_up |= order.epoch == self.epoch
        if order.kind == Order.CANCEL:
            self._robot.cancel()
            self._robot.resume()
        elif order.kind == Order.PAUSE:
            self._robot.pause()
        elif order.kind == Order.RESUME:
            self._robot.resume()
        elif order.kind == Order.STILL:
            if self._has_caught_up:
                self._robot.vouch()
        else:
            self._take_on(from_msg(Goal, order.goal), order.epoch)

    def _take_on(self, goal: Goal, epoch: str) -> None:
        if epoch != self.epoch:
            self._progress.publish(to_msg(_feedback(goal, Status.CANCELLED, self._stop_words())))
        elif self._goal:
            self._progress.publish(to_msg(_feedback(goal, Status.BUSY, "I am still stopping.")))
        else:
            self._goal = goal
            self._robot.begin()
            self._stand_in.began(goal.command)
            self._worker.submit(lambda: self._carry_out(goal))

    def _carry_out(self, goal: Goal) -> None:
        try:
            self._await_robot()
            self._follow_robot()
            self._is_executing = True
            status, message = execute(goal.subgoals, self._robot, self.options, self._sequencer)
        except Refusal as refusal:
            status, message = refusal.status, str(refusal)
        except Exception as error:
            self.get_logger().error(traceback.format_exc())
            self._robot.cancel()
            status, message = Status.FAILED, f"Something went wrong in the planner: {error!r}"
        self._is_executing = False
        self.save()
        is_still = self._robot.is_still
        if status is Status.CANCELLED and not is_still:
            message = UNCONFIRMED
        end = _feedback(goal, status, message)
        self._stand_in.ended(end, is_still)
        self._goal = None
        self._robot.publish_plan()
        self._progress.publish(to_msg(end))

    # The robot's nodes

    def _await_robot(self) -> None:
        """A step is never sent twice, so one sent before the robot is discovered would be lost."""
        nodes = self._robot_nodes
        self._wait_for(nodes.are_found, time.monotonic() + DISCOVERY_SECONDS)
        if not nodes.have_started() and time.monotonic() < self._started_by:
            self.send_news("I am waiting for the robot to start.")
            self._wait_for(nodes.have_started, self._started_by)
            self._wait_for(nodes.are_found, time.monotonic() + DISCOVERY_SECONDS)
        if not self._steps.get_subscription_count():
            raise Refusal(Status.FAILED, f"No robot is listening on {self._steps.topic_name}.")
        if not nodes.has_answered:
            self._wait_for(nodes.are_all_heard, time.monotonic() + HANDLER_SECONDS)

    def _wait_for(self, condition: Callable[[], bool], deadline: float) -> None:
        while not condition() and time.monotonic() < deadline:
            if self._robot.cancelled.wait(0.02):
                raise Refusal(Status.CANCELLED, STOPPED)

    def _on_announcement(self, message: Any) -> None:
        self._robot_nodes.hear(message)
        self._notice_robot()

    def _notice_robot(self) -> None:
        """A task that was planned for a simulator must not go on with a real robot."""
        known = self._keeper.kind
        kind = self._robot_nodes.kind(known)
        if self._keeper.is_due(kind):
            if known is None and self._is_executing:
                return
            if self._is_executing:
                self._robot.cancel()
            self._worker.submit(self._follow_robot)

    def _follow_robot(self) -> None:
        self._keeper.follow(self._robot_nodes.kind(self._keeper.kind), self._robot)

    def _on_result(self, result: Any) -> None:
        self._robot_nodes.has_answered = True
        if result.status not in ENDINGS and result.status != ActionResult.RUNNING:
            self.get_logger().warning(f"action_result: there is no status {result.status!r}")
        self._finish(result)

    def _on_kept_result(self, result: Any) -> None:
        """Only the step of an earlier planner can have ended unheard."""
        if (out := self._keeper.start.out) and out.id == result.id:
            self._finish(result)

    def _finish(self, result: Any) -> None:
        if ending := ENDINGS.get(result.status):
            self._robot.finish(result.id, Outcome(ending, printable(result.message[:MAX_CAUSE])))
            self._release_stops()

    # The state

    def _on_observation(self, message: Any) -> None:
        try:
            faults = self._robot.observe(from_msg(Observation, message))
        except Refusal as refusal:
            faults = [str(refusal)]
        if faults:
            causes = "; ".join(list(dict.fromkeys(faults))[:5])
            cause = f"Parts of world_state are ignored: {printable(causes)}"
            self.get_logger().error(cause, throttle_duration_sec=5.0)

    def _on_restore(self, message: Any) -> None:
        """Intake keeps the last state, which is all that is kept of a simulated robot's."""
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
            world = self._robot.world
            if positions_in(world, read_facts(world, request.add_facts)[0]):
                self._robot.vouch()
            self._save_soon()
            response.status, response.message = Status.OK.value, "Updated."
        except Refusal as refusal:
            response.status, response.message = refusal.status.value, str(refusal)
        response.revision = self._robot.revision
        return response

    def _save_soon(self) -> None:
        if not self._saver.backlog:
            self._saver.submit(self.save)

    # Stopping

    def _new_epoch(self) -> None:
        self._robot.cancel()
        self.epoch = new_id()
        self.beat()

    def _stop_words(self) -> str:
        return STOPPED if self._robot.is_still else UNCONFIRMED

    async def _on_stop(self, _: Any, response: Any) -> Any:
        """Waits for the robot, and for intake, which would else drop the caller's next command."""
        self._new_epoch()
        if self._intake.alive or not self._robot.is_still:
            over = Future(executor=self.executor)
            self._stops.append((over, time.monotonic()))
            await over
        response.message = self._stop_words()
        response.success = self._robot.is_still
        return response

    def _release_stops(self) -> None:
        dropped = self._intake.beat.epoch == self.epoch or not self._intake.alive
        for over, began in self._stops:
            waited = time.monotonic() - began
            halted = self._robot.is_still or waited > CANCEL_SECONDS
            if halted and (dropped or waited > STOP_SECONDS):
                over.set_result(None)
        self._stops = [stop for stop in self._stops if not stop[0].done()]

    def _on_intake(self, beat: Any) -> None:
        if self._intake.hear(beat):
            self._orphaned(restarted=True)
        self._stand_in.intake_lives()
        self._release_stops()

    def _orphaned(self, restarted: bool) -> None:
        """Nobody can tell the robot to stop now, so it stops."""
        self._stand_in.take_over(restarted)
        self._new_epoch()


def _feedback(goal: Goal, status: Status, message: str, final: bool = True) -> Feedback:
    return Feedback(goal.command.id, goal.command.text, status, message, final)
