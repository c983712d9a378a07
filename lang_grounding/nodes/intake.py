"""The front door.

Subscribes to `command` and `audio`. Publishes `feedback`, `say`, `agenda` and `ready`. Serves
`infer_task`, `teach` and the action `execute_command`. Sends on `pipeline/command` and
`pipeline/order`, and hears back on `pipeline/goal` and `pipeline/progress`.
"""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_msgs.msg import Bool, String

from lang_grounding.action import ExecuteCommand
from lang_grounding.base.status import Refusal, Status
from lang_grounding.goal.goal import Goal
from lang_grounding.intake.jobs import AgendaItem, Feedback
from lang_grounding.intake.queue import MAX_QUEUED, CommandQueue
from lang_grounding.learning.lessons.requests import lesson_outcome, lesson_request
from lang_grounding.msg import Agenda, Order
from lang_grounding.nodes import topics
from lang_grounding.nodes.base import PipelineNode, every
from lang_grounding.nodes.conversion import from_msg, to_msg
from lang_grounding.nodes.inbox import Inbox
from lang_grounding.nodes.readiness import Readiness
from lang_grounding.nodes.speech import SpeechInput
from lang_grounding.spans.command import Command, Teaching, check_not_stop, checked_text, new_id
from lang_grounding.srv import InferTask, Teach
from lang_grounding.world.observation import Observation, changing_part, observe
from lang_grounding.world.world import World, load_world

# After the `stop` service, commands are dropped until none has come for this long, since they
# travel on other topics and may have been sent before it.
SETTLE_SECONDS = 0.05
SHUTTING_DOWN = "I am shutting down."
REPEAT_SECONDS = 2.0  # within which `say` does not repeat a sentence for a dropped command


@dataclass
class _Request:
    command: Command
    answer: Any
    since: float = field(default_factory=time.monotonic)


