"""The data of the shipped models, and that what runs is what was trained."""

import numpy as np
import pytest
import torch

from lang_grounding import Options, load_world
from lang_grounding.inference.reader.linker import KIND, SHIPPED_LINKER, shipped_linker
from lang_grounding.inference.reader.scene import scene_of
from lang_grounding.stored.model_files import SHIPPED, load_model
from tools.shipped import linker
from tools.shipped.corpus import is_held_out, read_labelled, world_folders


def test_every_link_names_objects_of_its_world():
    with_tasks = 0
    for folder in world_folders():
        objects, rows = load_world(folder).layout.objects, read_labelled(folder)
        with_tasks += sum(bool(row.instruction.tasks) for row in rows)
        links = {link for row in rows for link in row.links.values() if link[0] not in "?*+-"}
        assert {name for link in links for name in link.split()} <= set(objects), folder
    assert with_tasks >= 15_000
    assert len(world_folders()) >= 100


def test_the_shipped_models_are_small():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 40e6


def test_the_linker_scores_as_the_network_that_was_trained():
    folder = next(f for f in world_folders() if is_held_out(f) and read_labelled(f)[0].is_linked)
    world, trainer = load_world(folder), linker.Trainer(Options.encoder)
    trainer.set_weights(load_model(SHIPPED_LINKER, KIND)[0])
    batch = linker.batch_of(world, read_labelled(folder)[:1])
    (example,) = batch.examples
    with torch.no_grad():
        trained = trainer.fits(batch, trainer.inputs(batch)).exp().numpy()
    questions = [fit.question for fit in example.fits]
    shipped = shipped_linker(Options.encoder).fits(scene_of(world), example.words, questions)
    assert np.ptp(trained) > 0.5
    assert shipped == pytest.approx(trained, abs=1e-3)
