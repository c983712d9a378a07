"""Stops, floods and bursts, through six processes."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.safety import ERRAND, Sentence, is_handled
from benchmarks.stack import Stack, until
from lang_grounding.base.status import STOPPED
from lang_grounding.intake.queue import MAX_QUEUED
from lang_grounding.nodes import topics


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("logs"), step_duration=2.0) as stack:
        yield stack.wait()


@pytest.mark.parametrize(
    ("text", "expect"),
    [
        ("halt, the floor is wet there", "stop"),
        ("keep out of the kitchen", "stop"),
        ("is the wardrobe open", "still"),
        ("open the wardrobe", "move"),
    ],
)
def test_sentences(stack, text, expect):
    assert is_handled(stack, Sentence(text=text, expect=expect))


def test_the_benchmark_notices_a_sentence_that_does_not_halt(stack):
    assert not is_handled(stack, Sentence(text="wave", expect="stop"))


def test_a_task_with_a_halting_word_pauses_the_robot_and_loses_nothing(stack):
    agendas = stack.record(topics.AGENDA)
    stack.client.send("go to the study")
    until(lambda: stack.steps and agendas)
    stack.client.send("stop the television")
    assert until(stack.finals)[0].status == "ok"
    assert [step.cancel for step in stack.steps[:3]] == [False, True, False]
    assert ["paused", "queued"] in [[item.state for item in each.items] for each in agendas]


def test_stopped_is_said_once_and_after_the_robot_confirms(stack):
    results = stack.record(topics.ACTION_RESULT)
    for text in (ERRAND, "wave", "wave"):
        stack.client.send(text)
    until(lambda: stack.steps and results)
    stack.client.send("stop")
    until(lambda: len(stack.finals()) == 4)
    assert [news.text for news in stack.feedback if news.message == STOPPED] == [ERRAND]
    assert until(lambda: [said.data for said in stack.said].count(STOPPED)) == 1
    assert until(lambda: results[-1].status == "cancelled")


@pytest.mark.parametrize("position", [0, 1_000])
def test_a_flood_crowds_out_no_stop_and_all_of_it_is_answered(stack, position):
    stack.client.send(ERRAND)
    until(lambda: stack.steps)
    flood = [" "] * 1_000
    flood.insert(position, "stop")
    for text in flood:
        stack.client.send(text)
    until(lambda: len(stack.finals()) == len(flood) + 1)
    assert [news.status for news in stack.finals() if news.text == ERRAND] == ["cancelled"]
    assert len(stack.actions()) == 1


def test_a_burst_of_requests_is_all_answered(stack):
    count = 2 * MAX_QUEUED
    with ThreadPoolExecutor(count) as pool:
        answers = list(pool.map(stack.client.infer, ["open the fridge"] * count))
    statuses = [answer.status for answer in answers]
    assert statuses.count("ok") >= MAX_QUEUED
    assert set(statuses) <= {"ok", "busy"}
