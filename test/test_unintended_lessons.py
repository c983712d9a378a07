"""Nothing is stored that the speaker did not mean to teach, and some words cannot be taught."""

import json
import sqlite3
import subprocess
import sys

import pytest
from test_teaching import Robot

from lang_grounding import Options
from lang_grounding.cli.main import main
from lang_grounding.learning.lessons.glossary import Glossary
from lang_grounding.learning.lessons.reserved import reserved_in
from lang_grounding.learning.lessons.store import Lesson


@pytest.fixture
def robot(household, tmp_path):
    return Robot(household, Options(data_dir=str(tmp_path)))


@pytest.fixture
def lessons(tmp_path, capsys):
    def call(*words):
        code = main(["lessons", "--data-dir", str(tmp_path), *map(str, words)])
        return code, "".join(capsys.readouterr())

    return call


def definition(phrase, meaning="go to the kitchen", **others):
    return Lesson(kind="definition", phrase=phrase, meaning=meaning, **others)


@pytest.mark.parametrize(
    ("command", "correction", "goal"),
    [
        ("bring me the towel", "the apple", "(item_at apple resident)"),
        ("fetch me the remote", "the jacket", "(item_at jacket resident)"),
        ("head over to the bedroom", "the bathroom", "(robot_in robot1 bathroom)"),
        ("put the keys on the desk", "the sofa", "(item_at keys sofa)"),
        ("put the keys on the desk", "the plate", "(item_at plate desk)"),
        ("carry the apple from the dining room to the study", "the hall", "(item_in apple hall)"),
        ("go to the kitchn", "the study", "(robot_in robot1 study)"),
        ("bring me the sparkly keys", "the laptop", "(item_at laptop resident)"),
        ("grab the cup", "the towel", "(holding robot1 towel)"),
        ("switch on the kettle", "the fan", "(running fan)"),
        ("turn the television on", "off", "(not (running television))"),
        ("grab the plate", "wash it", "(not (dirty plate))"),
        ("shut the fridge", "open the fridge", "(not (closed fridge))"),
    ],
)
def test_a_correction_of_known_words_changes_only_the_command(robot, command, correction, goal):
    robot.say(command)
    robot.say(f"no, I meant {correction}")
    assert (robot.goal.pddl_goal, robot.store.lessons()) == (goal, {})


def test_a_correction_that_fits_two_places_moves_nothing(robot):
    robot.say("put the keys and the towel on the desk")
    assert (robot.say("no, I meant the apple").status, robot.goal) == ("ambiguous", None)


def test_a_slip_does_not_overturn_a_lesson(robot):
    robot.say("the fishbowl is the study")
    robot.say("go to the fishbowl")
    robot.say("no, I meant the kitchen")
    assert robot.goal.pddl_goal == "(robot_in robot1 kitchen)"
    assert robot.reads("go to the fishbowl") == "(robot_in robot1 study)"


@pytest.mark.parametrize(
    "text",
    [
        "the difficulty is the wardrobe",
        "the culprit is the kettle",
        "the fan is the problem",
        "the coldest room is the bathroom",
        "my favourite spot is the sofa",
        "the only thing left is the towel",
        "the noisy one is the fan",
        "does zarf mean the towel",
        "is the zarf the towel?",
        "maybe the zarf is the towel",
        "don't call the study the zarf",
        "Zorbik called about the fridge",
        "that means the kitchen",
        "the cable is live",
        "rain means no cricket",
        "call off the patrol",
        "the whistle means the kettle is on",
        "go to the kitchen, I mean the study",
    ],
)
def test_talk_is_no_lesson(robot, text):
    robot.pipeline.teach(text)
    assert not robot.store.lessons()


@pytest.mark.parametrize("name", ["the snug", "the den", "the library", "the bat cave", "room 7"])
def test_common_words_can_still_be_names(robot, name):
    wording = "means" if name == "room 7" else "is"
    assert robot.say(f"{name} {wording} the study").status == "learned"
    assert robot.reads(f"go to {name}") == "(robot_in robot1 study)"


