speaker: Jamal
