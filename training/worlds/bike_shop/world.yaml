speaker: joss
