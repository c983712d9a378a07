"""Rebuild the shipped models. Run `python -m tools.rebuild_weights` from the checkout's root.

None learns from the withheld frames. docs/data.md gives the time that each takes.
"""

import argparse
from pathlib import Path

from tqdm import tqdm
from transformers import BertModel

from lang_grounding.encoder import load_encoder
from lang_grounding.hub import pretrained
from lang_grounding.inference.accounting.verifier import SHIPPED_VERIFIER
from lang_grounding.inference.accounting.verifier_examples import (
    instruction_pairs,
    read_pairs,
    world_pairs,
)
from lang_grounding.inference.default.ranker_training import train_ranker
from lang_grounding.inference.default.rebuilding import world_examples
from lang_grounding.inference.demonstrations import read_demonstrations
from lang_grounding.inference.models import SHIPPED_RANKER, untrained_model
from lang_grounding.inference.routes.model import SHIPPED_ROUTES, RouteModel, own_routes
from lang_grounding.labeller import WHOLE, Labeller
from lang_grounding.labeller_training import Example, train_labeller
from lang_grounding.options import Options
from lang_grounding.spans.augment import augmented
from lang_grounding.spans.listener import SHIPPED_LISTENER
from lang_grounding.spans.listener_examples import listener_examples, read_utterances
from lang_grounding.spans.markup import Instruction, read_instructions
from lang_grounding.spans.models import SHIPPED_TAGGER, shipped_tagger
from lang_grounding.spans.tagger_training import EncodedTexts, train_tagger
from lang_grounding.world.folder import ROUTES
from lang_grounding.world.world import BUNDLED, load_world

TRAINING = Path("training")
TAGGER_EPOCHS, LISTENER_EPOCHS, VERIFIER_EPOCHS = 9, 10, 12


def _worlds() -> list[Path]:
    return sorted(TRAINING.glob("worlds/*"))


def _instructions() -> list[Instruction]:
    paths = [*TRAINING.glob("instructions/*.jsonl"), *TRAINING.glob("worlds/*/commands.jsonl")]
    return [each for each in read_instructions(sorted(paths)) if not each.withheld]


def rebuild_tagger() -> None:
    texts = EncodedTexts(load_encoder(Options.encoder))
    train_tagger(augmented(_instructions()), texts, TAGGER_EPOCHS).save(SHIPPED_TAGGER)


def rebuild_routes() -> None:
    RouteModel.train(own_routes(load_world("corridors")), augment=True).save(SHIPPED_ROUTES)


def rebuild_ranker() -> None:
    tagger = shipped_tagger(Options.encoder)
    folders = tqdm(_worlds(), "worlds")
    examples = [each for folder in folders for each in world_examples(tagger, folder)]
    train_ranker(examples).save(SHIPPED_RANKER)


def _fine_tune(examples: list[Example], epochs: int, path: Path) -> None:
    weights = train_labeller(pretrained(BertModel, Options.encoder), examples, WHOLE, epochs)
    Labeller(load_encoder(Options.encoder), weights).save(path)


def rebuild_listener() -> None:
    utterances = read_utterances(sorted(TRAINING.glob("utterances/*.jsonl")))
    shown = read_demonstrations(BUNDLED / "corridors" / ROUTES, load_world("corridors"), still=True)
    routes = [each.text for each in shown]
    encoder = load_encoder(Options.encoder)
    examples = listener_examples(encoder, utterances, _instructions(), routes)
    _fine_tune(examples, LISTENER_EPOCHS, SHIPPED_LISTENER)


def rebuild_verifier() -> None:
    pairs = list(read_pairs(sorted(TRAINING.glob("readings/*.jsonl"))))
    pairs += instruction_pairs([each for each in _instructions() if not each.tasks])
    for folder in tqdm(_worlds(), "worlds"):
        pairs += world_pairs(untrained_model(Options.encoder), folder)
    examples = [pair.example(load_encoder(Options.encoder)) for pair in pairs]
    _fine_tune(examples, VERIFIER_EPOCHS, SHIPPED_VERIFIER)


# In order: the ranker reads with the tagger, and the verifier learns from the ranker's mistakes.
MODELS = {
    "tagger": rebuild_tagger,
    "routes": rebuild_routes,
    "ranker": rebuild_ranker,
    "listener": rebuild_listener,
    "verifier": rebuild_verifier,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=MODELS)
    only = parser.parse_args().only
    for name in [only] if only else MODELS:
        MODELS[name]()
