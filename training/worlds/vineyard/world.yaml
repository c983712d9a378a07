speaker: agronomist
