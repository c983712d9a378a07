speaker: freya
