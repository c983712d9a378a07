"""Task inference. Subscribes to `pipeline/spans` and `known_state`; publishes `pipeline/tasks`."""

from lang_grounding.inference.models import load_language_model
from lang_grounding.inference.segments import infer_tasks
from lang_grounding.inference.tasks import Tasks
from lang_grounding.nodes.stage import WorldStageNode
from lang_grounding.nodes.topics import SPANS, TASKS
from lang_grounding.spans.spans import Spans


class InferenceNode(WorldStageNode):
    def __init__(self) -> None:
        super().__init__("inference", SPANS, Spans, TASKS)

    def load(self) -> None:
        super().load()
        self._model = load_language_model(self._world, self.options)

    def process(self, value: Spans) -> Tasks:
        return infer_tasks(self._model, self.world(value.command), value)
