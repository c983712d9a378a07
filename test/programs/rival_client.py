"""Sends `navigate_to_pose` a goal of its own, which is reached at once."""

import sys

import rclpy
from navigation_msgs.action import Jazzy
from rclpy.action import ActionClient

rclpy.init()
node = rclpy.create_node("operator", namespace=sys.argv[1])
client = ActionClient(node, Jazzy, "navigate_to_pose")
client.wait_for_server()
goal = Jazzy.Goal()
goal.pose.header.frame_id = "operator"
rclpy.spin_until_future_complete(node, client.send_goal_async(goal), timeout_sec=10)
