# One answer to a question.

string key     # Names a task
string label   # As the question says it
string[] cues  # Words by which an answer may point at it
