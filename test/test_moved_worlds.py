"""Lessons and models follow their world, and no other site gets them."""

import shutil

import pytest
from support import FORMAT_1, folder_by_path

from lang_grounding import Options, Pipeline, load_world
from lang_grounding.cli.main import main
from lang_grounding.learning.lessons.store import Lesson, Store

SNUG = Lesson(kind="name", phrase="snug", meaning="library", object="library")


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def store(data):
    return lambda folder: Store.of(load_world(folder), Options(data_dir=str(data)))


@pytest.fixture
def taught(store):
    return lambda folder: [lesson.phrase for lesson in store(folder).lessons().values()]


@pytest.fixture
def site(tmp_path):
    return written(tmp_path / "sites" / "gallery")


def written(folder, *changes):
    """As an editor or a checkout does: new files, with new times."""
    shutil.copytree(FORMAT_1 / "site", folder, copy_function=shutil.copy, dirs_exist_ok=True)
    for old, new in changes:
        edit(folder / "problem.pddl", old, new)
    return folder


def edit(file, old, new):
    file.write_text(file.read_text().replace(old, new))


def as_released(site, data):
    Store(folder_by_path(site, data) / "lessons.sqlite").add([SNUG])


def test_through_renames_and_edits(site, store, taught, tmp_path):
    store(site).add([SNUG])
    site = site.rename(tmp_path / "caf\u00e9 100%")
    edit(site / "problem.pddl", "studio", "atelier")
    assert taught(site) == ["snug"]
    site = site.rename(tmp_path / "third")
    edit(site / "domain.pddl", "move", "drive")
    assert taught(site) == ["snug"]
    assert sorted(file.name for file in site.iterdir()) == ["domain.pddl", "problem.pddl"]


def test_through_a_deployment_and_a_move_to_another_disk(site, store, taught, tmp_path):
    store(site).add([SNUG])
    shutil.rmtree(site)
    assert taught(written(site, ("studio - room", "studio attic - room"))) == ["snug"]
    far = shutil.copytree(site, tmp_path / "far", copy_function=shutil.copy)
    shutil.rmtree(site)
    assert taught(far) == ["snug"]
    store(far).delete()
    shutil.rmtree(far)
    assert taught(written(tmp_path / "further")) == []


def test_a_copy_is_another_site_even_once_the_original_has_moved(site, store, taught, tmp_path):
    store(site).add([SNUG])
    early, late = (shutil.copytree(site, tmp_path / name) for name in ("early", "late"))
    assert taught(early) == []
    moved = site.rename(tmp_path / "moved")
    assert (taught(early), taught(late), taught(moved)) == ([], [], ["snug"])


@pytest.mark.parametrize("place", ["sites/gallery", "sites/annexe"])
def test_another_site_with_the_same_domain_gets_nothing(site, store, taught, tmp_path, place):
    store(site).add([SNUG])
    shutil.rmtree(site)
    other = written(tmp_path / place, ("foyer", "porch"), ("studio", "vault"))
    assert taught(other) == []
    assert taught(written(tmp_path / "back")) == ["snug"]


def test_two_sites_that_swap_their_names(site, store, taught, tmp_path):
    other = written(tmp_path / "other")
    store(site).add([SNUG])
    assert taught(other) == []
    site.rename(tmp_path / "aside")
    other.rename(site)
    (tmp_path / "aside").rename(other)
    assert (taught(site), taught(other)) == ([], ["snug"])


def test_what_was_stored_by_path_follows_a_move_made_before_the_upgrade(site, data, tmp_path):
    as_released(site, data)
    shutil.copy(FORMAT_1 / "default.safetensors", folder_by_path(site, data))
    pipeline = Pipeline(load_world(site.rename(tmp_path / "moved")), Options(data_dir=str(data)))
    goals = [pipeline.infer(f"go to the {name}").pddl_goal for name in ("snug", "den")]
    assert goals == ["(robot_in library)", "(robot_in studio)"]


def test_what_was_stored_by_path_stays_with_a_world_that_is_still_there(site, data, taught):
    as_released(site, data)
    assert taught(shutil.copytree(site, site.parent.parent / "copies" / site.name)) == []
    assert taught(site) == ["snug"]


def test_a_move_that_cannot_be_traced_is_offered(site, data, tmp_path, capsys):
    as_released(site, data)
    name = folder_by_path(site, data).name
    moved = site.parent.rename(tmp_path / "renamed") / site.name
    lessons = ["lessons", "--world", str(moved), "--data-dir", str(data)]
    assert main(lessons) == 0
    assert f"--adopt {name}" in capsys.readouterr().out
    assert main([*lessons, "--adopt", name]) == main(lessons) == 0
    assert "'snug' means 'library'" in capsys.readouterr().out
    assert main([*lessons, "--adopt", name]) == 2
