speaker: odile
names: {reading_room: [searchroom]}
