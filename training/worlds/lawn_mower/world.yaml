speaker: Patio
