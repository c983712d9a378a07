"""A small process that outlives the bridge, and cancels its drive if it is killed outright.

The bridge writes a line for each drive that starts or ends. When the pipe closes in the middle of
one, the guard joins ROS, cancels the goal, and reports how the step ended.
"""

import subprocess
import sys
import time
from contextlib import suppress

import rclpy
from action_msgs.msg import GoalStatus
from rclpy.duration import Duration

from lang_grounding.bridges.nav2_goals import ENDED, Goals
from lang_grounding.msg import ActionResult
from lang_grounding.nodes import topics

PATIENCE_SECONDS = 20.0
REPEAT_SECONDS = 0.1


class Guard:
    def __init__(self, action: str, results: str) -> None:
        """Takes the full names of Nav2's action and of `action_result`."""
        command = [sys.executable, "-m", __name__, action, results]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, bufsize=0, start_new_session=True
        )

    def watch(self, goal_id: bytes, step_id: str) -> None:
        self._write(f"{goal_id.hex()} {step_id}")

    def rest(self) -> None:
        self._write("")

    def _write(self, line: str) -> None:
        with suppress(BrokenPipeError):  # a restarted bridge cancels the drive too
            if self._process.stdin:
                self._process.stdin.write(f"{line}\n".encode())


def _cancel(action: str, results_topic: str, goal_id: bytes, step_id: str) -> None:
    rclpy.init(args=[])
    node = rclpy.create_node("nav2_guard", namespace=results_topic.rpartition("/")[0])
    goals = Goals(node, action)
    results = node.create_publisher(ActionResult, results_topic, topics.ACTION_RESULT.qos)
    deadline, repeat_at = time.monotonic() + PATIENCE_SECONDS, 0.0
    while time.monotonic() < deadline:
        status = goals.status(goal_id)
        if status in ENDED and results.get_subscription_count():
            result = ActionResult(id=step_id, status=ActionResult.SUCCEEDED)
            if status != GoalStatus.STATUS_SUCCEEDED:
                result.status, result.message = ActionResult.CANCELLED, "the Nav2 bridge died"
            for _ in range(10):  # the planner may not be the first to have found this node
                results.publish(result)
                time.sleep(REPEAT_SECONDS)
            results.wait_for_all_acked(Duration(seconds=1))
            break
        if status not in ENDED and time.monotonic() > repeat_at:
            goals.cancel(goal_id)
            repeat_at = time.monotonic() + REPEAT_SECONDS
        rclpy.spin_once(node, timeout_sec=REPEAT_SECONDS)
    node.destroy_node()
    rclpy.shutdown()


def main() -> None:
    drive: list[str] = []
    for line in sys.stdin:
        drive = line.rstrip("\n").split(" ", 1) if line.strip() else []
    if drive:
        _cancel(sys.argv[1], sys.argv[2], bytes.fromhex(drive[0]), drive[1])


if __name__ == "__main__":
    main()
