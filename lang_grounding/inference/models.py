"""Training, saving and loading the language model that the options name."""

import hashlib
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from lang_grounding.base.files import read_rows, read_text
from lang_grounding.base.options import Options
from lang_grounding.base.status import InputError
from lang_grounding.inference.adaptation.fitting import learn
from lang_grounding.inference.default_model import DefaultModel
from lang_grounding.inference.demonstrations import (
    Demonstration,
    Row,
    demonstrations_of,
    read_demonstrations,
)
from lang_grounding.inference.earlier import Model, WithEarlier
from lang_grounding.inference.paper.generative import TRANSLATORS, GenerativeModel, example
from lang_grounding.inference.reader.linker import shipped_linker
from lang_grounding.inference.reader.ranker import SHIPPED_RANKER, Ranker
from lang_grounding.inference.tasks import LanguageModel
from lang_grounding.spans.models import familiar_words, shipped_tagger
from lang_grounding.stored.folders import earlier_path, inputs_path, is_earlier, world_folder
from lang_grounding.world.folder import DEMONSTRATIONS, DOMAIN, PROBLEM, SETTINGS
from lang_grounding.world.words import words
from lang_grounding.world.world import World

_SOURCES = (DOMAIN, PROBLEM, SETTINGS, DEMONSTRATIONS)


@cache
def untrained_model(encoder: str) -> DefaultModel:
    return DefaultModel(shipped_linker(encoder), Ranker.load(SHIPPED_RANKER))


def train_model(demonstrations: Sequence[Demonstration], options: Options) -> Model:
    from lang_grounding.inference.paper.irl import demonstrated_tasks  # SciPy is slow to import

    if not demonstrations:
        raise InputError(f"{options.language_model} has no demonstrations to learn from")
    pairs = list(
        zip(demonstrations, demonstrated_tasks(demonstrations, options.temperature), strict=True)
    )
    if options.language_model in TRANSLATORS:
        examples = [example(shown.text, shown.world, tasks) for shown, tasks in pairs]
        return GenerativeModel(TRANSLATORS[options.language_model].train(examples))
    texts = [shown.text for shown in demonstrations]
    model, tagger = untrained_model(options.encoder), shipped_tagger(options.encoder)
    return learn(model, tagger, texts, ((shown.world, tasks) for shown, tasks in pairs))


def own_demonstrations(world: World) -> list[Demonstration]:
    path = world.folder and world.folder / DEMONSTRATIONS
    return read_demonstrations(path, world) if path and path.exists() else []


def trained_path(world: World, options: Options) -> Path:
    return world_folder(world, options) / f"{options.language_model}.safetensors"


def kept_rows(trained: Path) -> list[tuple[str, Row]]:
    """The further demonstrations that `train` has been given, with their places."""
    return list(read_rows(inputs_path(trained), Row)) if inputs_path(trained).exists() else []


def own_and_kept(world: World, kept: Sequence[tuple[str, Row]]) -> list[Demonstration]:
    """Where both give one command in one state, the world's own files decide."""
    own = own_demonstrations(world)
    given = {(words(each.text), each.world.state) for each in own}
    others = _still_possible(kept, world)
    return own + [each for each in others if (words(each.text), each.world.state) not in given]


def _still_possible(kept: Sequence[tuple[str, Row]], world: World) -> list[Demonstration]:
    """The world may have been edited since. A row that no longer fits stays in its file."""
    with suppress(InputError):
        return demonstrations_of(kept, world)
    found = []
    for pair in kept:
        try:
            found += demonstrations_of([pair], world)
        except InputError as error:
            logging.warning("A kept demonstration is set aside: %s", error)
    return found


def source_of(world: World, options: Options, with_kept: bool = True) -> str:
    """A digest of all that a model is learned from."""
    paths = [world.folder / name for name in _SOURCES] if world.folder else []
    if with_kept:
        paths.append(inputs_path(trained_path(world, options)))
    texts = [read_text(path) for path in paths if path.exists()]
    return hashlib.sha256(repr([texts, options.temperature]).encode()).hexdigest()


def _load(path: Path, options: Options) -> tuple[Model, str]:
    if options.language_model in TRANSLATORS:
        return GenerativeModel.load(path, options.language_model)
    return untrained_model(options.encoder).adapted(path, options.language_model)


def load_language_model(world: World, options: Options) -> LanguageModel:
    if options.language_model == "llm":
        from lang_grounding.inference.formaliser.model import Formaliser

        return Formaliser(options)
    return load_learned_model(world, options)


def load_learned_model(world: World, options: Options) -> Model | WithEarlier:
    """The model that `train` saved, unless what it learned from has changed: then it is learned
    again. Without one, the world's own demonstrations are learned."""
    trained = trained_path(world, options)
    if not trained.exists():
        return _learned_now(world, options, with_kept=False)
    model, trained_on = _load(trained, options)
    is_current = trained_on == source_of(world, options)
    if is_earlier(trained) and (is_current or not own_demonstrations(world)):
        return model
    if not is_current:
        model = _learned_now(world, options, with_kept=True)
    return with_earlier(model, load_earlier(trained, options), options)


def load_earlier(trained: Path, options: Options) -> Model | None:
    path = trained if is_earlier(trained) else earlier_path(trained)
    return _load(path, options)[0] if path.exists() else None


def with_earlier(model: Model, earlier: Model | None, options: Options) -> Model | WithEarlier:
    if earlier is None:
        return model
    return WithEarlier(model, earlier, familiar_words(), options.min_confidence)


def _learned_now(world: World, options: Options, with_kept: bool) -> Model:
    trained, source = trained_path(world, options), source_of(world, options, with_kept)
    cached = trained.parent / "cache" / trained.name
    with suppress(InputError):
        model, trained_on = _load(cached, options)
        if trained_on == source:
            return model
    demonstrations = own_and_kept(world, kept_rows(trained) if with_kept else [])
    if not demonstrations and options.language_model not in TRANSLATORS:
        return untrained_model(options.encoder)
    model = train_model(demonstrations, options)
    with suppress(InputError):
        model.save(cached, options.language_model, source)
    return model
