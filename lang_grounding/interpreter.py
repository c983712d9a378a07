"""The task inference stage as a whole: lessons, then routes, then the language model."""

import logging
from dataclasses import replace
from functools import cached_property, partial

from lang_grounding.command import Command, Teaching
from lang_grounding.inference.models import load_language_model
from lang_grounding.inference.segments import infer_tasks
from lang_grounding.inference.tasks import LanguageModel, Tasks
from lang_grounding.options import Options
from lang_grounding.spans.models import extract_spans, load_span_model, shipped_tagger
from lang_grounding.spans.spans import SpanModel, Spans
from lang_grounding.teaching.glossary import Glossary, why_set_aside
from lang_grounding.teaching.referents import Referents
from lang_grounding.teaching.statements import may_teach
from lang_grounding.teaching.store import Store
from lang_grounding.teaching.teacher import Teacher
from lang_grounding.world.world import World


class Interpreter:
    def __init__(self, world: World, options: Options, model: LanguageModel | None = None) -> None:
        self._options, self._model = options, model or load_language_model(world, options)
        self._store, self._built = Store.of(world, options), tuple[object, ...]()
        self._glossary = Glossary({})
        self.glossary(world)
        if world.settings.routes:
            from lang_grounding.inference.routes.model import load_route_model  # needs SciPy

            self._routes = load_route_model(world, options)

    @cached_property
    def span_model(self) -> SpanModel:
        return load_span_model(self._options)

    def glossary(self, world: World) -> Glossary:
        """Rebuilt whenever the lessons or the world's objects have changed."""
        if (source := (self._store.version(), world.layout)) != self._built:
            lessons = self._store.lessons()
            self._glossary, self._built = Glossary.of(world, lessons.values()), source
            for number, lesson in lessons.items():
                if cause := why_set_aside(world, lesson):
                    logging.warning("Lesson %d is set aside: %s", number, cause)
        return self._glossary

    def infer(self, world: World, spans: Spans) -> Tasks:
        command, glossary = spans.command, self.glossary(world)
        teaching = command.teaching
        if teaching.open and (teaching != Teaching(open=True) or may_teach(command.text)):
            tagger = shipped_tagger(self._options.encoder)
            own = Glossary(dict(glossary.meanings)), Referents(tagger, world)
            tools = tagger.extract, self._infer_text
            teacher = Teacher(command, world, self._options, self._store, *own, *tools)
            if tasks := teacher.hear():
                return tasks
        # The answer to a question comes with a command that is in known words already.
        text = command.text if command.choices else glossary.rewrite(command.text)
        if text == command.text:
            return self._infer(world, spans)
        return self._infer_text(world, replace(command, text=text))

    def _infer_text(self, world: World, command: Command) -> Tasks:
        return self._infer(world, extract_spans(self.span_model, command))

    def _infer(self, world: World, spans: Spans) -> Tasks:
        if world.settings.routes:
            from lang_grounding.inference.routes.mixing import Mixer
            from lang_grounding.inference.routes.reading import RouteReader

            mixer = Mixer(RouteReader(self._routes, world), world, partial(self._goals, world))
            if tasks := mixer.tasks(spans.command):
                return tasks
        return infer_tasks(self._model, world, spans)

    def _goals(self, world: World, command: Command) -> Tasks:
        return infer_tasks(self._model, world, extract_spans(self.span_model, command))
