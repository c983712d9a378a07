speaker: Bea
names: {Special-Care-Nursery: [SCBU]}
