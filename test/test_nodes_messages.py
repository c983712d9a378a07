from dataclasses import fields
from pathlib import Path

import pytest
import rclpy
import yaml
from rclpy.serialization import deserialize_message, serialize_message

from lang_grounding import Options, Status, msg
from lang_grounding.base.options import DEFAULT_WORLD
from lang_grounding.inference.interpreter import Interpreter
from lang_grounding.intake.jobs import Feedback
from lang_grounding.nodes.base import declare_options
from lang_grounding.nodes.conversion import from_msg, to_msg
from lang_grounding.spans.command import Command
from lang_grounding.world.observation import describe


@pytest.mark.parametrize(
    "text",
    [
        "take the mug to the caf\u00e9",
        "get the mug",
        "get the keys and put them on the desk, avoiding the bedroom",
    ],
)
def test_values_survive_the_wire(pipeline, household, text):
    interpreter = Interpreter(household, Options())
    command = Command(text, context=("apple",), state=describe(household, 3))
    spans = interpreter.extractor.extract(command)
    values = [
        command,
        spans,
        pipeline.infer(command),
        Feedback("1", text, Status.BUSY, "Wait.", True),
    ]
    values.append(interpreter.infer(household, spans))
    for value in values:
        message = to_msg(value)
        received = deserialize_message(serialize_message(message), type(message))
        assert from_msg(type(value), received) == value


def test_message_constants_are_the_statuses():
    constants = {name: getattr(msg.Status, name) for name in dir(msg.Status) if name.isupper()}
    del constants["SLOT_TYPES"]
    assert {n: v for n, v in constants.items() if n[0] != "_"} == {s.name: s.value for s in Status}


def test_the_parameter_file_has_every_parameter_at_its_default():
    written = yaml.safe_load((Path(__file__).parent.parent / "config/params.yaml").read_text())
    defaults = {option.name: option.default for option in fields(Options)}
    assert written["/**"]["ros__parameters"] == defaults | {"world": DEFAULT_WORLD}


def test_parameters_are_described_and_whole_numbers_serve_for_seconds():
    context = rclpy.Context()
    rclpy.init(args=["--ros-args", "-p", "step_timeout:=5"], context=context)
    node = rclpy.create_node("parameters", context=context)
    assert declare_options(node) == Options(step_timeout=5.0)
    assert all(node.describe_parameter(option.name).description for option in fields(Options))
    context.shutdown()
