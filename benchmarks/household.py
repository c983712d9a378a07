"""The default model on commands that people wrote for house robots: HuRIC and ALFRED."""

from dataclasses import replace
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from benchmarks.alfred import Alfred
from benchmarks.huric import Row, read_rows
from lang_grounding import Options, World, load_world
from lang_grounding.inference.reader.linker import shipped_linker
from lang_grounding.inference.reader.links import Links
from lang_grounding.spans.coreference import referent
from lang_grounding.spans.models import shipped_tagger
from lang_grounding.spans.spans import Spans
from lang_grounding.world.settings import Settings

PUBLISHED: dict[str, float] = {"alfred_trained": 0.77}  # TF-IDF and a classifier per parameter
CAVEATS = {
    "huric_linking": "component: mentions and links",
    "alfred_trained*": "trained on gold goals",
}


def _semantic_map(base: World, row: Row) -> World:
    names = {each["atom"]: (each["type"], *each["names"]) for each in row.entities}
    world = base.restated(dict.fromkeys(names, ("item",)), [], {})
    return replace(world, settings=Settings(names=names))


def _links(world: World, spans: Spans) -> dict[range, str]:
    """The entity for each mention that the tagger found, by the mention's place in the text."""
    links, found = Links(shipped_linker(Options.encoder), world, spans), {}
    for mention in spans.mentions:
        fit, _ = links.fit(links.words_of(referent(spans.mentions, mention)))
        found[range(mention.start, mention.end)] = links.catalogue.objects[int(fit.argmax())]
    return found


def _huric_linking(data: Path) -> float:
    """A grounded word is right if it is in a mention that is linked to its entity."""
    tagger, base, rows = shipped_tagger(Options.encoder), load_world("household"), read_rows(data)
    tagged, results = tagger.extract_all([row.text for row in rows]), []
    for row, spans in zip(tqdm(rows, "HuRIC", leave=False), tagged, strict=True):
        world = _semantic_map(base, row)
        grounded = [pair for pair in row.groundings if pair[1] in world.layout.objects]
        links = _links(world, spans) if grounded and spans.mentions else {}
        results += [
            any(row.starts[token - 1] in place and found == atom for place, found in links.items())
            for token, atom in grounded
        ]
    return fmean(results)


def measure_product(data: Path, sample: int | None = None) -> dict[str, float]:
    return Alfred(data).zero_shot(sample)


def measure(data: Path, full: bool) -> dict[str, float]:
    return measure_product(data) | {"huric_linking": _huric_linking(data)} | Alfred(data).trained()
