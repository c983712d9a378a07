speaker: maureen
