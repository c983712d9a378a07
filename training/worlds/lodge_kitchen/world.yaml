speaker: morag
names: {hatch: [serving hatch]}
