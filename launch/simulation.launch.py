"""The five nodes and a simulated robot. It takes the arguments of robot.launch.py."""

from pathlib import Path

from launch.actions import IncludeLaunchDescription
from launch.launch_description_sources import PythonLaunchDescriptionSource

from launch import LaunchDescription


def generate_launch_description():
    robot = PythonLaunchDescriptionSource(str(Path(__file__).with_name("robot.launch.py")))
    return LaunchDescription(
        [IncludeLaunchDescription(robot, launch_arguments=[("simulator", "true")])]
    )
