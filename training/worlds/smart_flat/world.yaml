speaker: living_room
names: {robovac: [hoover]}
