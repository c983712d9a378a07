"""Cleanup World through six processes, with a model learned from demonstrations alone."""

import json
import shutil

import pytest

from benchmarks.cleanup_data import read_cases
from benchmarks.stack import Stack
from lang_grounding.world.expressions import TRUE, show
from lang_grounding.world.world import BUNDLED
from lang_grounding.world.writer import write_problem

PAPER = {"span_model": "clauses", "language_model": "ibm2"}


@pytest.fixture(params=["bundled", "crowd"])
def site(request, tmp_path):
    """A world's folder, and commands that it has no demonstration of, each with its goal."""
    if request.param == "bundled":
        commands = {"please head into the blue area": "(agentInRoom agent0 room1)"}
        return "cleanup", commands | {
            "shove the basket to the green zone": "(blockInRoom block0 room2)"
        }
    cases = read_cases(request.getfixturevalue("shared") / "data/cleanup/amt_simplified.jsonl")
    start = next(case.shown.world for case in cases if case.goal[0] == "blockInRoom")
    withheld = [case for case in cases if case.shown.world is start][:5]
    folder = shutil.copytree(BUNDLED / "cleanup", tmp_path / "crowd")
    settings = folder / "world.yaml"  # the crowd saw only the paper's two tasks
    settings.write_text(settings.read_text().partition("  add:")[0])
    (folder / "problem.pddl").write_text(write_problem(start, TRUE))
    with (folder / "demonstrations.jsonl").open("w") as file:
        for shown in (case.shown for case in cases if case not in withheld):
            facts = set(shown.world.state.facts)
            if not any(fact[0] == "blockAt" for fact in facts):  # out of the way
                facts |= {("blockAt", "block0", "cell_1_9"), ("occupied", "cell_1_9")}
                facts.add(("blockInRoom", "block0", "room0"))
            row = {"text": shown.text, "actions": list(map(show, shown.steps))}
            print(json.dumps(row | {"state": sorted(map(show, facts))}), file=file)
    return str(folder), {case.shown.text: show(case.goal) for case in withheld}


def test_commands_bring_the_robot_to_the_right_room(site, tmp_path):
    (world, commands), statuses = site, []
    with Stack(tmp_path, world=world, **PAPER) as stack:
        stack.wait()
        for text, goal in commands.items():
            stack.reset()
            ranked = stack.client.infer(text).tasks
            assert ranked[0].goal == goal
            assert ranked[0].probability > ranked[1].probability > 0
            statuses.append(stack.say(text).status)
            assert stack.holds(goal) if statuses[-1] == "ok" else not stack.steps
    # The crowd's longest commands ramble, and the robot asks about those or refuses them.
    assert set(statuses) <= {"ok", "ambiguous", "unsupported"}
    assert statuses.count("ok") > len(commands) / 2
