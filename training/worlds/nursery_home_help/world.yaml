speaker: clara
names: {babyMia: [Mia], dummy: [soother]}
