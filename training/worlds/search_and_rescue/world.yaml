speaker: command_post
robot: tracked_ugv
