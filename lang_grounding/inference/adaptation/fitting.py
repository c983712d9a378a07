"""Fitting the default model to any number of demonstrations."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tqdm import tqdm

from lang_grounding.inference.adaptation.negatives import can_list
from lang_grounding.inference.adaptation.reranking import case, with_rivals
from lang_grounding.inference.adaptation.weights import cues, train_adaptation
from lang_grounding.inference.default_model import DefaultModel
from lang_grounding.inference.lifted import Grounding
from lang_grounding.spans.command import Command
from lang_grounding.spans.spans import Spans
from lang_grounding.spans.tagger import Tagger
from lang_grounding.world.world import World

# The untrained model is slow, and this many of its readings show how far to trust it.
MAX_READ = 500
Shown = tuple[World, Mapping[Grounding, float]]  # where a demonstration began, and its tasks


def learn(
    model: DefaultModel, tagger: Tagger, texts: Sequence[str], shown: Iterable[Shown]
) -> DefaultModel:
    stride = math.ceil(len(texts) / MAX_READ)
    tagged = tagger.extract_all(list(texts[::stride]))
    said = list(map(cues, tagged)) if stride == 1 else _plain_cues(texts)
    cases, settings = [], []
    progress = tqdm(shown, "reading demonstrations", len(texts), False, disable=None)
    for number, (world, tasks) in enumerate(progress):
        posteriors = (
            [] if number % stride else [*model.posteriors(world, tagged[number // stride]).values()]
        )
        cases.append(case(world, posteriors, said[number], tasks))
        settings.append((world, posteriors))
    adaptation = train_adaptation(cases)
    if not can_list(settings[0][0]):
        cases = [with_rivals(c, *own, adaptation) for c, own in zip(cases, settings, strict=True)]
        adaptation = train_adaptation(cases)
    return replace(model, adaptation=adaptation)


def _plain_cues(texts: Sequence[str]) -> list[dict[str, bool]]:
    """Without roles, and without the pairs that occur only once."""
    said = [cues(Spans(Command(text))) for text in texts]
    counts = Counter(cue for own in said for cue in own)
    return [
        {cue: rare for cue, rare in own.items() if counts[cue] > 1 or not cue.startswith("p ")}
        for own in said
    ]
