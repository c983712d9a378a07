# What may make a command a lesson. At most one of the fields after `puzzle` is set.

bool open            # Whether it may teach at all; a request to infer_task never does
string puzzle        # The command before, if that had an unknown word
string meaning       # Of the command's text
string correction    # Of the command's text
string[] actions     # That carry the text out
WorldState[] states  # Where those begin, or all that was seen of a demonstration
bool undo            # Forget the latest lesson
