"""The planner answers in intake's stead when intake is lost.

Subscribes to `agenda` and `feedback`. Publishes `feedback` and `say`.
"""

import threading
from dataclasses import replace
from typing import Any

from rclpy.node import Node
from std_msgs.msg import String

from lang_grounding.base.status import Status
from lang_grounding.intake.jobs import Feedback
from lang_grounding.msg import AgendaItem
from lang_grounding.nodes import topics
from lang_grounding.nodes.conversion import to_msg
from lang_grounding.planner.unanswered import Unanswered
from lang_grounding.spans.command import Command

LOST = "I lost contact with the node that takes commands."


class StandIn:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._lock = threading.Lock()
        self._unanswered = Unanswered(topics.HEARTBEAT_SECONDS)
        self._running = ""  # the id of the command that the planner has
        self._adopted = False  # its answer is for the planner to give
        self._last_end: Feedback | None = None
        self._feedback = topics.FEEDBACK.publisher(node)
        self._say = topics.SAY.publisher(node)
        topics.FEEDBACK.subscribe(node, self._on_feedback)
        topics.AGENDA.subscribe(node, self._on_agenda)

    def intake_lives(self) -> None:
        self._unanswered.intake_lives()

    def began(self, command: Command) -> None:
        self._unanswered.add(command.id, command.text)
        with self._lock:
            self._running, self._adopted = command.id, False

    def ended(self, end: Feedback, is_still: bool) -> None:
        with self._lock:
            self._running, self._last_end = "", end
            if not self._adopted:
                return
        if end.status is Status.CANCELLED:
            message = f"I stopped, because {LOST}" if is_still else f"{LOST} {end.message}"
            end = replace(end, status=Status.FAILED, message=message)
        self._feedback.publish(to_msg(end))
        self._say.publish(String(data=end.message))

    def take_over(self, restarted: bool) -> None:
        """A running command is answered by `ended`, once it is known whether the robot is still."""
        lost = self._unanswered.take_over(restarted)
        if lost:
            self._node.get_logger().error(LOST)
        ends = []
        with self._lock:
            for command_id, text in lost.items():
                if command_id == self._running:
                    self._adopted = True
                elif self._last_end and command_id == self._last_end.command_id:
                    ends.append(self._last_end)
                else:
                    message = f"I dropped that, because {LOST}"
                    ends.append(Feedback(command_id, text, Status.FAILED, message, final=True))
        for end in ends:
            self._feedback.publish(to_msg(end))
        for message in dict.fromkeys(end.message for end in ends):
            self._say.publish(String(data=message))

    def _on_feedback(self, feedback: Any) -> None:
        if feedback.final:
            self._unanswered.answered(feedback.command_id)

    def _on_agenda(self, agenda: Any) -> None:
        commands = (item for item in agenda.items if item.state != AgendaItem.RULE)
        self._unanswered.list_only({item.command_id: item.text for item in commands})
