speaker: ilse
names: {gown1: [wedding dress]}
