# What the robot observes. It replaces the predicates that it lists or has facts of.
# The others stay as they are, so an empty message changes nothing.

string[] facts       # "(at mug kitchen)", or a value: "(= (stock plank) 4)"
string[] predicates  # List a predicate here to say that it has no facts but those above
string[] objects     # "mug - item"; added if new
bool complete        # True: every object and fact that is not listed is gone
uint64 revision      # Set by the planner on `known_state`, counting changes; ignored on input
