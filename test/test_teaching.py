"""The four ways to teach, by conversation, and the store that keeps the lessons."""

import json
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from front import Front

from lang_grounding import Options, Pipeline, Refusal, Status
from lang_grounding.cli.main import main
from lang_grounding.intake.dialogue import correction_in
from lang_grounding.learning.lessons.store import Lesson, Store
from lang_grounding.world.expressions import parse
from lang_grounding.world.observation import describe_changing, update

FIXTURES = Path(__file__).parent / "fixtures" / "format_1"
WASHING = [
    "(move robot1 hall bedroom)",  # a detour
    "(move robot1 bedroom hall)",
    "(move robot1 hall dining_room)",
    "(pick robot1 plate dining_table dining_room)",
    "(move robot1 dining_room kitchen)",
    "(wash robot1 plate sink kitchen)",
]


class Robot(Front):
    """A goal runs until it is halted."""

    def __init__(self, world, options):
        super().__init__(Pipeline(world, options), options)
        self.store, self.goal = Store.of(world, options), None
        self.desk.dialogue.see(describe_changing(world))

    def carry_out(self, goal):
        super().carry_out(goal)
        self.goal = goal

    def halt(self):
        self.halted = self.goal

    def finish(self, status=Status.OK):
        self.goal = None
        super().finish(status)

    def say(self, text):
        self.halted = None
        super().say(text)
        if self.halted:
            self.finish(Status.CANCELLED)
        return self.heard[-1]

    def drive(self, steps):
        for step in steps:
            self.world = self.world.after(parse(step))
            self.desk.dialogue.see(describe_changing(self.world))

    def reads(self, text):
        return self.pipeline.infer(text).pddl_goal


@pytest.fixture
def robot(household, tmp_path):
    return Robot(household, Options(data_dir=str(tmp_path), log_file=str(tmp_path / "log")))


@pytest.mark.parametrize(
    "text",
    [
        "the fishbowl is the study",
        "We call the study the Fishbowl.",
        "when I say \u201cfishbowl\u201d, I mean the home office",
        "the study is also known as the fishbowl",
        "the fishbowl is what we call the study",
        "the study is what we call the fishbowl",
        "You know the study? The staff have nicknamed it fishbowl.",
    ],
)
def test_naming(robot, text):
    assert robot.say(text).status == "learned"
    assert robot.reads("leave the keys in the fishbowl") == "(item_in keys study)"


@pytest.mark.parametrize(
    "text",
    [
        "the kitchen is a mess",
        "the plate is dirty",
        "my phone is in the study",
        "it is orange",
        "call Zorbik in the kitchen",
        "I mean it, wash the zarf",
    ],
)
def test_remarks_are_no_lessons(robot, text):
    robot.say(text)
    assert not robot.store.lessons()


@pytest.mark.parametrize(
    "text",
    [
        "to zap something means to turn it off",
        "zap a device means turn off that device",
        "If I ask you to plorf something, you should turn it off. zap means plorf",
    ],
)
def test_defining_a_verb(robot, text):
    for sentence in text.split(". "):
        assert robot.say(sentence).status == "learned"
    assert robot.reads("zap the television") == "(not (running television))"


@pytest.mark.parametrize(
    "text",
    ["no no, the sofa", "that's wrong. The sofa", "wrong place, I was talking about the sofa"],
)
def test_corrections(text):
    assert correction_in(text).lower() == "the sofa"


def test_a_lesson_with_no_known_meaning_is_refused(robot):
    assert robot.say("zarf means the blick").status != "learned"
    assert not robot.store.lessons()


def test_a_demonstration_keeps_a_verb_a_verb(robot):
    steps = [*WASHING[2:4], "(move robot1 dining_room living_room)"]
    steps += ["(place robot1 plate sofa living_room)"]
    robot.pipeline.teach("plonk", meaning="put")
    assert robot.pipeline.teach("plonk the plate on the sofa", actions=steps).status == "learned"
    assert robot.reads("plonk the keys on the desk") == "(item_at keys desk)"


def test_the_answer_after_an_unknown_word_names_it_and_is_carried_out(robot):
    assert robot.say("bring me the zarf").message.endswith("What do you mean by it?")
    assert "'zarf' means the towel" in robot.say("it's the towel").message
    assert robot.goal.pddl_goal == "(item_at towel resident)"
    assert robot.reads("put the zarf on the sofa") == "(item_at towel sofa)"


