"""Task inference. Subscribes to `pipeline/spans` and `known_state`; publishes `pipeline/tasks`."""

from lang_grounding.inference.tasks import Tasks
from lang_grounding.interpreter import Interpreter
from lang_grounding.nodes.stage import WorldStageNode
from lang_grounding.nodes.topics import SPANS, TASKS
from lang_grounding.spans.spans import Spans


class InferenceNode(WorldStageNode):
    def __init__(self) -> None:
        super().__init__("inference", SPANS, Spans, TASKS)

    def load(self) -> None:
        super().load()
        self._interpreter = Interpreter(self._world, self.options)

    def process(self, value: Spans) -> Tasks:
        return self._interpreter.infer(self.world(value.command), value)
