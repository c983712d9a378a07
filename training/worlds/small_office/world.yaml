speaker: priya
names: {mtg-room: [boardroom]}
