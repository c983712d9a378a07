speaker: ingrid
