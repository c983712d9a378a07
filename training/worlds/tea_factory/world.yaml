speaker: nimal
names: {loft: [withering loft]}
