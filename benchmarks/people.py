"""Orders and talk that people wrote, judged as the sites are."""

from pathlib import Path

from benchmarks.sampling import sampled
from benchmarks.sites import judged, totals, trials_in
from lang_grounding.evaluation.summary import shares

PUBLISHED: dict[str, float] = {}


def measure_product(data: Path, sample: int | None = None) -> dict[str, float]:
    """Also for each set, since talk that must move nothing is easier than orders."""
    trials = sampled(trials_in(data / "people"), sample)
    judgements = judged(trials)
    figures = totals(judgements)
    names = [world.folder.name for world, _ in trials if world.folder]
    for name in dict.fromkeys(names):
        own = [each for each, site in zip(judgements, names, strict=True) if site == name]
        figures |= {f"{name}_{key}": value for key, value in shares(own).items()}
    return figures


def measure(data: Path, full: bool) -> dict[str, float]:
    return measure_product(data)
