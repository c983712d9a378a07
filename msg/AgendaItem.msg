# One command that has not had its final answer, or one standing rule.

string RUNNING="running"
string PAUSED="paused"
string QUEUED="queued"
string SCHEDULED="scheduled"
string RULE="rule"

string command_id
string text         # As it was said
string state        # One of the constants above. A command that is being read counts as queued
string task         # In plain words; empty until the command has been read

# For scheduled work and rules, at most one of these is set
float64 starts_in   # Seconds from when the agenda was published
string starts_at    # "HH:MM", the next such time
string starts_when  # A PDDL condition
