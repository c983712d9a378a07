"""The planner, with a fault that strikes in a callback or a thread once a step is out."""

import sys
import threading

from lang_grounding.nodes import topics
from lang_grounding.nodes.main import run_nodes
from lang_grounding.nodes.planner import PlannerNode

where, _, *arguments = sys.argv[1:]
load = PlannerNode.load


def fail():
    raise OSError("the disk is gone")


def load_with_fault(node):
    load(node)
    strike = fail if where == "callback" else lambda: threading.Thread(target=fail).start()
    topics.ACTION_RESULT.subscribe(node, lambda result: result.status == "running" and strike())


PlannerNode.load = load_with_fault
run_nodes(["planner"], arguments)
