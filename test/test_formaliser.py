"""The LLM formaliser, against a server on this machine that gives scripted replies."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from lang_grounding import Options, Pipeline

TWO = "open the fridge and then go to the study"
BOTH = "(and (not (closed fridge)) (robot_in robot1 study))"


@pytest.fixture
def ask(household):
    replies, prompts = [], []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            prompts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200 if replies else 500)
            self.end_headers()
            content = replies.pop(0) if replies else ""
            self.wfile.write(json.dumps({"choices": [{"message": {"content": content}}]}).encode())

    server = HTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def ask(text, script, mode="ap-loop"):
        replies.extend(script)
        url = f"http://127.0.0.1:{server.server_port}/v1"
        goal = Pipeline(household, Options(language_model="llm", llm_url=url, llm_mode=mode)).infer(
            text
        )
        return goal, [prompt["messages"][-1]["content"] for prompt in prompts]

    yield ask
    server.shutdown()


@pytest.mark.parametrize(
    ("mode", "script", "asked"),
    [
        (
            "ap-loop",
            ["not closed(fridge)", "robot_in(robot1, Study)"],
            ['"open the fridge"', '"go to the study"'],
        ),
        (
            "ap-list",
            ["1. (not (closed fridge))\n2. (robot_in robot1 study)"],
            ['"open the fridge"\n"go to the study"'],
        ),
        ("full-nl", ["not closed(fridge)\nrobot_in(robot1, study)"], [f'"{TWO}"']),
    ],
)
def test_each_mode(ask, mode, script, asked):
    goal, prompts = ask(TWO, script, mode)
    assert (goal.pddl_goal, prompts) == (BOTH, asked)


@pytest.mark.parametrize(
    ("script", "status"),
    [
        (["holding(robot1, trombone)"], "unsupported"),
        (["holding(robot1, apple)"], "unknown_object"),
        ([], "failed"),
    ],
)
def test_its_output_is_checked_against_the_world(ask, script, status):
    assert ask("pick up the trombone", script)[0].status == status
