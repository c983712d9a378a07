"""The front door: speech, the queue of commands, and the dialogue around them."""
