# One step for the robot to carry out. The next is sent only after this one's result.

string id           # Unique; repeat it in the ActionResult
string command_id
string name         # The PDDL action, spelt as in the domain
string[] arguments  # In the order of its parameters, spelt as in the problem
bool cancel         # True: stop the step with this id, and answer CANCELLED
string planner      # The sender's instance, which is new at each start
string[] keep       # PDDL conditions that the step must not make false on its way
