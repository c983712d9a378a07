"""The five nodes, for a robot that answers `action_command` on `action_result`.

Every parameter is a launch argument too. `ros2` may run under another Python than the nodes, so
this file imports nothing of the package's own.
"""

import sys
from difflib import get_close_matches
from pathlib import Path

import yaml
from launch.actions import DeclareLaunchArgument, GroupAction, OpaqueFunction
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchDescription

PIPELINE = ("intake", "spans", "inference", "goal", "planner")
OPTIONAL = ("simulator", "nav2_bridge")
DEFAULTS = Path(__file__).absolute().parent.parent / "config" / "params.yaml"
PARAMETERS = [
    name
    for section in yaml.safe_load(DEFAULTS.read_text()).values()
    for name in section["ros__parameters"]
]
ARGUMENTS = [
    *PARAMETERS,
    *PIPELINE,
    *OPTIONAL,
    "namespace",
    "params_file",
    "respawn",
    "use_sim_time",
]
OF_LAUNCH = (
    "launch-prefix",
    "launch-prefix-filter",
    "emulate_tty",
    "sigterm_timeout",
    "sigkill_timeout",
)
SLIP = 0.85  # among a parent's own names, one this like a parameter of ours is a slip
BAD_INPUT = 2  # a node's exit code


def is_launched_directly():
    here = Path(__file__).resolve().parent
    words = sys.argv
    by_name = "lang_grounding" in words and any(path.name in words for path in here.iterdir())
    return by_name or any(
        Path(word).resolve().parent == here for word in words if word.endswith(".py")
    )


def slip_for(name):
    """`confirm` for `confrim`, but not `world` for `world_2`."""
    near = get_close_matches(name.lower(), PARAMETERS, 1, SLIP)
    return near[0] if near and near[0] not in name else ""


def check_arguments(context):
    """A file that includes this one shares its arguments, so only there may others be given."""
    given = context.launch_configurations
    typed = [word.partition(":=")[0] for word in context.argv] if is_launched_directly() else []
    for name in given:
        if name not in (*ARGUMENTS, *OF_LAUNCH) and (name in typed or slip_for(name)):
            near = get_close_matches(name.lower(), ARGUMENTS, 1, 0.5)
            advice = f"Did you mean {near[0]}?" if near else "--show-args lists them all."
            raise ValueError(f"lang_grounding has no launch argument {name}. {advice}")
    file = Path(given["params_file"])
    if not file.is_file():
        others = [path.name for path in file.parent.glob("*.y*ml")]
        near = get_close_matches(file.name, others, 1)
        advice = f" Did you mean {file.with_name(near[0])}?" if near else ""
        raise ValueError(f"params_file: there is no file {file}.{advice}")
    if is_on(given["simulator"]) and is_on(given["nav2_bridge"]):
        raise ValueError("nav2_bridge drives a real robot, so it cannot go with the simulator.")


def drop_others_parameters(given):
    """A parent's SetParameter reaches every node, and ours refuse names that they do not know."""
    given["global_params"] = [
        each
        for each in given.get("global_params", [])
        if not isinstance(each, tuple)
        or each[0] in (*PARAMETERS, "use_sim_time")
        or slip_for(each[0])
    ]


def fail_on_bad_input(event, _):
    if event.returncode == BAD_INPUT:
        raise ValueError(f"{event.process_name} refused its settings; see its message above.")


def is_on(value):
    return value.lower() == "true"


def start_nodes(context):
    check_arguments(context)
    given = context.launch_configurations
    drop_others_parameters(given)
    values = {
        name: ParameterValue(given[name], value_type=str) for name in PARAMETERS if given[name]
    }
    if given["use_sim_time"]:
        values["use_sim_time"] = ParameterValue(
            LaunchConfiguration("use_sim_time"), value_type=bool
        )
    # With a node's full name known, these values outrank any section of the file.
    namespace = given["namespace"] or given.get("ros_namespace") or "/"
    return [
        Node(
            package="lang_grounding",
            executable=f"{name}_node",
            name=f"{name}_node",
            namespace=namespace,
            parameters=[given["params_file"], values] if values else [given["params_file"]],
            output="screen",
            respawn=is_on(given["respawn"]),
            respawn_delay=1.0,
            on_exit=fail_on_bad_input,
        )
        for name in (*PIPELINE, *OPTIONAL)
        if is_on(given[name])
    ]


def parameter(name):
    description = "The parameter of this name. Empty: as in the parameter file."
    return DeclareLaunchArgument(name, default_value="", description=description)


def switch(name, default, description):
    choices = ["true", "false", "True", "False"]
    return DeclareLaunchArgument(
        name, default_value=default, description=description, choices=choices
    )


def generate_launch_description():
    actions = [
        DeclareLaunchArgument(
            "namespace", default_value="", description="Gives each robot its own topics."
        ),
        DeclareLaunchArgument(
            "params_file", default_value=str(DEFAULTS), description="Parameters for all nodes."
        ),
        *(switch(name, "true", f"Start the {name} node on this machine.") for name in PIPELINE),
        switch("simulator", "false", "Start a simulated robot."),
        switch("nav2_bridge", "false", "Carry out move actions through Nav2."),
        switch("respawn", "false", "Restart a node that dies."),
        *map(parameter, [*PARAMETERS, "use_sim_time"]),
        OpaqueFunction(function=start_nodes),
    ]
    # The group keeps these defaults from a file that includes this one.
    return LaunchDescription([GroupAction(actions)])
