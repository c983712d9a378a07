# Words that have one part in an utterance, such as a condition or a time.

string kind   # See "An utterance" in docs/data.md
uint32 start  # In characters (Unicode code points) of the command's text
uint32 end    # Not included
string text
