robot: dsu-2
speaker: purser
