"""The task inference stage as a whole: routes, the language model, and the check."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from lang_grounding.base.options import Options
from lang_grounding.base.status import Refusal, Status
from lang_grounding.inference.accounting.account import Account
from lang_grounding.inference.accounting.check import misses_a_name, others_addressed, unread_words
from lang_grounding.inference.choosing import rivals_of, settled
from lang_grounding.inference.models import load_language_model
from lang_grounding.inference.reader.linker import shipped_linker
from lang_grounding.inference.reader.links import Links, links_of
from lang_grounding.inference.reader.scene import scene_of
from lang_grounding.inference.segments import logic_of, segments_of
from lang_grounding.inference.tasks import LanguageModel, Meaning, Reward, Task
from lang_grounding.spans.command import Command
from lang_grounding.spans.extraction import Extractor
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.speech_acts import STARTS, Part
from lang_grounding.world.world import World

MAX_RANKED = 10
# A route is followed word by word on the map, which leaves no place for these.
_NOT_IN_ROUTES = (*STARTS, Part.IF, Part.ASK, Part.VOID)


class Interpreter:
    def __init__(self, world: World, options: Options, model: LanguageModel | None = None) -> None:
        self._options, self._model = options, model or load_language_model(world, options)
        self._linker = shipped_linker(options.encoder)
        if world.layout.objects:
            self._linker.prepared(scene_of(world).catalogue)
        if world.settings.routes:
            from lang_grounding.inference.routes.model import load_route_model  # needs SciPy

            self._routes = load_route_model(world, options)

    @cached_property
    def extractor(self) -> Extractor:
        return Extractor(self._options)

    def infer(self, world: World, spans: Spans) -> Meaning:
        if not spans.may_hold_tasks:
            return Meaning(spans)
        try:
            meaning = self._routes_in(world, spans) or self._goals(world, spans)
        except Refusal as refusal:
            meaning = Meaning.refused(spans, refusal)
        if meaning.status is Status.OK:
            return meaning
        return replace(meaning, unread=others_addressed(world, spans, self._options.wake_word))

    def _routes_in(self, world: World, spans: Spans) -> Meaning | None:
        """The parts of a command between its routes are tagged by themselves."""
        if not world.settings.routes:
            return None
        from lang_grounding.inference.routes.mixing import Mixer
        from lang_grounding.inference.routes.reading import RouteReader

        def goals(part: Command) -> Meaning:
            return self._goals(world, self.extractor.extract(part))

        meaning = Mixer(RouteReader(self._routes, world), world, goals).tasks(spans.command)
        if meaning is None:
            return None
        others = others_addressed(world, spans, self._options.wake_word)
        unread = (*meaning.unread, *others, *spans.marked(*_NOT_IN_ROUTES))
        return replace(meaning, spans=replace(meaning.spans, act=spans.act), unread=unread)

    def _goals(self, world: World, spans: Spans) -> Meaning:
        """A span that cannot be read refuses the whole command."""
        segments = segments_of(self._model, world, spans)
        links = links_of(self._linker, world, spans)
        tasks: list[Task] = []
        chosen = {}
        for propositions, reading in segments:
            if reading.refusal:
                return Meaning.refused(spans, reading.refusal)
            rewards = {r.task(world, propositions, p): r for r, p in reading.rewards[:MAX_RANKED]}
            ranked = list(rewards)
            task = settled(ranked, spans.command.choices, self._options)
            if not task:
                ranked = self._worth_offering(links, rewards)
            chosen[propositions] = rewards[task or ranked[0]]
            tasks += ranked
        unread = unread_words(Account(links, chosen, self._model), self._options.wake_word)
        return Meaning(spans, tuple(tasks), logic_of(spans, segments), unread=unread)

    def _worth_offering(self, links: Links, rewards: Mapping[Task, Reward]) -> list[Task]:
        """A question leaves out the answers that would then be refused, unless all would be."""
        rivals = rivals_of(list(rewards))
        unfit = [
            task
            for task in rivals
            if misses_a_name(Account(links, {task.propositions: rewards[task]}, self._model))
        ]
        return [task for task in rewards if task not in unfit or unfit == rivals]
