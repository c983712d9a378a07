# A step's progress or outcome. The first outcome counts, however late; answer every cancel with it.
# CANCELLED, when no cancel was sent, says that someone else has taken over the robot.

string RUNNING="running"
string SUCCEEDED="succeeded"
string FAILED="failed"
string CANCELLED="cancelled"

string id         # Of the ActionCommand
string status     # One of the constants above
float32 progress  # From 0 to 1; optional, and for observers only
string message    # Why it failed, for a bystander; optional
