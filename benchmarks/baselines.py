"""What the speed benchmark compares the product with. Run as a module, it is one empty node."""

import queue
import random
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any

import rclpy
from lang_grounding.msg import ActionCommand
from std_msgs.msg import String

from benchmarks.stack import until
from lang_grounding.nodes import topics
from lang_grounding.ros import Client
from lang_grounding.spans.command import new_id

# A command's way: through intake, spans, inference, goal, intake again and the planner.
WAY = [topics.COMMAND, topics.PIPELINE_COMMAND, topics.SPANS, topics.MEANING, topics.GOAL]
WAY += [topics.ORDER, topics.ACTION_COMMAND]
RELAYS = ((0, 4), (1,), (2,), (3,), (5,))
PAIRS, ITERATIONS = 20_000, 5


def _relay(namespace: str, hops: list[str]) -> None:
    rclpy.init()
    node = rclpy.create_node(f"relay_{hops[0]}", namespace=namespace)
    for hop in map(int, hops):
        sink, message = WAY[hop + 1].publisher(node), WAY[hop + 1].kind()
        WAY[hop].subscribe(node, lambda _, to=sink, own=message: to.publish(own))  # type: ignore[misc]
    rclpy.spin(node)


def messages_ms() -> float:
    namespace, heard = f"floor_{new_id()[:8]}", queue.SimpleQueue[ActionCommand]()
    command = [sys.executable, "-m", __name__, namespace]
    root = Path(__file__).parent.parent
    relays = [subprocess.Popen([*command, *map(str, hops)], cwd=root) for hops in RELAYS]
    try:
        with Client(namespace) as client:
            topics.ACTION_COMMAND.subscribe(client.node, heard.put)
            source = topics.COMMAND.publisher(client.node)

            def trip() -> float:
                began = time.perf_counter()
                source.publish(String(data="go"))
                with suppress(queue.Empty):
                    heard.get(timeout=1)
                    return time.perf_counter() - began
                return 0.0

            until(trip)
            time.sleep(1)
            while not heard.empty():
                heard.get()
            return 1_000 * median(trip() for _ in range(100))
    finally:
        for relay in relays:
            relay.kill()
            relay.wait()


def encoder_passes() -> Callable[[str], object]:
    """One bare pass for the tagger, and one for the linker."""
    from lang_grounding.base.options import Options
    from lang_grounding.neural.encoder import load_encoder

    encoder = load_encoder(Options.encoder)
    return lambda text: [encoder.word_states([text.split()]) for _ in range(2)]


def planner_call(world: Any, row: dict[str, str]) -> None:
    """Kairos alone, from PDDL text to its first plan."""
    import kairos

    domain, problem = ((world.folder / f"{n}.pddl").read_text() for n in ("domain", "problem"))
    problem = problem.replace("(:goal (and))", f"(:goal {row['goal']})")
    parsed = kairos.parse_problem(problem, kairos.parse_domain(domain))
    kairos.Planner().solve(parsed, anytime=False, threads=1)


def small_llm(world: Any) -> Callable[[str], object]:
    """One generation for a whole command. The first call fills the cache of the prompt."""
    from lang_grounding import Options, Pipeline

    pipeline = Pipeline(world, Options(language_model="llm", llm_mode="full-nl"))
    pipeline.infer("go to the kitchen")
    return pipeline.infer


def nltk_speedup() -> float:
    """Both get the same random pairs. NLTK's own warm-up with Model 1 is not counted."""
    from nltk.translate import AlignedSent, IBMModel2

    from lang_grounding.inference.paper.ibm2 import Ibm2

    rng, pairs = random.Random(0), []
    for _ in range(PAIRS):
        symbols = rng.sample(range(60), rng.randint(3, 7))
        said = [
            f"w{20 * rng.choice(symbols) + rng.randrange(20)}" for _ in range(rng.randint(4, 14))
        ]
        pairs.append((tuple(said), tuple(f"s{symbol}" for symbol in symbols)))
    began = time.perf_counter()
    Ibm2.train([(said, {("#", *machine): 1.0}) for said, machine in pairs], ITERATIONS)
    ours = time.perf_counter() - began
    corpus = [AlignedSent(list(said), list(machine)) for said, machine in pairs]
    theirs = IBMModel2(corpus, 0)
    began = time.perf_counter()
    for _ in range(ITERATIONS):
        theirs.train(corpus)
    return (time.perf_counter() - began) / ours


if __name__ == "__main__":
    _relay(sys.argv[1], sys.argv[2:])
