"""Fitting the default model to any number of demonstrations."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tqdm import tqdm

from lang_grounding.command import Command
from lang_grounding.inference.default.adaptation import cues, train_adaptation
from lang_grounding.inference.default.adapted import case, with_rivals
from lang_grounding.inference.default.model import DefaultModel
from lang_grounding.inference.default.rivals import can_list
from lang_grounding.inference.lifted import Grounding
from lang_grounding.spans.spans import Spans
from lang_grounding.world.world import World

# The untrained model is slow, and this many of its readings show how far to trust it.
MAX_READ = 500
Shown = tuple[World, Mapping[Grounding, float]]  # where a demonstration began, and its tasks


def learn(model: DefaultModel, texts: Sequence[str], shown: Iterable[Shown]) -> DefaultModel:
    stride = math.ceil(len(texts) / MAX_READ)
    tagged = model.tagger.extract_all(list(texts[::stride]))
    if stride == 1:
        said = [cues(own, model.tagger.familiar) for own in tagged]
    else:
        said = _plain_cues(texts, model.tagger.familiar)
    cases, settings = [], []
    progress = tqdm(shown, "reading demonstrations", len(texts), False, disable=None)
    for number, (world, tasks) in enumerate(progress):
        beliefs = [] if number % stride else model.beliefs(world, tagged[number // stride])
        cases.append(case(world, beliefs, said[number], tasks))
        settings.append((world, beliefs))
    adaptation = train_adaptation(cases)
    if not can_list(settings[0][0]):
        cases = [with_rivals(c, *own, adaptation) for c, own in zip(cases, settings, strict=True)]
        adaptation = train_adaptation(cases)
    return replace(model, adaptation=adaptation)


def _plain_cues(texts: Sequence[str], familiar: frozenset[str]) -> list[dict[str, bool]]:
    """Without roles, and without the pairs that occur only once."""
    said = [cues(Spans(Command(text)), familiar) for text in texts]
    counts = Counter(cue for own in said for cue in own)
    return [
        {cue: rare for cue, rare in own.items() if counts[cue] > 1 or not cue.startswith("p ")}
        for own in said
    ]
