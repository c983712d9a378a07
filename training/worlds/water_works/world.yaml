speaker: shift-op
names: {gac1: [carbon filter], cl2: [chlorine]}
