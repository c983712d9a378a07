"""Route instructions: words and plans learned from watching people (Chen and Mooney)."""
