speaker: noor
names: {ac: [air conditioner]}
