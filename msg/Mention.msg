# Words that play one role in a command.

string role           # One letter; see docs/data.md
uint32 start          # In characters (Unicode code points) of the command's text
uint32 end            # Not included
string text
uint32[] antecedents  # Of a pronoun: indexes of other mentions, likeliest first
