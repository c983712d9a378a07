speaker: mum
names: {front_room: [lounge]}
