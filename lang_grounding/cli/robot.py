"""The verbs that need ROS: `up` and `chat`."""

import argparse
import json
import os
import re
import sys
import threading
from contextlib import suppress
from typing import Any

from lang_grounding.base.status import InputError
from lang_grounding.cli.arguments import add_world, given_options, options_from
from lang_grounding.nodes.main import PIPELINE, require_ros, run_nodes
from lang_grounding.world.world import load_world

CLOSED_OUTPUT = 141


def add_verbs(verbs: Any) -> None:
    up = verbs.add_parser("up", help="run all nodes and the simulator in one process")
    up.add_argument("--no-simulator", action="store_true", help="leave it out, for a real robot")
    add_world(up, nodes=True)
    up.set_defaults(handler=start)
    chat = verbs.add_parser("chat", help="talk to a running robot from the terminal")
    chat.add_argument(
        "--wait", type=float, default=30.0, metavar="SECONDS", help="for the robot to be ready"
    )
    chat.set_defaults(handler=talk)
    for parser in (up, chat):
        parser.add_argument(
            "--namespace", default="", type=_namespace, help="the robot's ROS namespace"
        )


def _namespace(text: str) -> str:
    if not re.fullmatch(r"/?(?:[A-Za-z_]\w*(?:/[A-Za-z_]\w*)*)?", text, re.ASCII):
        raise argparse.ArgumentTypeError("use letters, digits, _ and /, and start with a letter")
    return text


def start(arguments: argparse.Namespace) -> int:
    load_world(arguments.world)
    options_from(arguments)
    ros_arguments = ["--ros-args", "-r", f"__ns:=/{arguments.namespace.strip('/')}"]
    for name, value in {"world": arguments.world, **given_options(arguments)}.items():
        ros_arguments += ["-p", f"{name}:={json.dumps(value, ensure_ascii=False)}"]
    run_nodes(PIPELINE if arguments.no_simulator else (*PIPELINE, "simulator"), ros_arguments)


def talk(arguments: argparse.Namespace) -> int:
    """Typing goes on while the robot works, so "stop" is heard at once."""
    with require_ros():
        from lang_grounding.nodes.client import Client
        from lang_grounding.nodes.exits import EXITS

    with Client(arguments.namespace) as client:
        if not client.wait_until_ready(arguments.wait):
            raise InputError(
                "No robot is ready. Start one with `lang-grounding up` or `ros2 launch`."
            )

        def stop() -> None:
            with suppress(TimeoutError):
                client.stop()

        def stop_and_leave() -> None:
            stop()
            os._exit(CLOSED_OUTPUT)  # the main thread may be waiting for a line

        def show(news: Any) -> None:
            try:
                print(f"robot: {news.message}", flush=True)
            except OSError:
                threading.Thread(target=stop_and_leave).start()

        print("The robot is ready. Type commands; Ctrl-D leaves, and Ctrl-C stops it and leaves.")
        client.on_feedback(show)
        EXITS.register(stop)
        try:
            for line in filter(None, map(str.strip, sys.stdin)):
                EXITS.wait_while_halting()
                client.send(line)
                if not sys.stdin.isatty():
                    client.wait_until_answered()
            client.wait_until_answered()
            EXITS.wait_while_halting()
        except KeyboardInterrupt:
            pass  # the robot was stopped before the signal got here
        except Exception:
            stop()
            raise
        finally:
            EXITS.unregister(stop)
    return 0
