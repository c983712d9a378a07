speaker: farmer
names: {l3: [harbour]}