class IntakeNode(PipelineNode):
    def __init__(self) -> None:
        super().__init__("intake", topics.INTAKE_BEAT)
        self._queue = CommandQueue(self.options, self)
        self._requests: dict[str, _Request] = {}
        self._was_ready = False
        self._feedback = topics.FEEDBACK.publisher(self)
        self._say = topics.SAY.publisher(self)
        self._said = "", -math.inf
        self._agenda = topics.AGENDA.publisher(self)
        self.show(())
        self._ready = topics.READY.publisher(self)
        self._ready.publish(Bool(data=False))
        self._commands = topics.PIPELINE_COMMAND.publisher(self)
        self._orders = topics.ORDER.publisher(self)
        self.links = [self._commands, self._orders]
        self._nodes = Readiness(self, self._check, self._on_stop, self._on_planner_lost)
        self._settling = every(self, SETTLE_SECONDS, self._on_settled)
        self._settling.cancel()
        self._inbox = Inbox(self, self._on_command, lambda at: self._queue.stop(given_at=at))
        topics.GOAL.subscribe(self, self._on_goal)
        topics.PROGRESS.subscribe(self, self._on_progress)
        self._speech = SpeechInput(
            self, self._world, self._on_speech, self._complain, self._on_missed_speech
        )
        waits = ReentrantCallbackGroup()
        served = {"callback_group": waits, "qos_profile": topics.REQUESTS}
        self.create_service(InferTask, "infer_task", self._on_infer, **served)
        self.create_service(Teach, "teach", self._on_teach, **served)
        topics.STATE.subscribe(self, self._on_state)
        topics.PLAN.subscribe(self, self._on_plan)
        self._actions = ActionServer(
            self,
            ExecuteCommand,
            "execute_command",
            self._on_execute,
            cancel_callback=self._on_cancel,
            callback_group=waits,
            result_timeout=60,
            **topics.ACTION_REQUESTS,
        )

    def load(self) -> None:
        self._initial = load_world(self.source)

    def _world(self) -> World:
        if self.problem:
            raise Refusal(Status.INVALID_INPUT, self.problem)
        state = self._nodes.state
        return observe(self._initial, from_msg(Observation, state)) if state else self._initial

    def understand(self, command: Command) -> None:
        self._commands.publish(to_msg(replace(command, readers=self._nodes.instances)))

    def carry_out(self, goal: Goal) -> None:
        order = Order(kind=Order.CARRY_OUT, epoch=self._nodes.epoch, goal=to_msg(goal))
        self._orders.publish(order)

    def halt(self) -> None:
        self._orders.publish(Order(kind=Order.CANCEL))

    def pause(self) -> None:
        self._orders.publish(Order(kind=Order.PAUSE))

    def resume(self) -> None:
        self._orders.publish(Order(kind=Order.RESUME))

    def vouch(self) -> None:
        self._orders.publish(Order(kind=Order.STILL, epoch=self._nodes.epoch))

    def show(self, agenda: tuple[AgendaItem, ...]) -> None:
        self._agenda.publish(Agenda(items=to_msg(agenda)))

    def close(self) -> None:
        self._ready.publish(Bool(data=False))
        self._queue.abandon(SHUTTING_DOWN, Status.CANCELLED)
        self._inbox.empty()
        for request in list(self._requests.values()):
            self._answer(Goal(request.command, Status.CANCELLED, SHUTTING_DOWN))

    def waiting_for(self) -> str:
        return self._nodes.problem or self._nodes.missing() or super().waiting_for()

    def tick(self) -> None:
        self._nodes.check()
        self._speech.tick()
        self._check()
        super().tick()

    def _check(self) -> None:
        missing = self.waiting_for()
        if problem := self._nodes.problem:
            self._queue.abandon(problem, Status.INVALID_INPUT)
        regained = not missing and not self._was_ready
        if self._was_ready != (not missing):
            self._was_ready = not missing
            self._ready.publish(Bool(data=self._was_ready))
            self.get_logger().info(f"Not ready. {missing}" if missing else "Ready for commands.")
        limit = self.options.startup_timeout if missing else self.options.inference_timeout
        for request in list(self._requests.values()):
            if regained:
                request.since = time.monotonic()
                self.understand(request.command)
            elif problem:
                self._answer(Goal(request.command, Status.INVALID_INPUT, problem))
            elif time.monotonic() - request.since > limit:
                late = f"I could not work that out in time. {missing}".strip()
                self._answer(Goal(request.command, Status.TIMED_OUT, late))
        self._queue.check(missing)

    def _on_stop(self) -> None:
        self._settling.reset()
        self._queue.stop()

    def _on_settled(self) -> None:
        self._settling.cancel()
        self.epoch = self._nodes.epoch
        self.beat()

    def _on_planner_lost(self) -> None:
        self._queue.abandon("I lost contact with the planner, so I dropped that.")

    def _tell(self, feedback: Feedback) -> None:
        self._feedback.publish(to_msg(feedback))
        dropped = feedback.status in (Status.CANCELLED, Status.BUSY, Status.FAILED)
        (last, said_at), now = self._said, time.monotonic()
        if dropped and feedback.message == last and now - said_at < REPEAT_SECONDS:
            return
        self._said = feedback.message, now
        self._say.publish(String(data=feedback.message))
        self._speech.note_said(feedback.message)
        self.get_logger().info(f"{feedback.text[:100]!r}: {feedback.message}")

    def _submit(
        self,
        command: Command,
        listener: Callable[[Feedback], None] | None = None,
        given_at: float | None = None,
    ) -> None:
        def tell(feedback: Feedback) -> None:
            self._tell(feedback)
            if listener:
                listener(feedback)

        settling = not self._settling.is_canceled()
        self._queue.submit(command, tell, -math.inf if settling else given_at)
        if settling:
            self._settling.reset()

    def _on_command(self, text: str, received_at: float) -> None:
        self._submit(Command(text, source="topic"), given_at=received_at)

    def _on_speech(self, text: str, said_at: float, addressed: bool) -> None:
        """Transcription takes a while, and a stop may have overtaken it."""
        command = Command(text, source="speech")
        if addressed:
            self._submit(command, given_at=said_at)
        else:
            self._queue.overhear(command, self._tell, said_at)

    def _on_missed_speech(self) -> None:
        if self._queue.load:
            self._queue.stop("I dropped that, because I missed something that was said.")

    def _on_progress(self, news: Any) -> None:
        self._queue.progressed(from_msg(Feedback, news))

    def _complain(self, message: str) -> None:
        self._tell(Feedback(new_id(), "", Status.INVALID_INPUT, message, True))

    def _on_goal(self, message: Any) -> None:
        goal = from_msg(Goal, message)
        self._answer(goal)
        self._queue.understood(goal)

    def _answer(self, goal: Goal) -> None:
        if request := self._requests.pop(goal.command.id, None):
            request.answer.set_result(goal)

    def _on_plan(self, plan: Any) -> None:
        self._queue.step_is_out = bool(plan.steps)

    def _on_state(self, state: Any) -> None:
        """The fixed part of a large world is too much to keep for each sighting."""
        if self.options.teaching and not self.problem:
            self._queue.dialogue.see(changing_part(self._initial.domain, state.facts))

    async def _ask(self, make: Callable[[], Command]) -> Goal:
        """Send a command through the stages, outside the queue and the dialogue."""
        try:
            command = make()
            check_not_stop(command.text)
            if len(self._requests) >= MAX_QUEUED:
                raise Refusal(Status.BUSY, f"I am already working on {MAX_QUEUED} requests.")
        except Refusal as refusal:
            return Goal(Command(""), refusal.status, str(refusal))
        answer = Future(executor=self.executor)
        self._requests[command.id] = _Request(command, answer)
        if self._was_ready:
            self.understand(command)
        await answer
        goal: Goal = answer.result()
        return goal

    async def _on_infer(self, request: Any, response: Any) -> Any:
        state = from_msg(Observation, request.state)
        goal = await self._ask(
            lambda: Command(checked_text(request.text), source="service", state=state)
        )
        response.text = goal.command.text
        return to_msg(goal, response)

    async def _on_teach(self, request: Any, response: Any) -> Any:
        shown = tuple(request.actions), from_msg(tuple[Observation, ...], request.states)
        teaching = Teaching(True, "", request.meaning, request.correction, *shown, request.undo)
        goal = await self._ask(lambda: lesson_request(request.text, teaching, request.choice))
        return to_msg(lesson_outcome(goal), response)

    async def _on_execute(self, handle: Any) -> Any:
        ended = Future(executor=self.executor)

        def relay(feedback: Feedback) -> None:
            if feedback.final:
                ended.set_result(feedback)
            else:
                handle.publish_feedback(to_msg(feedback, ExecuteCommand.Feedback()))

        command = Command(handle.request.text, bytes(handle.goal_id.uuid).hex(), "action")
        self._submit(command, relay)
        if handle.is_cancel_requested:
            self._queue.cancel(command.id)
        await ended
        if ended.result().status.is_success:
            handle.succeed()
        elif handle.is_cancel_requested:
            handle.canceled()
        else:
            handle.abort()
        return to_msg(ended.result(), ExecuteCommand.Result())

    def _on_cancel(self, handle: Any) -> Any:
        self._queue.cancel(bytes(handle.goal_id.uuid).hex())
        return CancelResponse.ACCEPT
