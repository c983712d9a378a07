speaker: Ines
robot: Pip
names: {Fishbowl: [glass room]}
