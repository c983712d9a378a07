"""Rebuild the shipped models. Run `python -m tools.rebuild_weights` from the checkout's root.

The tagger learns from every frame but the withheld ones. It takes about 20 minutes on two cores.
"""

import argparse
from pathlib import Path

from tqdm import tqdm

from lang_grounding.encoder import load_encoder
from lang_grounding.inference.default.ranker_training import train_ranker
from lang_grounding.inference.default.rebuilding import world_examples
from lang_grounding.inference.models import SHIPPED_RANKER
from lang_grounding.inference.routes.model import SHIPPED_ROUTES, RouteModel, own_routes
from lang_grounding.options import Options
from lang_grounding.spans.augment import augmented
from lang_grounding.spans.markup import read_instructions
from lang_grounding.spans.models import SHIPPED_TAGGER, shipped_tagger
from lang_grounding.spans.tagger_training import EncodedTexts, train_tagger
from lang_grounding.world.world import load_world

EPOCHS = 9

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--only", choices=("tagger", "ranker", "routes"))
only = parser.parse_args().only
if only in (None, "tagger"):
    instructions = read_instructions(sorted(Path("training").rglob("*.jsonl")))
    seeds = [each for each in instructions if not each.withheld]
    texts = EncodedTexts(load_encoder(Options.encoder))
    train_tagger(augmented(seeds), texts, EPOCHS).save(SHIPPED_TAGGER)
if only in (None, "routes"):
    RouteModel.train(own_routes(load_world("corridors")), augment=True).save(SHIPPED_ROUTES)
if only in (None, "ranker"):
    tagger, folders = shipped_tagger(Options.encoder), sorted(Path("training/worlds").iterdir())
    examples = [
        each for folder in tqdm(folders, "worlds") for each in world_examples(tagger, folder)
    ]
    train_ranker(examples).save(SHIPPED_RANKER)
