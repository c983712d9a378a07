"""What version 0.1.0 stored opens from where it was stored, and has its effect."""

import json
import os
import shutil
from pathlib import Path

import pytest
from support import FORMAT_1, folder_by_path

from lang_grounding import Options, Pipeline, Refusal, load_world
from lang_grounding.base.durable import write_durably
from lang_grounding.cli.main import main
from lang_grounding.world.world import BUNDLED


def restored(name, folder):
    folder.mkdir(parents=True)
    shutil.copy(FORMAT_1 / name, folder)


def with_and_without(text, world, data, **options):
    both = (Options(data_dir=str(each), **options) for each in (data, data / "empty"))
    return [Pipeline(load_world(world), each).run(text) for each in both]


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(FORMAT_1 / "site", tmp_path / "site")


@pytest.mark.parametrize("bundled", [True, False])
def test_lessons(tmp_path, bundled):
    world, folder = "household", tmp_path / "worlds" / "household"
    if not bundled:
        world = shutil.copytree(BUNDLED / "household", tmp_path / "flat")
        folder = folder_by_path(world, tmp_path)
    restored("lessons.sqlite", folder)
    taught, untaught = with_and_without("skrump the beaker", world, tmp_path)
    assert (taught.goal.pddl_goal, untaught.actions) == ("(not (dirty mug_1))", ())


def test_the_default_model(site, tmp_path):
    restored("default.safetensors", folder_by_path(site, tmp_path))
    trained, untrained = with_and_without("go to the snug", site, tmp_path)
    assert (trained.actions, untrained.actions) == (("(move foyer library)",), ())


@pytest.mark.parametrize("model", ["bow", "ibm2"])
def test_the_papers_models(site, tmp_path, model):
    options = Options(data_dir=str(tmp_path), language_model=model)
    restored(f"{model}.safetensors", folder_by_path(site, tmp_path))
    pipeline = Pipeline(load_world(site), options)
    assert pipeline.infer("go to the snug").tasks[0].goal == "(robot_in library)"
    assert pipeline.infer("go to the den").tasks[0].goal == "(robot_in studio)"
    with pytest.raises(Refusal, match="no demonstrations"):
        Pipeline(load_world(site), Options(data_dir=str(tmp_path / "empty"), language_model=model))


def test_the_route_model(tmp_path):
    restored("routes.safetensors", tmp_path / "worlds" / "corridors")
    trained, shipped = with_and_without("turn starboard", "corridors", tmp_path)
    assert trained.actions == ("(face robot1 entrance south)",) != shipped.actions


def test_the_manual_model(tmp_path):
    """It has learned which way round a sentence has to be, so it quotes the true one."""
    shop = shutil.copytree(BUNDLED / "assembly", tmp_path / "shop")
    false, true = "A dowel is made from a mallet.", "A mallet is made from a dowel."
    (shop / "manual.txt").write_text(f"{false} {true}")
    restored("manual.safetensors", folder_by_path(shop, tmp_path))
    runs = with_and_without("build a bookshelf", shop, tmp_path, planning_timeout=20.0)
    trained, untrained = (" ".join(run.news) for run in runs)
    assert (true in trained, false in trained, false in untrained) == (True, False, True)


def test_the_tagger(tmp_path, capsys):
    """It has learned that "zorp" forbids."""
    restored("tagger.safetensors", tmp_path / "spans")
    for data in (tmp_path, tmp_path / "empty"):
        rows = FORMAT_1 / "instructions.jsonl"
        assert main(["evaluate", "--json", "--spans", str(rows), "--data-dir", str(data)]) == 0
    trained, shipped = map(json.loads, capsys.readouterr().out.splitlines())
    assert trained["logic_accuracy"] == 1 > shipped["logic_accuracy"]


def test_a_file_is_on_the_disk_before_it_takes_the_old_ones_place(tmp_path, monkeypatch):
    path, flushed, fsync = tmp_path / "state", [], os.fsync

    def noting(descriptor):
        flushed.append((Path(f"/proc/self/fd/{descriptor}").is_dir(), path.read_bytes()))
        fsync(descriptor)

    write_durably(path, b"old")
    monkeypatch.setattr(os, "fsync", noting)
    write_durably(path, b"new")
    assert flushed == [(False, b"old"), (True, b"new")]
    assert list(tmp_path.iterdir()) == [path]
