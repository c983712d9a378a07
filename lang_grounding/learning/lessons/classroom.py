"""Lessons around the pipeline: a command may give one, and may use the phrases of earlier ones."""

import logging
from dataclasses import replace

from lang_grounding.base.options import Options
from lang_grounding.goal.refusals import refusal_of
from lang_grounding.inference.interpreter import Interpreter
from lang_grounding.inference.tasks import Meaning
from lang_grounding.learning.lessons.glossary import Glossary, why_set_aside
from lang_grounding.learning.lessons.referents import Referents
from lang_grounding.learning.lessons.statements import may_teach
from lang_grounding.learning.lessons.store import Store
from lang_grounding.learning.lessons.teacher import Teacher
from lang_grounding.spans.command import Command, Teaching
from lang_grounding.spans.models import shipped_tagger
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.speech_acts import SpeechAct
from lang_grounding.world.world import World


class Classroom:
    def __init__(self, world: World, options: Options, interpreter: Interpreter) -> None:
        self._options, self._interpreter = options, interpreter
        self._store, self._built = Store.of(world, options), tuple[object, ...]()
        self._glossary = Glossary({})
        self.glossary(world)

    def glossary(self, world: World) -> Glossary:
        """Rebuilt whenever the lessons or the world's objects have changed."""
        if (source := (self._store.version(), world.layout)) != self._built:
            lessons = self._store.lessons()
            self._glossary, self._built = Glossary.of(world, lessons.values()), source
            for number, lesson in lessons.items():
                if cause := why_set_aside(world, lesson):
                    logging.warning("Lesson %d is set aside: %s", number, cause)
        return self._glossary

    def infer(self, world: World, spans: Spans) -> Meaning:
        command, glossary = spans.command, self.glossary(world)
        if _may_be_a_lesson(spans):
            tagger = shipped_tagger(self._options.encoder)
            own = Glossary(dict(glossary.meanings)), Referents(self._options.encoder, world)
            tools = tagger.extract, self._read
            teacher = Teacher(command, spans.act, world, self._options, self._store, *own, *tools)
            if meaning := teacher.hear():
                return meaning
        # The answer to a question comes with a command that is in known words already.
        text = command.text if command.choices else glossary.rewrite(command.text)
        if text != command.text:
            spans = self._interpreter.extractor.extract(replace(command, text=text))
        return self._interpreter.infer(world, spans)

    def _read(self, world: World, command: Command) -> Meaning:
        meaning = self._interpreter.infer(world, self._interpreter.extractor.extract(command))
        if refusal := refusal_of(meaning):
            raise refusal
        return meaning


def _may_be_a_lesson(spans: Spans) -> bool:
    teaching = spans.command.teaching
    if teaching.puzzle and spans.act in (SpeechAct.QUESTION, SpeechAct.FORBID):
        return False  # it names a thing, and yet is no answer
    return teaching.open and (teaching != Teaching(open=True) or may_teach(spans.command.text))
