"""Task inference.

Subscribes to `pipeline/spans` and `known_state`. Publishes `pipeline/meaning`.
"""

from lang_grounding.inference.interpreter import Interpreter
from lang_grounding.inference.tasks import Meaning
from lang_grounding.learning.lessons.classroom import Classroom
from lang_grounding.nodes.stage import WorldStageNode
from lang_grounding.nodes.topics import MEANING, SPANS
from lang_grounding.spans.spans import Spans


class InferenceNode(WorldStageNode):
    def __init__(self) -> None:
        super().__init__("inference", SPANS, Spans, MEANING)

    def load(self) -> None:
        super().load()
        interpreter = Interpreter(self._world, self.options)
        self._classroom = Classroom(self._world, self.options, interpreter)

    def process(self, value: Spans) -> Meaning:
        return self._classroom.infer(self.world(value.command), value)
