speaker: darlene
