# The result of task inference.

Spans spans
Task[] tasks  # For each span in turn, best first
string logic  # The frame's logic, without the spans that were read as part of a neighbour
string note   # What the command has taught, to be said before the answer
Mark[] unread # The words that have no place in the tasks; any of them stops the command
string status  # "ok", or why a span could not be read; see Status.msg
string message # Empty, or that cause in a sentence
