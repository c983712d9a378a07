speaker: marisol
names: {galley: [kitchen]}
