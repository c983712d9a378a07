speaker: farida
names: {living_room: [salon]}
