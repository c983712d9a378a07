# One stage of a goal.

string goal         # A PDDL condition
string description  # In plain words
string step         # If not empty, the stage ends with this step; a ?variable is any object
string[] keep       # PDDL conditions that no step on the way may make false
bool repeat         # Part of a patrol, which runs until it is stopped
