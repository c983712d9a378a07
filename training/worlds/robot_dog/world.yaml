speaker: sofa
names: {kennel: [doghouse]}
