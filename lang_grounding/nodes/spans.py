"""Span extraction. Subscribes to `pipeline/command`; publishes `pipeline/spans`."""

from lang_grounding.command import Command
from lang_grounding.nodes.stage import StageNode
from lang_grounding.nodes.topics import PIPELINE_COMMAND, SPANS
from lang_grounding.spans.models import extract_spans, load_span_model
from lang_grounding.spans.spans import Spans


class SpansNode(StageNode):
    def __init__(self) -> None:
        super().__init__("spans", PIPELINE_COMMAND, Command, SPANS)

    def load(self) -> None:
        self._model = load_span_model(self.options)

    def process(self, value: Command) -> Spans:
        return extract_spans(self._model, value)