def test_a_correction_stops_the_robot_and_teaches(robot):
    assert not robot.say("bring me the keys").final
    robot.say("no, I meant the towel")
    assert [news.status for news in robot.heard[-2:]] == ["cancelled", "ok"]
    robot.finish()
    robot.say("bring me my zarf")
    robot.say("no, I meant the blue mug")
    assert robot.goal.pddl_goal == "(item_at mug_2 resident)"
    assert robot.reads("put my zarf in the sink") == "(item_at mug_2 sink)"


def test_a_slip_or_an_answer_to_which_one_is_no_name(robot):
    robot.say("go to the kitchen")
    robot.say("no, I meant the study")
    assert robot.goal.pddl_goal == "(robot_in robot1 study)"
    robot.finish()
    assert robot.say("pick up the mug").status == "ambiguous"
    robot.say("I meant the blue one")
    assert robot.goal.pddl_goal == "(holding robot1 mug_2)"
    assert not robot.store.lessons()


@pytest.mark.parametrize("text", ["no", "no, thanks", "no one is in the hall", "go, I mean run"])
def test_not_corrections(text):
    assert not correction_in(text)


@pytest.mark.parametrize("opening", ["", "watch me: "])
def test_a_shown_task_word_carries_over_to_other_objects(robot, opening):
    assert robot.say(f"{opening}skrump the plate").final
    robot.drive(WASHING)
    answer = robot.say("done")
    assert (answer.status, "wash the plate" in answer.message) == ("learned", True)
    assert robot.reads("please skrump the red mug") == "(not (dirty mug_1))"


def test_a_demonstration_that_fits_two_tasks_is_asked_about(robot):
    robot.say("watch me take the plate to the zib")
    robot.drive([*WASHING[2:5], "(place robot1 plate counter kitchen)"])
    assert robot.say("done").status == "ambiguous"
    assert robot.say("the counter").status == "learned"
    assert robot.reads("put the keys on the zib") == "(item_at keys counter)"


def test_a_demonstration_among_thousands_of_objects(robot, household):
    boxes = [f"box_{n}" for n in range(2_000)]
    facts = [f for b in boxes for f in (f"(item_at {b} desk)", f"(item_in {b} study)")]
    crowded = update(household, [f"{box} - item" for box in boxes], add_facts=facts)
    pipeline = Pipeline(crowded, robot.pipeline.options)
    assert pipeline.teach("skrump the plate", actions=WASHING).message.endswith("means 'wash'.")


def test_a_definition_and_its_undoing(robot):
    said = "closing up means switch off all the lights and go to the bedroom"
    assert robot.say(said).status == "learned"
    end = robot.pipeline.run("please close up").worlds[-1]
    assert end.holds(parse("(and (robot_in robot1 bedroom) (not (light_on study)))"))
    assert robot.say("forget that").status == "learned"
    assert not robot.store.lessons()
    assert robot.say("tidying means polish the trombone").status != "learned"


def test_inference_and_a_robot_with_teaching_off_learn_nothing(robot, household):
    robot.pipeline.infer("the fishbowl is the study")
    closed = Robot(household, replace(robot.pipeline.options, teaching=False))
    assert "turned off" in closed.say("the fishbowl is the study").message
    assert not robot.store.lessons()


def test_a_lesson_about_a_removed_object_is_set_aside(robot, household, caplog):
    robot.say("the zarf is the towel")
    smaller = update(household, remove_objects=["towel"])
    assert robot.pipeline.infer("get the zarf", smaller).status == "unknown_object"
    assert "set aside: there is no towel" in caplog.text
    assert robot.reads("pick up the zarf") == "(holding robot1 towel)"


