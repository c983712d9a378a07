speaker: nora
