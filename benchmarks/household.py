"""The default model on commands that people wrote for house robots: HuRIC and ALFRED."""

from dataclasses import replace
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from benchmarks.alfred import Alfred
from benchmarks.huric import Row, read_rows
from lang_grounding import Options, World, load_world
from lang_grounding.inference.default.catalogue import scene
from lang_grounding.inference.default.phrases import Wording
from lang_grounding.spans.coreference import referent
from lang_grounding.spans.models import shipped_tagger
from lang_grounding.spans.spans import Spans
from lang_grounding.world.settings import Settings

PUBLISHED: dict[str, float] = {}


def _semantic_map(base: World, row: Row) -> World:
    names = {each["atom"]: (each["type"], *each["names"]) for each in row.entities}
    speaker, robot = (next((a for a in names if word in names[a]), "") for word in ("me", "you"))
    world = base.restated(dict.fromkeys(names, ("item",)), [], {})
    return replace(world, settings=Settings(names=names, speaker=speaker, robot=robot))


def _words_at(spans: Spans, start: int) -> str:
    """The word's mention, or its side of an "of". A pronoun stands for its antecedent."""
    text = spans.command.text
    end = start + len(text[start:].partition(" ")[0])
    mention = next((each for each in spans.mentions if each.start <= start < each.end), None)
    if mention is None:
        return text[start:end]
    meant = referent(spans.mentions, mention)
    side = text[mention.start : start].count(" of ")
    return mention.text.split(" of ")[side] if meant is mention else meant.text


def _huric_linking(data: Path) -> float:
    tagger, base, rows = shipped_tagger(Options.encoder), load_world("household"), read_rows(data)
    results = []
    for row, spans in zip(
        tqdm(rows, "HuRIC", leave=False), tagger.extract_all([r.text for r in rows]), strict=True
    ):
        known = scene(tagger.encoder, _semantic_map(base, row))
        for token, atom in row.groundings:
            if atom in known.catalogue.index:
                link = known.link(Wording.of(_words_at(spans, row.starts[token - 1])))
                results.append(known.catalogue.objects[int(link.own.argmax())] == atom)
    return fmean(results)


def measure(data: Path, full: bool) -> dict[str, float]:
    alfred = Alfred(data)
    return {
        "huric_linking": _huric_linking(data),
        "alfred_zero_shot": alfred.zero_shot(),
        "alfred_trained": alfred.trained(),
    }
