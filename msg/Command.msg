# A command on its way from intake to span extraction.

string text
string id          # Unique
string source      # "topic", "action", "service", "teach" or "speech"
string[] context   # The objects of the previous command, for "it" and "there"
string[] choices   # Keys of the tasks picked in answer to questions
WorldState state   # Laid over the current state, for this command only
Teaching teaching
string[] readers   # The instances of the nodes that are to read it; empty for any
