speaker: marta
