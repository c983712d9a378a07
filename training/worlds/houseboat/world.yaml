speaker: Saloon
names: {Generator: [genny]}
