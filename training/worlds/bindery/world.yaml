speaker: mirela
