robot: AMR1
names: {LITHO: [yellow room], DEPO: [deposition]}
