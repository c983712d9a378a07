"""The default language model: the reader, adjusted by any demonstrations."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from lang_grounding.base.status import Refusal, Status
from lang_grounding.inference.adaptation.reranking import UNSURE, reranked
from lang_grounding.inference.adaptation.weights import Adaptation, cues
from lang_grounding.inference.lifted import Kind
from lang_grounding.inference.reader.linker import Linker
from lang_grounding.inference.reader.links import links_of
from lang_grounding.inference.reader.ranker import Ranker
from lang_grounding.inference.reader.reading import Posterior, Reader
from lang_grounding.inference.reader.resolution import LIKELY
from lang_grounding.inference.tasks import Reading, Reward
from lang_grounding.spans.logic import first_wanted, leads_on, read_logic
from lang_grounding.spans.spans import Role, Spans, lies_in
from lang_grounding.world.words import words
from lang_grounding.world.world import World

MIN_NARRATIONS = 10  # demonstrations that show several spans meaning one task, before that is tried
_APART = Reading(refusal=Refusal(Status.UNSUPPORTED, "These are separate tasks."))


@lru_cache(maxsize=32)
def _posteriors(linker: Linker, ranker: Ranker, world: World, spans: Spans) -> dict[int, Posterior]:
    return Reader(links_of(linker, world, spans)).posteriors(ranker) if spans.spans else {}


@dataclass(frozen=True, eq=False)
class DefaultModel:
    linker: Linker
    ranker: Ranker
    adaptation: Adaptation | None = None

    def posteriors(self, world: World, spans: Spans) -> dict[int, Posterior]:
        """What the reader alone makes of each proposition."""
        return _posteriors(self.linker, self.ranker, world, spans)

    def read(self, world: World, spans: Spans, propositions: Sequence[int]) -> Reading:
        if len(propositions) > 1:
            readings = (f(world, spans, propositions) for f in (self._led_up_to, self._narrated))
            return max(filter(None, readings), key=lambda each: each.evidence, default=_APART)
        if self.adaptation:
            return _adapted_alone(self, world, spans, propositions[0])
        posterior = self.posteriors(world, spans)[propositions[0]]
        return _reading(list(posterior.rewards.items()), posterior.refusal)

    def _led_up_to(self, world: World, spans: Spans, propositions: Sequence[int]) -> Reading | None:
        """The last span's reading, if the others only tell the way to its task."""
        last, posteriors = self.read(world, spans, propositions[-1:]), self.posteriors(world, spans)
        if last.refusal or not all(leads_on(read_logic(spans.logic), n) for n in propositions[:-1]):
            return None
        earlier = [posteriors[number] for number in propositions[:-1]]
        chances = [1.0 if _gathers(each, last.rewards[0][0]) else each.way for each in earlier]
        if min(chances) < LIKELY:
            return None
        return _reading([(reward, chance * math.prod(chances)) for reward, chance in last.rewards])

    def _narrated(self, world: World, spans: Spans, propositions: Sequence[int]) -> Reading | None:
        """The spans as one task, at a site whose people are known to tell it step by step."""
        if not self.adaptation or self.adaptation.narrations < MIN_NARRATIONS:
            return None
        alone = {number: self.read(world, spans, [number]) for number in propositions}
        loose = [n for n, own in alone.items() if own.refusal or own.rewards[0][1] < UNSURE]
        if not all(self._has_shown_nouns(spans, number) for number in loose):
            return None
        merged = self.as_one_task(world, spans, propositions)
        kept = set(merged.rewards[0][0].parts(world))
        sure = [own.rewards[0][0] for number, own in alone.items() if number not in loose]
        lost = [reward for reward in sure if not kept.issuperset(reward.parts(world))]
        are_moves = len(sure) < 3 and all(reward.goes for reward in lost)
        return merged if loose and (are_moves or not lost) else None

    def _has_shown_nouns(self, spans: Spans, proposition: int) -> bool:
        span = spans.span(proposition)
        own = [each for each in spans.mentions if lies_in(each, span)]
        if span.act in ("step", "pass", "leave", "go"):
            own = [each for each in own if each.role != Role.VERB]
        return all(self.was_shown(word) for each in own for word in words(each.text)[-1:])

    def as_one_task(self, world: World, spans: Spans, propositions: Sequence[int]) -> Reading:
        """Demonstrations overrule a refusal only if they have used all the words it is about."""
        assert self.adaptation
        posteriors = self.posteriors(world, spans)
        own = [posteriors[number] for number in propositions]
        is_whole = len(own) == len(posteriors)
        said = cues(spans, *(() if is_whole else spans.stretch(propositions)))
        wanted_now = is_whole or propositions[0] in first_wanted(read_logic(spans.logic))
        ranked = reranked(self.adaptation, world, own, said, wanted_now)
        if len(own) != 1 or not own[0].refusal:
            return _reading(ranked)
        is_taught = own[0].blamed and all(map(self.was_shown, own[0].blamed))
        is_narration = not is_whole and spans.span(propositions[0]).act in ("step", "leave")
        return _reading(ranked, None if is_taught and not is_narration else own[0].refusal)

    def was_shown(self, word: str) -> bool:
        return self.adaptation is not None and self.adaptation.knows(word)

    def lexicon(self) -> dict[str, list[str]]:
        return self.adaptation.lexicon() if self.adaptation else {}

    def save(self, path: Path, kind: str, source: str) -> None:
        assert self.adaptation
        self.adaptation.save(path, kind, source)

    def adapted(self, path: Path, kind: str) -> tuple["DefaultModel", str]:
        adaptation, source = Adaptation.load(path, kind)
        return replace(self, adaptation=adaptation), source


@lru_cache(maxsize=64)
def _adapted_alone(model: DefaultModel, world: World, spans: Spans, proposition: int) -> Reading:
    """Each way to divide a command asks for it again."""
    return model.as_one_task(world, spans, [proposition])


def _reading(ranked: Sequence[tuple[Reward, float]], refusal: Refusal | None = None) -> Reading:
    if not ranked or not ranked[0][1]:
        return Reading(refusal=refusal or _APART.refusal)
    return Reading(tuple(ranked), math.log(ranked[0][1]), refusal)


def _gathers(posterior: Posterior, following: Reward) -> bool:
    """In "collect the mugs and put them away", they need not all be held at once."""
    first = next(iter(posterior.rewards), None)
    if first is None or first.any or len(first.groundings) < 2 or posterior.best < LIKELY:
        return False
    placed = [task for task in following.groundings if task.lifted.kind is Kind.PLACING]
    moved = {name for task in placed for name in task.arguments}
    return all(t.lifted.kind is Kind.HOLDING and moved & set(t.arguments) for t in first.groundings)