@pytest.mark.parametrize(
    "text", ["zap means carry", "to plorf is to open", "if I tell you to plorf it, I mean wash it"]
)
def test_verbs_can_still_be_taught(robot, text):
    assert robot.say(text).status == "learned"


@pytest.mark.parametrize(
    "phrase",
    [
        *("halt", "hold on", "Don\u2019t", "never", "unless", "tomorrow", "three", "12", "yes"),
        *("do not open", "stay out", "in the morning", "two mugs", "ten minutes", "at 5pm", "it"),
    ],
)
def test_no_lesson_changes_a_reserved_word(robot, lessons, tmp_path, phrase):
    assert robot.pipeline.teach(phrase, meaning="go to the kitchen").status != "learned"
    assert robot.pipeline.teach(f"{phrase} means open the fridge").status != "learned"
    assert robot.pipeline.teach(phrase, actions=["(move robot1 hall study)"]).status != "learned"
    (tmp_path / "rows").write_text(definition(phrase).model_dump_json())
    code, said = lessons("--import", tmp_path / "rows")
    assert (code, "rows:1: no lesson may change" in said) == (2, True)
    assert not robot.store.lessons()


@pytest.mark.parametrize("phrase", ["good night", "bay 7", "the waiting room", "first aid kit"])
def test_a_longer_name_may_hold_a_harmless_one(phrase):
    assert not reserved_in(phrase)


def test_a_stored_lesson_about_one_is_set_aside(robot, lessons):
    robot.store.add([definition("don't", "do")])
    assert not robot.pipeline.run("don't open the fridge").actions
    assert "(set aside: no lesson may change 'don't')" in lessons()[1]


def test_a_word_that_only_looks_like_one_leaves_it_alone(household):
    taught = [definition(phrase, "X") for phrase in ("notes", "Don", "mind", "tens")]
    rewritten = Glossary.of(household, taught).rewrite("do not, don't, never mind ten notes, Don")
    assert rewritten == "do not, don't, never mind ten X, X"


def test_two_lessons_with_one_id_are_named(robot, lessons, tmp_path):
    rows = [definition(phrase, id="7").model_dump_json() for phrase in ("lair", "mess hall")]
    (tmp_path / "rows").write_text("\n".join(rows))
    code, said = lessons("--import", tmp_path / "rows")
    assert (code, "'lair'" in said, "'mess hall'" in said) == (2, True, True)
    assert not robot.store.lessons()


def test_an_export_to_a_full_disk_is_reported(robot, tmp_path):
    robot.store.add([definition("lair")])
    program = "from lang_grounding.cli.main import main; raise SystemExit(main())"
    command = [sys.executable, "-c", program, "lessons", "--export", "--data-dir", tmp_path]
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    expected = "lang-grounding: the output cannot be written: No space left on device\n"
    assert (done.returncode, done.stderr) == (2, expected)


def test_a_damaged_file_is_kept_and_its_lessons_are_found(robot, lessons):
    robot.store.add([definition("supper")])
    path = robot.store.path
    path.write_bytes(damaged := b"x" * 200 + path.read_bytes()[200:])
    assert "lessons --recover" in robot.say("go to the study").message
    assert lessons("--recover")[0] == 0
    assert path.with_name("lessons.sqlite.damaged-1").read_bytes() == damaged
    assert lessons("--import", path.with_name("lessons.sqlite.damaged-1.jsonl"))[0] == 0
    assert robot.reads("supper") == "(robot_in robot1 kitchen)"
    assert lessons("--recover")[0] == 2


def test_one_damaged_lesson_costs_no_other(robot, lessons):
    robot.store.add([definition("supper"), definition("lunch")])
    with sqlite3.connect(robot.store.path) as base:
        base.execute("UPDATE lessons SET lesson = 'x' WHERE number = 1")
    assert "lessons --recover" in lessons()[1]
    assert "Restored 1 lessons" in lessons("--recover")[1]
    assert json.loads(lessons("--export")[1])["phrase"] == "lunch"
