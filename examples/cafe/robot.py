"""A robot's whole connection: a function for each PDDL action. These only print and wait."""

import contextlib

import rclpy
from rclpy.executors import ExternalShutdownException

from lang_grounding.ros import Skills, Step

rclpy.init()
node = rclpy.create_node("cafe_robot")
skills = Skills(node)


@skills.handler("drive")
def drive(step: Step, start: str, end: str) -> None:
    for tenth in range(10):
        if step.cancelled.wait(0.05):
            print("braking", flush=True)
            return
        step.progress(tenth / 10)
    print(f"drove from {start} to {end}", flush=True)


@skills.handler("load", "unload")
def handle(step: Step, item: str, place: str) -> None:
    print(f"{step.name}ed {item} at {place}", flush=True)  # raise an exception to fail


with contextlib.suppress(KeyboardInterrupt, ExternalShutdownException):
    rclpy.spin(node)
