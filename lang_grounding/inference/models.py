"""Training, saving and loading the language model that the options name."""

import hashlib
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from lang_grounding.files import read_text
from lang_grounding.inference.default.learning import learn
from lang_grounding.inference.default.model import DefaultModel
from lang_grounding.inference.default.ranker import Ranker
from lang_grounding.inference.demonstrations import FILE_NAME, Demonstration, read_demonstrations
from lang_grounding.inference.generative import TRANSLATORS, GenerativeModel, example
from lang_grounding.inference.tasks import LanguageModel
from lang_grounding.options import Options
from lang_grounding.spans.models import shipped_tagger
from lang_grounding.status import InputError
from lang_grounding.storage import SHIPPED, world_folder
from lang_grounding.world.world import World

Model = DefaultModel | GenerativeModel
SHIPPED_RANKER = SHIPPED / "ranker.safetensors"
_SOURCES = ("domain.pddl", "problem.pddl", "world.yaml", FILE_NAME)


@cache
def untrained_model(encoder: str) -> DefaultModel:
    return DefaultModel(shipped_tagger(encoder), Ranker.load(SHIPPED_RANKER))


def train_model(demonstrations: Sequence[Demonstration], options: Options) -> Model:
    from lang_grounding.inference.irl import demonstrated_tasks  # SciPy is slow to import

    if not demonstrations:
        raise InputError(f"{options.language_model} has no demonstrations to learn from")
    pairs = list(
        zip(demonstrations, demonstrated_tasks(demonstrations, options.temperature), strict=True)
    )
    if options.language_model in TRANSLATORS:
        examples = [example(shown.text, shown.world, tasks) for shown, tasks in pairs]
        return GenerativeModel(TRANSLATORS[options.language_model].train(examples))
    texts = [shown.text for shown in demonstrations]
    return learn(untrained_model(options.encoder), texts, ((s.world, tasks) for s, tasks in pairs))


def own_demonstrations(world: World) -> list[Demonstration]:
    path = world.folder and world.folder / FILE_NAME
    return read_demonstrations(path, world) if path and path.exists() else []


def trained_path(world: World, options: Options) -> Path:
    return world_folder(world, options) / f"{options.language_model}.safetensors"


def fingerprint(world: World, options: Options) -> str:
    paths = [world.folder / name for name in _SOURCES] if world.folder else []
    texts = [read_text(path) for path in paths if path.exists()]
    return hashlib.sha256(repr([texts, options.temperature]).encode()).hexdigest()


def _load(path: Path, options: Options) -> tuple[Model, str]:
    if options.language_model in TRANSLATORS:
        return GenerativeModel.load(path, options.language_model)
    return untrained_model(options.encoder).adapted(path, options.language_model)


def load_language_model(world: World, options: Options) -> LanguageModel:
    if options.language_model == "llm":
        from lang_grounding.inference.formaliser import Formaliser

        return Formaliser(options)
    return load_learned_model(world, options)


def load_learned_model(world: World, options: Options) -> Model:
    """The model that `train` saved, or else one learned now from the world's demonstrations."""
    trained, source = trained_path(world, options), fingerprint(world, options)
    if trained.exists():
        model, trained_on = _load(trained, options)
        if trained_on != source:
            logging.warning("%s is older than the world's files; train again to use them", trained)
        return model
    cached = trained.parent / "cache" / trained.name
    with suppress(InputError):
        model, trained_on = _load(cached, options)
        if trained_on == source:
            return model
    demonstrations = own_demonstrations(world)
    if not demonstrations and options.language_model not in TRANSLATORS:
        return untrained_model(options.encoder)
    model = train_model(demonstrations, options)
    with suppress(InputError):
        model.save(cached, options.language_model, source)
    return model
