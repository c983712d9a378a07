speaker: mia
names: {lobby: [reception]}
