"""The five nodes, for a robot that answers `action_command` on `action_result`."""

from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch.substitutions import PathJoinSubstitution
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue
from launch_ros.substitutions import FindPackageShare

from launch import LaunchDescription

PIPELINE = ("intake", "spans", "inference", "goal", "planner")
OPTIONAL = ("simulator", "nav2_bridge")


def start_nodes(context):
    given = context.launch_configurations
    world = {"world": ParameterValue(given["world"], value_type=str)}
    return [
        Node(
            package="lang_grounding",
            executable=f"{name}_node",
            namespace=given["namespace"],
            parameters=[given["params_file"], *([world] if given["world"] else [])],
            output="screen",
            respawn=given["respawn"].lower() == "true",
            respawn_delay=1.0,
        )
        for name in (*PIPELINE, *OPTIONAL)
        if given[name].lower() == "true"
    ]


def switch(name, default, description):
    choices = ["true", "false", "True", "False"]
    return DeclareLaunchArgument(
        name, default_value=default, description=description, choices=choices
    )


def generate_launch_description():
    parameters = PathJoinSubstitution([FindPackageShare("lang_grounding"), "config", "params.yaml"])
    return LaunchDescription(
        [
            DeclareLaunchArgument(
                "world",
                default_value="",
                description="A world's folder, or a bundled name. Empty: as in the parameter file.",
            ),
            DeclareLaunchArgument(
                "namespace", default_value="", description="Gives each robot its own topics."
            ),
            DeclareLaunchArgument(
                "params_file", default_value=parameters, description="Parameters for all nodes."
            ),
            *(switch(name, "true", f"Start the {name} node on this machine.") for name in PIPELINE),
            switch("simulator", "false", "Start a simulated robot."),
            switch("nav2_bridge", "false", "Carry out move actions through Nav2."),
            switch("respawn", "false", "Restart a node that dies."),
            OpaqueFunction(function=start_nodes),
        ]
    )
