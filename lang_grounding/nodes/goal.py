"""Goal generation.

Subscribes to `pipeline/meaning`, `known_state` and `task_plan`. Publishes `pipeline/goal`, and
`markers` while something listens.
"""

from typing import Any

from lang_grounding.goal.generation import generate_goal
from lang_grounding.goal.goal import Goal
from lang_grounding.inference.tasks import Meaning
from lang_grounding.msg import Plan
from lang_grounding.nodes.markers import markers
from lang_grounding.nodes.stage import WorldStageNode
from lang_grounding.nodes.topics import GOAL, MARKERS, MEANING, PLAN


class GoalNode(WorldStageNode):
    def __init__(self) -> None:
        super().__init__("goal", MEANING, Meaning, GOAL)
        self._plan = Plan()
        self._drawn: Any = None
        self._markers = MARKERS.publisher(self)
        PLAN.subscribe(self, self._on_plan)

    def process(self, value: Meaning) -> Goal:
        return generate_goal(self.world(value.spans.command), value, self.options)

    def _on_plan(self, plan: Any) -> None:
        self._plan = plan

    def tick(self) -> None:
        super().tick()
        if not self.problem and not self.worker.backlog and self._markers.get_subscription_count():
            self.worker.submit(self._draw)

    def _draw(self) -> None:
        if (shown := (self.world(), self._plan)) != self._drawn:
            self._drawn = shown
            self._markers.publish(markers(*shown))
