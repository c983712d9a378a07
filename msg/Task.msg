# A reward function: 1 when `goal` comes to hold and `step`, if there is one, is done.

uint32[] propositions  # The spans that were read as this task
string name            # "item_in(mug, kitchen)"
string[] objects
string goal            # A PDDL condition
string step            # For a task that leaves no fact behind, "(wave robot1)"; otherwise empty
string description     # In plain words
float64 probability    # From 0 to 1, among the tasks for the same spans
string[] via           # Of a route: PDDL conditions to reach, in order, on the way to `goal`
