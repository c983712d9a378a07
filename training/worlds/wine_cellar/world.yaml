speaker: celine
names: {private-dining-room: [PDR]}
