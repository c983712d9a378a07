"""Span extraction. Subscribes to `pipeline/command`; publishes `pipeline/spans`."""

from lang_grounding.nodes.stage import StageNode
from lang_grounding.nodes.topics import PIPELINE_COMMAND, SPANS
from lang_grounding.spans.command import Command
from lang_grounding.spans.extraction import Extractor
from lang_grounding.spans.spans import Spans


class SpansNode(StageNode):
    def __init__(self) -> None:
        super().__init__("spans", PIPELINE_COMMAND, Command, SPANS)

    def load(self) -> None:
        self._extractor = Extractor(self.options)

    def process(self, value: Command) -> Spans:
        return self._extractor.extract(value)
