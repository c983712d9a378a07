"""The manual's examples work as written. Those that need ROS are in test_nodes_robot.py."""

import re
import shlex
from pathlib import Path

import pytest

from lang_grounding import Pipeline, Status, load_world
from lang_grounding.cli.main import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text()


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.M | re.S)


def follow(name, capsys):
    """Run a page's shell examples in order, and give what the last one printed."""
    for line in "".join(blocks(name, "sh")).splitlines():
        command, _, target = line.partition(" > ")
        assert main(shlex.split(command)[1:]) == 0, line
        printed = capsys.readouterr().out
        if target:
            Path(target).write_text(printed)
    return printed


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


def test_teaching(elsewhere, capsys):
    Path("commands.jsonl").write_text(blocks("teaching", "json")[0])
    assert "100" in follow("teaching", capsys)


def test_worlds(elsewhere, capsys):
    follow("worlds", capsys)
    assert Path("route.gif").stat().st_size


def test_what_you_can_say(pipeline):
    tables = re.findall(r"^\| Kind \| Example \|\n.*\n((?:\|.*\n)+)", page("commands"), re.M)
    for table, own in zip(tables, (pipeline, Pipeline(load_world("corridors"))), strict=True):
        texts = [text for row in table.splitlines() for text in row.split("|")[2].split(";")]
        assert [text for text in texts if not own.infer(text).status.is_success] == []


def test_every_status_is_explained():
    assert set(re.findall(r"^\| `(\w+)` \|", page("commands"), re.M)) >= set(Status)


def test_the_python_example(capsys):
    exec(blocks("commands", "python")[0], {})
    goal, actions = capsys.readouterr().out.splitlines()
    assert "fridge" in goal
    assert "(open robot1 fridge" in actions


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text()):
        file = path.parent / (target or path.name)
        assert file.exists()
        if anchor:
            titles = re.findall(r"^#+ (.*)", file.read_text().lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in titles]
