speaker: tomas
