# A node's sign of life, every second.

string node      # "intake", "spans", "inference", "goal" or "planner"
string instance  # New at each start
string epoch     # From the planner: new at each stop. From intake: the last that it has acted on
bool ready       # Loaded, and connected to its neighbours
string problem   # Why it could not load; empty if it could
