import json
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from support import CORRIDOR_DOMAIN, CORRIDOR_PROBLEM

from lang_grounding.cli.main import main

SEEDS = [
    {"marked": "zorp [go <d the lab>] zorp", "logic": "avoid(1)"},
    {"marked": "[open <v open> <t the gate>]", "logic": "visit(1)"},
    {"marked": "[get <v grab> <t the hose>] then [go <d the yard>]", "logic": "then(1,2)"},
]


@pytest.fixture
def cli(capsys):
    def call(*words):
        code = main(list(map(str, words)))
        return code, *capsys.readouterr()

    return call


def test_each_line_gets_one_json_object_and_starts_afresh(cli, tmp_path):
    (tmp_path / "lines").write_bytes(
        b"\xef\xbb\xbfgo to the study\r\n\r\nhello there\r\ngo to the study\r\n"
    )
    code, out, _ = cli("run", "--json", "--each", tmp_path / "lines")
    answers = [(row["status"], row["actions"]) for row in map(json.loads, out.splitlines())]
    moved = ("ok", ["(move robot1 hall study)"])
    assert (code, answers) == (0, [moved, ("not_a_command", []), moved])


def test_the_core_needs_neither_ros_nor_torch_and_ignores_the_hash_seed():
    program = """import sys
sys.modules.update(rclpy=None, torch=None, transformers=None, unified_planning=None)
from lang_grounding.cli.main import main
main(["run", "--json", "put both mugs in the sink"]); main(["infer", "--json", "get the book"])"""
    outputs = [
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    ]
    assert outputs[0] == outputs[1]
    assert [json.loads(line)["status"] for line in outputs[0].splitlines()] == ["ok", "ambiguous"]


@pytest.mark.parametrize(
    ("words", "code", "expected"),
    [
        (["infer", "go to the study"], 0, 'F "robot_in(robot1, study)"'),
        (["infer", " "], 1, "The command is empty"),
        (["run", "wave", "--world", "nowhere"], 2, "nowhere: neither a folder"),
        (["run", "wave", "--planning-timeout", "nan"], 2, "planning_timeout must be from"),
        (["run", "wave", "--render", "/no/such/folder.gif"], 2, "cannot be written"),
        (["run", "wave", "--span-model", "t5"], 2, "train --spans --span-model t5"),
        (["run", "--audio", __file__], 2, "not a sound file"),
        (["train", "--language-model", "bow"], 2, "no demonstrations"),
        (["check"], 0, "switch on the light in the kitchen"),
    ],
)
def test_exit_codes_and_messages(cli, words, code, expected):
    found, out, err = cli(*words)
    assert (found, expected in out + err) == (code, True), out + err


@pytest.mark.parametrize("world", ["household", "cleanup", "corridor"])
def test_a_run_is_drawn_with_a_frame_for_each_step(cli, tmp_path, make_world, world):
    text = {"household": "put the keys on the desk", "cleanup": "go to the blue room"}.get(
        world, "go to the blue place"
    )
    folder = make_world(CORRIDOR_DOMAIN, CORRIDOR_PROBLEM) if world == "corridor" else world
    _, out, _ = cli("run", text, "--world", folder, "--json", "--render", tmp_path / "run.gif")
    with Image.open(tmp_path / "run.gif") as picture:
        assert picture.n_frames == len(json.loads(out)["actions"]) + 1 > 2


def test_train_saves_a_model_that_later_commands_use(cli, tmp_path, make_world):
    rows = [("crimson", ["(go West Middle)"]), ("azure", ["(go West Middle)", "(go Middle East)"])]
    (tmp_path / "shown").write_text(
        "\n".join(json.dumps({"text": f"to {w}", "actions": a}) for w, a in rows)
    )
    world = make_world(CORRIDOR_DOMAIN, CORRIDOR_PROBLEM)
    flags = ["--world", world, "--language-model", "ibm2", "--span-model", "clauses"]
    assert cli("train", "--demonstrations", tmp_path / "shown", *flags)[0] == 0
    assert cli("words", "--top", 1, *flags)[1].split().count("azure") == 1
    inferred = cli("infer", "go to azure", "--json", *flags)[1]
    assert json.loads(inferred)["tasks"][0]["goal"] == "(at East)"


@pytest.mark.parametrize(("model", "epochs"), [("tagger", 6), ("t5", 1)])
def test_span_models_train_and_evaluate_on_a_users_file(cli, tmp_path, model, epochs):
    seeds, more = tmp_path / "seeds", tmp_path / "more"
    seeds.write_text("\n".join(map(json.dumps, SEEDS)))
    more.write_text(cli("augment", seeds)[1])
    flags = ["--spans", seeds, more, "--span-model", model, "--data-dir", tmp_path]
    before = json.loads(cli("evaluate", "--json", *flags[:3])[1])
    assert cli("train", *flags, "--epochs", epochs)[0] == 0
    scores = json.loads(cli("evaluate", "--json", *flags)[1])
    assert scores.keys() == before.keys() > {"command_accuracy", "ap_accuracy"}
    if model == "tagger":
        assert scores["logic_accuracy"] > before["logic_accuracy"]


def test_a_faulty_instruction_is_named_by_its_line(cli, tmp_path):
    (tmp_path / "seeds").write_text('\n{"marked": "[go <d x]", "logic": "visit(1)"}')
    assert (
        "seeds:2: the ']' at character 9 closes nothing"
        in cli("evaluate", "--spans", tmp_path / "seeds")[2]
    )


def test_a_recording_in_stereo(cli, shared):
    code, out, _ = cli("run", "--json", "--audio", shared / "data/speech/what_time_is_it.wav")
    answer = json.loads(out)
    assert (code, answer["text"].lower(), answer["actions"]) == (1, "what time is it?", [])


def test_noise_is_no_utterance_and_endless_speech_is_refused():
    from benchmarks.speech import VOICES, speechless_clips, synthesised
    from lang_grounding.intake.utterances import cut

    rng = np.random.default_rng(0)
    assert not any(cut(clip, 16_000) for clip in speechless_clips(12, rng))
    samples, rate = synthesised("go to the kitchen and the bedroom", VOICES[0], rng)
    assert len(cut(np.tile(samples, (2, 1)), rate)) == 2
    assert cut(np.tile(samples[rate // 2 : -rate // 2], (25, 1)), rate) == [None]
