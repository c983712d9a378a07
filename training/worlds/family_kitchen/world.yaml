speaker: dana
names: {trash_can: [garbage]}
