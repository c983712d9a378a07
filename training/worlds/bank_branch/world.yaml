speaker: Shirin
names: {Atm1: [cash machine 1], Atm2: [cash machine 2]}
