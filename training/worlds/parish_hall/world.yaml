speaker: maureen
names: {foyer: [lobby]}
