"""Delays, growth and memory of the five nodes, each beside a baseline from the same run."""

import json
import random
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from lang_grounding.msg import ActionResult
from tqdm import tqdm

from benchmarks import baselines
from benchmarks.stack import Stack, keep_ros_local, until
from lang_grounding import World, load_world
from lang_grounding.nodes import topics
from lang_grounding.nodes.main import PIPELINE
from lang_grounding.world.expressions import TRUE
from lang_grounding.world.writer import write_problem

PUBLISHED: dict[str, float] = {}
COMMANDS = Path(__file__).parent / "teaching" / "untouched.jsonl"
TIMED, FOR_THE_LLM, IDLE_SECONDS = 60, 6, 15
SOAK, FULL_SOAK = 1_000, 10_000
KINDS = ("box", "crate", "bottle", "folder", "basket", "tray", "parcel", "bag")


def _p50_ms(action: Callable[[Any], object], items: Iterable[Any]) -> float:
    seconds = []
    for item in items:
        began = time.perf_counter()
        action(item)
        seconds.append(time.perf_counter() - began)
    return 1_000 * median(seconds)


def _first_action_ms(stack: Stack, texts: Sequence[str]) -> float:
    """The robot is stopped at its first step, so each command starts from the same state."""
    results, arrivals = topics.ACTION_RESULT.publisher(stack.client.node), list[float]()

    def on_step(step: Any) -> None:
        if step.cancel:
            results.publish(ActionResult(id=step.id, status=ActionResult.CANCELLED))
        else:
            arrivals.append(time.perf_counter())

    topics.ACTION_COMMAND.subscribe(stack.client.node, on_step)
    until(results.get_subscription_count)
    delays = []
    for text in tqdm(texts, "first action", leave=False, disable=None):
        arrivals.clear()
        stack.feedback.clear()
        began = time.perf_counter()
        stack.client.send(text)
        until(lambda: arrivals or stack.finals())
        delays += [1_000 * (arrival - began) for arrival in arrivals[:1]]
        stack.client.stop()
        until(stack.finals)
    return median(delays)


def _crowded(world: World, size: int, folder: Path) -> list[str]:
    """Write the household with more things on its furniture, and give commands about them."""
    rng, objects, facts = random.Random(0), dict(world.layout.objects), set(world.facts)
    spots = sorted(f[1:] for f in facts if f[0] == "stands_in" and objects[f[1]] == ("furniture",))
    names = [f"{KINDS[n % len(KINDS)]}_{n // len(KINDS) + 1}" for n in range(size - len(objects))]
    for name in names:
        spot, room = rng.choice(spots)
        objects[name] = ("item",)
        facts |= {("item_at", name, spot), ("item_in", name, room)}
    assert world.folder
    folder.mkdir()
    for file in ("domain.pddl", "world.yaml"):
        (folder / file).write_text((world.folder / file).read_text())
    (folder / "problem.pddl").write_text(write_problem(world.restated(objects, facts, {}), TRUE))
    return [f"bring me {name.replace('_', ' ')}" for name in rng.sample(names, 15)]


def _resident_mb(processes: Sequence[psutil.Process]) -> float:
    return float(sum(process.memory_info().rss for process in processes) / 1e6)


def _household(logs: Path, texts: list[str], soak: int) -> dict[str, float]:
    began = time.monotonic()
    with Stack(logs, PIPELINE) as stack:
        stack.wait()
        figures = {"ready_s": time.monotonic() - began}
        figures["first_action_p50_ms"] = _first_action_ms(stack, texts[:TIMED])
        figures["infer_p50_ms"] = _p50_ms(stack.client.infer, texts[TIMED:])
        processes = [psutil.Process(each.pid) for each in stack.processes.values()]
        figures["rss_mb"] = _resident_mb(processes)
        for process in processes:
            process.cpu_percent()
        time.sleep(IDLE_SECONDS)
        figures["idle_core_percent"] = sum(process.cpu_percent() for process in processes)
        # Every command differs, and is refused, so that no robot is needed.
        for number in tqdm(range(soak), "memory", leave=False, disable=None):
            stack.feedback.clear()
            stack.say(f"fetch trombone {number}" if number % 2 else f"go to attic {number}")
            if number == soak // 2:
                halfway = _resident_mb(processes)
        figures["soak_commands"] = soak
        figures["soak_second_half_mb"] = _resident_mb(processes) - halfway
        figures["soak_end_mb"] = _resident_mb(processes)
    return figures


def measure(data: Path, full: bool) -> dict[str, float]:
    keep_ros_local()
    rows = list(map(json.loads, COMMANDS.read_text().splitlines()))
    random.Random(0).shuffle(rows)
    world, texts = load_world("household"), [row["text"] for row in rows]
    with TemporaryDirectory() as scratch:
        logs = Path(scratch)
        figures = _household(logs, texts, FULL_SOAK if full else SOAK)
        for size in (500, 5_000):
            commands = _crowded(world, size, logs / str(size))
            with Stack(logs, PIPELINE, world=str(logs / str(size))) as stack:
                figures[f"first_action_{size}_ms"] = _first_action_ms(stack.wait(), commands)
    floor = {
        "floor_encoder_ms": _p50_ms(baselines.encoder_passes(), texts[:TIMED]),
        "floor_planner_ms": _p50_ms(partial(baselines.planner_call, world), rows[:TIMED]),
        "floor_messages_ms": baselines.messages_ms(),
    }
    llm_ms = _p50_ms(baselines.small_llm(world), texts[TIMED:][:FOR_THE_LLM])
    return (
        figures
        | floor
        | {
            "floor_ratio": figures["first_action_p50_ms"] / sum(floor.values()),
            "growth_500_to_5000": figures["first_action_5000_ms"] / figures["first_action_500_ms"],
            "llm_p50_ms": llm_ms,
            "llm_speedup": llm_ms / figures["infer_p50_ms"],
            "nltk_speedup": baselines.nltk_speedup(),
        }
    )
