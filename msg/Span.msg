# A stretch of a command that is one atomic proposition.

uint32 start        # In characters (Unicode code points) of the command's text
uint32 end          # Not included
string text
uint32 proposition  # From 1. A span that says an earlier one again has that one's number
float64[] acts      # A probability for each kind of act in docs/data.md; empty if not known
string annotated    # With each referent's number: "fill it[1]"
string resolved     # With each pronoun replaced: "fill the can"
