"""The task inference stage as a whole: lessons, routes, the language model, and the check."""

import logging
from dataclasses import replace
from functools import cached_property

from lang_grounding.command import Command, Teaching
from lang_grounding.goal.refusals import for_act, for_rule, for_unread
from lang_grounding.inference.accounting.check import (
    NOT_IN_ROUTES,
    STARTS,
    Check,
    may_hold_tasks,
    others_addressed,
)
from lang_grounding.inference.models import load_language_model
from lang_grounding.inference.segments import infer_tasks
from lang_grounding.inference.tasks import LanguageModel, Tasks
from lang_grounding.options import Options
from lang_grounding.spans.extraction import Extractor
from lang_grounding.spans.models import shipped_tagger
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.speech_acts import SpeechAct
from lang_grounding.status import Refusal
from lang_grounding.stopping import alarm_in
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
        self._check = Check(self._model, options)
        self.glossary(world)
        if world.settings.routes:
            from lang_grounding.inference.routes.model import load_route_model  # needs SciPy

            self._routes = load_route_model(world, options)

    @cached_property
    def extractor(self) -> Extractor:
        return Extractor(self._options)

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
        if _may_be_a_lesson(spans):
            tagger = shipped_tagger(self._options.encoder)
            own = Glossary(dict(glossary.meanings)), Referents(tagger, world)
            tools = tagger.extract, self._infer_whole
            teacher = Teacher(command, spans.act, world, self._options, self._store, *own, *tools)
            if tasks := teacher.hear():
                return tasks
        # The answer to a question comes with a command that is in known words already.
        text = command.text if command.choices else glossary.rewrite(command.text)
        if text == command.text:
            return self._infer(world, spans)
        return self._infer(world, self.extractor.extract(replace(command, text=text)))

    def _infer(self, world: World, spans: Spans) -> Tasks:
        if not may_hold_tasks(spans):
            # Without a halting word, only a robot that is moving takes it for a stop.
            is_talk = spans.act is SpeechAct.STOP and not alarm_in(spans.command.text)
            raise for_act(SpeechAct.TALK if is_talk else spans.act)
        if others := others_addressed(world, spans, self._options.wake_word):
            raise for_unread(others)
        try:
            return self._routes_in(world, spans) or self._goals(world, spans)
        except Refusal as refusal:
            if spans.act in (SpeechAct.RULE, SpeechAct.FORBID):
                raise for_rule(spans) from refusal
            if starts := [mark for mark in spans.marks if mark.kind in STARTS]:
                raise for_unread(starts) from refusal
            raise

    def _infer_whole(self, world: World, command: Command) -> Tasks:
        return _whole(self._infer(world, self.extractor.extract(command)))

    def _routes_in(self, world: World, spans: Spans) -> Tasks | None:
        if not world.settings.routes:
            return None
        from lang_grounding.inference.routes.mixing import Mixer
        from lang_grounding.inference.routes.reading import RouteReader

        def goals(part: Command) -> Tasks:
            return _whole(self._goals(world, self.extractor.extract(part)))

        tasks = Mixer(RouteReader(self._routes, world), world, goals).tasks(spans.command)
        if tasks is None:
            return None
        unread = tuple(mark for mark in spans.marks if mark.kind in NOT_IN_ROUTES)
        return replace(tasks, spans=replace(tasks.spans, act=spans.act), unread=unread)

    def _goals(self, world: World, spans: Spans) -> Tasks:
        return self._check.of(world, infer_tasks(self._model, world, spans))


def _may_be_a_lesson(spans: Spans) -> bool:
    teaching = spans.command.teaching
    if teaching.puzzle and spans.act in (SpeechAct.QUESTION, SpeechAct.FORBID):
        return False  # it names a thing, and yet is no answer
    return teaching.open and (teaching != Teaching(open=True) or may_teach(spans.command.text))


def _whole(tasks: Tasks) -> Tasks:
    if tasks.unread:
        raise for_unread(tasks.unread)
    return tasks
