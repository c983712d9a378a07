speaker: maureen
names: {sitting-room: [front room]}
