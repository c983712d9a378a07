speaker: priya
