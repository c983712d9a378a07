speaker: yasmin
