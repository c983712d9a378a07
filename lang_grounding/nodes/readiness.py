"""Intake's view of the nodes behind it."""

from collections.abc import Callable
from typing import Any

from lang_grounding.msg import ActionResult
from lang_grounding.nodes import topics
from lang_grounding.nodes.base import PipelineNode, Watch
from lang_grounding.nodes.main import PIPELINE


class Readiness:
    """Follows heartbeats, and keeps the last state and results for a planner that is restarted."""

    def __init__(
        self,
        node: PipelineNode,
        on_change: Callable[[], None],
        on_stop: Callable[[], None],
        on_planner_lost: Callable[[], None],
    ) -> None:
        self._node, self._on_change = node, on_change
        self._on_stop, self._on_planner_lost = on_stop, on_planner_lost
        self._watches = {role: Watch(node.options.heartbeat_timeout) for role in PIPELINE[1:]}
        self._restarted = ""
        self.state: Any = None
        self._revision = 0  # the planner's latest
        self._restore = topics.RESTORE.publisher(node)
        self._results = topics.KEPT_RESULTS.publisher(node)
        topics.ACTION_RESULT.subscribe(node, self._on_result)
        topics.STATE.subscribe(node, self._on_state)
        topics.STAGE_BEAT.subscribe(node, self._on_beat)
        topics.PLANNER_BEAT.subscribe(node, self._on_beat)

    @property
    def epoch(self) -> str:
        return str(self._watches["planner"].beat.epoch)

    @property
    def instances(self) -> tuple[str, ...]:
        return tuple(watch.beat.instance for watch in self._watches.values())

    @property
    def problem(self) -> str:
        """Why some node could not load."""
        beats = (watch.beat for watch in self._watches.values() if watch.alive)
        return self._node.problem or next((beat.problem for beat in beats if beat.problem), "")

    def missing(self) -> str:
        for role, watch in self._watches.items():
            if not (watch.alive and watch.beat.ready) or role == self._restarted:
                return f"The {role} node is {'starting' if watch.alive else 'not running'}."
        restoring = self.state and self._revision < self.state.revision
        return "The planner is taking up the last state." if restoring else ""

    def check(self) -> None:
        planner = self._watches["planner"]
        if planner.beat.instance and not planner.alive:
            self._watches["planner"] = Watch(self._node.options.heartbeat_timeout)
            self._on_planner_lost()

    def _on_result(self, result: Any) -> None:
        if result.status != ActionResult.RUNNING:
            self._results.publish(result)

    def _on_state(self, state: Any) -> None:
        self._revision = state.revision
        if not self.state or state.revision >= self.state.revision:
            self.state = state
        else:
            self._restore.publish(self.state)

    def _on_beat(self, beat: Any) -> None:
        watch = self._watches.get(beat.node)
        if watch is None:
            return
        before = watch.beat
        if watch.hear(beat):
            if beat.node == "planner":
                self._on_planner_lost()
            self._restarted = beat.node  # it has lost what it was working on
            self._on_change()
            self._restarted = ""
        elif before.instance and before.epoch != beat.epoch:
            self._on_stop()
        if before.ready != beat.ready or before.instance != beat.instance:
            self._on_change()
