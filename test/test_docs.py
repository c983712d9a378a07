"""The manual's examples work as written. Those that need ROS are in test_nodes_robot.py."""

import re
import shlex
from pathlib import Path

import pytest

from lang_grounding import Goal, Pipeline, Run, Status, load_world
from lang_grounding.cli.main import build_parser, main
from lang_grounding.evaluation.cases import Case
from lang_grounding.evaluation.verdicts import Judge
from lang_grounding.spans.command import Command

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# What each of the manual's commands must bring about, with nothing else done.
MEANT = {
    "bring me the blue mug": {"goal": "(item_at mug_2 resident)"},
    "the laptop belongs in the bedroom": {"goal": "(item_in laptop bedroom)"},
    "put the mug on the desk in the sink": {"goal": "(item_at mug_1 sink)"},
    "put both mugs in the sink": {"goal": "(and (item_at mug_1 sink) (item_at mug_2 sink))"},
    "put any book on the sofa": {"goal": "(exists (?b - book) (item_at ?b sofa))"},
    "switch off all the lights except the one in the hall": {
        "goal": "(and (light_on hall) (not (light_on study)) (not (light_on living_room)))"
    },
    "go to the study, no sorry, the bedroom": {"goal": "(robot_in robot1 bedroom)"},
    "pick up the towel and put it on the sofa": {"goal": "(item_at towel sofa)"},
    "before you go to the kitchen, switch off the light in the study": {
        "goal": "(and (robot_in robot1 kitchen) (not (light_on study)))",
        "constraints": "(sometime-before (robot_in robot1 kitchen) (not (light_on study)))",
    },
    "go to the living room, but stay out of the study": {
        "goal": "(robot_in robot1 living_room)",
        "constraints": "(always (not (robot_in robot1 study)))",
    },
    "if the television is on, turn it off": {"goal": "(not (running television))"},
    "patrol the study and the bedroom forever": {
        "goal": "(robot_in robot1 bedroom)",
        "actions": ["(move robot1 study hall)", "(move robot1 bedroom hall)"],
    },
    "turn left at the sofa and go to the end of the hall": {
        "goal": "(robot_at robot1 junction_3)",
        "actions": ["(face robot1 junction_9 north)"],
    },
    "go past the lamp, turn right, then go to the kitchen": {
        "goal": "(robot_at robot1 kitchen)",
        "actions": ["(face robot1 junction_8 south)"],
    },
    "douse the hall, then go to the fishbowl": {
        "goal": "(and (not (light_on hall)) (robot_in robot1 study))"
    },
    "build a bookshelf": {"goal": "(= (stock bookshelf) 1)"},
}


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text()


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.M | re.S)


def check_as_meant(world, text, actions):
    assert text in MEANT, f"say in MEANT what the manual's {text!r} must bring about"
    run = Run(Status.OK, "", Goal(Command(text), Status.OK, ""), tuple(actions), (world,))
    judgement = Judge(world, Case(text=text, **MEANT[text])).judge(run)
    assert judgement.right, f"{text!r}: {judgement.reason or 'nothing was done'}"


def follow(name, capsys):
    """Run a page's shell examples in order, and give what the last one printed."""
    for line in "".join(blocks(name, "sh")).splitlines():
        command, _, target = line.partition(" > ")
        words = shlex.split(command)[1:]
        assert main(words) == 0, line
        printed = capsys.readouterr().out
        if (given := build_parser().parse_args(words)).verb == "run":
            actions = re.findall(r"^action +(.*)", printed, re.M)
            check_as_meant(load_world(given.world), given.text, actions)
        if target:
            Path(target).write_text(printed)
    return printed


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


def test_teaching(elsewhere, capsys):
    Path("commands.jsonl").write_text(blocks("teaching", "json")[0])
    assert re.search(r"^accuracy +100.0% of 2 ", follow("teaching", capsys), re.M)


def test_scoring(elsewhere, capsys):
    Path("commands.jsonl").write_text(blocks("scoring", "json")[0])
    assert re.search(r"^accuracy +100.0% of 3 ", follow("scoring", capsys), re.M)


def test_worlds(elsewhere, capsys):
    follow("worlds", capsys)
    assert Path("route.gif").stat().st_size


def test_what_you_can_say(pipeline):
    tables = re.findall(r"^\| Kind \| Example \|\n.*\n((?:\|.*\n)+)", page("commands"), re.M)
    for table, own in zip(tables, (pipeline, Pipeline(load_world("corridors"))), strict=True):
        texts = [text for row in table.splitlines() for text in row.split("|")[2].split(";")]
        for text in map(str.strip, texts):
            run = own.run(text)
            assert run.status is Status.OK, f"{text!r}: {run.message}"
            check_as_meant(own.world, text, run.actions)


def test_every_status_is_explained():
    assert set(re.findall(r"^\| `(\w+)` \|", page("commands"), re.M)) >= set(Status)


def test_the_python_example(capsys):
    exec(blocks("commands", "python")[0], {})
    goal, actions = capsys.readouterr().out.splitlines()
    assert goal == "(not (closed fridge))"
    assert actions.endswith("'(open robot1 fridge kitchen)')")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text()):
        file = path.parent / (target or path.name)
        assert file.exists()
        if anchor:
            titles = re.findall(r"^#+ (.*)", file.read_text().lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in titles]
