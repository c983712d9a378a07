# The result of goal generation: a goal, a question or a refusal.

Command command
string status        # See Status.msg
string message       # A sentence for a bystander: the task restated, a question or a refusal
Span[] spans
string frame         # "first {1}, and never {2}"
Task[] tasks         # For each span in turn, best first
string pddl_goal     # What holds at the end; empty for a question or a refusal
string pddl_problem  # For infer_task: a whole problem with that goal, for the domain file
Subgoal[] subgoals   # In order
string constraints   # PDDL3; empty if there are none
string ltl           # In the syntax that Spot reads
bool partial         # True if `pddl_goal` alone loses part of the meaning
Choice[] choices     # The answers, if `message` is a question
string[] objects     # What the chosen tasks are about, in the order said
string note          # What the command has taught; `message` opens with it
string act           # What the speaker is doing: "task", "question"...; see docs/data.md

# With the status "answered"
string[] answer  # Object names, or one of "yes", "no" and a number

# With the status "scheduled", one of these is set
float64 starts_in   # Seconds from now
string starts_at    # "HH:MM", the next such time
string starts_when  # A PDDL condition
