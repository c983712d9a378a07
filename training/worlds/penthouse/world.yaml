speaker: Celeste
