speaker: theo
names: {chiller: [fridge]}
