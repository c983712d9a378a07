# From intake to the planner. One topic carries every kind, so that they arrive in order.

string CARRY_OUT="carry_out"  # Start on `goal`
string CANCEL="cancel"        # End what is running
string PAUSE="pause"          # Halt the robot, and keep its task
string RESUME="resume"        # Go on with a paused task
string STILL="still"          # A person says that the robot is still, though it has not confirmed

string kind   # One of the constants above
string epoch  # The planner's, as last heard; a goal from before a stop is refused
Goal goal
