"""Start the nodes and the simulator, publish a few commands, and show each stage's work."""

import subprocess
import sys
from queue import SimpleQueue
from typing import Any

from lang_grounding.nodes import topics
from lang_grounding.ros import Client

COMMANDS = (
    "Could you bring me the blue mug?",
    "Before you go to the bedroom, switch off the study light, and stay out of the dining room.",
    "Put the book on the sofa.",
    "The green one.",
    "Fetch the trombone.",
)
NODES = ("intake", "spans", "inference", "goal", "planner", "simulator")


def show_goal(goal: Any) -> None:
    for span in goal.spans:
        print(f"  span    {span.resolved}")
        ranked = [task for task in goal.tasks if task.propositions[-1] == span.proposition]
        for task in (task for task in ranked if task.probability > 0.2):
            print(f"  task    {task.name}, probability {task.probability:.2f}")
    if goal.pddl_goal:
        print(f"  goal    {goal.pddl_goal}\n  LTL     {goal.ltl}")


def converse(client: Client) -> bool:
    states: list[Any] = []
    topics.STATE.subscribe(client.node, states.append)
    answers: list[str] = []
    shown: SimpleQueue[None] = SimpleQueue()

    def on_goal(goal: Any) -> None:
        show_goal(goal)
        shown.put(None)

    topics.GOAL.subscribe(client.node, on_goal)
    topics.ACTION_COMMAND.subscribe(
        client.node, lambda s: print(f"  action  ({s.name}", *s.arguments, end=")\n")
    )
    client.on_feedback(lambda news: answers.append(news.message))
    if not client.wait_until_ready(300):
        return False
    for text in COMMANDS:
        print(f"\n> {text}")
        client.send(text)
        if not client.wait_until_answered(120):
            return False
        shown.get(timeout=10)  # a refusal can overtake its goal, which comes on another topic
        print(f"  robot   {answers[-1]}")
    print(
        "\nNew in the final state:",
        *sorted(set(states[-1].facts) - set(states[0].facts)),
        sep="\n  ",
    )
    return True


def main() -> None:
    print("Starting the nodes. The first start downloads a 130 MB encoder.")
    folder = "install/lang_grounding/lib/lang_grounding"
    quiet = ["--ros-args", "--log-level", "warn"]
    processes = [subprocess.Popen([f"{folder}/{name}_node", *quiet]) for name in NODES]
    try:
        with Client() as client:
            answered = converse(client)
    except KeyboardInterrupt:
        answered = True
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.wait()
    if not answered:
        sys.exit("The nodes did not answer; their messages are above.")


if __name__ == "__main__":
    main()
