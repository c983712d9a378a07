# News of a command. Each command gets exactly one message with `final` set, and none after it.

string command_id
string text     # The command
string status   # See Status.msg; "ok" while it is under way
string message  # A sentence for a bystander; may be a question
bool final
Choice[] choices  # The answers, if `message` is a question

# With the status "answered"
string[] answer  # Object names, or one of "yes", "no" and a number

# With the status "scheduled", one of these is set
float64 starts_in   # Seconds from now
string starts_at    # "HH:MM", the next such time
string starts_when  # A PDDL condition
