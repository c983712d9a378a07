"""The span extraction stage as a whole: what is being said, and its spans."""

from dataclasses import replace

from lang_grounding.command import Command, checked_text
from lang_grounding.options import Options
from lang_grounding.spans.listener import shipped_listener
from lang_grounding.spans.models import load_span_model
from lang_grounding.spans.returns import with_returns
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.switches import with_switches


class Extractor:
    def __init__(self, options: Options) -> None:
        self._model = load_span_model(options)
        self._listener = shipped_listener(options.encoder)

    def extract(self, command: Command) -> Spans:
        command = replace(command, text=checked_text(command.text))
        spans = with_switches(self._model.extract(command))
        act, marks = self._listener.hear(command.text)
        return with_returns(replace(spans, act=act, marks=marks))
