speaker: dara
names: {coupe_1: [martini glass]}
