speaker: nurse_amara
names: {sluice: [dirty utility]}
