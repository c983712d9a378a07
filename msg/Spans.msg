# The result of span extraction.

Command command
Span[] spans        # In order, never overlapping
Mention[] mentions  # In order; empty if the span model finds no roles
string frame        # What is left over: "first {1}, and never {2}"
string logic        # "visit(1) & avoid(2)"; empty if the text is no command
float64 confidence  # In the logic, from 0 to 1
string act          # What the speaker is doing: "task", "question"...; see docs/data.md
Mark[] marks        # The utterance's clauses and phrases
