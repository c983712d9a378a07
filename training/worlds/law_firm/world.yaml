speaker: maureen
names: {archive: [strongroom]}
