speaker: edith
names: {day_room: [common room]}
