"""Serves `navigate_to_pose`. It cannot reach the bathroom, and never arrives at the bedroom.

Like Nav2, it rejects goals at first, and aborts a goal that a newer one replaces.
"""

import sys
import time

import rclpy
from navigation_msgs import action
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import MultiThreadedExecutor
from rclpy.signals import SignalHandlerOptions

release, namespace = sys.argv[1:]
kind = getattr(action, release)
requests, accepted = [], []


def on_request(goal):
    requests.append(goal)
    return GoalResponse.ACCEPT if len(requests) > 2 else GoalResponse.REJECT


def navigate(handle):
    accepted.append(handle)
    stamped = handle.request.pose
    x, y = stamped.pose.position.x, stamped.pose.position.y
    print(stamped.header.frame_id, x, y, stamped.pose.orientation.w, flush=True)
    if (x, y) == (0, 5):
        while not handle.is_cancel_requested:
            if accepted[-1] is not handle:
                handle.abort()
                return kind.Result()
            time.sleep(0.02)
        print("cancelled", flush=True)
        handle.canceled()
    elif y == 10:
        handle.abort()
        return (
            kind.Result(error_code=208, error_msg="no path")
            if release == "Jazzy"
            else kind.Result()
        )
    else:
        handle.succeed()
    return kind.Result()


rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
node = rclpy.create_node("navigator", namespace=namespace)
server = ActionServer(
    node,
    kind,
    "navigate_to_pose",
    navigate,
    goal_callback=on_request,
    cancel_callback=lambda _: CancelResponse.ACCEPT,
    callback_group=ReentrantCallbackGroup(),
)
print("serving", flush=True)
rclpy.spin(node, MultiThreadedExecutor(4))
