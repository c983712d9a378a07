"""Goal generation. Subscribes to `pipeline/tasks` and `known_state`; publishes `pipeline/goal`."""


from lang_grounding.goal.generation import generate_goal
from lang_grounding.goal.goal import Goal
from lang_grounding.inference.tasks import Tasks
from lang_grounding.nodes.stage import WorldStageNode
from lang_grounding.nodes.topics import GOAL, TASKS


class GoalNode(WorldStageNode):
    def __init__(self) -> None:
        super().__init__("goal", TASKS, Tasks, GOAL)

    def process(self, value: Tasks) -> Goal:
        return generate_goal(self.world(value.spans.command), value, self.options)
