"""The front door: commands, the dialogue around them, and words that stop the robot."""
