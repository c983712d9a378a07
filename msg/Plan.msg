# What the planner has still to do.
# When it is idle, `steps` is empty, or holds a step that the robot has not answered for.

string command_id  # Empty when it is idle
string task        # In plain words
string[] steps     # The running step first, as "(move robot1 hall kitchen)"
string[] keep      # PDDL conditions that the running step must not make false
