"""Training keeps its inputs, follows the world's files, and installs nothing worse."""

import json
import shutil
from dataclasses import replace

import pytest
from support import FORMAT_1, folder_by_path

from lang_grounding import Options, Pipeline, Refusal, load_world
from lang_grounding.cli.main import main
from lang_grounding.inference.routes import model as routes
from lang_grounding.learning.training import manual
from lang_grounding.world.world import BUNDLED


class Site:
    def __init__(self, tmp_path):
        self.folder = shutil.copytree(FORMAT_1 / "site", tmp_path / "site")
        self.data, self.extra = tmp_path / "data", tmp_path / "extra.jsonl"
        self.stored = folder_by_path(self.folder, self.data)

    def show(self, file, **rooms):
        rows = [
            {"text": f"{verb} to the {word}", "actions": [f"(move foyer {room})"]}
            for word, room in rooms.items()
            for verb in ("go", "head", "drive", "move")
        ]
        file.write_text("\n".join(map(json.dumps, rows)))

    def has(self, **rooms):
        self.show(self.folder / "demonstrations.jsonl", **rooms)

    def train(self, *flags, **rooms):
        self.show(self.extra, **rooms)
        places = ["--world", str(self.folder), "--data-dir", str(self.data)]
        return main(["train", *places, *flags, "--demonstrations", str(self.extra)])

    def rooms(self, *names):
        pipeline = Pipeline(load_world(self.folder), Options(data_dir=str(self.data)))
        goals = (pipeline.infer(f"go to the {name}").pddl_goal for name in names)
        return [goal.removeprefix("(robot_in ").rstrip(")") for goal in goals]


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


def test_a_second_training_adds_to_the_first_or_mends_it(site):
    assert site.train(snug="library") == site.train(zorp="studio") == 0
    assert site.rooms("snug", "zorp") == ["library", "studio"]
    assert site.train(snug="studio", nook="library") == 0
    assert site.rooms("snug", "zorp") == ["studio", "studio"]
    assert site.train("--afresh", "--force", nook="library") == 0
    assert site.rooms("nook", "zorp") == ["library", ""]
    assert "zorp" in (site.stored / "default.inputs.jsonl.unused-1").read_text()


def test_edited_demonstrations_count_at_once_beside_the_kept_ones(site):
    site.has(snug="library")
    assert site.train(zorp="studio", nook="library") == 0
    site.has(snug="studio")
    assert site.rooms("snug", "zorp", "nook") == ["studio", "studio", "library"]


def test_kept_demonstrations_outlive_the_room_that_one_is_about(site):
    assert site.train(snug="library", zorp="studio") == 0
    problem = site.folder / "problem.pddl"
    problem.write_text(problem.read_text().replace("studio", "attic"))
    assert site.rooms("snug", "zorp") == ["library", ""]
    problem.write_text(problem.read_text().replace("attic", "studio"))
    assert site.rooms("zorp") == ["studio"]


def test_a_model_whose_inputs_were_not_kept_gives_way_and_is_not_lost(site):
    site.stored.mkdir(parents=True)
    shutil.copy(FORMAT_1 / "default.safetensors", site.stored)
    site.has(snug="studio")
    assert site.rooms("snug", "den") == ["studio", "studio"]
    site.has(lair="studio")
    assert site.train(nook="library") == 0
    assert site.rooms("snug", "lair", "nook") == ["library", "studio", "library"]


def test_training_again_mends_a_damaged_model(site):
    site.stored.mkdir(parents=True)
    (site.stored / "default.safetensors").write_bytes(b"damaged")
    assert (site.train(snug="library"), site.rooms("snug")) == (0, ["library"])


def test_a_worse_language_model_is_not_installed(site, capsys):
    assert site.train(library="studio", studio="library") == 1
    assert "no longer: go to the library" in capsys.readouterr().out
    assert site.rooms("library") == ["library"]
    assert not list(site.stored.glob("default.*"))


def test_a_worse_tagger_is_not_installed(tmp_path, capsys):
    """These rows say that "never" orders and "please" forbids."""
    rows = [
        {"marked": f"{word} [go <v go> to <d the {place}>]", "logic": logic}
        for word, logic in (("never", "visit(1)"), ("please", "avoid(1)"))
        for place in ("lab", "yard")
    ]
    (tmp_path / "rows").write_text("\n".join(map(json.dumps, rows)))
    train = ["train", "--spans", str(tmp_path / "rows"), "--data-dir", str(tmp_path)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("lang_grounding.learning.training.spans.SHARES", (1.0,))
        patch.setattr("lang_grounding.learning.training.spans.MIN_REHEARSED", 0)
        patch.setattr("lang_grounding.learning.training.spans.REHEARSED_PER_ROW", 0)
        assert main([*train, "--epochs", "30"]) == 1
    assert "WORSE" in capsys.readouterr().out
    assert not (tmp_path / "spans").exists()


@pytest.fixture
def corridors(tmp_path):
    site = shutil.copytree(BUNDLED / "corridors", tmp_path / "site")
    rows = (site / "routes.jsonl").read_text().splitlines()[:30]
    (site / "routes.jsonl").write_text("\n".join(rows))
    return site


def test_a_worse_route_model_is_not_installed(corridors, tmp_path, monkeypatch):
    poor = routes.RouteModel.load(FORMAT_1 / "routes.safetensors")
    monkeypatch.setattr(routes.RouteModel, "train", lambda *_, **__: poor)
    monkeypatch.setattr("lang_grounding.learning.training.routes.MAX_CHECKED", 30)
    train = ["train", "--routes", "--world", str(corridors), "--data-dir", str(tmp_path)]
    assert (main(train), list(tmp_path.rglob("*.safetensors"))) == (1, [])
    assert (main([*train, "--force"]), len(list(tmp_path.rglob("*.safetensors")))) == (0, 1)


def test_a_route_model_that_the_routes_contradict_is_refused(corridors, tmp_path):
    world, options = load_world(corridors), Options(data_dir=str(tmp_path))
    model = routes.RouteModel.load(FORMAT_1 / "routes.safetensors")
    replace(model, taught=routes.digests(world)).save(routes.trained_path(world, options))
    first, second, *rest = map(json.loads, (corridors / "routes.jsonl").read_text().splitlines())
    (corridors / "routes.jsonl").write_text("\n".join(map(json.dumps, [first, *rest])))
    assert Pipeline(world, options).run("turn starboard").actions
    (corridors / "routes.jsonl").write_text(json.dumps(first | {"actions": second["actions"]}))
    with pytest.raises(Refusal, match="'walk up to the lamp' have changed"):
        Pipeline(world, options)


def test_a_worse_manual_model_is_not_installed(tmp_path, monkeypatch):
    def spoil(model, *_):
        model.rounds += 1
        yield 0

    monkeypatch.setattr(manual, "train", spoil)
    monkeypatch.setattr(manual, "count_solved", lambda model, *_: 0 if model.rounds else 9)
    train = ["train", "--manual", "--world", "assembly", "--data-dir", str(tmp_path)]
    assert main(train) == 1
    assert not (tmp_path / "worlds/assembly/manual.safetensors").exists()
