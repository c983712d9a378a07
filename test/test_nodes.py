"""The household, through six processes."""

import threading

import pytest
from lang_grounding.msg import WorldState
from support import achieves

from benchmarks.stack import Stack, until


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("logs"), step_duration=0.05) as stack:
        yield stack.wait()


def test_a_command_on_the_topic_moves_the_robot(stack):
    assert stack.say("take the red mug to the sink").status == "ok"
    assert achieves(stack.actions(), "(item_at mug_1 sink)")
    assert stack.holds("(item_at mug_1 sink)")
    assert [news.final for news in stack.feedback] == [False, True]
    assert until(lambda: [m.data for m in stack.said] == [news.message for news in stack.feedback])
    assert len({step.id for step in stack.steps}) == len(stack.steps)


def test_order_that_differs_from_the_texts(stack):
    assert (
        stack.say("before you go to the kitchen, switch off the light in the study").status == "ok"
    )
    kitchen, dark = "(robot_in robot1 kitchen)", "(not (light_on study))"
    assert achieves(
        stack.actions(), f"(and {kitchen} {dark})", f"(sometime-before {kitchen} {dark})"
    )


@pytest.mark.parametrize("room", ["study", "dining room"])
def test_avoidance_decides_the_route(stack, room):
    assert stack.say(f"go to the living room, but stay out of the {room}").status == "ok"
    never = f"(always (not (robot_in robot1 {room.replace(' ', '_')})))"
    assert achieves(stack.actions(), "(robot_in robot1 living_room)", never)


def test_pronouns_reach_into_the_command_and_the_one_before(stack):
    assert stack.say("go to the bathroom, pick up the towel and put it on the sofa").status == "ok"
    assert achieves(stack.actions(), "(item_at towel sofa)")
    assert stack.say("now take it to the desk").status == "ok"
    assert achieves(stack.actions(), "(item_at towel desk)")


def test_a_question_and_its_answer(stack):
    question = stack.say("put the mug on the dining table")
    assert question.status == "ambiguous"
    assert "red mug" in question.message and "blue mug" in question.message
    assert not stack.steps
    assert stack.say("the blue one").status == "ok"
    assert achieves(stack.actions(), "(item_at mug_2 dining_table)")


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("  ", "invalid_input"),
        ("go " * 5000, "invalid_input"),
        ("bring me the trombone", "unknown_object"),
        ("paint the bedroom", "unsupported"),
        ("what a lovely day it is", "not_a_command"),
        ("go to the hall", "already_satisfied"),
        ("go to the kitchen without entering the dining room", "unreachable"),
        ("go to the kitchen and then fetch the trombone", "unknown_object"),
    ],
)
def test_a_refusal_is_final_and_moves_nothing(stack, text, status):
    assert stack.say(text).status == status
    assert stack.client.infer("go to the study").status == "ok"
    assert (len(stack.finals()), stack.steps) == (1, [])


def test_infer_task_ranks_tasks_and_never_moves(stack):
    answer = stack.client.infer("open the fridge, then go to the bedroom")
    assert [span.text for span in answer.spans] == ["open the fridge", "go to the bedroom"]
    assert answer.tasks[0].name == "not closed(fridge)"
    assert answer.pddl_goal == "(and (not (closed fridge)) (robot_in robot1 bedroom))"
    assert answer.ltl == 'F(!"closed(fridge)" & F "robot_in(robot1, bedroom)")'
    assert (answer.partial, len(answer.subgoals), stack.steps, stack.feedback) == (True, 2, [], [])


def test_infer_task_takes_a_state_for_one_request(stack):
    there = WorldState(facts=["(robot_in robot1 study)"])
    assert stack.client.infer("go to the study", there).status == "already_satisfied"
    assert stack.client.infer("go to the study").status == "ok"
    faulty = stack.client.infer("go to the study", WorldState(facts=["(robot_in robot1 mars)"]))
    assert (faulty.status, "mars" in faulty.message) == ("invalid_input", True)


def test_a_new_object_can_be_named_in_the_next_command(stack):
    facts = ["(item_at Umbrella7 shoe_rack)", "(item_in Umbrella7 hall)"]
    assert (
        stack.client.update_state(add_objects=["Umbrella7 - item"], add_facts=facts).status == "ok"
    )
    assert stack.say("put the umbrella in the bathtub").status == "ok"
    assert stack.actions()[-1] == "(place robot1 Umbrella7 bathtub bathroom)"
    assert stack.client.update_state(remove_objects=["umbrella7"]).status == "ok"
    assert stack.client.update_state(remove_objects=["umbrella7"]).status == "invalid_input"


def test_commands_are_queued_and_each_is_answered_once(stack):
    texts = ["go to the study", "go to the bedroom", "nonsense blah", "go to the hall"]
    for text in texts:
        stack.client.send(text)
    until(lambda: len(stack.finals()) == len(texts))
    assert [news.text for news in stack.finals()] == texts
    assert len(stack.actions()) == 4


@pytest.mark.parametrize("how", ["service", "word"])
def test_stop_ends_a_patrol_and_drops_the_queue(stack, how):
    stack.client.send("keep patrolling the study and the bedroom forever")
    stack.client.send("go to the kitchen")
    until(lambda: len(stack.actions()) > 8)
    stack.client.stop() if how == "service" else stack.client.send("Whoa, stop right there!")
    until(lambda: len(stack.finals()) == 2 + (how == "word"))
    assert {news.status for news in stack.finals()} == {"cancelled"}
    done = len(stack.actions())
    assert stack.say("wave").status == "ok"
    assert stack.actions()[done:] == ["(wave robot1)"]


def test_a_burst_sent_before_a_stop_never_moves_the_robot_after_it(stack):
    for _ in range(15):
        stack.client.send("go to the kitchen")
        stack.client.send("go to the bedroom")
    stack.client.stop()
    until(lambda: len(stack.finals()) == 30)
    assert {news.status for news in stack.finals()} == {"cancelled"}


def test_the_action_reports_progress_and_can_be_cancelled(stack):
    progress = []
    assert stack.client.execute("turn on the fan", progress.append).status == "ok"
    assert "fan" in progress[0].message
    with pytest.raises(TimeoutError):
        stack.client.execute("patrol the study and the kitchen forever", timeout=3)
    assert until(lambda: stack.finals()[1:])[0].status == "cancelled"


def test_many_callers_at_once(stack):
    rooms, answers = ["kitchen", "study", "bedroom", "bathroom"] * 3, {}

    def ask(index):
        answers[index] = stack.client.infer(f"go to the {rooms[index]}").pddl_goal

    threads = [threading.Thread(target=ask, args=[index]) for index in range(len(rooms))]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert answers == {index: f"(robot_in robot1 {room})" for index, room in enumerate(rooms)}
