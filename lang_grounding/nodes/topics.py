"""Every topic's name, type and quality of service, once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, HistoryPolicy, QoSProfile, ReliabilityPolicy
from std_msgs.msg import Bool, String
from visualization_msgs.msg import MarkerArray

from lang_grounding import msg

# Commands are volatile, so that a late joiner never gets old ones.
RELIABLE = QoSProfile(depth=200)
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
# Work waits for a node that is not discovered yet. An order's epoch, and a command's readers,
# tell a restarted node what was not meant for it.
KEPT = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)
ANNOUNCED = QoSProfile(depth=10, durability=DurabilityPolicy.TRANSIENT_LOCAL)
BEST_EFFORT = QoSProfile(depth=200, reliability=ReliabilityPolicy.BEST_EFFORT)
KEEP_ALL = QoSProfile(history=HistoryPolicy.KEEP_ALL)
# For services: at their usual depth of 10, most of a burst of calls is never answered.
REQUESTS = QoSProfile(depth=1_000)
ACTION_REQUESTS = {f"{name}_service_qos_profile": REQUESTS for name in ("goal", "result", "cancel")}
HEARTBEAT_SECONDS = 1.0


@dataclass(frozen=True)
class Topic:
    name: str
    kind: Any
    qos: Any

    def publisher(self, node: Node) -> Any:
        return node.create_publisher(self.kind, self.name, self.qos)

    def subscribe(self, node: Node, callback: Callable[[Any], None]) -> Any:
        return node.create_subscription(self.kind, self.name, callback, self.qos)


COMMAND = Topic("command", String, KEEP_ALL)
AUDIO = Topic("audio", msg.AudioChunk, BEST_EFFORT)
FEEDBACK = Topic("feedback", msg.Feedback, RELIABLE)
SAY = Topic("say", String, RELIABLE)
READY = Topic("ready", Bool, LATCHED)
ACTION_COMMAND = Topic("action_command", msg.ActionCommand, RELIABLE)
ACTION_RESULT = Topic("action_result", msg.ActionResult, RELIABLE)
WORLD_STATE = Topic("world_state", msg.WorldState, RELIABLE)
STATE = Topic("known_state", msg.WorldState, LATCHED)
AGENDA = Topic("agenda", msg.Agenda, LATCHED)
PLAN = Topic("task_plan", msg.Plan, LATCHED)
MARKERS = Topic("markers", MarkerArray, LATCHED)
DIAGNOSTICS = Topic("/diagnostics", DiagnosticArray, RELIABLE)

PIPELINE_COMMAND = Topic("pipeline/command", msg.Command, KEPT)
SPANS = Topic("pipeline/spans", msg.Spans, KEPT)
MEANING = Topic("pipeline/meaning", msg.Meaning, KEPT)
GOAL = Topic("pipeline/goal", msg.Goal, KEPT)
ORDER = Topic("pipeline/order", msg.Order, KEPT)
PROGRESS = Topic("pipeline/progress", msg.Feedback, KEPT)
RESTORE = Topic("pipeline/restore", msg.WorldState, LATCHED)
KEPT_RESULTS = Topic("pipeline/results", msg.ActionResult, KEPT)
DOUBTS = Topic("pipeline/doubts", msg.WorldState, LATCHED)  # as `facts`; see `world/doubts.py`
SKILLS = Topic("pipeline/skills", String, ANNOUNCED)
# Three topics, so that no node wakes for beats that it does not watch.
PLANNER_BEAT = Topic("pipeline/planner_heartbeat", msg.Heartbeat, RELIABLE)
INTAKE_BEAT = Topic("pipeline/intake_heartbeat", msg.Heartbeat, RELIABLE)
STAGE_BEAT = Topic("pipeline/stage_heartbeat", msg.Heartbeat, RELIABLE)
