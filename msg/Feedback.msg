# News of a command. Each command gets exactly one message with `final` set, and none after it.

string command_id
string text     # The command
string status   # See Status.msg; "ok" while it is under way
string message  # A sentence for a bystander; may be a question
bool final