def test_lessons_are_shared_by_export_and_import(robot, tmp_path, capsys):
    def lessons(folder, *words):
        assert main(["lessons", "--data-dir", str(folder), *map(str, words)]) == 0
        return capsys.readouterr().out

    other, file = tmp_path / "other", tmp_path / "lessons.jsonl"
    for phrase, meaning in (("zarf", "the towel"), ("Caf\u00e9'); DROP TABLE lessons", "kitchen")):
        assert main(["teach", phrase, "--meaning", meaning, "--data-dir", str(other)]) == 0
    capsys.readouterr()
    file.write_bytes(lessons(other, "--export").replace("\n", "\r\n").encode("utf-8-sig"))
    assert lessons(tmp_path, "--import", file) == "Added 2 of 2 lessons.\n"
    assert lessons(tmp_path, "--import", file) == "Added 0 of 2 lessons.\n"
    assert robot.reads("pick up the zarf") == "(holding robot1 towel)"
    assert "zarf" in lessons(tmp_path, "--delete", 1)
    assert robot.reads("pick up the zarf") == ""
    assert "DROP TABLE" in lessons(tmp_path, "--undo")


WRITER = """
import sys
from pathlib import Path
from lang_grounding.learning.lessons.store import Lesson, Store
while True:
    lesson = Lesson(kind="definition", phrase="a", meaning="b" * 500)
    Store(Path(sys.argv[1])).add([lesson])
    print(lesson.id, flush=True)
"""


def test_two_writers_that_are_killed_lose_nothing_acknowledged(tmp_path):
    store, command = Store(tmp_path / "lessons"), [sys.executable, "-c", WRITER]
    writers = [subprocess.Popen([*command, store.path], stdout=subprocess.PIPE) for _ in "ab"]
    told = [writers[0].stdout.readline() for _ in range(10)]
    for writer in writers:
        writer.kill()
        told += writer.communicate()[0].split()
    assert {line.decode().strip() for line in told} <= {n.id for n in store.lessons().values()}


def test_a_full_disk_is_reported_and_changes_nothing(tmp_path):
    store = Store(tmp_path / "lessons")
    store.add([first := Lesson(kind="definition", phrase="a", meaning="b")])
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (store.path.stat().st_size, limits[1]))
    try:
        with pytest.raises(Refusal, match="are as they were"):
            store.add(Lesson(kind="definition", phrase="c", meaning="d" * 999) for _ in range(50))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert store.lessons() == {1: first}


def test_a_store_of_format_1_opens_whole_and_a_newer_one_is_left_alone(robot):
    robot.store.path.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "lessons.sqlite", robot.store.path)
    exported = map(json.loads, (FIXTURES / "lessons.jsonl").read_text().splitlines())
    assert list(robot.store.lessons().values()) == list(map(Lesson.model_validate, exported))
    assert robot.reads("skrump the beaker") == "(not (dirty mug_1))"
    sqlite3.connect(robot.store.path).execute("PRAGMA user_version = 2").connection.close()
    assert "needs a newer lang_grounding" in robot.say("the snug is the study").message


def test_the_log_can_be_evaluated(robot, tmp_path, capsys):
    robot.say("open the fridge")
    robot.finish()
    robot.say("bring me the trombone")
    log, evaluate = tmp_path / "log", ["evaluate", "--json", "--min-accuracy", "0.9"]
    assert main([*evaluate, str(log)]) == 0
    wrong = {"text": "go to the study", "goal": "(robot_in robot1 kitchen)"}
    log.write_text(log.read_text() + json.dumps(wrong))
    assert main([*evaluate, str(log)]) == 1
    summary = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (summary["accuracy"], summary["wrong_motions"]) == (2 / 3, 1)
    assert summary["failures"][0]["text"] == wrong["text"]
    assert summary["calibration_error"] == pytest.approx(0.5, abs=0.1)


def test_a_numbered_label_can_be_taught(household, tmp_path):
    pipeline = Pipeline(household, Options(data_dir=str(tmp_path)))
    assert pipeline.teach("bay 7 is the study").status == "learned"
    assert pipeline.infer("go to bay 7").pddl_goal == "(robot_in robot1 study)"


def test_a_verb_is_not_taken_for_a_step_on_the_way_of_its_demonstration(robot):
    moves = ["(move robot1 hall study)", "(move robot1 study living_room)"]
    handing = [
        "(pick robot1 remote sofa living_room)",
        "(place robot1 remote resident living_room)",
    ]
    assert (
        robot.pipeline.teach("please fankak the remote", actions=moves + handing).status
        == "learned"
    )
    assert robot.reads("fankak the towel") == "(item_at towel resident)"


def test_an_invented_word_is_the_one_being_taught_whatever_it_sounds_like(robot):
    robot.say("the sink is what I call the talkat")
    assert robot.reads("put the plate in the sink") == "(item_at plate sink)"
