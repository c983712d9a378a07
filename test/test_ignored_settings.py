"""Whatever a user wrote that would have no effect is an error that names it."""

import shutil

import pytest
from support import CORRIDOR_DOMAIN as DOMAIN
from support import CORRIDOR_PROBLEM as PROBLEM

from lang_grounding import Pipeline, Refusal, load_world
from lang_grounding.cli.main import main
from lang_grounding.world.unset_numbers import unset_numbers
from lang_grounding.world.world import BUNDLED

GO = DOMAIN[DOMAIN.index("(:action") :].rstrip()[:-1]
COUNTING = DOMAIN.replace(":typing", ":typing :fluents").replace(
    "(:action", "(:functions (laps) (length ?a ?b - place) (total-cost)) (:action"
)


def with_effect(effect):
    return COUNTING.replace("(at ?b))))", f"(at ?b) {effect})))")


def with_facts(facts):
    return PROBLEM.replace("(at West)", f"(at West) {facts}")


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"world_yaml": "names: {West: a}\nframe: b\nnames: {}"}, ":3: 'names' is given twice"),
        ({"world_yaml": "names:\n  West: a\n  west: b"}, ":3: 'west' is given twice"),
        ({"world_yaml": "poses:\n  West: {x: 1, x: 2, y: 0}"}, "'x' is given twice"),
        ({"world_yaml": "poses:\n  West: {x: 1, z: 2}"}, "poses.West.z"),
        ({"world_yaml": "frame: a\n---\nframe: b"}, "another document"),
        ({"world_yml": ""}, "only world.yaml is read"),
        ({"World_YAML": ""}, "only world.yaml is read"),
        ({"wrold_yaml": ""}, "only world.yaml is read"),
        ({"world_yaml_txt": ""}, "only world.yaml is read"),
        ({"world_yaml": "", "world_yml": ""}, "only world.yaml is read"),
        ({"demonstration_jsonl": ""}, "only demonstrations.jsonl is read"),
        ({"demonstrations_json": ""}, "only demonstrations.jsonl is read"),
        ({"manual_md": ""}, "only manual.txt is read"),
        ({"routes_jsonl": ""}, "needs a routes: section"),
        ({"problem": PROBLEM.replace("East - place", "East west - place")}, "twice"),
        ({"problem": PROBLEM.replace("East - place", "East - place East")}, "twice"),
        ({"problem": PROBLEM + PROBLEM}, "a second problem"),
        ({"domain": DOMAIN.replace("(:action", f"{GO} (:action")}, "'go'"),
        ({"domain": DOMAIN.replace(":effect", ":precondition (red ?a) :effect")}, ":precondition"),
        ({"domain": COUNTING, "problem": with_facts("(= (laps) 1) (= (laps) 2)")}, "laps"),
    ],
)
def test_it_is_refused_at_load(make_world, files, expected):
    with pytest.raises(Refusal) as raised:
        load_world(make_world(**{"domain": DOMAIN, "problem": PROBLEM} | files))
    assert expected in str(raised.value)


def test_notes_backups_and_other_problems_may_lie_in_the_folder(make_world):
    others = (
        "README_md",
        "world_yaml~",
        "world_yaml_bak",
        "problem2_pddl",
        "world_sdf",
        "map_yaml",
    )
    folder = make_world(
        DOMAIN, PROBLEM, world_yaml="names: {West: 'a, b'}", **dict.fromkeys(others, "")
    )
    assert load_world(folder).settings.names == {"West": ("a", "b")}


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("routes.jsonl", b"\nnot json", "routes.jsonl:2"),
        ("manual.txt", "A lamp".encode("utf-16-le"), "manual.txt: this is not UTF-8"),
        ("demonstrations.jsonl", b'{"text": "a", "action": []}', ":1: action: Extra"),
        ("demonstrations.jsonl", b'{"text": "a", "text": "b", "actions": []}', "given twice"),
        (
            "demonstrations.jsonl",
            b'{"text": "a", "state": ["(robot_at robot1 attic)"], "actions": []}',
            "attic",
        ),
    ],
)
def test_check_reads_every_file(tmp_path, capsys, name, content, expected):
    site = shutil.copytree(BUNDLED / "corridors", tmp_path / "site")
    (site / "routes.jsonl").unlink()
    (site / name).write_bytes(content)
    assert main(["check", "--world", str(site), "--subgoals", "none"]) == 2
    out, err = capsys.readouterr()
    assert (expected in err, "is valid" in out) == (True, False)


@pytest.mark.parametrize(
    ("effect", "facts", "named"),
    [
        ("(increase (laps) 1)", "", "(laps)"),
        ("(increase (total-cost) (length ?a ?b))", "", "(length West Middle)"),
        (
            "(increase (total-cost) (length ?a ?b))",
            "(= (length West Middle) 2) (= (length Middle West) 2) (= (length East Middle) 2)",
            "(length Middle East) has no value",
        ),
    ],
)
def test_a_number_without_a_value_is_named(make_world, capsys, effect, facts, named):
    folder = make_world(with_effect(effect), with_facts(facts))
    assert main(["check", "--world", str(folder)]) == 2
    assert named in capsys.readouterr().err
    run = Pipeline(load_world(folder)).run("go to the blue place")
    assert (run.status, named in run.message) == ("unreachable", True)


def test_a_number_that_an_action_assigns_needs_no_first_value(make_world):
    assert not unset_numbers(load_world(make_world(with_effect("(assign (laps) 1)"), PROBLEM)))
