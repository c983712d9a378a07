speaker: ines
