speaker: nadia
names: {living_area: [lounge]}
