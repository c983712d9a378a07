"""The span extraction stage as a whole: what is being said, and its spans."""

from dataclasses import replace

from lang_grounding.base.options import Options
from lang_grounding.spans.command import Command, checked_text
from lang_grounding.spans.models import load_span_model, shipped_tagger
from lang_grounding.spans.returns import with_returns
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.tagger import Tagger


class Extractor:
    def __init__(self, options: Options) -> None:
        self._model, self._shipped = load_span_model(options), shipped_tagger(options.encoder)

    def extract(self, command: Command) -> Spans:
        command = replace(command, text=checked_text(command.text))
        spans = self._model.extract(command)
        if not (isinstance(self._model, Tagger) and self._model.listens):
            spans = self._completed(spans)
        return with_returns(spans)

    def _completed(self, spans: Spans) -> Spans:
        """The shipped tagger adds what another span model does not give."""
        heard = self._shipped.extract(spans.command, [(s.start, s.end) for s in spans.spans])
        if not spans.mentions:
            own = (replace(a, acts=b.acts) for a, b in zip(spans.spans, heard.spans, strict=True))
            spans = replace(spans, spans=tuple(own), mentions=heard.mentions)
        return replace(spans, act=heard.act, marks=heard.marks)
