speaker: nadia
