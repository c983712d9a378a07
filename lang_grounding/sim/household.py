"""The household in pyrobosim: the robot drives real paths, and picks, places, opens and closes.

Lights, appliances and washing have no counterpart there, so only the PDDL says what they do.
"""

import logging
import math
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from lang_grounding.world.expressions import Expr
from lang_grounding.world.geometry import carried, connections
from lang_grounding.world.structure import place_of, structure_of
from lang_grounding.world.world import World

SHAPES = str(Path(__file__).with_name("household_shapes.yaml"))
HALF_ROOM = 2.0


def fits(world: World) -> bool:
    """Tell whether a world is the household or an edited copy, and pyrobosim is installed."""
    same = world.domain.name == "household" and {"stands_in", "item_at"} <= set(
        world.domain.predicates
    )
    posed = all(name in world.settings.poses for name in world.layout.members(("room", "spot")))
    return same and posed and find_spec("pyrobosim") is not None


class Flat:
    def __init__(self, world: World) -> None:
        from pyrobosim.core import Robot
        from pyrobosim.core import World as Scene
        from pyrobosim.navigation.execution import ConstantVelocityExecutor
        from pyrobosim.navigation.world_graph import WorldGraphPlanner
        from pyrobosim.utils.pose import Pose

        for name in ("world", structure_of(world).robot):  # pyrobosim reports every move
            logging.getLogger(name).disabled = True
        self.scene: Any = Scene(object_radius=0.0)  # with a clearance, two things can fill a table
        self.scene.set_metadata(locations=SHAPES, objects=SHAPES)
        poses, structure = world.settings.poses, structure_of(world)
        for room in world.layout.members(("room",)):
            corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
            outline = [
                (poses[room].x + x * HALF_ROOM, poses[room].y + y * HALF_ROOM) for x, y in corners
            ]
            self.scene.add_room(name=room, footprint=outline)
        for start, end in sorted(connections(structure)):
            self.scene.add_hallway(room_start=start, room_end=end, width=0.9)
        for _, spot, room in world.layout.fixed.candidates(("stands_in",)):
            facing = Pose(
                x=poses[spot].x, y=poses[spot].y, yaw=math.pi * (poses[spot].y < poses[room].y)
            )
            self.scene.add_location(category="furniture", parent=room, name=spot, pose=facing)
        for _, item, spot in world.state.candidates(("item_at",)):
            self.scene.add_object(category="thing", parent=spot, name=item)
        drive = {
            "path_planner": WorldGraphPlanner(),
            "path_executor": ConstantVelocityExecutor(dt=0.5),
        }
        self.robot = Robot(name=structure.robot, radius=0.18, **drive)
        home = poses[place_of(world, structure.robot)]
        self.scene.add_robot(self.robot, pose=Pose(x=home.x, y=home.y))
        for item in carried(world):
            held = self.scene.add_object(
                category="thing", parent=self.scene.locations[0], name=item
            )
            self.robot._attach_object(held)
        for _, spot in world.state.candidates(("closed",)):
            self.scene.close_location(spot)
        self.trail = [(home.x, home.y)]

    def perform(self, step: Expr) -> str:
        """Return why a step failed, or nothing if it did not."""
        robot = self.robot
        deeds = {  # where each action takes place, by argument, and what is done there
            "move": (3, None),
            "wash": (3, None),
            "pick": (3, lambda: robot.pick_object(step[2])),
            "place": (3, robot.place_object),
            "open": (2, robot.open_location),
            "close": (2, robot.close_location),
        }
        if step[0] not in deeds:
            return ""
        where, deed = deeds[step[0]]
        path = robot.plan_path(goal=self.scene.get_entity_by_name(step[where]))
        if path is None or not path.num_poses:
            return f"there is no path to {step[where]}"
        self.trail += [(pose.x, pose.y) for pose in path.poses]
        result = robot.navigate(path=path, realtime_factor=-1)
        if result.is_success() and deed:
            result = deed()
        return "" if result.is_success() else result.message or result.status.name.lower()
