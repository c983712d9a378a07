"""The verbs `infer` and `run`."""

import argparse
import json
import sys
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from lang_grounding.base.files import read_text
from lang_grounding.base.status import InputError, Status
from lang_grounding.cli.arguments import add_world, options_from
from lang_grounding.goal.goal import Goal
from lang_grounding.pipeline import Pipeline
from lang_grounding.spans.command import MAX_CHARACTERS, printable
from lang_grounding.world.world import load_world

SHOWN_TASKS = 3


def add_verbs(verbs: Any) -> None:
    infer = verbs.add_parser(
        "infer", help="show a command's spans, ranked tasks, PDDL goal and LTL"
    )
    run = verbs.add_parser("run", help="infer, then plan and carry it out in simulation")
    run.add_argument("--render", type=Path, metavar="FILE.gif", help="draw the run")
    for parser in (infer, run):
        source = parser.add_mutually_exclusive_group(required=True)
        source.add_argument("text", nargs="?", help="the command, in quotes")
        source.add_argument("--each", metavar="FILE", help="a command a line; - for standard input")
        source.add_argument("--audio", type=Path, metavar="FILE.wav", help="spoken commands")
        parser.add_argument("--json", action="store_true", help="one JSON object for each command")
        add_world(parser)
        parser.set_defaults(handler=handle)


def _spoken(path: Path, pipeline: Pipeline) -> list[str]:
    from lang_grounding.intake.transcription import Transcriber, addressed, vocabulary
    from lang_grounding.intake.utterances import cut, read_sound

    utterances, options = cut(*read_sound(path)), pipeline.options
    transcriber, prompt = Transcriber(options.speech_model), vocabulary(pipeline.world)
    texts = [
        addressed(transcriber.transcribe(each, prompt), options.wake_word) for each in utterances
    ]
    if not any(texts):
        raise InputError(f"{path}: no command is spoken in it")
    return list(filter(None, texts))


def _texts(arguments: argparse.Namespace, pipeline: Pipeline) -> Iterable[str]:
    if arguments.audio:
        return _spoken(arguments.audio, pipeline)
    if arguments.each is None:
        return [arguments.text]
    if arguments.each != "-":
        lines: Iterable[str] = read_text(Path(arguments.each)).split("\n")
    else:
        lines = (line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer)
    return (line.strip() for line in lines if line.strip())


def handle(arguments: argparse.Namespace) -> int:
    picture = getattr(arguments, "render", None)
    if picture and arguments.each:
        raise InputError("--render draws one command; it cannot be used with --each")
    pipeline = Pipeline(load_world(arguments.world), options_from(arguments))
    status = Status.OK
    for text in _texts(arguments, pipeline):
        if arguments.verb == "run":
            run = pipeline.run(text)
            status = run.status
            result = _as_dict(run.goal) | {"status": status, "message": run.message}
            result |= {"actions": run.actions, "news": run.news}
            if picture:
                from lang_grounding.sim.drawing import render

                render(run.worlds, run.actions, text, run.message, picture)
        else:
            result = _as_dict(pipeline.infer(text))
            status = result["status"]
        print(json.dumps(result) if arguments.json else report(result), flush=True)
    return 0 if arguments.each or status.is_success else 1


def _as_dict(goal: Goal) -> dict[str, Any]:
    result = {"text": printable(goal.command.text[:MAX_CHARACTERS]), **asdict(goal)}
    for span in result["spans"]:
        del span["acts"]
    internal = ("command", "objects", "note", "act")
    return {key: value for key, value in result.items() if key not in internal}


def report(result: dict[str, Any]) -> str:
    rows = [("command", result["text"]), ("frame", result["frame"])]
    for span in result["spans"]:
        rows.append((f"span {span['proposition']}", span["resolved"] or span["text"]))
        tasks = [t for t in result["tasks"] if t["propositions"][-1] == span["proposition"]]
        likely = [t for t in tasks[:SHOWN_TASKS] if t is tasks[0] or t["probability"] >= 0.005]
        rows += [("  task", f"{task['probability']:.2f}  {task['name']}") for task in likely]
    rows += [("goal", result["pddl_goal"]), ("constraints", result["constraints"])]
    rows += [("LTL", result["ltl"]), *(("action", each) for each in result.get("actions", ()))]
    rows += [("news", each) for each in result.get("news", ())]
    rows.append((Status(result["status"]).value, result["message"]))
    return "\n".join(f"{label:<12} {value}" for label, value in rows if value)
