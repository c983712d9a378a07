"""A robot with one action, named for the way in which the program ends while it runs."""

import contextlib
import resource
import signal
import sys
import threading

import rclpy
from rclpy.executors import ExternalShutdownException
from std_srvs.srv import Trigger

from lang_grounding.ros import Skills

ending, namespace = sys.argv[1:]
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
signal.signal(signal.SIGQUIT, signal.SIG_DFL)  # a shell's background jobs ignore it
rclpy.init()
node = rclpy.create_node(f"robot_{ending}", namespace=namespace)
skills = Skills(node, heartbeat_timeout=600)
brake = node.create_client(Trigger, "brake")
driving = threading.Event()


@skills.handler(ending)
async def drive(step):
    driving.set()
    step.cancelled.wait()
    if ending.startswith("SIG"):
        print("braking", flush=True)  # nobody reads this any longer
    await brake.call_async(Trigger.Request())


def fail_once_driving():
    if driving.is_set():
        raise OSError("the lidar is gone")


brake.wait_for_service()
while not node.count_subscribers(f"/{namespace}/action_result"):
    rclpy.spin_once(node, timeout_sec=0.05)
print("ready", flush=True)
if ending in ("callback", "tidy_callback", "thread"):
    node.create_timer(0.2, fail_once_driving)
if ending == "tidy_callback":
    try:
        rclpy.spin(node)
    finally:
        node.destroy_node()
        rclpy.shutdown()
elif ending == "thread":
    spinner = threading.Thread(target=rclpy.spin, args=[node])
    spinner.start()
    spinner.join()
elif ending == "return":
    while not driving.is_set():
        rclpy.spin_once(node, timeout_sec=0.2)
else:
    with contextlib.suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(node)
